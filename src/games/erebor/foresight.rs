//! Where fire is going to fall.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Erebor, Forecast, Foresight, Position,
    board::EreborBoard,
    entities::{Bilbo, Treasure},
    kinds::EreborPiece,
    smaug::{FireOdds, Smaug},
};
use crate::{
    engine::Dice,
    games::{Kind, Level},
};

impl Foresight for Erebor {
    fn forecast(&self, world: &mut World, only: Option<Position>) -> Vec<Forecast> {
        world
            .run_system_cached_with(forecast, only)
            .expect("a level is on the board")
    }

    fn condition(&self, world: &World) -> Option<&'static str> {
        (*world.resource::<Smaug>() == Smaug::Asleep)
            .then_some("The faint marks come true only if Bilbo steals now.")
    }

    fn marks(&self) -> [Kind; 2] {
        [EreborPiece::Embers.kind(), EreborPiece::Sparks.kind()]
    }

    fn explanation(&self) -> &'static str {
        "Fire falls on each 1 after your move, and on each 2 a turn later."
    }
}

#[derive(SystemParam)]
struct ComingFire<'w, 's> {
    level: Res<'w, Level>,
    odds: Res<'w, FireOdds>,
    dice: Dice<'w>,
    board: EreborBoard<'w, 's>,
}

/// Lists the squares that will catch fire. While Smaug sleeps, it assumes that Bilbo steals with
/// his next move, if he can. When Bilbo is on the deepest square, it assumes that he leaves it.
fn forecast(
    In(only): In<Option<Position>>,
    fire: ComingFire,
    smaug: Res<Smaug>,
    bilbo: Single<&Position, With<Bilbo>>,
    treasures: Query<&Position, With<Treasure>>,
) -> Vec<Forecast> {
    let can_steal = treasures
        .iter()
        .any(|treasure| treasure.steps_to(**bilbo) <= 1);
    match smaug.after_step(can_steal) {
        Smaug::Asleep => Vec::new(),
        Smaug::Breathing => fire.in_hall(only),
        Smaug::AtTunnel => fire.in_tunnel(),
    }
}

impl ComingFire<'_, '_> {
    fn in_hall(&self, only: Option<Position>) -> Vec<Forecast> {
        let mut burning = self.board.burning();
        let mut forecasts = Vec::new();
        for turns in 1..=self.level.sight() {
            let rolls = self.dice.now().later(turns.into());
            let cells = self.board.terrain.iter();
            for (&square, &terrain) in
                cells.filter(|(square, _)| only.is_none_or(|only| only == **square))
            {
                burning[square] = self.odds.lights(square, terrain, burning[square], rolls);
                forecasts.extend(burning[square].then(|| ember(turns, square)));
            }
        }
        forecasts
    }

    fn in_tunnel(&self) -> Vec<Forecast> {
        let mut fire = self.board.tunnel_fire();
        let mut forecasts = Vec::new();
        for turns in 1..=self.level.sight() {
            let later = fire.spread(self.odds.climb(self.dice.now().later(turns.into())));
            let caught = self.board.caught(fire, later);
            forecasts.extend(caught.into_iter().map(|square| ember(turns, square)));
            fire = later;
        }
        forecasts
    }
}

fn ember(turns: u8, square: Position) -> Forecast {
    Forecast {
        turns,
        square,
        from: None,
    }
}

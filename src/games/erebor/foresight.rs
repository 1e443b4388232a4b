//! Where fire is going to fall.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Erebor,
    entities::{Bilbo, Chalice, EMBERS, FireOdds, Fireball, Gem, Hall, Smaug},
    rules::TunnelFire,
};
use crate::engine::{Dice, Forecast, Foresight, Kind, Level, Position};

impl Foresight for Erebor {
    fn forecast(&self, world: &mut World) -> Vec<Forecast> {
        world
            .run_system_cached(forecast)
            .expect("a level is on the board")
    }

    fn marks(&self) -> [Kind; 2] {
        EMBERS
    }

    fn explanation(&self) -> &'static str {
        "Fire falls on each 1 after your move, and on each 2 a turn later."
    }
}

#[derive(SystemParam)]
struct ComingFire<'w, 's> {
    level: Res<'w, Level>,
    smaug: Res<'w, Smaug>,
    odds: Res<'w, FireOdds>,
    dice: Dice<'w>,
    tunnel: TunnelFire<'w, 's>,
    bilbo: Single<'w, 's, &'static Position, With<Bilbo>>,
    treasures: Query<'w, 's, &'static Position, Or<(With<Chalice>, With<Gem>)>>,
    hall: Query<'w, 's, &'static Position, With<Hall>>,
    fires: Query<'w, 's, &'static Position, With<Fireball>>,
}

/// While Smaug sleeps, it shows what taking a treasure with the next move would bring. On the
/// deepest square, it shows what leaving it would.
fn forecast(fire: ComingFire) -> Vec<Forecast> {
    let in_reach = |treasure: &Position| treasure.steps_to(**fire.bilbo) <= 1;
    match *fire.smaug {
        Smaug::Asleep if !fire.treasures.iter().any(in_reach) => Vec::new(),
        Smaug::Asleep | Smaug::Breathing => fire.in_hall(),
        Smaug::AtTunnel => fire.in_tunnel(),
    }
}

impl ComingFire<'_, '_> {
    fn in_hall(&self) -> Vec<Forecast> {
        let fires: Vec<_> = self.fires.iter().sort::<&Position>().collect();
        let mut forecasts = Vec::new();
        for &square in &self.hall {
            let mut burning = fires.binary_search(&&square).is_ok();
            for turns in 1..=self.level.sight() {
                burning = self
                    .odds
                    .lights(square, burning, self.dice.now().later(turns.into()));
                forecasts.extend(burning.then(|| ember(turns, square)));
            }
        }
        forecasts
    }

    fn in_tunnel(&self) -> Vec<Forecast> {
        let (mut reach, mut forecasts) = (self.tunnel.reach(), Vec::new());
        for turns in 1..=self.level.sight() {
            let climb = match reach {
                0 => 1,
                _ => self.odds.climb(self.dice.now().later(turns.into())) as u32,
            };
            let caught = self.tunnel.within(reach..reach + climb);
            forecasts.extend(caught.into_iter().map(|square| ember(turns, square)));
            reach += climb;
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

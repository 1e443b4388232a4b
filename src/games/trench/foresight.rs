//! Where the fighters are going to fly.

use bevy::prelude::*;

use super::{
    Hunter, Trench, airspace::Airspace, entities::TieFighter, kinds::TrenchPiece,
    ships::are_wrecked,
};
use crate::engine::{Dice, Forecast, Foresight, Kind, Level, Position};

impl Foresight for Trench {
    fn forecast(&self, world: &mut World, _: Option<Position>) -> Vec<Forecast> {
        world
            .run_system_cached(forecast)
            .expect("a level is on the board")
    }

    fn marks(&self) -> [Kind; 2] {
        [
            TrenchPiece::NextCourse.kind(),
            TrenchPiece::LaterCourse.kind(),
        ]
    }

    fn explanation(&self) -> &'static str {
        "A fighter comes to each 1 after your move, and to each 2 a turn later."
    }

    fn pursuit(&self, world: &mut World, square: Position) -> Vec<(Position, Position)> {
        world
            .run_system_cached_with(pursuit, square)
            .expect("a level is on the board")
    }
}

/// Hunters aren't shown, since their moves depend on the player's.
fn forecast(
    fighters: Query<(&TieFighter, &Position), Without<Hunter>>,
    airspace: Airspace,
    dice: Dice,
    level: Res<Level>,
) -> Vec<Forecast> {
    let mut flying: Vec<_> = fighters
        .iter()
        .map(|(&fighter, &square)| (fighter, square))
        .collect();
    let mut forecasts = Vec::new();
    for turns in 1..=level.sight() {
        for (fighter, square) in &mut flying {
            let pick = fighter.pick(&airspace.picks(*square), dice.now().later(turns.into()));
            forecasts.push(Forecast {
                turns,
                square: pick,
                from: Some(std::mem::replace(square, pick)),
            });
        }
        let arrivals = |square| {
            forecasts
                .iter()
                .filter(|forecast| (forecast.turns, forecast.square) == (turns, square))
                .count()
        };
        flying.retain(|&(_, square)| !are_wrecked(arrivals(square), airspace.ground(square)));
    }
    forecasts
}

/// Each hunter's move, if the X-wing were on this square.
fn pursuit(
    In(x_wing): In<Position>,
    hunters: Query<(&Position, &Hunter)>,
    airspace: Airspace,
) -> Vec<(Position, Position)> {
    let answer = |(&from, &hunter)| (from, airspace.pursue(hunter, from, x_wing));
    hunters.iter().sort::<&Position>().map(answer).collect()
}

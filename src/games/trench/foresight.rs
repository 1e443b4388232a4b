//! Where the fighters are going to fly.

use bevy::prelude::*;

use super::{
    entities::{Hunter, TieFighter},
    rules::Airspace,
};
use crate::engine::{Dice, Forecast, Level, Position};

/// Hunters aren't shown, since their moves depend on the player's.
pub fn foresee(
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
        flying.retain(|&(_, square)| !airspace.is_wall(square) && arrivals(square) == 1);
    }
    forecasts
}

/// Each hunter's move, if the X-wing were on this square.
pub fn pursuit(
    In(x_wing): In<Position>,
    hunters: Query<(&Position, &Hunter)>,
    airspace: Airspace,
) -> Vec<(Position, Position)> {
    let answer = |(&from, &hunter)| (from, airspace.pursue(hunter, from, x_wing));
    hunters.iter().sort::<&Position>().map(answer).collect()
}

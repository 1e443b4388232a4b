//! The world's coming moves, as far as a level lets the player see them.

use bevy::prelude::*;
use serde::Serialize;

use super::{Level, Outcome, Position};

/// With more turns than this marked on it, a board can't be read.
pub const FARTHEST_SIGHT: u8 = 2;

/// Something deadly is coming to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Forecast {
    /// 1 if it comes in answer to the player's next move.
    pub turns: u8,
    pub square: Position,
    /// Where it comes from, if it is a piece.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Position>,
}

impl Level {
    /// The turns of foresight that the player gets.
    pub fn sight(&self) -> u8 {
        self.foresight.min(FARTHEST_SIGHT)
    }
}

/// Whether the player is shown something coming to this square in answer to the next move.
pub fn is_marked(world: &mut World, square: Position) -> bool {
    forecasts(world)
        .iter()
        .any(|forecast| (forecast.turns, forecast.square) == (1, square))
}

/// What the player is shown, soonest first. The board, the text and the solver all get it here.
pub fn forecasts(world: &mut World) -> Vec<Forecast> {
    let level = world.resource::<Level>();
    if level.sight() == 0 || world.resource::<Outcome>().0.is_some() {
        return Vec::new();
    }
    let mut forecasts = level.game.foresee(world);
    forecasts.sort_unstable();
    forecasts
}

//! The world's coming moves, as far as a level lets the player see them.

use bevy::prelude::*;
use serde::Serialize;

use super::{Game, Kind, Level, Outcome, Position};

/// With more turns than this marked on it, a board can't be read.
pub const FARTHEST_SIGHT: u8 = 2;

/// The optional part of a game that looks up coming turns.
pub trait Foresight {
    /// The coming turns that the level shows. Everything else asks [`forecasts`].
    /// If `only` one square is wanted, the others may be left out.
    fn forecast(&self, world: &mut World, only: Option<Position>) -> Vec<Forecast>;

    /// What the player must do for the forecasts to come true, if they won't otherwise.
    fn condition(&self, _world: &World) -> Option<&'static str> {
        None
    }

    /// The marks of what is coming next turn, and the turn after.
    fn marks(&self) -> [Kind; FARTHEST_SIGHT as usize];

    /// What the marks' digits mean on the classic board.
    fn explanation(&self) -> &'static str;

    /// The moves that pursuers would make, from and to, if the hero stepped to `square`.
    fn pursuit(&self, _world: &mut World, _square: Position) -> Vec<(Position, Position)> {
        Vec::new()
    }
}

/// Something deadly is coming to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Forecast {
    /// This is 1 if it comes in answer to the player's next move.
    pub turns: u8,
    pub square: Position,
    /// Where it comes from, if it is a piece.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Position>,
}

impl Forecast {
    pub fn mark(&self, game: &dyn Game) -> Kind {
        let foresight = game.foresight().expect("only foresight makes forecasts");
        foresight.marks()[usize::from(self.turns) - 1]
    }
}

impl Level {
    /// The turns of foresight that the player gets.
    pub fn sight(&self) -> u8 {
        self.game
            .foresight()
            .map_or(0, |_| self.foresight.min(FARTHEST_SIGHT))
    }
}

/// Whether the player is shown something coming to this square in answer to the next move.
pub fn is_marked(world: &mut World, square: Position) -> bool {
    shown(world, Some(square))
        .iter()
        .any(|forecast| (forecast.turns, forecast.square) == (1, square))
}

/// What the player is shown, soonest first. The board, the text and the solver all get it here.
pub fn forecasts(world: &mut World) -> Vec<Forecast> {
    let mut forecasts = shown(world, None);
    forecasts.sort_unstable();
    forecasts
}

fn shown(world: &mut World, only: Option<Position>) -> Vec<Forecast> {
    let level = world.resource::<Level>();
    let is_shown = level.sight() > 0 && world.resource::<Outcome>().0.is_none();
    let foresight = level.game.foresight().filter(|_| is_shown);
    foresight.map_or_else(Vec::new, |foresight| foresight.forecast(world, only))
}

//! The world's coming moves, as far as a level lets the player see them.

use bevy::prelude::*;
use serde::Serialize;

use super::{Game, Kind, Level, Outcome, Position};

/// The most turns of foresight that are shown. With marks for any more turns, the board would be unreadable.
pub const FARTHEST_SIGHT: u8 = 2;

/// The optional part of a game that looks up coming turns.
pub trait Foresight {
    /// Looks up the coming turns that the level shows. Other code should call [`forecasts`] instead
    /// of this. If `only` names a square, forecasts for other squares may be left out.
    fn forecast(&self, world: &mut World, only: Option<Position>) -> Vec<Forecast>;

    /// If the forecasts come true only when the player does something, this is a sentence that says what.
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

/// A warning that something deadly is coming to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Forecast {
    /// The number of turns until it arrives. 1 means straight after the player's next move.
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

/// Whether foresight shows that something will reach this square straight after the player's next move.
pub fn is_marked(world: &mut World, square: Position) -> bool {
    shown(world, Some(square))
        .iter()
        .any(|forecast| (forecast.turns, forecast.square) == (1, square))
}

/// The forecasts that the player is shown, soonest first. The board, the text and the solver all use this function.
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

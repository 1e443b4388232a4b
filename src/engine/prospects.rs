//! What the player can work out from the board alone: where each threat may go, and what a move is
//! sure to bring about. None of it may read a roll that the level doesn't show.

use bevy::prelude::*;

use super::{EventKind, Move, Position};

/// The optional part of a game that explains what the player points at.
pub trait Prospects {
    /// Lists the threats that can go or strike somewhere next turn.
    fn reaches(&self, world: &mut World) -> Vec<Reach>;

    /// What an accepted move is sure to cause, whatever the dice roll. A move that is sure to lose is not covered.
    fn consequences(&self, world: &mut World, played: Move) -> Vec<Consequence>;
}

/// The squares that one threat can move to or attack next turn.
pub struct Reach {
    pub threat: Position,
    /// The squares that it may go to.
    pub moves: Vec<Position>,
    /// The squares that it threatens from where it stands.
    pub strikes: Vec<Position>,
}

impl Reach {
    pub fn moving(threat: Position, moves: impl IntoIterator<Item = Position>) -> Self {
        let mut moves: Vec<_> = moves.into_iter().collect();
        moves.sort_unstable();
        moves.dedup();
        Self {
            threat,
            moves,
            strikes: Vec::new(),
        }
    }
}

/// Something that a move is sure to cause, with its square and a description for the player.
pub struct Consequence {
    pub certainty: Certainty,
    pub square: Position,
    pub words: String,
}

/// The kind of thing that a move is sure to cause: an event, or a win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Certainty {
    Event(EventKind),
    Win,
}

impl Consequence {
    pub fn event(kind: EventKind, square: Position, words: impl Into<String>) -> Self {
        Self {
            certainty: Certainty::Event(kind),
            square,
            words: words.into(),
        }
    }

    pub fn win(square: Position) -> Self {
        Self {
            certainty: Certainty::Win,
            square,
            words: "You win.".to_owned(),
        }
    }
}

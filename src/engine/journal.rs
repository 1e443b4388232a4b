//! The record of what happened during a move. The rules write it, and the panels, sounds and text read it.

use bevy::prelude::*;

use super::Position;

/// A kind of thing that can happen in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventKind {
    pub id: &'static str,
    /// The message for the player. An event that is clear from the board has none.
    pub message: Option<&'static str>,
    /// Whether the event changes anything on the board besides the hero. If the hero is walking to
    /// a square automatically, such an event stops him.
    pub changes_board: bool,
}

impl EventKind {
    /// An expedition's die is rolled. The turn's later events follow from that roll.
    pub const ROLL: Self = Self::passing("roll");

    pub const fn told(id: &'static str, message: &'static str) -> Self {
        Self {
            id,
            message: Some(message),
            changes_board: true,
        }
    }

    pub const fn silent(id: &'static str) -> Self {
        Self {
            id,
            message: None,
            changes_board: true,
        }
    }

    /// An event that has no message and doesn't change the board, so the player only hears it.
    pub const fn passing(id: &'static str) -> Self {
        Self {
            changes_board: false,
            ..Self::silent(id)
        }
    }
}

/// One of the ways that a game can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub verdict: Verdict,
    pub headline: &'static str,
    pub message: &'static str,
}

/// Whether a finished game was won or lost, and what caused a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost { cause: &'static str },
}

/// How the game ended, once it has.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcome(pub Option<Ending>);

impl Outcome {
    pub fn is_won(self) -> bool {
        self.0.is_some_and(|ending| ending.verdict == Verdict::Won)
    }

    /// The status and cause, as state lines and replays give them.
    pub fn in_words(self) -> (&'static str, Option<&'static str>) {
        match self.0.map(|ending| ending.verdict) {
            None => ("playing", None),
            Some(Verdict::Won) => ("won", None),
            Some(Verdict::Lost { cause }) => ("lost", Some(cause)),
        }
    }
}

/// One entry in the journal: an event on a square, or a debug message.
#[derive(Clone, Debug, PartialEq)]
pub enum TurnEvent {
    Rule(EventKind, Position),
    /// What one step of the turn did, for the debug switch.
    Debug(String),
}

impl TurnEvent {
    pub fn is_roll(&self) -> bool {
        matches!(self, Self::Rule(EventKind::ROLL, _))
    }
}

/// The events of the move being played, in order.
#[derive(Resource, Default)]
pub struct Journal {
    pub(super) events: Vec<TurnEvent>,
    /// A simulation skips debug messages, since writing them would take longer than the turn.
    pub skips_debug: bool,
}

impl Journal {
    pub fn record(&mut self, event_kind: EventKind, square: Position) {
        self.events.push(TurnEvent::Rule(event_kind, square));
    }

    pub fn debug(&mut self, text: impl std::fmt::Display) {
        if !self.skips_debug {
            self.events.push(TurnEvent::Debug(text.to_string()));
        }
    }
}

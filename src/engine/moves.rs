//! A player's move, how it is typed, and why it may be refused.

use bevy::prelude::*;

use super::{Action, Direction, Game, Position};

/// One thing that the player does. As a resource, it is the move that the turn schedule is carrying out.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Move {
    /// One of the game's actions, with its target if it has a range.
    Act(&'static Action, Option<Position>),
    /// The cheat move: the hero arrives on a square, and no time passes.
    Jump(Position),
    /// Leaving the cheat menu: the hero stays put and the world moves.
    Yield,
}

impl From<&'static Action> for Move {
    fn from(action: &'static Action) -> Self {
        Self::Act(action, None)
    }
}

impl Move {
    /// The move for the game's first action that steps in `direction`. It panics if there is no
    /// such action, so only the game's own code should call it.
    pub fn step(game: &dyn Game, direction: Direction) -> Self {
        let action = game
            .actions()
            .iter()
            .find(|action| action.step == Some(direction));
        action.expect("a game looks only at its own steps").into()
    }

    pub fn action(self) -> Option<&'static Action> {
        match self {
            Self::Act(action, _) => Some(action),
            Self::Jump(_) | Self::Yield => None,
        }
    }

    /// The square that this move aims `action` at, if it is that action.
    #[cfg_attr(
        not(any(test, feature = "example")),
        expect(dead_code, reason = "only the example game aims")
    )]
    pub fn target_of(self, action: &Action) -> Option<Position> {
        match self {
            Self::Act(taken, target) if taken == action => target,
            _ => None,
        }
    }

    pub fn is_cheat(self) -> bool {
        match self {
            Self::Act(..) => false,
            Self::Jump(_) | Self::Yield => true,
        }
    }

    pub fn takes_time(self) -> bool {
        match self {
            Self::Act(action, _) => !action.is_free,
            Self::Yield => true,
            Self::Jump(_) => false,
        }
    }

    /// The square that this move leads to from `from`. [`destination`](super::destination) also allows for momentum.
    pub fn destination(self, from: Position) -> Position {
        match self {
            Self::Act(action, _) => from + action.direction(),
            Self::Jump(square) => square,
            Self::Yield => from,
        }
    }

    /// The move's name, as the player sees it.
    pub fn label(self) -> String {
        match self {
            Self::Act(action, None) => action.label.to_owned(),
            Self::Act(action, Some(target)) => format!("{} at {target}", action.label),
            Self::Jump(_) | Self::Yield => format!("cheat {}", self.word()),
        }
    }

    /// The word that [`Move::parse`] reads as this move.
    pub fn word(self) -> String {
        let at = |square: Position| format!("@{},{}", square.row, square.col);
        match self {
            Self::Act(action, target) => {
                format!("{}{}", action.key, target.map(at).unwrap_or_default())
            }
            Self::Jump(square) => at(square),
            Self::Yield => "c".to_owned(),
        }
    }
}

/// The reason that a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Wall,
    Bounds,
    /// The action's target is too far off.
    Range,
    /// One of the game's own rules forbids the action, for this reason.
    Rule(&'static str),
}

impl Refusal {
    pub fn message(self, game: &dyn Game) -> &'static str {
        match self {
            Self::Wall => game.words().refused_wall,
            Self::Bounds => game.words().refused_bounds,
            Self::Range => "That square is out of range.",
            Self::Rule(reason) => reason,
        }
    }
}

/// In `--json` output, a refusal is written as one word.
impl serde::Serialize for Refusal {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Self::Wall => "wall",
            Self::Bounds => "bounds",
            Self::Range => "range",
            Self::Rule(_) => "rule",
        })
    }
}

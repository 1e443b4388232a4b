//! The kinds of mistake that a player can make in an expedition.

use serde::{Deserialize, Serialize};

use crate::engine::ActionRole;

/// What a mistake had in common with others. Stored grades hold these names, so don't rename them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    HomeTooEarly,
    HomeTooLate,
    CampChoice,
    ToolUnused,
    ToolWasted,
    TooBold,
    TooTimid,
    FoesSpared,
    PoorRoute,
}

/// What is plain about a move before it is made.
pub struct MoveFacts {
    pub role: ActionRole,
    pub is_at_camp: bool,
    pub danger: f64,
    /// The sum of the chances that it puts on foes.
    pub on_foes: f64,
}

/// A better move must put this much more chance on foes for that to be the reason.
const MORE_ON_FOES: f64 = 0.25;

impl Habit {
    pub fn of(played: &MoveFacts, better: &MoveFacts) -> Self {
        match (played.role, better.role) {
            (ActionRole::GoHome, _) => Self::HomeTooEarly,
            (_, ActionRole::GoHome) => Self::HomeTooLate,
            _ if played.is_at_camp => Self::CampChoice,
            (ActionRole::Tool, _) => Self::ToolWasted,
            (_, ActionRole::Tool) => Self::ToolUnused,
            _ if played.danger > better.danger => Self::TooBold,
            _ if played.danger < better.danger => Self::TooTimid,
            _ if better.on_foes >= played.on_foes + MORE_ON_FOES => Self::FoesSpared,
            _ => Self::PoorRoute,
        }
    }

    /// The words that follow "Your most costly habit is".
    pub fn in_words(self) -> &'static str {
        match self {
            Self::HomeTooEarly => "going home too early",
            Self::HomeTooLate => "going on when you should go home",
            Self::CampChoice => "buying the wrong thing, or taking the wrong way, at a camp",
            Self::ToolUnused => "moving on when a tool or a shot would have paid",
            Self::ToolWasted => "using a tool or a shot at the wrong moment",
            Self::TooBold => "running risks that don't pay",
            Self::TooTimid => "playing safe when a risk would pay",
            Self::FoesSpared => "missing chances to turn the die on your foes",
            Self::PoorRoute => "taking steps that are safe enough now, but lead nowhere good",
        }
    }
}

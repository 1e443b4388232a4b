//! The list of everything in a game's rules, as the help and the `guide` command show it.

use serde::Serialize;

use super::{Kind, Layer};

/// One thing in a game, with its rule in words.
#[derive(Clone, Copy, Serialize)]
pub struct GuideEntry {
    pub role: GuideRole,
    pub id: &'static str,
    pub name: &'static str,
    pub rule: &'static str,
    /// How it looks on the board. A tool or a room is never on the board.
    #[serde(skip)]
    pub kind: Option<Kind>,
}

/// What part a thing plays in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum GuideRole {
    Hero,
    Foe,
    Ground,
    Loot,
    Tool,
    Room,
}

impl GuideRole {
    /// The heading for a list of things that have this role.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Hero => "Hero",
            Self::Foe => "Foes",
            Self::Ground => "Ground",
            Self::Loot => "Loot",
            Self::Tool => "Tools",
            Self::Room => "Rooms",
        }
    }
}

impl GuideEntry {
    /// The entry for something on the board. Its layer gives its role.
    pub fn of_kind(kind: Kind, rule: &'static str) -> Self {
        let role = match kind.layer {
            Layer::Ground => GuideRole::Ground,
            Layer::Item => GuideRole::Loot,
            Layer::Threat => GuideRole::Foe,
            Layer::Hero => GuideRole::Hero,
        };
        Self {
            role,
            id: kind.id,
            name: kind.name,
            rule,
            kind: Some(kind),
        }
    }
}

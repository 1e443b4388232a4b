//! Tells levels apart by how they play.

use std::fmt;

use super::Level;

/// A checksum that identifies a level by how it plays. Two files have the same id if they differ
/// only in text such as the title and story, or in the way that they were saved.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct LevelId(u32);

impl Level {
    /// Replays and share codes store this id, so the way that it is computed must never change.
    pub fn id(&self) -> LevelId {
        let mut table = self.to_table();
        for key in ["title", "story", "origin", "fair"] {
            table.remove(key);
        }
        LevelId::of(table)
    }

    /// Levels with the same id here give the same dice for the same seed. From an expedition's rules 2 on, each room
    /// has its own rolls, which don't change with the hero, the rank or the map.
    pub fn dice_id(&self) -> LevelId {
        if self.game.rules_version() <= Some(1) {
            return self.id();
        }
        let mut table = self.to_table();
        table.retain(|key, _| ["game", "rules", "variant"].contains(&key));
        LevelId::of(table)
    }
}

impl LevelId {
    fn of(table: toml::Table) -> Self {
        let sorted: std::collections::BTreeMap<_, _> = table.into_iter().collect();
        let json = serde_json::to_vec(&sorted).expect("a level's keys are strings");
        Self(crc32fast::hash(&json))
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl std::str::FromStr for LevelId {
    type Err = std::num::ParseIntError;

    fn from_str(hex: &str) -> Result<Self, Self::Err> {
        u32::from_str_radix(hex, 16).map(Self)
    }
}

//! What the lists of games know of each, without its level or its moves.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Aid;
use crate::engine::{LevelId, Seed, Turn};

/// What a file says of its game. Only verifying the replay finds out whether it is true.
#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    #[serde(with = "microseconds")]
    pub saved: Timestamp,
    pub level: LevelId,
    /// The id of the level's game.
    pub game: String,
    pub title: String,
    /// The name that the generator made the level from.
    pub origin: Option<String>,
    pub seed: Seed,
    pub turn: Turn,
    pub status: String,
    pub cause: Option<String>,
    pub aids: BTreeSet<Aid>,
    /// The loot that an expedition brought home. Only the library knows this, by playing it through.
    pub haul: Option<u16>,
}

impl Summary {
    pub fn is_over(&self) -> bool {
        self.status != "playing"
    }

    pub fn is_won(&self) -> bool {
        self.status == "won"
    }
}

mod microseconds {
    use jiff::Timestamp;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(time: &Timestamp, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i64(time.as_microsecond())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Timestamp, D::Error> {
        Timestamp::from_microsecond(i64::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

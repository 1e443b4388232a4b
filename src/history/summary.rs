//! A short description of a game, for lists that don't need its map or its moves.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Aid, Identity, checksum::MovesId, split_version};
use crate::{
    engine::{LevelId, Seed, Turn},
    games,
};

/// What a save or a replay says about its game. These claims are unchecked until the replay is
/// verified.
///
/// `results.txt` stores these, so a field that is added needs a default.
#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub identity: Identity,
    /// The moves that led to the position.
    pub moves: MovesId,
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
    /// The room that an expedition ended in, counted from 1. This too is known only to the library.
    pub room: Option<u8>,
}

impl Summary {
    pub fn is_over(&self) -> bool {
        self.status != "playing"
    }

    pub fn is_won(&self) -> bool {
        self.status == "won"
    }

    pub fn key(&self) -> EndingKey {
        EndingKey::new(&self.identity, self.moves)
    }

    /// The version of the rules of a built-in expedition. Only those after the first are named in its origin.
    pub fn rules_version(&self) -> u8 {
        let version = self
            .origin
            .as_deref()
            .and_then(|origin| split_version(origin).1);
        version.unwrap_or(1)
    }

    /// Whether every rank and hero of this built-in expedition meets the same rolls on one seed.
    pub fn shares_dice_with_other_ranks(&self) -> bool {
        self.rules_version() > 1 && super::run::daily_date(self.origin.as_deref()).is_none()
    }

    pub fn headline(&self) -> String {
        format!("{}, {}", self.title, self.standing())
    }

    /// How the game stands, such as `won on turn 18` or `brought home 12 gold from room 2`.
    pub fn standing(&self) -> String {
        let turn = self.turn.0;
        let expedition = games::with_id(&self.game).and_then(|game| game.expedition());
        if let Some((expedition, room)) = expedition.zip(self.room) {
            let words = expedition.words_for_loot();
            let place = format!("{} {room}", words.room);
            return match self.haul {
                Some(haul) if !self.is_won() => {
                    format!("fell in {place}, but had sent {haul} {} home", words.loot)
                }
                Some(haul) => format!("brought home {haul} {} from {place}", words.loot),
                None => format!("lost it all in {place}"),
            };
        }
        match &self.cause {
            Some(cause) => format!("lost on turn {turn} ({cause})"),
            None if self.is_won() => format!("won on turn {turn}"),
            None => format!("turn {turn}"),
        }
    }
}

/// Names one line of play in one game, on every device. Keys sort by when their games began.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EndingKey(pub String);

impl EndingKey {
    pub(super) fn new(identity: &Identity, moves: MovesId) -> Self {
        Self(format!("{identity}.{moves}"))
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

//! Checksums of positions. If a replay no longer plays out as it was recorded, they show the turn
//! on which it went wrong.

use std::{fmt, str::FromStr};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::engine::{Cell, Kind, Level, Move, Outcome, Position, Seed, Turn, standing};

/// A running CRC-32 of a game's positions. Replays store these, so the calculation must never
/// change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(u32);

impl Checksum {
    /// The opening's checksum covers the level and the seed too.
    pub fn of_opening(world: &mut World) -> Self {
        let game = format!(
            "{} {}",
            world.resource::<Level>().id(),
            world.resource::<Seed>()
        );
        Self(crc32fast::hash(game.as_bytes())).then(world)
    }

    /// The next checksum. It extends this one with the turn, the outcome, and each piece's square
    /// and glyph. From rules 2 on, it also covers an expedition's hearts and loot.
    pub fn then(self, world: &mut World) -> Self {
        let mut pieces = world.query_filtered::<(&Position, &Kind), Without<Cell>>();
        let mut pieces: Vec<_> = pieces
            .iter(world)
            .map(|(square, kind)| [square.row as u8, square.col as u8, kind.glyph as u8])
            .collect();
        pieces.sort_unstable();

        let (status, cause) = world.resource::<Outcome>().in_words();
        let mut crc = crc32fast::Hasher::new_with_initial(self.0);
        crc.update(&world.resource::<Turn>().0.to_le_bytes());
        crc.update(cause.unwrap_or(status).as_bytes());
        crc.update(pieces.as_flattened());
        let version = world.resource::<Level>().game.rules_version();
        if let Some(standing) = standing(world).filter(|_| version > Some(1)) {
            let counts = [standing.hearts.into(), standing.loot, standing.sent];
            crc.update(counts.map(u16::to_le_bytes).as_flattened());
        }
        Self(crc.finalize())
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl FromStr for Checksum {
    type Err = std::num::ParseIntError;

    fn from_str(hex: &str) -> Result<Self, Self::Err> {
        u32::from_str_radix(hex, 16).map(Self)
    }
}

/// A hash that identifies a level, a seed and a list of moves.
///
/// A [`Checksum`] can't identify moves, because different choices at a camp leave the same pieces
/// on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MovesId(pub(super) u32);

impl MovesId {
    /// Yields the id of the opening position, and then the id after each of `moves`.
    pub fn along(
        opening: Checksum,
        moves: impl Iterator<Item = Move>,
    ) -> impl Iterator<Item = Self> {
        let later = moves.scan(opening.0, |id, played| {
            let mut crc = crc32fast::Hasher::new_with_initial(*id);
            crc.update(format!("{} ", played.word()).as_bytes());
            *id = crc.finalize();
            Some(Self(*id))
        });
        [Self(opening.0)].into_iter().chain(later)
    }
}

impl fmt::Display for MovesId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl FromStr for MovesId {
    type Err = std::num::ParseIntError;

    fn from_str(hex: &str) -> Result<Self, Self::Err> {
        u32::from_str_radix(hex, 16).map(Self)
    }
}

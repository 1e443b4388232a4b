//! What a player has done and seen in expeditions: feats, the things that he has met, and pairs of tools.

use serde::{Deserialize, Serialize};

/// Something that is worth doing once, in any expedition.
#[derive(Clone, Copy)]
pub struct FeatEntry {
    pub id: &'static str,
    pub name: &'static str,
    pub task: &'static str,
}

/// Two tools that do something together which neither does alone.
#[derive(Clone, Copy)]
pub struct ToolPair {
    pub tools: [&'static str; 2],
    pub what: &'static str,
}

/// What has been done and seen in one run, or in many under the same rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deeds {
    /// Places in the expedition's list of feats.
    pub feats: PlaceSet,
    /// Places in the game's guide.
    pub met: PlaceSet,
    /// Places in the expedition's list of pairs. A pair is found by taking both its tools into a room.
    pub pairs: PlaceSet,
}

impl Deeds {
    pub fn with(self, other: Self) -> Self {
        Self {
            feats: self.feats.with(other.feats),
            met: self.met.with(other.met),
            pairs: self.pairs.with(other.pairs),
        }
    }
}

/// A set of places in a list of at most 128 things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlaceSet(u128);

impl PlaceSet {
    /// The places of the things in `list` that suit.
    pub fn of<T>(list: &[T], suits: impl Fn(&T) -> bool) -> Self {
        let bits = list.iter().rev();
        Self(bits.fold(0, |bits, thing| bits << 1 | u128::from(suits(thing))))
    }

    pub fn has(self, place: usize) -> bool {
        self.0
            .checked_shr(place as u32)
            .is_some_and(|bits| bits & 1 == 1)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The things in `list` that are at these places.
    pub fn pick<T>(self, list: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        let things = list.into_iter().enumerate();
        things.filter_map(move |(place, thing)| self.has(place).then_some(thing))
    }
}

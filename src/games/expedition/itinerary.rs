//! What is settled when an expedition sets out: its rules, its rank, its length and its seed.

use super::{
    room::Room,
    table::{Rank, RuleSet, ToolId},
};
use crate::engine::Seed;

/// Everything that decides which rooms and tools an expedition is dealt.
#[derive(Clone, Copy)]
pub struct Itinerary {
    pub rules: &'static RuleSet,
    pub rank: Rank,
    /// The number of rooms. If there are several, the last is the finale.
    pub rooms: u8,
    /// Only a [`Dealer`] may read this.
    pub seed: Seed,
}

/// Makes rooms and offers from a seed. Each version of the rules has a dealer of its own.
pub trait Dealer: Send + Sync {
    fn first_room(&self, itinerary: &Itinerary) -> Room;

    /// The rooms that the player may choose between as room `number`.
    fn doors(&self, itinerary: &Itinerary, number: u8) -> Vec<Room>;

    /// Every tool, in the order that the camp before room `number` would offer them.
    fn shuffled_tools(&self, itinerary: &Itinerary, number: u8) -> Vec<ToolId>;
}

impl Itinerary {
    pub fn first_room(&self) -> Room {
        self.rules.dealer.first_room(self)
    }

    pub fn most_hearts(&self) -> u8 {
        self.rank.most_hearts(self.rules)
    }

    /// Gives a room the alarm that this rank has in room `number`.
    pub fn with_alarm(&self, room: Room, number: u8) -> Room {
        let alarm = self.rank.alarm(self.rules, number);
        Room { alarm, ..room }
    }
}

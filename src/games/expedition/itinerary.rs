//! What is settled when an expedition sets out: its rules, its hero, its rank, its length and its seed.

use super::{
    room::Room,
    table::{HeroId, Rank, RoomRow, RuleSet, ToolId},
};
use crate::engine::{Seed, Turn};

/// Everything that decides which rooms and tools an expedition is dealt.
#[derive(Clone, Copy)]
pub struct Itinerary {
    pub rules: &'static RuleSet,
    pub hero: HeroId,
    pub rank: Rank,
    /// The number of rooms. If there are several, the last is the finale.
    pub rooms: u8,
    /// Only a [`Dealer`] and the dice may read this.
    pub seed: Seed,
}

/// Where a room is on the expedition's map.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Place {
    /// The room's number on the way, counting from 1.
    pub number: u8,
    /// Which of the rooms with that number it is, counting from 0 at the top of the map.
    pub lane: u8,
}

impl Place {
    pub const FIRST: Self = Self { number: 1, lane: 1 };

    /// Names one of this place's runs of random numbers. No other place shares it.
    pub fn stream(self, number: u16) -> Turn {
        Turn(u32::from(self.number) << 20 | u32::from(self.lane) << 16 | u32::from(number))
    }
}

/// One room on the expedition's map.
pub struct MapStop {
    pub place: Place,
    pub row: &'static RoomRow,
    /// The places that its doors lead to.
    pub next: Vec<Place>,
}

/// Makes rooms and offers from a seed. Each version of the rules has a dealer of its own.
pub trait Dealer: Send + Sync {
    fn first_room(&self, itinerary: &Itinerary) -> Room;

    /// The rooms that the player may choose between after the room at `from`.
    fn doors(&self, itinerary: &Itinerary, from: Place) -> Vec<Room>;

    /// Every tool, in the order that the camp after the room at `from` would offer them.
    fn shuffled_tools(&self, itinerary: &Itinerary, from: Place) -> Vec<ToolId>;

    /// The kinds of room that the player is shown ahead, if he is shown any.
    fn map(&self, _itinerary: &Itinerary) -> Vec<MapStop> {
        Vec::new()
    }
}

impl Itinerary {
    pub fn first_room(&self) -> Room {
        self.rules.dealer.first_room(self)
    }

    pub fn most_hearts(&self) -> u8 {
        self.rank.most_hearts(self.rules, self.hero)
    }

    /// What the shop asks for a heart after the room of this number, if it sells one.
    pub fn price_of_heart(&self, after_room: u8) -> Option<u16> {
        let shop = self
            .rules
            .shop
            .filter(|_| self.rank.sells_hearts(self.rules))?;
        Some(shop.heart_price + shop.heart_price_rise * u16::from(after_room))
    }

    /// Gives a room its place, and what this rank does to a room there.
    pub fn put_at(&self, room: Room, place: Place) -> Room {
        Room {
            place,
            alarm: self.rank.alarm(self.rules, place.number),
            most_hearts: self.most_hearts(),
            ..room
        }
    }
}

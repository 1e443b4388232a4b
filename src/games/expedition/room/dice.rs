//! The chances that a turn can ask for.

use std::ops::Range;

use crate::{
    engine::{Percent, Roller, Rolls, Seed},
    games::expedition::itinerary::Place,
};

/// Where a turn's luck comes from. A real game looks it up from the seed, and the search assumes each result in turn.
pub trait RoomDice {
    /// The turn's one roll, from 0 to 99. `turn` is the number of rolls that the room has had before it.
    fn roll(&self, turn: u16) -> u8;

    /// The roll that will follow the hero's next move.
    fn next_roll(&self, turn: u16) -> u8;

    /// Whether a tool works. Each charge has a die of its own, since two can be spent in one turn.
    fn tool_works(&self, chance: Percent, charges_left: u8) -> bool;

    /// Which of this many lines the next fire is aimed along. With no answer, the aim is left open.
    fn aim(&self, lines: usize) -> Option<usize>;
}

/// The dice of a real game.
#[derive(Clone, Copy)]
pub struct SeededDice {
    /// The rolls of this turn of the whole expedition.
    pub now: Rolls,
    /// If each room has dice of its own, these are the room's place and the level's variant.
    pub room: Option<(Place, u32)>,
}

impl SeededDice {
    /// The dice of a room that is played with no engine to count the turns.
    pub fn of_trial(seed: Seed, place: Place, turn: u16) -> Self {
        Self {
            now: Rolls::new(seed, place.stream(turn)),
            room: Some((place, 0)),
        }
    }

    /// `later` is the number of turns from the one that the engine is playing.
    fn roll_of(&self, turn: u16, later: u32) -> u8 {
        let roll = match self.room {
            Some((place, variant)) => {
                let rolls = self.now.of_turn(place.stream(turn));
                rolls.roll(Roller::Piece(variant), 100)
            }
            None => self.now.later(later).roll(Roller::World, 100),
        };
        roll as u8
    }
}

impl RoomDice for SeededDice {
    fn roll(&self, turn: u16) -> u8 {
        self.roll_of(turn, 0)
    }

    fn next_roll(&self, turn: u16) -> u8 {
        self.roll_of(turn, 1)
    }

    fn tool_works(&self, chance: Percent, charges_left: u8) -> bool {
        self.now.happens(Roller::Piece(charges_left.into()), chance)
    }

    fn aim(&self, lines: usize) -> Option<usize> {
        Some(self.now.roll(Roller::Piece(0), lines))
    }
}

/// Dice for asking "what if". They have no seed, so they can give nothing away.
#[derive(Clone, Copy)]
pub struct AssumedDice {
    pub roll: u8,
    pub tool_works: bool,
}

impl AssumedDice {
    /// This stands for a roll that a tool has shown to the player, but that the search can't know.
    pub const UNSEEN: u8 = u8::MAX;

    /// Every tool works, and the roll is too high to strike any square.
    pub const KIND: Self = Self {
        roll: 100,
        tool_works: true,
    };
}

impl RoomDice for AssumedDice {
    fn roll(&self, _: u16) -> u8 {
        self.roll
    }

    fn next_roll(&self, _: u16) -> u8 {
        Self::UNSEEN
    }

    fn tool_works(&self, _: Percent, _: u8) -> bool {
        self.tool_works
    }

    fn aim(&self, _: usize) -> Option<usize> {
        None
    }
}

/// Splits the die's hundred rolls into runs, so that a run ends at each of `ends`.
pub fn split_rolls(ends: &mut [u8]) -> impl Iterator<Item = Range<u8>> {
    ends.sort_unstable();
    let mut start = 0;
    let ends = ends.iter().copied().chain([100]);
    let runs = ends.map(move |end| std::mem::replace(&mut start, end)..end);
    runs.filter(|run| !run.is_empty())
}

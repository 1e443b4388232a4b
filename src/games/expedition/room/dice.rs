//! The chances that a turn can ask for.

use crate::engine::{Percent, Roller, Rolls};

/// Where a turn's luck comes from. A real game looks it up from the seed, and the search assumes each result in turn.
pub trait RoomDice {
    /// The turn's one roll, from 0 to 99.
    fn roll(&self) -> u8;

    /// The roll of the turn after this one.
    fn next_roll(&self) -> u8;

    /// Whether a tool works. Each charge has a die of its own, since two can be spent in one turn.
    fn tool_works(&self, chance: Percent, charges_left: u8) -> bool;

    /// Which of this many lines the next fire is aimed along. With no answer, the aim is left open.
    fn aim(&self, lines: usize) -> Option<usize>;
}

impl RoomDice for Rolls {
    fn roll(&self) -> u8 {
        Rolls::roll(*self, Roller::World, 100) as u8
    }

    fn next_roll(&self) -> u8 {
        RoomDice::roll(&self.later(1))
    }

    fn tool_works(&self, chance: Percent, charges_left: u8) -> bool {
        self.happens(Roller::Piece(charges_left.into()), chance)
    }

    fn aim(&self, lines: usize) -> Option<usize> {
        Some(Rolls::roll(*self, Roller::Piece(0), lines))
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
    fn roll(&self) -> u8 {
        self.roll
    }

    fn next_roll(&self) -> u8 {
        Self::UNSEEN
    }

    fn tool_works(&self, _: Percent, _: u8) -> bool {
        self.tool_works
    }

    fn aim(&self, _: usize) -> Option<usize> {
        None
    }
}

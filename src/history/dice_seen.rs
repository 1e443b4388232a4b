//! How much of an expedition's luck a player has been shown.

use std::fmt;

use bevy::prelude::World;

use crate::engine::{Stage, Turn, standing};

/// Where each room has dice of its own, a room that has been left counts as this many rolls. That is more than it can
/// have had, so one roll in a later room is further on than any number in an earlier one.
const ROLLS_FOR_EACH_ROOM: u32 = 1 << 16;

/// How many of an expedition's rolls and camps the player has seen. The seed fixes each turn's roll
/// and each camp's offers, so seeing them early is an advantage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DiceSeen {
    rolls: u32,
    camps: u32,
}

impl DiceSeen {
    /// What the game on the board has shown so far. Only expeditions keep count.
    pub fn on_board(world: &World) -> Self {
        let Some(standing) = standing(world) else {
            return Self::default();
        };
        let is_in_room = standing.stage == Stage::InRoom;
        let camps = u32::from(standing.room) - u32::from(is_in_room);
        let rolls = match standing.rolls_in_room {
            Some(rolls) if is_in_room => camps * ROLLS_FOR_EACH_ROOM + u32::from(rolls),
            Some(_) => camps * ROLLS_FOR_EACH_ROOM,
            None => world.resource::<Turn>().0,
        };
        Self {
            rolls: rolls + u32::from(standing.knows_roll),
            camps,
        }
    }

    /// Reads what [`Display`](fmt::Display) wrote. Anything else counts as nothing seen.
    pub fn parse(text: &str) -> Self {
        let mut numbers = text.split_whitespace().map_while(|word| word.parse().ok());
        Self {
            rolls: numbers.next().unwrap_or(0),
            camps: numbers.next().unwrap_or(0),
        }
    }

    /// Whether this includes every roll and camp that `other` does.
    pub fn covers(self, other: Self) -> bool {
        self.with(other) == self
    }

    /// Adds one roll, because advice on a position counts as seeing the roll that follows it.
    pub fn and_advice(self) -> Self {
        Self {
            rolls: self.rolls.saturating_add(1),
            ..self
        }
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            rolls: self.rolls.max(other.rolls),
            camps: self.camps.max(other.camps),
        }
    }
}

impl fmt::Display for DiceSeen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.rolls, self.camps)
    }
}

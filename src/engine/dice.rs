//! Dice that are looked up, not drawn in sequence.
//!
//! A roll depends only on the seed, the turn and who rolls. So the order of a query can't matter,
//! and a refused move or a cheat can't shift later rolls.

use std::fmt;

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Position, Turn};

/// The number that decides every roll of a game.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A fresh seed, short enough to read out to a friend.
    pub fn draw() -> Self {
        Self(rand::random_range(100_000..1_000_000))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A chance, in whole percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub struct Percent(pub u8);

impl Percent {
    pub fn share(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

/// Who or what a roll is for, so that one turn can have many independent rolls.
#[derive(Clone, Copy)]
pub enum Roller {
    /// The one roll of a turn that belongs to no square or piece.
    World,
    Square(Position),
    Piece(u32),
}

impl Roller {
    fn key(self) -> u64 {
        match self {
            Self::World => 0,
            Self::Square(square) => 1 << 32 | (square.row as u64) << 16 | square.col as u64,
            Self::Piece(number) => 2 << 32 | u64::from(number),
        }
    }
}

/// The game's dice.
#[derive(SystemParam)]
pub struct Dice<'w> {
    seed: Res<'w, Seed>,
    turn: Res<'w, Turn>,
}

impl Dice<'_> {
    /// The rolls of this turn.
    pub fn now(&self) -> Rolls {
        Rolls::new(*self.seed, *self.turn)
    }
}

/// Every roll of one turn.
#[derive(Clone, Copy)]
pub struct Rolls {
    seed: Seed,
    turn: Turn,
    /// The hash of the seed and the turn is kept, since a turn may have thousands of rolls.
    hash: u64,
}

impl Rolls {
    /// The rolls of any turn of the same game.
    pub fn of_turn(self, turn: Turn) -> Self {
        Self::new(self.seed, turn)
    }

    pub fn new(seed: Seed, turn: Turn) -> Self {
        let hash = scramble(scramble(seed.0) ^ u64::from(turn.0));
        Self { seed, turn, hash }
    }

    /// The rolls of a later turn. Reading them has no effect on the game, so foresight needs nothing more than this.
    pub fn later(self, turns: u32) -> Self {
        Self::new(self.seed, Turn(self.turn.0 + turns))
    }

    /// A number in `0..sides`, each as likely.
    pub fn roll(self, roller: Roller, sides: usize) -> usize {
        let bits = scramble(self.hash ^ roller.key());
        ((u128::from(bits) * sides as u128) >> 64) as usize
    }

    pub fn happens(self, roller: Roller, chance: Percent) -> bool {
        self.roll(roller, 100) < usize::from(chance.0)
    }

    /// Picks an index into `chances`, where each index has its own chance. The chances must sum to 100.
    pub fn weighted(self, roller: Roller, chances: &[Percent]) -> usize {
        let roll = self.roll(roller, 100);
        let mut covered = 0;
        let passed = chances.iter().take_while(|chance| {
            covered += usize::from(chance.0);
            covered <= roll
        });
        passed.count()
    }
}

/// `rand` keeps Xoshiro256++ the same across versions and platforms. It makes no such promise for
/// its range helpers, so a roll does its own scaling.
fn scramble(key: u64) -> u64 {
    Xoshiro256PlusPlus::seed_from_u64(key).next_u64()
}

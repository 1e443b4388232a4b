//! The optional part of a game that makes fresh levels, for endless play and the daily run.

use std::ops::RangeInclusive;

use super::{Grid, Position, Roller, Rolls};

pub trait Generator {
    /// Makes a map. It needn't be one that can be won.
    fn generate(&self, difficulty: Difficulty, rng: &mut LayoutRng) -> GeneratedMap;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        self.pick(["easy", "normal", "hard"])
    }

    /// One of three values, easiest first.
    pub fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }
}

/// A generated level, before it is checked.
pub struct GeneratedMap {
    pub map: Grid<char>,
    pub keys: toml::Table,
    /// A piece that may help the player by luck. The level must be fair without any of them, too.
    pub lucky_piece: Option<char>,
}

/// Numbers in sequence, the same on every platform. Drawing one more or fewer changes every level
/// that follows, the daily ones included.
pub struct LayoutRng {
    rolls: Rolls,
    drawn: u32,
}

impl LayoutRng {
    pub fn new(rolls: Rolls) -> Self {
        Self { rolls, drawn: 0 }
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i32
    }

    pub fn square(&mut self, rows: RangeInclusive<i32>, cols: RangeInclusive<i32>) -> Position {
        Position::new(self.within(rows), self.within(cols))
    }

    /// Takes one of `items` out, unless there are none.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.remove(self.below(items.len())))
    }

    fn below(&mut self, sides: usize) -> usize {
        self.drawn += 1;
        self.rolls.roll(Roller::Piece(self.drawn), sides)
    }
}

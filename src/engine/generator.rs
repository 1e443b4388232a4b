//! The optional part of a game that makes fresh levels, for endless play and the daily run.

use std::ops::RangeInclusive;

use super::{Grid, Position, Roller, Rolls};

/// The optional part of a game that makes random maps.
pub trait Generator {
    /// Makes a map. The map doesn't have to be winnable, because the caller tests it.
    fn generate(&self, difficulty: Difficulty, rng: &mut LayoutRng) -> GeneratedMap;
}

/// How hard a generated level should be.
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
    /// The glyph of a piece that may help the player by luck. The level must still be fair with all
    /// of those pieces removed.
    pub lucky_piece: Option<char>,
}

/// A sequence of random numbers for laying out maps, which is the same on every platform. If a
/// generator draws one number more or fewer, all the later numbers shift. That changes the
/// generated levels, including the daily ones.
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

    /// Removes a random one of `items` and returns it, unless there are none.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.remove(self.below(items.len())))
    }

    fn below(&mut self, sides: usize) -> usize {
        self.drawn += 1;
        self.rolls.roll(Roller::Piece(self.drawn), sides)
    }
}

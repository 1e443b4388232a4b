//! Converts between squares and Bevy's world coordinates. A square is one world unit wide.

use bevy::prelude::*;

use crate::engine::Position;

/// Rows and pixels are counted downwards, but Bevy's y axis points up. Multiply by this to convert.
pub const FLIP: Vec2 = Vec2::new(1.0, -1.0);

/// The middle of a square.
pub fn centre(square: Position) -> Vec2 {
    Vec2::new(square.col as f32 - 0.5, 0.5 - square.row as f32)
}

pub fn top_left(square: Position) -> Vec2 {
    centre(square) - FLIP / 2.0
}

/// A rectangle of squares, from its top left one to its bottom right one.
#[derive(Clone, Copy, PartialEq)]
pub struct Squares {
    pub first: Position,
    pub last: Position,
}

impl Squares {
    pub fn contains(self, square: Position) -> bool {
        (self.first.row..=self.last.row).contains(&square.row)
            && (self.first.col..=self.last.col).contains(&square.col)
    }

    /// The number of columns and the number of rows.
    pub fn count(self) -> UVec2 {
        IVec2::new(
            self.last.col - self.first.col + 1,
            self.last.row - self.first.row + 1,
        )
        .max(IVec2::ZERO)
        .as_uvec2()
    }

    pub fn iter(self) -> impl Iterator<Item = Position> {
        (self.first.row..=self.last.row).flat_map(move |row| {
            (self.first.col..=self.last.col).map(move |col| Position::new(row, col))
        })
    }
}

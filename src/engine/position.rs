//! Squares, and the directions between them.

use std::{fmt, ops::Add};

use bevy::prelude::*;

/// The square that an entity is on, counted from 1 at the top left.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize,
)]
pub struct Position {
    pub row: i32,
    pub col: i32,
}

impl Position {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The eight squares around this one, on the board or not.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL
            .into_iter()
            .filter(|&direction| direction != Direction::Stay)
            .map(move |direction| self + direction)
    }

    /// The first step towards `other` on an empty board. It is diagonal unless the two squares share a row or a column.
    pub fn direction_to(self, other: Self) -> Direction {
        Direction::towards(other.row - self.row, other.col - self.col)
    }

    /// The number of steps to `other` on an empty board.
    pub fn steps_to(self, other: Self) -> u32 {
        self.row
            .abs_diff(other.row)
            .max(self.col.abs_diff(other.col))
    }
}

impl Add<Direction> for Position {
    type Output = Self;

    fn add(self, direction: Direction) -> Self {
        let (rows, cols) = direction.offset();
        Self::new(self.row + rows, self.col + cols)
    }
}

/// A square is written as `[row, column]`.
impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// One step on the grid, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    UpLeft,
    Up,
    UpRight,
    Left,
    Stay,
    Right,
    DownLeft,
    Down,
    DownRight,
}

impl Direction {
    /// These are in reading order. Rolls index into this, so reordering it changes every seed's game.
    pub const ALL: [Self; 9] = [
        Self::UpLeft,
        Self::Up,
        Self::UpRight,
        Self::Left,
        Self::Stay,
        Self::Right,
        Self::DownLeft,
        Self::Down,
        Self::DownRight,
    ];

    /// The step as a number of rows down and a number of columns to the right.
    pub const fn offset(self) -> (i32, i32) {
        (self as i32 / 3 - 1, self as i32 % 3 - 1)
    }

    /// The direction with the same signs as this offset.
    pub fn towards(rows: i32, cols: i32) -> Self {
        Self::ALL[((rows.signum() + 1) * 3 + cols.signum() + 1) as usize]
    }

    pub const fn is_diagonal(self) -> bool {
        let (rows, cols) = self.offset();
        rows != 0 && cols != 0
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[8 - self as usize]
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::UpLeft => "up-left",
            Self::Up => "up",
            Self::UpRight => "up-right",
            Self::Left => "left",
            Self::Stay => "pass",
            Self::Right => "right",
            Self::DownLeft => "down-left",
            Self::Down => "down",
            Self::DownRight => "down-right",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_is_typed_in_numbers_or_legend_letters_of_either_case() {
        for typed in [
            "22,15",
            "22 15",
            " 22 , 15 ",
            "M,F",
            "m f",
            "m,15",
            "22\t15",
        ] {
            assert_eq!(typed.parse(), Ok(Position::new(22, 15)), "{typed}");
        }
    }

    #[test]
    fn a_huge_or_negative_number_is_a_square_off_the_board() {
        assert_eq!("99999999999,-3".parse(), Ok(Position::new(i32::MAX, -3)));
    }

    #[test]
    fn anything_else_is_not_a_square() {
        for typed in ["", "5", "1,2,3", "1 2 3", "AB,1", "1.5,2", ",", "é,1"] {
            assert!(typed.parse::<Position>().is_err(), "{typed}");
        }
    }

    #[test]
    fn directions_and_offsets_agree() {
        assert_eq!(Direction::UpRight.offset(), (-1, 1));
        for direction in Direction::ALL {
            let (rows, cols) = direction.offset();
            assert_eq!(Direction::towards(rows * 5, cols * 2), direction);
        }
    }
}

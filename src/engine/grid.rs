//! A board's size and legend, and a value for each of its squares.

use std::{
    collections::VecDeque,
    ops::{Index, IndexMut},
};

use super::{Direction, Position};

/// The number of rows and columns on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: i32,
    pub cols: i32,
}

impl Size {
    /// The most rows or columns that can be labelled with one character each, using `1`-`9` and `A`-`Z`.
    const LETTERED: i32 = 35;

    pub fn contains(self, square: Position) -> bool {
        (1..=self.rows).contains(&square.row) && (1..=self.cols).contains(&square.col)
    }

    pub fn area(self) -> usize {
        (self.rows * self.cols) as usize
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Position> {
        (1..=self.rows).flat_map(move |row| (1..=self.cols).map(move |col| Position::new(row, col)))
    }

    /// The label of a row or column in the legend along the board's edge.
    pub fn label(self, line: i32) -> String {
        char::from_digit(line as u32, 36)
            .filter(|_| self.rows.max(self.cols) <= Self::LETTERED)
            .map_or_else(|| line.to_string(), |c| c.to_ascii_uppercase().to_string())
    }
}

/// One value for each square of a board, indexed by [`Position`].
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(size: Size, value: impl FnMut(Position) -> T) -> Self {
        let values = size.squares().map(value).collect();
        Self { size, values }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, square: Position) -> Option<&T> {
        self.size.contains(square).then(|| &self[square])
    }

    pub fn iter(&self) -> impl Iterator<Item = (Position, &T)> {
        self.size.squares().zip(&self.values)
    }

    /// Every value, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The square of the value that has this place in [`Self::values`].
    pub fn square_at(&self, slot: usize) -> Position {
        Position::new(
            slot as i32 / self.size.cols + 1,
            slot as i32 % self.size.cols + 1,
        )
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// The squares that hold `value`, in reading order.
    pub fn find(&self, value: T) -> impl Iterator<Item = Position>
    where
        T: PartialEq,
    {
        self.iter()
            .filter(move |&(_, found)| *found == value)
            .map(|(square, _)| square)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.cols as usize)
    }

    /// The fewest steps from any of `starts` to each square, through squares that are `open`.
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Position>,
        open: impl Fn(Position, &T) -> bool,
    ) -> Grid<Option<u32>> {
        self.distances_by(&Direction::ALL, starts, open)
    }

    /// Like [`Self::distances`], but steps may go only in the directions listed in `ways`.
    pub fn distances_by(
        &self,
        ways: &[Direction],
        starts: impl IntoIterator<Item = Position>,
        open: impl Fn(Position, &T) -> bool,
    ) -> Grid<Option<u32>> {
        let mut distances = Grid::from_fn(self.size, |_| None);
        let mut frontier: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
        frontier
            .iter()
            .for_each(|&(start, _)| distances[start] = Some(0));
        while let Some((square, steps)) = frontier.pop_front() {
            for next in ways.iter().map(|&way| square + way) {
                if distances.get(next) == Some(&None) && open(next, &self[next]) {
                    distances[next] = Some(steps + 1);
                    frontier.push_back((next, steps + 1));
                }
            }
        }
        distances
    }

    fn slot(&self, square: Position) -> usize {
        debug_assert!(self.size.contains(square), "{square} is off the board");
        ((square.row - 1) * self.size.cols + square.col - 1) as usize
    }
}

impl Grid<char> {
    /// The grid as text, with one line for each row.
    pub fn to_text(&self) -> String {
        self.rows()
            .flat_map(|row| row.iter().chain(&['\n']))
            .collect()
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, square: Position) -> &T {
        &self.values[self.slot(square)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, square: Position) -> &mut T {
        let slot = self.slot(square);
        &mut self.values[slot]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_legend_runs_through_digits_then_letters() {
        let size = Size { rows: 30, cols: 35 };
        assert_eq!(
            [1, 9, 10, 20, 31, 35].map(|line| size.label(line)),
            ["1", "9", "A", "K", "V", "Z"]
        );
    }

    #[test]
    fn boards_larger_than_35_use_numbers() {
        assert_eq!(Size { rows: 12, cols: 36 }.label(10), "10");
    }
}

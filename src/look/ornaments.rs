//! Finds room in solid wall for large pictures.

use super::{is_wall, scatter};
use crate::engine::{Grid, Position, Size};

/// A decorative picture that covers several squares of solid wall.
#[derive(Clone, Copy)]
pub struct Ornament {
    pub picture: &'static str,
    pub size: Size,
    /// The chance that it is placed at each spot where it fits. At 1, it takes the first such spot.
    pub eagerness: f32,
}

impl Ornament {
    pub const fn new(picture: &'static str, rows: i32, cols: i32, eagerness: f32) -> Self {
        Self {
            picture,
            size: Size { rows, cols },
            eagerness,
        }
    }

    /// The squares under it, with its top left on `corner`.
    pub fn covers(self, corner: Position) -> impl Iterator<Item = Position> {
        let shift = move |square: Position| {
            Position::new(corner.row + square.row - 1, corner.col + square.col - 1)
        };
        self.size.squares().map(shift)
    }
}

/// Places the ornaments in rotation until no more fit. Returns each one with its top left square.
pub fn place_ornaments(map: &Grid<char>, ornaments: &[Ornament]) -> Vec<(Ornament, Position)> {
    let size = map.size();
    let mut free = Grid::from_fn(size, |square| {
        let inner = square.row > 1 && square.col > 1 && square.col < size.cols;
        let buried = is_wall(map, square) && square.neighbours().all(|next| is_wall(map, next));
        inner && buried
    });
    // Free space only shrinks, so a rejected spot never needs a second look. Each ornament
    // therefore scans the board once.
    let by_column = || {
        (1..=size.cols).flat_map(move |col| (1..=size.rows).map(move |row| Position::new(row, col)))
    };
    let mut spots: Vec<_> = ornaments.iter().map(|_| by_column()).collect();
    let mut placed = Vec::new();
    loop {
        let before = placed.len();
        for (salt, (&ornament, spots)) in (1..).zip(ornaments.iter().zip(&mut spots)) {
            let fits = |&corner: &Position| {
                scatter(corner, salt) < ornament.eagerness
                    && ornament
                        .covers(corner)
                        .all(|square| free.get(square) == Some(&true))
            };
            let Some(corner) = spots.find(fits) else {
                continue;
            };
            for square in ornament.covers(corner).flat_map(Position::neighbours) {
                if size.contains(square) {
                    free[square] = false;
                }
            }
            placed.push((ornament, corner));
        }
        if placed.len() == before {
            return placed;
        }
    }
}

//! Builds a square's picture from layers, so that walls fit their neighbours and floors vary.

use rand::{Rng, SeedableRng, rngs::Xoshiro128PlusPlus};

use crate::engine::{
    Direction::{self, *},
    Grid, Map, Position,
};

/// The names of the pictures to stack, lowest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile(pub Vec<&'static str>);

const FLOORS: [&str; 4] = ["floor-1", "floor-2", "floor-3", "floor-4"];
const WALLS: [&str; 4] = ["wall-1", "wall-2", "wall-3", "wall-4"];
const SHADOWS: [(Direction, &str); 3] = [(Up, "shadow-n"), (Left, "shadow-w"), (Right, "shadow-e")];
const EDGES: [(Direction, &str); 4] = [
    (Up, "edge-n"),
    (Right, "edge-e"),
    (Left, "edge-w"),
    (Down, "edge-s"),
];
/// Two sides, and the pictures of the outer corner, the inner corner and the gap between them.
const CORNERS: [(Direction, Direction, [&str; 3]); 4] = [
    (Up, Right, ["corner-ne", "nook-ne", "gap-ne"]),
    (Up, Left, ["corner-nw", "nook-nw", "gap-nw"]),
    (Down, Right, ["corner-se", "nook-se", "gap-se"]),
    (Down, Left, ["corner-sw", "nook-sw", "gap-sw"]),
];

impl Tile {
    /// The wall picture to use under edges and corners. It has no details that they would cut
    /// through.
    const PLAIN_WALL: &str = WALLS[0];

    pub fn floor(square: Position) -> Self {
        Self(vec![variant(square, FLOORS)])
    }

    pub fn wall(square: Position, map: &Grid<char>) -> Self {
        if is_pillar(map, square) {
            return Self::floor(square).under("pillar");
        }
        let open = |square| !is_wall(map, square);
        let edges = EDGES
            .iter()
            .filter(|&&(side, _)| open(square + side))
            .map(|&(_, edge)| edge);
        let corners = CORNERS.iter().filter_map(|&(a, b, [outer, inner, gap])| {
            match (open(square + a), open(square + b)) {
                // The hero can pass diagonally between two walls that touch only at a corner, so
                // draw a gap there.
                (true, true) if !open(square + a + b) => Some(gap),
                (true, true) => Some(outer),
                (false, false) if open(square + a + b) => Some(inner),
                _ => None,
            }
        });
        let trim: Vec<_> = edges.chain(corners).collect();
        let base = if trim.is_empty() {
            variant(square, WALLS)
        } else {
            Self::PLAIN_WALL
        };
        Self([vec![base], trim].concat())
    }

    /// Leaves out the floor, so that the scrolling background shows through.
    pub fn over_depths(mut self) -> Self {
        self.0.retain(|layer| !FLOORS.contains(layer));
        self
    }

    /// The layers that show a diagonal gap between walls. Every look draws these, even the
    /// plainest.
    pub fn gaps(self) -> impl Iterator<Item = &'static str> {
        self.0
            .into_iter()
            .filter(|layer| CORNERS.iter().any(|(.., [.., gap])| gap == layer))
    }

    pub fn under(mut self, picture: &'static str) -> Self {
        self.0.push(picture);
        self
    }

    /// Adds the shade of the walls beside this square.
    pub fn shaded(mut self, square: Position, map: &Grid<char>) -> Self {
        let shades = |wall| map.get(wall) == Some(&Map::WALL) && !is_pillar(map, wall);
        self.0.extend(
            SHADOWS
                .iter()
                .filter(|&&(side, _)| shades(square + side))
                .map(|&(_, shadow)| shadow),
        );
        self
    }
}

/// Whether a square is wall. Squares off the board count as wall.
pub fn is_wall(map: &Grid<char>, square: Position) -> bool {
    map.get(square).is_none_or(|&glyph| glyph == Map::WALL)
}

fn is_pillar(map: &Grid<char>, square: Position) -> bool {
    EDGES.iter().all(|&(side, _)| !is_wall(map, square + side))
}

/// A number in `0..1` that looks random from square to square, but is always the same for a given square and salt.
pub fn scatter(square: Position, salt: u64) -> f32 {
    let key = salt << 32 | (square.row as u64) << 16 | square.col as u64;
    (Xoshiro128PlusPlus::seed_from_u64(key).next_u32() >> 8) as f32 / (1 << 24) as f32
}

/// One of two common pictures or, now and then, one of two rare ones.
pub fn variant(square: Position, pictures: [&'static str; 4]) -> &'static str {
    match scatter(square, 0) {
        ..0.44 => pictures[0],
        ..0.88 => pictures[1],
        ..0.95 => pictures[2],
        _ => pictures[3],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Size;

    fn overlays(rows: [&str; 3], row: i32, col: i32) -> Vec<&'static str> {
        let glyph = |square: Position| {
            rows[square.row as usize - 1].as_bytes()[square.col as usize - 1] as char
        };
        let map = Grid::from_fn(Size { rows: 3, cols: 3 }, glyph);
        Tile::wall(Position::new(row, col), &map).0.split_off(1)
    }

    #[test]
    fn walls_fit_their_neighbours() {
        assert_eq!(overlays(["...", ".*.", "..."], 2, 2), ["pillar"]);
        assert_eq!(
            overlays(["**.", "**.", "..."], 2, 2),
            ["edge-e", "edge-s", "corner-se"]
        );
        assert_eq!(overlays(["***", "***", "**."], 2, 2), ["nook-se"]);
        assert_eq!(
            overlays(["***", "**.", "*.*"], 2, 2),
            ["edge-e", "edge-s", "gap-se"]
        );
        assert!(overlays(["***", "***", "**."], 1, 1).is_empty());
    }
}

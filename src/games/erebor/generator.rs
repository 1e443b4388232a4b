//! Lays out a vault: chambers joined by narrow doors, under a short winding tunnel.

use std::ops::RangeInclusive;

use super::{Erebor, kinds::glyph, words::EVERY_GEM};
use crate::engine::{
    Difficulty, Direction, GeneratedMap, Generator, Grid, LayoutRng, Map, Position, Size,
};

/// The rows of rock above the chambers, which the tunnel winds through.
const ROCK: i32 = 4;
/// The number of extra doors, beyond those needed to connect the chambers. They give the player a
/// choice of routes.
const LOOPS: usize = 2;

#[derive(Clone)]
struct Chamber {
    rows: RangeInclusive<i32>,
    cols: RangeInclusive<i32>,
}

impl Chamber {
    fn squares(&self) -> impl Iterator<Item = Position> {
        self.rows
            .clone()
            .flat_map(|row| self.cols.clone().map(move |col| Position::new(row, col)))
    }
}

impl Generator for Erebor {
    fn generate(&self, difficulty: Difficulty, rng: &mut LayoutRng) -> GeneratedMap {
        let rows = spans(ROCK + 1, difficulty.pick([2, 2, 3]), 3..=4, rng);
        let cols = spans(2, difficulty.pick([3, 4, 4]), 3..=5, rng);
        let last = |spans: &[RangeInclusive<i32>]| spans.last().map_or(0, |span| span.end() + 1);
        let mut map = Grid::from_fn(
            Size {
                rows: last(&rows),
                cols: last(&cols),
            },
            |_| Map::WALL,
        );
        let plan = Size {
            rows: rows.len() as i32,
            cols: cols.len() as i32,
        };
        let chambers = Grid::from_fn(plan, |place| Chamber {
            rows: rows[place.row as usize - 1].clone(),
            cols: cols[place.col as usize - 1].clone(),
        });
        for square in chambers.iter().flat_map(|(_, chamber)| chamber.squares()) {
            map[square] = Map::FLOOR;
        }
        cut_doors(&mut map, &chambers, rng);

        let first = &chambers[Position::new(1, rng.within(1..=plan.cols))];
        let mut tunnel = Position::new(ROCK, rng.within(first.cols.clone()));
        let steps = map.distances([tunnel], |_, &found| found != Map::WALL);
        map[tunnel] = glyph::DEEPEST;
        while tunnel.row > 1 {
            let col = (tunnel.col + rng.within(-1..=1)).clamp(2, map.size().cols - 1);
            tunnel = Position::new(tunnel.row - 1, col);
            map[tunnel] = if tunnel.row == 1 {
                glyph::BILBO
            } else {
                glyph::TUNNEL
            };
        }

        let floor: Vec<_> = chambers
            .iter()
            .flat_map(|(_, chamber)| chamber.squares())
            .collect();
        let deepest = floor
            .iter()
            .filter_map(|&square| steps[square])
            .max()
            .unwrap_or(0);
        let far = deepest.min(difficulty.pick([11, 15, 18]));
        let mut place = |glyph, count, within: RangeInclusive<u32>| {
            let fits = |&square: &Position| {
                map[square] == Map::FLOOR
                    && steps[square].is_some_and(|steps| within.contains(&steps))
            };
            let mut free: Vec<_> = floor.iter().copied().filter(fits).collect();
            for square in (0..count).filter_map(|_| rng.take(&mut free)) {
                map[square] = glyph;
            }
        };
        place(glyph::CHALICE, 1, far..=far);
        place(glyph::GEM, difficulty.pick([1, 2, 3]), 5..=far);
        place(glyph::POOL, difficulty.pick([3, 4, 5]), 3..=deepest);

        let fire_chance = difficulty.pick([28, 38, 40]);
        let feat = EVERY_GEM.id;
        GeneratedMap {
            map,
            keys: toml::toml! {
                story = "A vault that no burglar has seen. Fire falls on the red embers next, and never on water."
                foresight = 2
                fire_chance = fire_chance
                chase = [30, 70]
                feat = feat
            },
            lucky_piece: None,
        }
    }
}

/// Picks `count` ranges of rows or columns, leaving a gap of one after each for a wall.
fn spans(
    mut next: i32,
    count: usize,
    lengths: RangeInclusive<i32>,
    rng: &mut LayoutRng,
) -> Vec<RangeInclusive<i32>> {
    let mut span = |_| {
        let span = next..=next + rng.within(lengths.clone()) - 1;
        next = span.end() + 2;
        span
    };
    (0..count).map(&mut span).collect()
}

fn cut_doors(map: &mut Grid<char>, chambers: &Grid<Chamber>, rng: &mut LayoutRng) {
    let mut loops = LOOPS;
    let mut walls: Vec<_> = chambers
        .size()
        .squares()
        .flat_map(|place| [Direction::Right, Direction::Down].map(|side| (place, side)))
        .filter(|&(place, side)| chambers.size().contains(place + side))
        .collect();
    while let Some((place, side)) = rng.take(&mut walls) {
        let Chamber { rows, cols } = chambers[place].clone();
        let door = if side == Direction::Right {
            Position::new(rng.within(rows), cols.end() + 1)
        } else {
            Position::new(rows.end() + 1, rng.within(cols))
        };
        let (rows, cols) = side.offset();
        let behind = door + Direction::towards(-rows, -cols);
        let joined = map.distances([behind], |_, &found| found != Map::WALL)[door + side].is_some();
        if !joined || loops > 0 {
            loops -= usize::from(joined);
            map[door] = Map::FLOOR;
        }
    }
}

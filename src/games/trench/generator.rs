//! Lays out a trench: scattered towers, with hunters and fighters among them.

use super::{Trench, feats::WRECK_HUNTERS, kinds::glyph};
use crate::engine::{Difficulty, GeneratedMap, Generator, Grid, LayoutRng, Map, Position, Size};

/// The rows of hull above the trench, and below it.
const HULL: i32 = 3;
const WIDTH: i32 = 9;

impl Generator for Trench {
    fn generate(&self, difficulty: Difficulty, rng: &mut LayoutRng) -> GeneratedMap {
        let rows = HULL + 1..=HULL + WIDTH;
        let cols = difficulty.pick([23, 27, 31]);
        let size = Size {
            rows: WIDTH + 2 * HULL,
            cols,
        };
        let mut map = Grid::from_fn(size, |square| {
            if rows.contains(&square.row) {
                Map::FLOOR
            } else {
                Map::WALL
            }
        });
        map[Position::new(HULL + WIDTH / 2 + 1, 4)] = glyph::X_WING;
        map[rng.square(rows.start() + 1..=rows.end() - 1, cols - 1..=cols - 1)] = glyph::VENT;

        let pieces = [
            (glyph::TOWER, difficulty.pick([14, 19, 24]), 7..=cols - 3),
            // This hunter starts behind the X-wing and can't catch it. The player can win without
            // wrecking it, so the feat is harder than the win.
            (glyph::HUNTER, 1, 1..=1),
            (
                glyph::HUNTER,
                difficulty.pick([2, 3, 4]),
                cols / 2 + 2..=cols,
            ),
            (glyph::VADER, difficulty.pick([0, 0, 1]), cols - 6..=cols),
            (glyph::FIGHTER, difficulty.pick([2, 3, 4]), 10..=cols - 3),
        ];
        for (glyph, count, cols) in pieces {
            let mut free: Vec<_> = map
                .find(Map::FLOOR)
                .filter(|square| cols.contains(&square.col))
                .collect();
            for square in (0..count).filter_map(|_| rng.take(&mut free)) {
                map[square] = glyph;
            }
        }
        let feat = WRECK_HUNTERS.id;
        GeneratedMap {
            map,
            keys: toml::toml! {
                story = "A trench that no pilot has flown. The hunters come straight at you: lead them into the towers."
                foresight = 2
                feat = feat
            },
            lucky_piece: Some(glyph::FIGHTER),
        }
    }
}

//! Dijkstra's method, for chances in place of distances.
//!
//! Bilbo can always stay put, so a square's chance depends only on neighbours that are at least as
//! good. That lets squares be settled once each, best first, with no iterating to a limit.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::engine::{Grid, Position};

/// The chance of winning from one square, and the length of the route that gives it.
#[derive(Clone, Copy, Default)]
pub struct SquareValue {
    pub chance: f64,
    /// The number of steps along the way that gives this chance.
    pub steps: u32,
}

/// Works out every square's chance, starting from the `known` ones.
///
/// `offer(square, neighbour, chance)` is called as each neighbour of a square is settled, best
/// first. It returns the square's chance, given the neighbours offered so far.
pub fn settle(
    known: Grid<f64>,
    mut offer: impl FnMut(Position, Position, f64) -> f64,
) -> Grid<SquareValue> {
    let size = known.size();
    let mut values = Grid::from_fn(size, |square| SquareValue {
        chance: known[square],
        steps: 0,
    });
    let mut settled = Grid::from_fn(size, |_| false);
    // Positive floats are in the same order as their bits.
    let entry = |square, worth: SquareValue| (worth.chance.to_bits(), Reverse(worth.steps), square);
    let mut queue: BinaryHeap<_> = values
        .iter()
        .filter(|(_, worth)| worth.chance > 0.0)
        .map(|(square, &worth)| entry(square, worth))
        .collect();

    while let Some((.., square)) = queue.pop() {
        if std::mem::replace(&mut settled[square], true) {
            continue;
        }
        let from = values[square];
        for next in square
            .neighbours()
            .filter(|&next| settled.get(next) == Some(&false))
        {
            let chance = offer(next, square, from.chance).min(from.chance);
            if chance > values[next].chance {
                values[next] = SquareValue {
                    chance,
                    steps: from.steps + 1,
                };
                queue.push(entry(next, values[next]));
            }
        }
    }
    values
}

//! Decides which puzzle comes next. A missed puzzle returns, and a solved one rests.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Career, Puzzle, starters::STARTERS};
use crate::history::Library;

const DAY: i64 = 24 * 60 * 60;
/// A missed puzzle returns after this many other attempts, or after this many seconds.
const ATTEMPTS_AFTER_MISS: usize = 3;
const SECONDS_AFTER_MISS: i64 = 10 * 60;
/// A solved puzzle rests for this many days, and this many times as long after each further solving in a row.
const REST: i64 = 3;

/// One answer to a puzzle. `docs/saves.md` describes the file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleAttempt {
    /// Microseconds since 1970.
    pub time: i64,
    pub puzzle: u32,
    pub solved: bool,
}

/// Where a puzzle stands. They are offered in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleStanding {
    /// It was missed, and has now come back.
    Returned,
    New,
    /// It was solved, and its rest is over.
    Rested,
    JustMissed,
    Resting,
}

/// Every puzzle that may be shown: the player's own, with the latest first, and then the starter set.
pub struct PuzzleQueue<'a>(pub Vec<(&'a Puzzle, PuzzleStanding)>);

impl<'a> PuzzleQueue<'a> {
    /// `now` is in microseconds since 1970.
    pub fn new(career: &'a Career, library: &Library, now: i64) -> Self {
        // A puzzle shows a room, and the rolls that led to it.
        let would_spoil = |puzzle: &Puzzle| {
            let under_way = |seed| library.under_way_on(&puzzle.game, seed).next();
            puzzle.seed().and_then(under_way).is_some()
        };
        let mut standings = HashMap::new();
        let mut solved_in_a_row = HashMap::<u32, u32>::new();
        for (later, attempt) in (0..career.attempts.len()).rev().zip(&career.attempts) {
            let streak = solved_in_a_row.entry(attempt.puzzle).or_default();
            *streak = if attempt.solved { *streak + 1 } else { 0 };
            let age = now.saturating_sub(attempt.time) / 1_000_000;
            let standing = match *streak {
                0 if later >= ATTEMPTS_AFTER_MISS || age >= SECONDS_AFTER_MISS => {
                    PuzzleStanding::Returned
                }
                0 => PuzzleStanding::JustMissed,
                times if age / DAY >= REST.saturating_pow(times) => PuzzleStanding::Rested,
                _ => PuzzleStanding::Resting,
            };
            standings.insert(attempt.puzzle, standing);
        }
        let own = career
            .grades
            .values()
            .rev()
            .flat_map(|graded| &graded.puzzles);
        let mut seen = HashSet::new();
        let shown = own.chain(STARTERS.iter()).filter_map(|puzzle| {
            let id = puzzle.id();
            let standing = standings.get(&id).copied().unwrap_or(PuzzleStanding::New);
            (!would_spoil(puzzle) && seen.insert(id)).then_some((puzzle, standing))
        });
        Self(shown.collect())
    }

    /// The puzzle to offer, leaving out the one with the id `just_seen`. There is none while all the others rest.
    pub fn next(&self, just_seen: Option<u32>) -> Option<&'a Puzzle> {
        let open = self.0.iter().filter(|(puzzle, standing)| {
            *standing != PuzzleStanding::Resting && Some(puzzle.id()) != just_seen
        });
        Some(open.min_by_key(|(_, standing)| *standing)?.0)
    }

    /// The number of the player's own puzzles that are waiting, and the number that rest.
    pub fn own(&self) -> (usize, usize) {
        let own = || self.0.iter().filter(|(puzzle, _)| puzzle.level.is_none());
        let resting = own()
            .filter(|(_, standing)| *standing == PuzzleStanding::Resting)
            .count();
        (own().count() - resting, resting)
    }
}

//! What a game's solver gives: the chance of winning after each move.

use std::sync::Arc;

use bevy::prelude::*;

use super::Move;
use crate::platform::{Cancelled, Progress};

/// The optional part of a game that gives it dangers, hints, reviews and simulation.
pub trait Odds {
    /// The exact chance of losing when the world moves after this accepted move. It assumes that
    /// the move itself doesn't lose.
    fn danger(&self, world: &mut World, played: Move) -> f64;

    /// Solves the level that has just been [`set_up`](super::set_up).
    fn solver(
        &self,
        world: &mut World,
        effort: Effort,
        progress: &Progress,
    ) -> Result<Arc<dyn Solver>, Cancelled>;
}

/// How much time and memory a solver may use before it settles for an estimate.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// A fraction of a second and under 100 MB. The window uses this, because it solves levels without being asked to.
    Quick,
    Full,
}

/// Works out a level's odds from what the player can see. It must never read the seed.
pub trait Solver: Send + Sync {
    /// The chance of winning with best play, before the first roll.
    fn opening(&self) -> Chance;

    /// The same as [`Self::opening`], for a caller that may want to cancel it. Only a slow solver needs its own.
    fn watched_opening(&self, _: &Progress) -> Result<Chance, Cancelled> {
        Ok(self.opening())
    }

    /// Rates the moves of a game that is not over.
    fn judge(&self, world: &mut World, progress: &Progress) -> Result<Evaluation, Cancelled>;

    /// The move that `judge` would call best. If `judge` would need trial games, this skips them
    /// and returns the simulated player's own choice.
    fn best(&self, world: &mut World, progress: &Progress) -> Result<Move, Cancelled> {
        Ok(self.judge(world, progress)?.best)
    }
}

/// A chance of winning with best play, and the range that the true chance lies in. In a game that
/// is played for loot, the numbers are the loot that the hero can expect to bring home.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Chance {
    pub win: f64,
    pub low: f64,
    pub high: f64,
}

impl Chance {
    pub const NONE: Self = Self::exactly(0.0);
    pub const CERTAIN: Self = Self::exactly(1.0);

    pub const fn exactly(win: f64) -> Self {
        Self {
            win,
            low: win,
            high: win,
        }
    }

    /// A chance estimated from trial games, of which a simulated player won the fraction `won`.
    /// Best play does at least as well as that player, and no better than `ceiling`.
    pub fn tried(won: f64, trials: u32, ceiling: f64) -> Self {
        Self {
            win: won.min(ceiling),
            low: (won - Self::margin(won, trials)).max(0.0).min(ceiling),
            high: ceiling,
        }
    }

    /// The margin of error for a fraction measured by trials. It is three standard errors, plus a
    /// little that matters when the fraction is near 0 or 1.
    pub fn margin(share: f64, trials: u32) -> f64 {
        let trials = f64::from(trials);
        3.0 * (share * (1.0 - share) / trials).max(0.0).sqrt() + 6.0 / trials
    }

    /// The chance of a player who can choose among these.
    pub fn best_of(chances: impl Iterator<Item = Self>) -> Self {
        chances.fold(Self::NONE, |a, b| Self {
            win: a.win.max(b.win),
            low: a.low.max(b.low),
            high: a.high.max(b.high),
        })
    }

    /// The most that the chance may be wrong by. An error small enough to be rounding counts as zero.
    pub fn error(self) -> f64 {
        let error = (self.high - self.win).max(self.win - self.low);
        if error < 1e-9 { 0.0 } else { error }
    }

    /// Whether `win` is as good as `most`, ignoring a difference small enough to be rounding.
    pub fn is_as_good(win: f64, most: f64) -> bool {
        win >= most * (1.0 - 2e-6)
    }

    /// Whether the range is narrow enough to be useful. If it covers nearly everything, the chance counts as not known.
    pub fn is_known(self) -> bool {
        self.low > 0.0 || self.high < 0.9
    }

    pub fn is_hopeless(self) -> bool {
        self.high == 0.0
    }
}

/// Every move that wouldn't be refused, with the chance of winning after it. A solver may use a
/// simpler type of its own for moves, and convert them with [`map`](Self::map) at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation<M = Move> {
    pub moves: Vec<(M, Chance)>,
    pub best: M,
}

impl<M: Copy + PartialEq> Evaluation<M> {
    /// Picks the move with the highest chance as the best. Ties go to the move with the smallest
    /// `detour`, so that a player who follows the hints makes progress.
    pub fn new<K: Ord>(moves: Vec<(M, Chance)>, mut detour: impl FnMut(M) -> K) -> Self {
        let most = moves
            .iter()
            .map(|(_, chance)| chance.win)
            .fold(0.0, f64::max);
        let equals: Vec<_> = moves
            .iter()
            .filter(|(_, chance)| Chance::is_as_good(chance.win, most))
            .map(|&(played, _)| played)
            .collect();
        let best = match equals[..] {
            [only] => only,
            _ => equals
                .into_iter()
                .min_by_key(|&played| detour(played))
                .expect("some move is always accepted"),
        };
        Self { moves, best }
    }

    /// Builds an evaluation from a simulated player's trial games. Each move's chance is capped at
    /// that of `best`, so that lucky trials can't rank another move above it.
    pub fn of_pilot(moves: Vec<(M, Chance)>, best: M) -> Self {
        let mut evaluation = Self { moves, best };
        let most = evaluation.after(best).map_or(0.0, |chance| chance.win);
        for (_, chance) in &mut evaluation.moves {
            (chance.win, chance.low) = (chance.win.min(most), chance.low.min(most));
        }
        evaluation
    }

    pub fn map<N>(self, rename: impl Fn(M) -> N) -> Evaluation<N> {
        let moves = self
            .moves
            .into_iter()
            .map(|(played, chance)| (rename(played), chance));
        Evaluation {
            moves: moves.collect(),
            best: rename(self.best),
        }
    }

    pub fn after(&self, played: M) -> Option<Chance> {
        self.moves
            .iter()
            .find(|&&(rated, _)| rated == played)
            .map(|&(_, chance)| chance)
    }

    /// Each move with its worth. The best comes first, and the rest follow in order of worth.
    pub fn worths(&self) -> Vec<(M, f64)> {
        let mut worths = Vec::from_iter(
            self.moves
                .iter()
                .map(|&(played, chance)| (played, chance.win)),
        );
        worths.sort_by(|a, b| {
            (b.0 == self.best)
                .cmp(&(a.0 == self.best))
                .then(b.1.total_cmp(&a.1))
        });
        worths
    }

    /// The chance of the position itself.
    pub fn chance(&self) -> Chance {
        Chance::best_of(self.moves.iter().map(|&(_, chance)| chance))
    }
}

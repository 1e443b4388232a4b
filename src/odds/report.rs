//! A report on a level for its author, worked out a piece at a time.

use std::{num::NonZero, sync::Arc};

use super::{Bot, Cancelled, Progress, Seed, Simulation, Solver};
use crate::engine::{Chance, Level, Problem};

const MOST_GAMES: u64 = 1000;
/// The limit on the work spent on games. Games on a large board are slow, so fewer of them are played.
const MOST_WORK: u64 = 100_000_000;

/// What the editor tells an author about a level: its warnings, its chance with best play, and how
/// often the greedy bot wins.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct LevelReport {
    pub warnings: Vec<Problem>,
    pub best: Option<Chance>,
    /// The greedy player's wins, and the games played.
    pub greedy: Option<(u64, u64)>,
    work: u64,
}

impl LevelReport {
    pub fn begin(level: &Level) -> Self {
        Self {
            warnings: level.warnings(),
            ..Self::default()
        }
    }

    pub fn is_complete(&self, level: &Level) -> bool {
        let has_played_enough =
            self.work >= MOST_WORK || self.greedy.is_some_and(|(_, games)| games >= MOST_GAMES);
        level.game.odds().is_none()
            || has_played_enough
            || self.best.is_some_and(Chance::is_hopeless)
    }

    /// Works out the next piece of the report. The first call finds the chance with best play. Each
    /// later call plays another batch of games with the greedy bot.
    pub fn extend(
        &mut self,
        level: &Level,
        solver: Arc<dyn Solver>,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        if self.best.is_none() {
            self.best = Some(solver.watched_opening(progress)?);
            return Ok(());
        }
        let ((wins, games), spent) = (self.greedy.unwrap_or_default(), progress.spent());
        let batch = (games / 2).max(4).min(MOST_GAMES - games);
        let simulation = Simulation::with_solver(level, Bot::Greedy, solver);
        let more = simulation
            .totals(Seed(1 + games), batch, NonZero::<usize>::MIN, progress)?
            .wins;
        self.greedy = Some((wins + more, games + batch));
        self.work += progress.spent() - spent;
        Ok(())
    }
}

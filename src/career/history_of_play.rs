//! The player's grades over time in one game, and the habit that costs most.

use std::collections::BTreeMap;

use super::{Career, StoredGrade};
use crate::{
    engine::{Game, amount_of},
    history::Library,
    odds::Habit,
};

/// Only this many of the latest graded runs are looked at, so that an old habit is forgotten once it is mended.
const RUNS: usize = 30;
/// A habit is named only from this many runs, and only if it shows in `FEWEST_WITH_HABIT` of them.
const FEWEST_RUNS: usize = 5;
const FEWEST_WITH_HABIT: usize = 3;

/// The latest graded runs that had no help, with the oldest first.
pub struct PlayHistory<'a> {
    pub runs: Vec<&'a StoredGrade>,
    loot: &'static str,
}

impl<'a> PlayHistory<'a> {
    /// There is none for a game that isn't an expedition, or that has no graded run.
    pub fn of(game: &dyn Game, library: &Library, career: &'a Career) -> Option<Self> {
        let loot = game.expedition()?.words_for_loot().loot;
        let latest = library.scored_runs(game).take(Career::GRADES_READ);
        let graded = latest.filter_map(|run| career.grades.get(&run.summary.key()));
        let mut runs = Vec::from_iter(graded.take(RUNS));
        runs.reverse();
        (!runs.is_empty()).then_some(Self { runs, loot })
    }

    #[cfg(test)]
    pub(super) fn of_runs(runs: &'a [StoredGrade]) -> Self {
        Self {
            runs: runs.iter().collect(),
            loot: "gold",
        }
    }

    /// The mean grade in a sentence. With enough runs, it compares the earlier half with the later.
    pub fn trend(&self) -> String {
        let mean = |runs: &[&StoredGrade]| {
            runs.iter().map(|run| f64::from(run.grade)).sum::<f64>() / runs.len() as f64
        };
        let (earlier, later) = self.runs.split_at(self.runs.len() / 2);
        match self.runs.len() {
            1 => format!("Your grade was {:.0}.", mean(later)),
            count @ ..=FEWEST_RUNS => format!(
                "Your {count} runs have a mean grade of {:.0}.",
                mean(&self.runs)
            ),
            _ => format!(
                "Your last {} runs have a mean grade of {:.0}. The {} before them had {:.0}.",
                later.len(),
                mean(later),
                earlier.len(),
                mean(earlier)
            ),
        }
    }

    /// The most costly habit in words, or else why none is named.
    pub fn habit(&self) -> String {
        let count = self.runs.len();
        if count < FEWEST_RUNS {
            return format!(
                "After {FEWEST_RUNS} graded runs, your most costly habit is named here."
            );
        }
        let mut habits = BTreeMap::<Habit, (u64, usize)>::new();
        for (&habit, &cost) in self.runs.iter().flat_map(|run| &run.habits) {
            let (total, runs) = habits.entry(habit).or_default();
            *total += u64::from(cost);
            *runs += 1;
        }
        habits.retain(|_, &mut (_, runs)| runs >= FEWEST_WITH_HABIT);
        let Some((habit, (total, runs))) = habits.into_iter().max_by_key(|&(_, cost)| cost) else {
            return "No kind of mistake has come up often enough to be a habit.".to_owned();
        };
        format!(
            "Your most costly habit is {}. It came up in {runs} of your last {count} runs, and cost about {} each time.",
            habit.in_words(),
            amount_of((total / runs as u64) as u32, self.loot)
        )
    }
}

//! Grades a run, and keeps what the records and the puzzles need of its review.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Puzzle, Trace};
use crate::{
    campaign::share_code,
    engine::{Chance, Level, LevelId, Move, Seed, Solver, Stage, standing},
    odds::{self, GRADER_VERSION, Habit, Review, Reviewer},
    platform::{Cancelled, Progress},
};

/// What is stored about one graded run. `docs/saves.md` describes the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredGrade {
    pub grader: u32,
    pub grade: u8,
    /// What the dice and the dealing added to the haul.
    pub luck: i32,
    /// What the run's mistakes cost, by their kind.
    pub habits: BTreeMap<Habit, u32>,
    pub puzzles: Vec<Puzzle>,
}

/// All that is known of a run once it has been graded.
#[derive(Clone, Serialize, Deserialize)]
pub struct GradedRun {
    pub review: Review,
    pub stored: StoredGrade,
    pub trace: Trace,
    /// The share code of its level and seed.
    pub game: String,
}

/// Grades expeditions. It can follow one while it is played, so that little is left to do at its end.
#[derive(Default)]
pub struct Grader {
    reviewer: Reviewer,
    solver: Option<(LevelId, Arc<dyn Solver>)>,
}

impl Grader {
    pub fn follow(
        &mut self,
        level: &Level,
        seed: Seed,
        moves: &[Move],
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let game = self.reviewer.follow(level, seed, moves, progress)?;
        // The worth of the opening takes as long as a whole room's moves, so we find it while the player is at a camp.
        if standing(&game.world).is_some_and(|standing| standing.stage != Stage::InRoom) {
            self.opening(level, progress)?;
        }
        Ok(())
    }

    pub fn grade(
        &mut self,
        level: &Level,
        seed: Seed,
        moves: &[Move],
        progress: &Progress,
    ) -> Result<GradedRun, Cancelled> {
        let played = self.reviewer.follow(level, seed, moves, progress)?;
        let start = self.opening(level, progress)?;
        let review = self.reviewer.review(&played, start);
        let game = share_code(level, seed, progress)?;
        Ok(GradedRun {
            stored: StoredGrade {
                grader: GRADER_VERSION,
                grade: review.grade(),
                luck: review.luck().round() as i32,
                habits: habits(&review),
                puzzles: Puzzle::from_mistakes(&review, level.game, &game),
            },
            trace: Trace::of(level, seed, moves),
            review,
            game,
        })
    }

    fn opening(&mut self, level: &Level, progress: &Progress) -> Result<Chance, Cancelled> {
        let id = level.id();
        let solver = match self.solver.take().filter(|(solved, _)| *solved == id) {
            Some((_, solver)) => solver,
            None => odds::solve(level, progress)?.expect("an expedition has odds"),
        };
        self.solver.insert((id, solver)).1.watched_opening(progress)
    }
}

fn habits(review: &Review) -> BTreeMap<Habit, u32> {
    let mut costs = BTreeMap::new();
    for entry in &review.entries {
        if let Some(opinion) = entry
            .better
            .as_ref()
            .and_then(|better| better.opinion.as_ref())
        {
            *costs.entry(opinion.habit).or_default() += entry.mistake.round() as u32;
        }
    }
    costs
}

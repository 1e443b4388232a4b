//! Grades simulated players, to check that the grade follows their choices and not their luck.

use std::{
    num::NonZero,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde::Serialize;

use crate::{
    engine::{Level, Seed},
    odds::{self, Reviewer},
    platform::{Cancelled, Progress, on_cores},
};

/// How one simulated run went.
#[derive(Serialize)]
pub struct GradeTrial {
    pub seed: Seed,
    pub grade: u8,
    pub luck: f64,
    pub haul: f64,
}

/// Plays seeds 1 to `games`. The player follows the hints, but makes a random move on `slips` percent of its moves.
pub fn grade_trials(
    level: &Level,
    slips: u32,
    games: u64,
    cores: NonZero<usize>,
    progress: &Progress,
) -> Result<Vec<GradeTrial>, Cancelled> {
    let start = odds::solve(level, progress)?
        .expect("an expedition has odds")
        .watched_opening(progress)?;
    let play = |seed: Seed| {
        progress.report((seed.0 - 1) as f64 / games as f64)?;
        let unwatched = &Progress::default();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed.0);
        let mut reviewer = Reviewer::default();
        let mut moves = Vec::new();
        loop {
            let game = reviewer.follow(level, seed, &moves, unwatched)?;
            let Some(evaluation) = reviewer.evaluation() else {
                let review = reviewer.review(&game, start);
                return Ok(GradeTrial {
                    seed,
                    grade: review.grade(),
                    luck: review.luck(),
                    haul: review.result().win,
                });
            };
            let slip = evaluation
                .moves
                .choose(&mut rng)
                .filter(|_| rng.random_range(0..100) < slips);
            moves.push(slip.map_or(evaluation.best, |&(played, _)| played));
        }
    };
    let next = AtomicU64::new(1);
    let play_some = || {
        let seeds = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        Vec::from_iter(
            seeds
                .take_while(|&seed| seed <= games)
                .map(|seed| play(Seed(seed))),
        )
    };
    let mut trials: Vec<_> = on_cores(cores, play_some)
        .into_iter()
        .flatten()
        .collect::<Result<_, _>>()?;
    trials.sort_by_key(|trial| trial.seed.0);
    Ok(trials)
}

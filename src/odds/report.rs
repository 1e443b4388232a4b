//! What a level's author wants to know of it.

use std::num::NonZero;

use super::{Bot, Simulation, solve};
use crate::{
    engine::{Chance, Level, Problem, Seed},
    platform::{Cancelled, Progress},
};

const MOST_GAMES: u64 = 1000;
/// On a large board a game is slow, and fewer must do.
const MOST_WORK: u64 = 100_000_000;

#[derive(Clone, Default)]
pub struct LevelReport {
    pub warnings: Vec<Problem>,
    pub best: Option<Chance>,
    /// The greedy player's wins, and the games played.
    pub greedy: Option<(u64, u64)>,
}

/// Tells what it knows each time that it knows more.
pub fn appraise(
    level: &Level,
    progress: &Progress,
    tell: impl Fn(LevelReport),
) -> Result<(), Cancelled> {
    let mut report = LevelReport {
        warnings: level.warnings(),
        ..LevelReport::default()
    };
    tell(report.clone());
    let Some(best) = solve(level, progress)?.map(|solver| solver.opening()) else {
        return Ok(());
    };
    report.best = Some(best);
    tell(report.clone());

    let simulation = Simulation::new(level, Bot::Greedy, progress)?;
    let (mut wins, mut games) = (0, 0);
    while games < MOST_GAMES && progress.spent() < MOST_WORK && !best.is_hopeless() {
        let batch = (games / 2).max(4).min(MOST_GAMES - games);
        wins += simulation.wins(Seed(1 + games), batch, NonZero::<usize>::MIN, progress)?;
        games += batch;
        report.greedy = Some((wins, games));
        tell(report.clone());
    }
    Ok(())
}

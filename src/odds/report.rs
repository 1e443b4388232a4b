//! What a level's author wants to know of it.

use std::{
    num::NonZero,
    time::{Duration, Instant},
};

use super::{Bot, Simulation, solve};
use crate::engine::{Cancelled, Chance, Level, Problem, Progress, Seed};

const MOST_GAMES: u64 = 1000;
/// On a large board a game is slow, and fewer must do.
const PATIENCE: Duration = Duration::from_secs(3);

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
    let best = solve(level, progress)?.opening();
    report.best = Some(best);
    tell(report.clone());

    let (simulation, began) = (
        Simulation::new(level, Bot::Greedy, progress)?,
        Instant::now(),
    );
    let (mut wins, mut games) = (0, 0);
    while games < MOST_GAMES && began.elapsed() < PATIENCE && !best.is_hopeless() {
        let batch = (games / 2).max(4).min(MOST_GAMES - games);
        wins += simulation.wins(Seed(1 + games), batch, NonZero::<usize>::MIN, progress)?;
        games += batch;
        report.greedy = Some((wins, games));
        tell(report.clone());
    }
    Ok(())
}

//! Danger, hints, reviews and simulated play, for any game that has a [`Solver`].

mod hint;
mod percent;
mod prize;
mod report;
mod review;
mod simulate;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::prelude::*;
pub use hint::Hint;
pub use percent::{NO_WAY_OUT, percent, short};
pub use prize::{Prize, label};
pub use report::LevelReport;
pub use review::{GRADER_VERSION, Habit, Review, ReviewedMove, Reviewer, is_mistake};
pub use simulate::{Bot, Simulation, greedy_wins};

use crate::{
    engine::{self, Deadly, Effort, Level, Move, Seed, Solver, hero_square, squares},
    platform::{Cancelled, Progress},
};

/// Builds a level's solver with full effort. Returns `None` for a game that has no odds.
pub fn solve(level: &Level, progress: &Progress) -> Result<Option<Arc<dyn Solver>>, Cancelled> {
    solve_with(level, Effort::Full, progress)
}

pub fn solve_with(
    level: &Level,
    effort: Effort,
    progress: &Progress,
) -> Result<Option<Arc<dyn Solver>>, Cancelled> {
    let world = &mut World::new();
    // No dice have been rolled yet, so any seed gives this board.
    engine::set_up(world, level, Seed(0));
    level
        .game
        .odds()
        .map(|odds| odds.solver(world, effort, progress))
        .transpose()
}

/// Each move that wouldn't be refused, with its exact chance of losing the game this turn. There are
/// none for a game that has no odds.
pub fn dangers(world: &mut World) -> Vec<(Move, f64)> {
    let Some(odds) = world.resource::<Level>().game.odds() else {
        return Vec::new();
    };
    let hero = hero_square(world);
    let deadly = squares::<With<Deadly>>(world);
    let moves = engine::accepted_moves(world).into_iter();
    let rate = |played: Move| match deadly.binary_search(&played.destination(hero)) {
        Ok(_) => (played, 1.0),
        Err(_) => (played, odds.danger(world, played)),
    };
    moves.map(rate).collect()
}

//! Danger, hints, reviews and simulated play, for any game that has a [`Solver`].

mod hint;
mod percent;
mod report;
mod review;
mod simulate;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use hint::Hint;
pub use percent::{NO_WAY_OUT, in_words, percent, short};
pub use report::{LevelReport, appraise};
pub use review::Review;
pub use simulate::{Bot, Simulation, greedy_wins};

use crate::{
    engine,
    engine::{Choice, Deadly, Level, Seed, Solver, hero_square, squares},
    platform::{Cancelled, Progress},
};

pub fn solve(level: &Level, progress: &Progress) -> Result<Box<dyn Solver>, Cancelled> {
    let world = &mut World::new();
    // No dice have been rolled yet, so any seed gives this board.
    engine::set_up(world, level, Seed(0));
    level.game.solver(world, progress)
}

/// Each move that wouldn't be refused, with its exact chance of losing the game this turn.
pub fn dangers(world: &mut World) -> Vec<(&'static Choice, f64)> {
    let game = world.resource::<Level>().game;
    let (hero, deadly) = (hero_square(world), squares::<With<Deadly>>(world));
    let danger = |choice: &'static Choice| {
        let square = hero + choice.direction;
        engine::check(world, square).ok()?;
        Some((
            choice,
            if deadly.binary_search(&square).is_ok() {
                1.0
            } else {
                game.danger(world, square)
            },
        ))
    };
    game.choices().iter().filter_map(danger).collect()
}

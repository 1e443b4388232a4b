//! The trench: Luke flies an X-wing past tie fighters to the exhaust vent.

mod entities;
mod level;
mod look;
mod odds;
mod rules;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

use bevy::prelude::*;

use crate::engine::{
    Cancelled, Choice, Game, Keys, Map, Position, Problem, Progress, Setup, Solver, Status, Words,
};

pub struct Trench;

impl Game for Trench {
    fn id(&self) -> &'static str {
        "trench"
    }

    fn words(&self) -> &'static Words {
        &words::WORDS
    }

    fn choices(&self) -> &'static [Choice] {
        &words::CHOICES
    }

    fn read_level(&self, map: &Map, _: &mut Keys) -> Result<Arc<dyn Setup>, Problem> {
        Ok(Arc::new(level::read(map)?))
    }

    fn add_rules(&self, schedule: &mut Schedule) {
        rules::add(schedule);
    }

    fn status(&self, world: &mut World) -> Vec<Status> {
        words::status(world)
    }

    fn danger(&self, world: &mut World, square: Position) -> f64 {
        world
            .run_system_cached_with(odds::danger, square)
            .expect("a level is on the board")
    }

    fn goals(&self, world: &mut World) -> Vec<Position> {
        odds::goals(world)
    }

    fn solver(&self, world: &mut World, progress: &Progress) -> Result<Box<dyn Solver>, Cancelled> {
        Ok(Box::new(odds::TrenchSolver::new(world, progress)?))
    }
}

//! Erebor: Bilbo goes down a tunnel into Smaug's hall, takes the chalice and has to get out.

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
use serde_json::{Map as JsonMap, Value};

use crate::engine::{
    Cancelled, Choice, Game, Keys, Map, Position, Problem, Progress, Setup, Solver, Status, Words,
    squares,
};
use entities::{Carried, Smaug};

pub struct Erebor;

impl Game for Erebor {
    fn id(&self) -> &'static str {
        "erebor"
    }

    fn words(&self) -> &'static Words {
        &words::WORDS
    }

    fn choices(&self) -> &'static [Choice] {
        &words::CHOICES
    }

    fn read_level(&self, map: &Map, keys: &mut Keys) -> Result<Arc<dyn Setup>, Problem> {
        Ok(Arc::new(level::read(map, keys)?))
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
        Ok(Box::new(odds::EreborSolver::new(world, progress)?))
    }

    fn state_fields(&self, world: &mut World) -> JsonMap<String, Value> {
        JsonMap::from_iter([
            ("chalice".to_owned(), has_chalice(world).into()),
            ("mode".to_owned(), (*world.resource::<Smaug>() as u8).into()),
        ])
    }
}

fn has_chalice(world: &mut World) -> bool {
    !squares::<With<Carried>>(world).is_empty()
}

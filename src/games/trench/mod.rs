//! The trench: Luke flies an X-wing past tie fighters to the exhaust vent.

mod entities;
mod level;
mod look;
mod rules;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

use bevy::prelude::*;

use crate::engine::{Choice, Game, Keys, Map, Problem, Setup, Status, Words};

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
}

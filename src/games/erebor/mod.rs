//! Erebor: Bilbo goes down a tunnel into Smaug's hall, takes the chalice and has to get out.

mod entities;
mod foresight;
mod ground;
mod layout;
mod level;
mod look;
mod odds;
mod rules;
mod search;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

use bevy::prelude::*;
use entities::{Carried, Gem, Smaug};
use serde_json::{Map as JsonMap, Value};

use crate::{
    engine::{
        Choice, Difficulty, Direction, Feat, Forecast, Game, GeneratedMap, Glyph, Keys, LayoutRng,
        Level, Map, Parameter, Position, Problem, Search, Setup, Solver, Status, Words, squares,
    },
    platform::{Cancelled, Progress},
};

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

    fn glyphs(&self) -> &'static [Glyph] {
        &level::GLYPHS
    }

    fn parameters(&self) -> &'static [Parameter] {
        &level::PARAMETERS
    }

    fn warnings(&self, world: &mut World) -> Vec<Problem> {
        level::warnings(world)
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
        odds::danger(world, square)
    }

    fn foresee(&self, world: &mut World) -> Vec<Forecast> {
        world
            .run_system_cached(foresight::foresee)
            .expect("a level is on the board")
    }

    fn goals(&self, world: &mut World) -> Vec<Position> {
        odds::goals(world)
    }

    fn solver(&self, world: &mut World, progress: &Progress) -> Result<Box<dyn Solver>, Cancelled> {
        Ok(Box::new(odds::EreborSolver::new(world, progress)?))
    }

    fn feats(&self) -> &'static [Feat] {
        &[words::EVERY_GEM]
    }

    fn has_done(&self, _: Feat, world: &mut World) -> bool {
        squares::<With<Gem>>(world).is_empty()
    }

    fn search(
        &self,
        world: &mut World,
        feat: Option<Feat>,
        progress: &Progress,
    ) -> Result<Search<Direction>, Cancelled> {
        search::search(world, feat.is_some(), progress)
    }

    fn generate(&self, difficulty: Difficulty, rng: &mut LayoutRng) -> GeneratedMap {
        layout::generate(difficulty, rng)
    }

    fn state_fields(&self, world: &mut World) -> JsonMap<String, Value> {
        let gems = gems_taken(world).map(|(taken, _)| ("gems".to_owned(), taken.into()));
        let fields = [
            ("chalice".to_owned(), has_chalice(world).into()),
            ("mode".to_owned(), (*world.resource::<Smaug>() as u8).into()),
        ];
        fields.into_iter().chain(gems).collect()
    }
}

fn has_chalice(world: &mut World) -> bool {
    !squares::<With<Carried>>(world).is_empty()
}

/// How many of how many, in a level that has any.
fn gems_taken(world: &mut World) -> Option<(usize, usize)> {
    let all = world
        .resource::<Level>()
        .map
        .find(level::glyph::GEM)
        .count();
    (all > 0).then(|| (all - squares::<With<Gem>>(world).len(), all))
}

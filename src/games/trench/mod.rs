//! The trench: Luke flies an X-wing past tie fighters to the exhaust vent.

mod entities;
mod flight;
mod foresight;
mod layout;
mod level;
mod look;
mod model;
mod odds;
mod rules;
mod search;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

use bevy::prelude::*;
use entities::Hunter;
use level::glyph;

use crate::{
    engine::{
        Choice, Difficulty, Direction, Feat, Forecast, Game, GeneratedMap, Glyph, Keys, LayoutRng,
        Level, Map, Position, Problem, Search, Setup, Solver, Status, Words, squares,
    },
    platform::{Cancelled, Progress},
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

    fn glyphs(&self) -> &'static [Glyph] {
        &level::GLYPHS
    }

    fn warnings(&self, world: &mut World) -> Vec<Problem> {
        level::warnings(world)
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
        odds::danger(world, square)
    }

    fn foresee(&self, world: &mut World) -> Vec<Forecast> {
        world
            .run_system_cached(foresight::foresee)
            .expect("a level is on the board")
    }

    fn pursuit(&self, world: &mut World, square: Position) -> Vec<(Position, Position)> {
        world
            .run_system_cached_with(foresight::pursuit, square)
            .expect("a level is on the board")
    }

    fn goals(&self, world: &mut World) -> Vec<Position> {
        odds::goals(world)
    }

    fn solver(&self, world: &mut World, progress: &Progress) -> Result<Box<dyn Solver>, Cancelled> {
        Ok(Box::new(odds::TrenchSolver::new(world, progress)?))
    }

    fn feats(&self) -> &'static [Feat] {
        &[words::WRECK_HUNTERS, words::SPARE_HUNTERS]
    }

    fn has_done(&self, feat: Feat, world: &mut World) -> bool {
        let hunters = squares::<With<Hunter>>(world).len();
        is_feat_done(feat, world.resource(), hunters)
    }

    fn search(
        &self,
        world: &mut World,
        feat: Option<Feat>,
        progress: &Progress,
    ) -> Result<Search<Direction>, Cancelled> {
        search::search(world, feat, progress)
    }

    fn generate(&self, difficulty: Difficulty, rng: &mut LayoutRng) -> GeneratedMap {
        layout::generate(difficulty, rng)
    }
}

fn hunters_at_start(level: &Level) -> usize {
    level
        .map
        .find(glyph::HUNTER)
        .chain(level.map.find(glyph::VADER))
        .count()
}

fn is_feat_done(feat: Feat, level: &Level, hunters_left: usize) -> bool {
    match feat {
        words::SPARE_HUNTERS => hunters_left == hunters_at_start(level),
        _ => hunters_left == 0,
    }
}

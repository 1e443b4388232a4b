//! The trench: Luke flies an X-wing past tie fighters to the exhaust vent.

pub(super) mod actions;
mod airspace;
mod entities;
mod feats;
mod flight;
mod foresight;
mod generator;
mod kinds;
mod level;
mod look;
mod model;
mod odds;
mod prospects;
mod rules;
mod search;
mod ships;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

use bevy::prelude::*;
use entities::Hunter;
use kinds::TrenchGround;

use super::built_in::level_files;
use crate::engine::{
    Action, Direction, Feat, Foresight, Game, Generator, Glyph, Keys, LevelFile, Map, Odds,
    Position, Problem, Prospects, Searcher, Setup, Status, Words, squares_with,
};

/// The classic trench game. It holds no data, because all of a game's state is in the `World`.
pub struct Trench;

impl Game for Trench {
    fn id(&self) -> &'static str {
        "trench"
    }

    fn words(&self) -> &'static Words {
        &words::WORDS
    }

    fn actions(&self) -> &'static [Action] {
        actions::ACTIONS
    }

    fn neutral_action(&self) -> &'static Action {
        &actions::STRAIGHT_ON
    }

    fn levels(&self) -> &'static [LevelFile] {
        level_files!("trench" "trench-three")
    }

    fn glyphs(&self) -> &'static [Glyph] {
        kinds::GLYPHS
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

    fn goals(&self, world: &mut World) -> Vec<Position> {
        squares_with(world, TrenchGround::Vent)
    }

    fn campaign(&self) -> &'static [LevelFile] {
        level_files!(
            "trench-1" "trench-2" "trench-3" "trench-4" "trench-5"
            "trench-6" "trench-7" "trench-8" "trench-9" "trench-10"
        )
    }

    fn prospects(&self) -> Option<&dyn Prospects> {
        Some(self)
    }

    fn odds(&self) -> Option<&dyn Odds> {
        Some(self)
    }

    fn foresight(&self) -> Option<&dyn Foresight> {
        Some(self)
    }

    fn searcher(&self) -> Option<&dyn Searcher> {
        Some(self)
    }

    fn generator(&self) -> Option<&dyn Generator> {
        Some(self)
    }

    fn feats(&self) -> &'static [Feat] {
        &[feats::WRECK_HUNTERS, feats::SPARE_HUNTERS]
    }
}

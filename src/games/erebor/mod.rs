//! Erebor: Bilbo goes down a tunnel into Smaug's hall, takes the chalice and has to get out.

mod actions;
mod entities;
mod foresight;
mod generator;
mod ground;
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
use entities::{Carried, Chalice, Exit, Gem, Smaug};
use serde_json::{Map as JsonMap, Value};

use super::built_in::level_files;
use crate::{
    engine::{
        Action, Difficulty, Direction, Feat, Forecast, Foresight, Game, GeneratedMap, Generator,
        Glyph, Keys, LayoutRng, Level, LevelFile, Map, Odds, Parameter, Position, Problem, Search,
        Searcher, Setup, Solver, Status, Words, squares,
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

    fn actions(&self) -> &'static [Action] {
        &actions::ACTIONS
    }

    fn neutral_action(&self) -> &'static Action {
        &actions::PASS
    }

    fn levels(&self) -> &'static [LevelFile] {
        level_files!("erebor")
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

    fn goals(&self, world: &mut World) -> Vec<Position> {
        if has_chalice(world) {
            squares::<With<Exit>>(world)
        } else {
            squares::<With<Chalice>>(world)
        }
    }

    fn campaign(&self) -> &'static [LevelFile] {
        level_files!(
            "erebor-1" "erebor-2" "erebor-3" "erebor-4" "erebor-5"
            "erebor-6" "erebor-7" "erebor-8" "erebor-9" "erebor-10"
        )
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
        &[words::EVERY_GEM]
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

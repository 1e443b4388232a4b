//! Erebor: Bilbo goes down a tunnel into Smaug's hall, takes the chalice and has to get out.

pub(super) mod actions;
mod board;
mod entities;
mod foresight;
mod generator;
mod kinds;
mod level;
mod look;
mod odds;
mod paths;
mod prospects;
mod rules;
mod search;
mod smaug;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

use bevy::prelude::*;
use entities::{Carried, Chalice, Gem, gems_taken, has_chalice};
use kinds::Terrain;
use serde_json::{Map as JsonMap, Value};
use smaug::Smaug;

use super::built_in::level_files;
use crate::engine::{
    Action, Feat, Forecast, Foresight, Game, Generator, Glyph, Keys, LevelFile, Map, Odds,
    Parameter, Position, Problem, Prospects, Searcher, Setup, Status, Words, squares, squares_with,
};

/// The classic Erebor game. It holds no data, because all of a game's state is in the `World`.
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
        kinds::GLYPHS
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
            squares_with(world, Terrain::Exit)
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

//! Answers the questions that the rest of the program asks of any expedition.

use std::num::NonZero;

use bevy::prelude::*;

use super::{
    CampChoice, ExpeditionGame,
    entities::{read_state, read_warnings},
    journey::Journey,
    view_of, worth,
};
use crate::{
    engine::{
        Action, ActionRole, Appraisal, Expedition, LootWords, Markings, Move, Percent, SearchDepth,
        Size, Standing,
    },
    platform::{Cancelled, Progress},
};

impl Expedition for ExpeditionGame {
    fn words_for_loot(&self) -> LootWords {
        let terms = &self.rules().terms;
        LootWords {
            loot: terms.loot,
            room: terms.room,
        }
    }

    fn room_size(&self) -> Size {
        self.rules().room_size
    }

    fn standing(&self, world: &World) -> Standing {
        let journey = world.resource::<Journey>();
        let state = read_state(world);
        let hearts = state.hero.hearts.0;
        Standing {
            room: journey.number,
            rooms: journey.itinerary.rooms,
            hearts,
            loot: if hearts == 0 {
                0
            } else {
                state.hero.supplies.loot
            },
            stage: journey.stage(),
            knows_roll: state.omens.known_roll.is_some(),
        }
    }

    fn markings(&self, world: &World) -> Markings {
        let room = &world.resource::<Journey>().room;
        let state = read_state(world);
        Markings {
            warnings: read_warnings(world),
            least_chance: Percent(room.alarm.everywhere),
            exits: room.exits().collect(),
            first_column_ahead: self.rules().is_flown().then_some(state.hero.square.col + 1),
            loot: state.loot.iter().map(|loot| loot.square).collect(),
        }
    }

    fn role_of(&self, action: &Action) -> ActionRole {
        match CampChoice::of(action) {
            Some(CampChoice::Home) => ActionRole::GoHome,
            Some(CampChoice::Tool(_) | CampChoice::Door(_)) => ActionRole::CampChoice,
            None if self.rules().tool_for(action).is_some() => ActionRole::Tool,
            None => ActionRole::Step,
        }
    }

    fn label(&self, world: &World, played: Move) -> String {
        let choice = played.action().and_then(CampChoice::of);
        let label = choice.and_then(|choice| Some(view_of(world).camp?.label(choice)));
        label.unwrap_or_else(|| played.label())
    }

    fn appraise(
        &self,
        world: &World,
        depth: SearchDepth,
        progress: &Progress,
    ) -> Result<Box<dyn Appraisal>, Cancelled> {
        Ok(Box::new(worth::appraise(world, depth, progress)?))
    }

    fn door_risks(&self, world: &World, progress: &Progress) -> Result<Vec<f64>, Cancelled> {
        worth::door_risks(world.resource(), progress)
    }

    fn reckless_move(&self, world: &World) -> Move {
        worth::reckless_move(world)
    }

    fn is_wasting_time(&self, world: &World, played: Move) -> bool {
        let rules = world.resource::<Journey>().room_rules();
        let state = read_state(world);
        let hero = state.hero.square;
        let comes_nearer = || {
            let steps = rules.room.steps_to_exit();
            steps[hero].is_none() || steps[played.destination(hero)] < steps[hero]
        };
        played.takes_time() && rules.stray_fire(state.clock.wrath) > 0 && !comes_nearer()
    }

    fn fit(
        &self,
        expeditions: usize,
        cores: NonZero<usize>,
        progress: &Progress,
    ) -> Result<String, Cancelled> {
        worth::fit(self.rules(), expeditions, cores, progress)
    }
}

//! Expeditions: a run of small rooms, in which every gamble shows its price.
//!
//! One engine serves both games and every version of their rules. To read it, go in this order:
//!
//! - `table/` has the types that rules are written in, and `rules1/` and `rules2/` have the tables.
//! - `room/` has a room's state, and the pure functions that make one turn of it.
//! - `entities.rs` and `systems.rs` run those functions on the board.
//! - `search/` runs the same functions to look ahead, and `worth/` turns that into hints.

mod camp;
mod chronicle;
mod cues;
mod entities;
mod itinerary;
mod journey;
mod level;
mod look;
mod prospects;
mod questions;
mod room;
mod rules1;
mod rules2;
mod search;
mod systems;
mod table;
#[cfg(test)]
mod tests;
mod view;
mod waste;
mod worth;

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
pub use camp::CampChoice;
#[cfg(test)]
pub use cues::ExpeditionCue;
use entities::{read_state, read_warnings};
use journey::Journey;
pub use level::USUAL_ROOMS;
use serde_json::{Map as JsonMap, Value};
pub use table::{HeroId, Rank, RoomRow, RuleSet, SHAKEN_OFF, TOP_SPEED};
pub use view::{
    CampView, Door, ExpeditionView, FlightView, FoeView, HeldTool, MoveOutcome, Service, Side,
    Stake, Tactics, ToolView, WrathView,
};

use crate::engine::{
    Action, Expedition, Game, Glyph, GuideEntry, Keys, Level, LevelFile, Map, Odds, Parameter,
    Position, Problem, Prospects, Setup, Status, Words,
};

/// The game that one table of rules makes.
pub struct ExpeditionGame(&'static LazyLock<RuleSet>);

static EREBOR_1: LazyLock<RuleSet> = LazyLock::new(|| RuleSet::new(rules1::erebor()));
static TRENCH_1: LazyLock<RuleSet> = LazyLock::new(|| RuleSet::new(rules1::trench()));
static EREBOR_2: LazyLock<RuleSet> = LazyLock::new(|| RuleSet::new(rules2::erebor()));
static TRENCH_2: LazyLock<RuleSet> = LazyLock::new(|| RuleSet::new(rules2::trench()));

pub static EREBOR: ExpeditionGame = ExpeditionGame(&EREBOR_2);
pub static FIRST_EREBOR: ExpeditionGame = ExpeditionGame(&EREBOR_1);
pub static TRENCH: ExpeditionGame = ExpeditionGame(&TRENCH_2);
pub static FIRST_TRENCH: ExpeditionGame = ExpeditionGame(&TRENCH_1);

/// Every version of every expedition. A game's newest version comes before its others.
pub fn rule_sets() -> [&'static RuleSet; 4] {
    [&EREBOR, &FIRST_EREBOR, &TRENCH, &FIRST_TRENCH].map(ExpeditionGame::rules)
}

/// A game's rule set, if it is an expedition.
pub fn rules_of(game: &dyn Game) -> Option<&'static RuleSet> {
    let is_same =
        |rules: &&RuleSet| rules.id == game.id() && Some(rules.version) == game.rules_version();
    rule_sets().into_iter().find(is_same)
}

impl ExpeditionGame {
    fn rules(&self) -> &'static RuleSet {
        self.0
    }
}

fn view_of(world: &World) -> ExpeditionView {
    ExpeditionView::read(world).expect("an expedition is on the board")
}

impl Game for ExpeditionGame {
    fn id(&self) -> &'static str {
        self.rules().id
    }

    fn rules_version(&self) -> Option<u8> {
        Some(self.rules().version)
    }

    fn words(&self) -> &'static Words {
        &self.rules().words
    }

    fn actions(&self) -> &'static [Action] {
        &self.rules().actions
    }

    fn neutral_action(&self) -> &'static Action {
        self.rules().first_hero().neutral
    }

    fn glyphs(&self) -> &'static [Glyph] {
        &self.rules().glyphs
    }

    /// An expedition's levels differ only in their rank, so they are made from their names and have no files.
    fn levels(&self) -> &'static [LevelFile] {
        &[]
    }

    fn read_level(&self, map: &Map, keys: &mut Keys) -> Result<Arc<dyn Setup>, Problem> {
        Ok(Arc::new(level::read(self.rules(), map, keys)?))
    }

    fn add_rules(&self, schedule: &mut Schedule) {
        systems::add(schedule);
    }

    fn status(&self, world: &mut World) -> Vec<Status> {
        view_of(world).status()
    }

    fn forbids(&self, world: &World, action: &Action) -> Option<&'static str> {
        let journey = world.resource::<Journey>();
        let state = read_state(world);
        let rules = self.rules();
        match (&journey.camp, CampChoice::of(rules, action)) {
            (Some(camp), Some(choice)) => camp.refusal_for(choice, &journey.holdings(state.hero)),
            (Some(_), None) => Some("Choose a tool and a way on, or go home."),
            (None, Some(_)) if !rules.is_tool_action(action) => {
                Some("You can choose that only after you have reached the way out.")
            }
            (None, _) => journey.room_rules().refusal_for(&state, action),
        }
    }

    fn moves_hero(&self) -> bool {
        true
    }

    fn heading_for(&self, world: &World) -> Option<Position> {
        let is_flying = self.rules().has_throttle() && world.resource::<Journey>().camp.is_none();
        is_flying.then(|| read_state(world).hero.heading_for())
    }

    fn is_occupied(&self, world: &World, square: Position) -> bool {
        let journey = world.resource::<Journey>();
        let state = read_state(world);
        let is_obstacle = || {
            let obstacles = journey.room_rules().obstacles(&state);
            obstacles.is_in_trench(square) && obstacles.blocks(square)
        };
        match self.rules().has_throttle() {
            true => is_obstacle() || state.foe_on(square).is_some(),
            false => journey.hero().verb.is_some() && state.foe_on(square).is_some(),
        }
    }

    fn wastes(&self, world: &mut World, action: &Action) -> Option<&'static str> {
        let journey = world.resource::<Journey>();
        let rules = journey.room_rules();
        let slot = rules
            .slot_for(action)
            .filter(|_| journey.camp.is_none() && self.forbids(world, action).is_none())?;
        waste::reason(rules, &read_state(world), slot)
    }

    fn goals(&self, world: &mut World) -> Vec<Position> {
        let loot = read_state(world).loot;
        match loot.is_empty() || self.rules().is_flown() {
            true => world.resource::<Journey>().room.exits().collect(),
            false => loot.iter().map(|loot| loot.square).collect(),
        }
    }

    fn state_fields(&self, world: &mut World) -> JsonMap<String, Value> {
        let mut fields = view_of(world).state_fields(&read_warnings(world));
        if !self.rules().feats.is_empty() {
            let done = self.deeds(world).feats.pick(self.run_feats());
            fields.insert("feats".to_owned(), done.map(|feat| feat.id).collect());
        }
        fields
    }

    fn warnings(&self, world: &mut World) -> Vec<Problem> {
        level::warnings(self.rules(), &world.resource::<Level>().map)
    }

    fn parameters(&self) -> &'static [Parameter] {
        &self.rules().parameters
    }

    fn guide(&self) -> Vec<GuideEntry> {
        self.rules().guide.clone()
    }

    fn expedition(&self) -> Option<&dyn Expedition> {
        Some(self)
    }

    fn prospects(&self) -> Option<&dyn Prospects> {
        Some(self)
    }

    fn odds(&self) -> Option<&dyn Odds> {
        Some(self)
    }
}

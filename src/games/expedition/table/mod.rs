//! The types that a table of rules is written in.
//!
//! A [`Table`] lists heroes, ground, loot, foes, tools and rooms, with every number that they need. The rest of this
//! folder reads a table and never names a row of it. `rules1/` and `rules2/` have the tables themselves.

mod ability;
mod flight;
mod foe;
mod ground;
mod rank;
mod rows;
mod rule_set;
mod sentences;

pub use ability::{
    Ability, Area, Foretelling, Modifier, NEAR_MISS, RuleEffect, Target, ThreatSource, Trigger,
};
pub use flight::{
    FlightRow, LaserRow, MOST_ROWS_IN_FLIGHT, SHAKEN_OFF, Station, TOP_SPEED, TorpedoRow,
};
pub use foe::{Attack, FoeRow, Footing, Movement, Pace, Temper};
pub use ground::{GroundRow, GroundRule};
pub use rank::{Alarm, Rank, Twist};
pub use rows::{
    FloorPlan, HeroRow, LootRow, Objective, Purchase, Reinforcements, RoomRow, Shop, ToolRow, Verb,
    WrathRow, WrathWords,
};
pub use rule_set::RuleSet;
pub use sentences::{count, times};

use super::{chronicle::FeatRow, itinerary::Dealer};
pub use crate::engine::ToolPair;
use crate::engine::{Action, Ending, Kind, Position, Size, Words};

/// No hero ever has more hearts than this, because a worth is kept for each number of them.
pub const MOST_HEARTS: u8 = 4;

/// One version of one game's expedition.
pub struct Table {
    /// The value of `game` in a level file.
    pub id: &'static str,
    /// The value of `rules` in a level file. Once a version is released, its table must never change.
    pub version: u8,
    /// The id of the classic game that this one is set in, and whose pictures it shares.
    pub setting: &'static str,
    /// The game's fixed text. Its `guide` is left empty, and is written from the rows.
    pub words: Words,
    pub terms: Terms,
    pub travel: Travel,
    /// With this, a hero in flight has a throttle and lasers. Without it, he flies one column in each turn.
    pub flight: Option<FlightRow>,
    /// The size of a dealt room, with its walls.
    pub room_size: Size,
    /// A drawn room has at most this many rows and columns.
    pub longest_side: i32,
    /// A level that names no hero has the first. They all have its glyph and its steps.
    pub heroes: Vec<HeroRow>,
    /// The floor comes first and the wall second.
    pub ground: Vec<GroundRow>,
    /// These are in order of worth. The last is the finale's prize.
    pub loot: Vec<LootRow>,
    pub foes: Vec<FoeRow>,
    pub tools: Vec<ToolRow>,
    pub pairs: &'static [ToolPair],
    /// Feats change no game, so a released table may still gain them.
    pub feats: Vec<FeatRow>,
    /// Without a shop, each camp gives one of its tools for nothing.
    pub shop: Option<Shop>,
    /// The first row is always the first room, and the last row is always the finale.
    pub rooms: Vec<RoomRow>,

    /// What each rank after the first adds.
    pub twists: [Twist; 4],
    /// A game with no wrath puts no price on time.
    pub wrath: Option<WrathRow>,
    /// Whether a roll hurts a foe on a square that it strikes, as it does the hero. If so, the roll is made against the
    /// chances as they are after the hero's move. If not, it is made against those that he saw before it.
    pub die_strikes_foes: bool,
    /// Two foes that crash together each have this many more points of chance on the next roll. So has one that is
    /// moved into a wall.
    pub crash_chance: u8,
    /// Whether each room has dice of its own. If not, a roll depends on the number of turns in the whole expedition.
    pub has_dice_by_room: bool,
    /// Whether each foe, hero and piece of loot has a sound that is named after it.
    pub has_voices: bool,
    /// What falls on a square when the roll strikes it.
    pub fire: Kind,
    pub dealer: &'static dyn Dealer,
    /// The text of the file in `assets/fitted` that says what unseen rooms are worth.
    pub fitted: &'static str,
}

/// A game's own words for what the shared rules do.
pub struct Terms {
    /// What loot is counted in, such as "gold".
    pub loot: &'static str,
    /// One thing that can be taken, such as "piece of loot".
    pub item: &'static str,
    /// The verbs for gaining an item and for getting rid of a foe.
    pub take: &'static str,
    pub slay: &'static str,
    pub room: &'static str,
    pub hurt: &'static str,
    pub slain: &'static str,
    pub prize_taken: &'static str,
    pub gone_home: Ending,
    pub finished: Ending,
    pub fallen: Ending,
}

/// How the hero gets through a room.
#[derive(Clone, Copy, PartialEq)]
pub enum Travel {
    /// The hero goes any way, and can come back for what he has passed.
    Walk,
    /// The hero only goes forwards, and the end of the stretch is the way out.
    Fly,
}

/// A place in [`Table::foes`].
#[derive(bevy::prelude::Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FoeId(pub u8);

/// A place in [`Table::loot`].
#[derive(bevy::prelude::Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LootId(pub u8);

/// A place in [`Table::tools`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToolId(pub u8);

/// A place in [`Table::heroes`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeroId(pub u8);

impl Table {
    pub fn hero(&self, id: HeroId) -> &HeroRow {
        &self.heroes[usize::from(id.0)]
    }

    pub fn first_hero(&self) -> &HeroRow {
        &self.heroes[0]
    }

    pub fn hero_ids(&self) -> impl Iterator<Item = HeroId> + use<> {
        (0..self.heroes.len() as u8).map(HeroId)
    }

    pub fn hero_named(&self, name: &str) -> Option<HeroId> {
        self.hero_ids()
            .find(|&hero| self.hero(hero).kind.id.eq_ignore_ascii_case(name.trim()))
    }

    pub fn is_flown(&self) -> bool {
        self.travel == Travel::Fly
    }

    pub fn has_throttle(&self) -> bool {
        self.flight.is_some()
    }

    pub fn flight(&self) -> &FlightRow {
        let flight = self.flight.as_ref();
        flight.expect("only a table with a throttle has rows that need one")
    }

    /// In flight, this many columns at the end of a stretch are the way out. No move can take the hero past them.
    pub fn exit_columns(&self) -> i32 {
        match self.travel {
            Travel::Walk => 0,
            Travel::Fly if self.has_throttle() => TOP_SPEED.into(),
            Travel::Fly => 1,
        }
    }

    pub fn foe(&self, id: FoeId) -> &FoeRow {
        &self.foes[usize::from(id.0)]
    }

    pub fn item(&self, id: LootId) -> &LootRow {
        &self.loot[usize::from(id.0)]
    }

    pub fn tool(&self, id: ToolId) -> &ToolRow {
        &self.tools[usize::from(id.0)]
    }

    pub fn tool_ids(&self) -> impl Iterator<Item = ToolId> + use<> {
        (0..self.tools.len() as u8).map(ToolId)
    }

    pub fn foe_id(&self, kind: Kind) -> Option<FoeId> {
        let place = self.foes.iter().position(|foe| foe.kind == kind)?;
        Some(FoeId(place as u8))
    }

    pub fn loot_id(&self, kind: Kind) -> Option<LootId> {
        let place = self.loot.iter().position(|loot| loot.kind == kind)?;
        Some(LootId(place as u8))
    }

    pub fn tool_named(&self, id: &str) -> ToolId {
        let named = self.tool_ids().find(|&tool| self.tool(tool).id == id);
        named.expect("a table names only its own tools")
    }

    /// The actions that a ship has with no tool, besides its steps.
    pub fn controls(&self) -> impl Iterator<Item = &'static Action> {
        let flights = self.flight.iter();
        flights
            .flat_map(|flight| [&flight.lasers.control, &flight.torpedo.second_pass])
            .flat_map(|control| control.actions)
    }

    /// Every action that uses a tool.
    pub fn tool_actions(&self) -> impl Iterator<Item = &'static Action> {
        let slots = self.shop.iter().flat_map(|shop| shop.slots);
        slots.chain(self.tools.iter().flat_map(|tool| tool.actions))
    }

    pub fn is_tool_action(&self, action: &Action) -> bool {
        self.tool_actions().any(|of_tool| of_tool == action)
    }

    /// The actions that use a tool which is held in this slot.
    pub fn actions_of(&self, tool: ToolId, slot: usize) -> &'static [Action] {
        match (self.tool(tool), self.shop) {
            (tool, Some(shop)) if tool.charges > 0 => {
                shop.slots.get(slot..=slot).unwrap_or_default()
            }
            (tool, _) => tool.actions,
        }
    }

    /// The first kind of ground that has this rule.
    pub fn ground_with(&self, rule: GroundRule) -> &GroundRow {
        let found = self.ground.iter().find(|ground| ground.rule == rule);
        found.expect("a table has each kind of ground that its other rows lead to")
    }

    pub fn ground_of(&self, kind: Kind) -> &GroundRow {
        let found = self.ground.iter().find(|ground| ground.kind == kind);
        found.expect("a table and a checked map have only the table's ground")
    }

    pub fn floor(&self) -> &GroundRow {
        &self.ground[0]
    }

    pub fn wall(&self) -> &GroundRow {
        &self.ground[1]
    }

    pub fn exit(&self) -> &GroundRow {
        self.ground_with(GroundRule::Exit)
    }

    pub fn prize(&self) -> &LootRow {
        self.loot.last().expect("every table has loot")
    }

    pub fn is_prize(&self, id: LootId) -> bool {
        usize::from(id.0) + 1 == self.loot.len()
    }

    pub fn finale(&self) -> &RoomRow {
        self.rooms.last().expect("every table has rooms")
    }

    /// The ground on a square of a map, given the ground that is drawn there. In flight, the last columns are the
    /// way out wherever they are not wall.
    pub fn ground_on(&self, drawn: Kind, square: Position, size: Size) -> &GroundRow {
        let ground = self.ground_of(drawn);
        match square.col > size.cols - self.exit_columns() && ground.is_open() {
            true => self.exit(),
            false => ground,
        }
    }
}

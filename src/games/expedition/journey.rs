//! How far the expedition on the board has come.

use bevy::prelude::*;

use super::{
    camp::{Camp, Holdings},
    itinerary::Itinerary,
    room::{HeroState, Loadout, Room, RoomRules, RoomState, SeededDice},
    table::{HeroRow, RoomRow, RuleSet},
};
use crate::engine::{Percent, Rolls, Stage, Standing};

/// What the expedition on the board keeps outside its entities.
#[derive(Resource)]
pub struct Journey {
    pub itinerary: Itinerary,
    /// The level's variant, which gives other dice from the same seed.
    variant: u32,
    /// The room that the hero is in or has just left.
    pub room: Room,
    /// The lane of each room before that one.
    pub lanes_taken: Vec<u8>,
    /// The kind of each of those rooms, leaving out one that a player drew.
    pub rooms_behind: Vec<&'static RoomRow>,
    pub loadout: Loadout,
    /// The loot that has been sent home.
    pub sent: u16,
    /// The number of foes that have fallen. In flight, those that the hero's shots fell are counted apart.
    pub felled: u16,
    pub shot_down: u16,
    /// This is there from the end of one room until the start of the next.
    pub camp: Option<Camp>,
    /// The last turn's roll, with the chance that the hero ran.
    pub last_roll: Option<(u8, Percent)>,
}

impl Journey {
    pub fn new(itinerary: Itinerary, variant: u32, room: Room) -> Self {
        Self {
            itinerary,
            variant,
            room,
            lanes_taken: Vec::new(),
            rooms_behind: Vec::new(),
            loadout: Loadout::new(itinerary.rules, itinerary.hero, &[]),
            sent: 0,
            felled: 0,
            shot_down: 0,
            camp: None,
            last_roll: None,
        }
    }

    pub fn rules(&self) -> &'static RuleSet {
        self.itinerary.rules
    }

    pub fn hero(&self) -> &'static HeroRow {
        self.rules().hero(self.itinerary.hero)
    }

    pub fn room_rules(&self) -> RoomRules<'_> {
        RoomRules {
            room: &self.room,
            loadout: &self.loadout,
        }
    }

    /// The room's dice, given the engine's rolls for this turn.
    pub fn dice(&self, now: Rolls) -> SeededDice {
        let room = (self.room.place, self.variant);
        SeededDice {
            now,
            room: self.rules().has_dice_by_room.then_some(room),
        }
    }

    /// The room's number, counting from 1.
    pub fn number(&self) -> u8 {
        self.room.place.number
    }

    pub fn is_last_room(&self) -> bool {
        self.number() == self.itinerary.rooms
    }

    pub fn standing(&self, state: &RoomState) -> Standing {
        let hero = state.hero;
        let hearts = hero.hearts.0;
        Standing {
            room: self.number(),
            rooms: self.itinerary.rooms,
            hearts,
            loot: if hearts == 0 { 0 } else { hero.supplies.loot },
            sent: self.sent,
            felled: self.felled,
            stage: match &self.camp {
                None => Stage::InRoom,
                Some(camp) if camp.is_tool_wanted(&self.holdings(hero)) => Stage::ChoosingTool,
                Some(_) => Stage::ChoosingDoor,
            },
            knows_roll: self.camp.is_none() && state.omens.known_roll.is_some(),
            rolls_in_room: self.rules().has_dice_by_room.then_some(state.clock.turn),
        }
    }

    pub fn holdings(&self, hero: HeroState) -> Holdings {
        Holdings {
            hero: self.itinerary.hero,
            hearts: hero.hearts.0,
            loot: hero.supplies.loot,
            sent: self.sent,
            tools: self.loadout.tools.clone(),
        }
    }
}

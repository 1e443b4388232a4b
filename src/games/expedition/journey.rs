//! How far the expedition on the board has come.

use bevy::prelude::*;

use super::{
    camp::{Camp, Holdings},
    itinerary::Itinerary,
    room::{Hearts, Loadout, Room, RoomRules, Supplies},
    table::RuleSet,
};
use crate::engine::{Percent, Stage};

/// What the expedition on the board keeps outside its entities.
#[derive(Resource)]
pub struct Journey {
    pub itinerary: Itinerary,
    /// The number of the room that the hero is in or has just left, counting from 1.
    pub number: u8,
    pub room: Room,
    pub loadout: Loadout,
    /// This is there from the end of one room until the start of the next.
    pub camp: Option<Camp>,
    /// The last turn's roll, if the hero ran any risk, with the chance that he ran.
    pub last_roll: Option<(u8, Percent)>,
}

impl Journey {
    pub fn new(itinerary: Itinerary, room: Room) -> Self {
        Self {
            itinerary,
            number: 1,
            room,
            loadout: Loadout::new(itinerary.rules, &[]),
            camp: None,
            last_roll: None,
        }
    }

    pub fn rules(&self) -> &'static RuleSet {
        self.itinerary.rules
    }

    pub fn room_rules(&self) -> RoomRules<'_> {
        RoomRules {
            room: &self.room,
            loadout: &self.loadout,
        }
    }

    pub fn is_last_room(&self) -> bool {
        self.number == self.itinerary.rooms
    }

    pub fn stage(&self) -> Stage {
        match &self.camp {
            None => Stage::InRoom,
            Some(camp) if camp.open_offers().is_empty() => Stage::ChoosingDoor,
            Some(_) => Stage::ChoosingTool,
        }
    }

    pub fn holdings(&self, hearts: Hearts, supplies: Supplies) -> Holdings {
        Holdings {
            hearts: hearts.0,
            loot: supplies.loot,
            tools: self.loadout.tools.clone(),
        }
    }
}

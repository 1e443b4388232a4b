//! Puts a worth on what the player can see: the room that he is in, or the rooms behind a camp's doors.

use super::{fitted::Fitted, outlook::Outlook};
use crate::{
    games::expedition::{
        camp::{Camp, CampChoice, Holdings},
        itinerary::Itinerary,
        room::{Loadout, Room, RoomRules, RoomState},
        search::{RoomSearch, Worths},
    },
    platform::{Cancelled, Progress},
};

/// The number of positions in a hint's search of one room.
pub const USUAL_POSITIONS: usize = 20_000;

/// How worths are to be found, in one expedition.
#[derive(Clone, Copy)]
pub struct Appraiser<'a> {
    pub itinerary: &'a Itinerary,
    pub fitted: &'a Fitted,
    pub positions: usize,
    /// Whether to play as if nothing could hurt the hero, and every further room added to the haul.
    pub is_reckless: bool,
    pub progress: &'a Progress,
}

impl<'a> Appraiser<'a> {
    pub fn new(itinerary: &'a Itinerary, progress: &'a Progress) -> Self {
        Self {
            itinerary,
            fitted: &itinerary.rules.usual_rooms,
            positions: USUAL_POSITIONS,
            is_reckless: false,
            progress,
        }
    }

    /// Searches a position in room `number`.
    pub fn search(
        self,
        rules: RoomRules,
        state: &RoomState,
        number: u8,
    ) -> Result<RoomSearch, Cancelled> {
        if self.is_reckless {
            let mut loadout = rules.loadout.clone();
            loadout.cap = 0;
            let rules = RoomRules {
                loadout: &loadout,
                ..rules
            };
            return RoomSearch::new(
                rules,
                state,
                &|loot| Worths::splat(loot + 1.0),
                self.positions,
                self.progress,
            );
        }
        let tools = self
            .fitted
            .effect_of_all(self.itinerary.rules, &rules.loadout.tools);
        let outlook = Outlook::after_room(self.fitted, self.itinerary, number, tools);
        RoomSearch::new(
            rules,
            state,
            &|loot| outlook.worths(loot),
            self.positions,
            self.progress,
        )
    }

    /// The worth of going into a room as room `number`.
    pub fn entering(self, room: &Room, holdings: &Holdings, number: u8) -> Result<f32, Cancelled> {
        let loadout = &Loadout::new(room.rules, &holdings.tools);
        let rules = RoomRules { room, loadout };
        Ok(self
            .search(
                rules,
                &rules.opening(holdings.hearts, holdings.loot),
                number,
            )?
            .worth())
    }

    /// Each choice at the camp after room `number`, with its worth.
    pub fn camp(
        self,
        camp: &Camp,
        holdings: &Holdings,
        number: u8,
    ) -> Result<Vec<(CampChoice, f32)>, Cancelled> {
        let worth = |choice| match choice {
            CampChoice::Home => Ok(holdings.loot.into()),
            CampChoice::Door(door) => self.entering(&camp.doors[door], holdings, number + 1),
            CampChoice::Tool(offer) => {
                let holdings = holdings.with_tool(self.itinerary.rules, camp.offers[offer]);
                // There are six of these searches, so each is smaller than usual.
                let quick = Self {
                    positions: self.positions / 2,
                    ..self
                };
                let mut going_on = 0.0;
                for room in &camp.doors {
                    going_on = quick.entering(room, &holdings, number + 1)?.max(going_on);
                }
                // He can still go home after taking the tool. The trifle that we take off in that case ranks the
                // tools for a player who means to go on anyway.
                let home = f32::from(holdings.loot);
                Ok(going_on.max(home - (home - going_on) / 1000.0))
            }
        };
        camp.choices()
            .map(|choice| Ok((choice, worth(choice)?)))
            .collect()
    }
}

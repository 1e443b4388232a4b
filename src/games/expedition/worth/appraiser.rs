//! Puts a worth on what the player can see: the room that he is in, or the rooms behind a camp's doors.

use super::{
    fitted::{Factors, Fitted},
    outlook::Outlook,
};
use crate::{
    engine::PlayStyle,
    games::expedition::{
        camp::{Camp, CampChoice, Holdings},
        itinerary::Itinerary,
        room::{Loadout, Room, RoomRules, RoomState},
        search::{Horizon, RoomSearch, Worths},
    },
    platform::{Cancelled, Progress},
};

/// The number of positions in a hint's search of one room.
pub const USUAL_POSITIONS: usize = 20_000;

/// How an unseen room goes for the weaker players, beside how it goes for the best. They allow for this at a camp.
const HASTY_PLAY: Factors = Factors {
    loot: 0.6,
    hits: 3.0,
};
const MEEK_PLAY: Factors = Factors {
    loot: 0.8,
    hits: 1.3,
};

/// How worths are to be found, in one expedition.
#[derive(Clone, Copy)]
pub struct Appraiser<'a> {
    pub itinerary: &'a Itinerary,
    pub fitted: &'a Fitted,
    pub positions: usize,
    pub style: PlayStyle,
    pub progress: &'a Progress,
}

impl<'a> Appraiser<'a> {
    pub fn new(itinerary: &'a Itinerary, progress: &'a Progress) -> Self {
        Self {
            itinerary,
            fitted: &itinerary.rules.usual_rooms,
            positions: USUAL_POSITIONS,
            style: PlayStyle::Best,
            progress,
        }
    }

    /// Searches a position. Its worths leave out the loot that has been sent home.
    pub fn search(self, rules: RoomRules, state: &RoomState) -> Result<RoomSearch, Cancelled> {
        let mut loadout = rules.loadout.clone();
        let mut horizon = Horizon::Positions(self.positions);
        let mut skill = Factors::NONE;
        match self.style {
            PlayStyle::Best => {}
            PlayStyle::Reckless => loadout.cap = 0,
            PlayStyle::Hasty => (horizon, skill) = (Horizon::OneTurn, HASTY_PLAY),
            PlayStyle::Meek => (loadout.is_meek, skill) = (true, MEEK_PLAY),
            PlayStyle::OneSpeed(speed) => (loadout.fixed_speed, skill) = (Some(speed), MEEK_PLAY),
        }
        let tools = self.fitted.effect_of_all(self.itinerary, &loadout.tools) * skill;
        let outlook =
            Outlook::after_room(self.fitted, self.itinerary, rules.room.place.number, tools);
        let leaving = |loot| match self.style {
            PlayStyle::Reckless => Worths::splat(loot + 1.0),
            PlayStyle::Best | PlayStyle::Hasty | PlayStyle::Meek | PlayStyle::OneSpeed(_) => {
                outlook.worths(loot)
            }
        };
        let rules = RoomRules {
            loadout: &loadout,
            ..rules
        };
        RoomSearch::new(rules, state, &leaving, horizon, self.progress)
    }

    /// The worth of going into a room.
    pub fn entering(self, room: &Room, holdings: &Holdings) -> Result<f32, Cancelled> {
        let loadout = &Loadout::new(room.rules, holdings.hero, &holdings.tools);
        let rules = RoomRules { room, loadout };
        let search = self.search(rules, &rules.opening(holdings.hearts, holdings.loot))?;
        Ok(search.worth() + f32::from(holdings.sent))
    }

    /// Each choice at a camp, with its worth.
    pub fn camp(
        self,
        camp: &Camp,
        holdings: &Holdings,
    ) -> Result<Vec<(CampChoice, f32)>, Cancelled> {
        let rules = self.itinerary.rules;
        let mut choices = camp.choices(holdings);
        if self.style == PlayStyle::Meek && rules.shop.is_some() {
            choices.retain(|&choice| !matches!(choice, CampChoice::Tool(offer) if rules.tool(camp.offers[offer]).is_against_foes()));
        }
        // A camp can take six or seven searches, so each is smaller than usual. Rooms between shops are the slowest.
        let parts = match rules.shop {
            Some(_) => 3,
            None if camp.is_tool_wanted(holdings) => 2,
            None => 1,
        };
        let quick = Self {
            positions: self.positions / parts,
            ..self
        };
        let mut doors = Vec::new();
        if !camp.is_tool_wanted(holdings) {
            for room in &camp.doors {
                doors.push(quick.entering(room, holdings)?);
            }
        }
        // A purchase is weighed only with the door that is best without it, if that is known.
        let best_door = (0..doors.len()).max_by(|&a, &b| doors[a].total_cmp(&doors[b]));
        let rooms = best_door.map_or(&camp.doors[..], |door| &camp.doors[door..=door]);
        let mut going_on = Vec::new();
        for &choice in &choices {
            going_on.push(match choice {
                CampChoice::Home => 0.0,
                CampChoice::Door(door) => doors[door],
                CampChoice::Tool(_)
                | CampChoice::Heart
                | CampChoice::Send
                | CampChoice::Leave(_) => quick
                    .entering_best(rooms, &self.lightened(camp.after_choice(choice, holdings)))?,
            });
        }
        // We assume that a tool and another purchase add as much together as they do apart.
        let gain_from_another = |choice| {
            let after = camp.after_choice(choice, holdings);
            let others = choices.iter().zip(&going_on).filter(|&(&other, _)| {
                choice.goes_with(other)
                    && camp
                        .refusal_for(other, &self.lightened(after.clone()))
                        .is_none()
            });
            let plain = best_door.map_or(f32::MAX, |door| doors[door]);
            others.map(|(_, worth)| worth - plain).fold(0.0, f32::max)
        };
        let worth = |(&choice, &going_on): (&CampChoice, &f32)| match choice {
            CampChoice::Home => (choice, (holdings.loot + holdings.sent).into()),
            CampChoice::Door(_) => (choice, going_on),
            CampChoice::Tool(_) | CampChoice::Heart | CampChoice::Send | CampChoice::Leave(_) => {
                let after = camp.after_choice(choice, holdings);
                let home = f32::from(after.loot + after.sent);
                let going_on = going_on + gain_from_another(choice);
                // The trifle that we take off going home ranks the choices for a player who means to go on anyway.
                (choice, going_on.max(home - (home - going_on) / 1000.0))
            }
        };
        Ok(choices.iter().zip(&going_on).map(worth).collect())
    }

    /// The worth of going into the best of these rooms.
    fn entering_best(self, rooms: &[Room], holdings: &Holdings) -> Result<f32, Cancelled> {
        let mut best = 0.0;
        for room in rooms {
            best = self.entering(room, holdings)?.max(best);
        }
        Ok(best)
    }

    /// If the hero has a tool too many, we assume that he leaves the old one that usually does least.
    pub fn lightened(self, holdings: Holdings) -> Holdings {
        let rules = self.itinerary.rules;
        if !holdings.is_overloaded(rules) {
            return holdings;
        }
        let merit = |slot: usize| self.fitted.effect_of(rules, holdings.tools[slot]).merit();
        let weakest = (0..holdings.tools.len() - 1).min_by(|&a, &b| merit(a).total_cmp(&merit(b)));
        holdings.without_slot(weakest.unwrap_or(0))
    }
}

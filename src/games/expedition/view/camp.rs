//! A camp's choices, as the player is shown them.

use super::{ToolView, alarm_in_words};
use crate::{
    engine::Kind,
    games::expedition::{
        camp::{Camp, CampChoice},
        journey::Journey,
        room::Room,
    },
};

/// What a camp offers.
pub struct CampView {
    /// All the tools that were on offer, and the place among them of the one that has been taken.
    pub offers: Vec<ToolView>,
    pub taken: Option<usize>,
    pub doors: Vec<Door>,
    /// The choices that can be made now: the tools or the doors, and then going home.
    pub choices: Vec<CampChoice>,
    /// The loot that would come home, such as "12 gold".
    pub haul: String,
}

/// One of the rooms that the hero can go on to.
pub struct Door {
    pub room: Room,
    /// What all the loot in it would be worth to the hero.
    pub loot: u16,
}

impl CampView {
    pub(super) fn new(journey: &Journey, camp: &Camp, loot: u16) -> Self {
        let rules = journey.rules();
        let door = |room: &Room| {
            let worths = room
                .loot
                .iter()
                .map(|&(_, loot)| journey.loadout.worth_of(rules.item(loot)));
            Door {
                loot: worths.sum(),
                room: room.clone(),
            }
        };
        Self {
            offers: camp
                .offers
                .iter()
                .map(|&tool| ToolView::of(rules, tool))
                .collect(),
            taken: camp.taken,
            doors: camp.doors.iter().map(door).collect(),
            choices: camp.choices().collect(),
            haul: format!("{loot} {}", rules.terms.loot),
        }
    }

    /// Whether a tool must be taken before a door can be.
    pub fn is_tool_wanted(&self) -> bool {
        self.taken.is_none() && !self.offers.is_empty()
    }

    /// A choice's name, as a hint or a review gives it.
    pub fn label(&self, choice: CampChoice) -> String {
        match choice {
            CampChoice::Tool(offer) => format!("take {}", self.offers[offer].row.name),
            CampChoice::Door(door) => format!(
                "the {} way, to {}",
                ["left", "right"][door],
                self.doors[door].room.name
            ),
            CampChoice::Home => choice.action().label.to_owned(),
        }
    }

    /// All that the player knows of a choice.
    pub fn describe(&self, choice: CampChoice) -> String {
        match choice {
            CampChoice::Tool(offer) => {
                let ToolView { row, rule } = self.offers[offer];
                format!("Take {}: {rule}", row.name)
            }
            CampChoice::Door(place) => {
                let door @ Door { room, loot } = &self.doors[place];
                format!(
                    "Go on to {}: {loot} {}. {}",
                    room.name,
                    room.rules.terms.loot,
                    door.threats()
                )
            }
            CampChoice::Home => format!("Go home with {}.", self.haul),
        }
    }
}

impl Door {
    /// The room's foes, hazards and alarm, in words.
    pub fn threats(&self) -> String {
        let name = |(kind, count): (Kind, usize)| match count {
            1 => kind.name.to_owned(),
            _ => format!("{} ×{count}", kind.name),
        };
        let names = Vec::from_iter(self.room.threats().into_iter().map(name));
        let alarm = self.room.alarm;
        let mut sentences = vec![format!("Threats: {}.", names.join(", "))];
        sentences.extend(alarm_in_words(alarm));
        sentences.extend((alarm.wrath > 0).then(|| format!("Wrath starts at {}.", alarm.wrath)));
        sentences.join(" ")
    }
}

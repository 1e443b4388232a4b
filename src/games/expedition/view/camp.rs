//! A camp's choices, as the player is shown them.

use super::{ToolView, alarm_in_words};
use crate::{
    engine::{Kind, capitalised},
    games::expedition::{
        camp::{Camp, CampChoice, Holdings},
        itinerary::{MapStop, Place},
        journey::Journey,
        room::Room,
        table::{Objective, RuleEffect, RuleSet, times},
    },
};

/// What a camp offers.
pub struct CampView {
    pub rules: &'static RuleSet,
    pub hero: Kind,
    /// All the tools that were on offer, even if one has been taken.
    pub offers: Vec<ToolOffer>,
    /// A shop's other offers: a heart, and sending loot home.
    pub services: Vec<Service>,
    pub held: Vec<ToolView>,
    pub doors: Vec<Door>,
    /// The choices that can be made now, and those that have been made.
    pub choices: Vec<CampChoice>,
    pub made: Vec<CampChoice>,
    /// Whether a tool must be taken or left before a door can be.
    pub is_tool_wanted: bool,
    /// The loot that the hero carries and the loot that would come home, such as "12 gold".
    pub stake: String,
    pub haul: String,
    /// The whole map of the expedition, and the places on it that the hero has been to.
    pub map: Vec<MapStop>,
    pub visited: Vec<Place>,
}

/// A tool that a camp offers.
pub struct ToolOffer {
    pub tool: ToolView,
    /// What it would do together with each tool that the hero has.
    pub combinations: Vec<String>,
}

/// Something that a shop offers besides tools.
pub struct Service {
    pub choice: CampChoice,
    /// Its name and its picture.
    pub kind: Kind,
    pub rule: String,
    pub price: u16,
}

/// One of the rooms that the hero can go on to.
pub struct Door {
    pub room: Room,
    /// What all the loot in it would be worth to the hero.
    pub loot: u16,
}

impl CampView {
    pub(super) fn new(journey: &Journey, camp: &Camp, holdings: &Holdings) -> Self {
        let rules = journey.rules();
        let held = Vec::from_iter(holdings.tools.iter().map(|&tool| ToolView::of(rules, tool)));
        let door = |room: &Room| Door {
            loot: journey.loadout.worth_of_all_in(room),
            room: room.clone(),
        };
        let offer = |&tool| {
            let tool = ToolView::of(rules, tool);
            let with = |other: &ToolView| {
                let mut pairs = rules.pairs.iter();
                let ids = [tool.row.id, other.row.id];
                let pair = pairs.find(|pair| pair.tools.iter().all(|id| ids.contains(id)))?;
                Some(format!("With {}: {}", other.row.name, pair.what))
            };
            ToolOffer {
                tool,
                combinations: held.iter().filter_map(with).collect(),
            }
        };
        let lanes = journey
            .lanes_taken
            .iter()
            .copied()
            .chain([journey.room.place.lane]);
        Self {
            rules,
            hero: journey.hero().kind,
            offers: camp.offers.iter().map(offer).collect(),
            services: services(rules, camp, holdings),
            doors: camp.doors.iter().map(door).collect(),
            choices: camp.choices(holdings),
            made: camp.made.clone(),
            is_tool_wanted: camp.is_tool_wanted(holdings),
            stake: format!("{} {}", holdings.loot, rules.terms.loot),
            haul: format!("{} {}", holdings.loot + holdings.sent, rules.terms.loot),
            map: rules.dealer.map(&journey.itinerary),
            visited: (1..)
                .zip(lanes)
                .map(|(number, lane)| Place { number, lane })
                .collect(),
            held,
        }
    }

    /// The place among the offers of the tool that has been taken.
    pub fn taken(&self) -> Option<usize> {
        (0..self.offers.len()).find(|&offer| self.made.contains(&CampChoice::Tool(offer)))
    }

    /// Whether the hero must give up a tool before anything else.
    pub fn is_overloaded(&self) -> bool {
        self.choices.contains(&CampChoice::Leave(0))
    }

    /// A choice's name, as a hint or a review gives it.
    pub fn label(&self, choice: CampChoice) -> String {
        let has_shop = self.rules.shop.is_some();
        match choice {
            CampChoice::Tool(offer) => {
                format!(
                    "{} {}",
                    if has_shop { "buy" } else { "take" },
                    self.offers[offer].tool.row.name
                )
            }
            CampChoice::Leave(slot) => format!("leave {}", self.held[slot].row.name),
            CampChoice::Door(door) if has_shop => format!("on to {}", self.doors[door].room.name),
            CampChoice::Door(door) => {
                format!(
                    "the {} way, to {}",
                    ["left", "right"][door],
                    self.doors[door].room.name
                )
            }
            CampChoice::Heart | CampChoice::Send | CampChoice::Home => {
                choice.action(self.rules).label.to_owned()
            }
        }
    }

    /// All that the player knows of a choice.
    pub fn describe(&self, choice: CampChoice) -> String {
        let label = capitalised(&self.label(choice));
        let loot = self.rules.terms.loot;
        let price = |price| match price {
            0 => String::new(),
            price => format!(", for {price} {loot}"),
        };
        match choice {
            CampChoice::Tool(offer) => {
                let ToolOffer { tool, combinations } = &self.offers[offer];
                let combinations =
                    String::from_iter(combinations.iter().map(|words| format!(" {words}")));
                format!(
                    "{label}{}: {}{combinations}",
                    price(tool.row.price),
                    tool.rule
                )
            }
            CampChoice::Heart | CampChoice::Send => {
                let service = self
                    .services
                    .iter()
                    .find(|service| service.choice == choice);
                service.map_or(label.clone(), |service| {
                    format!("{label}{}: {}", price(service.price), service.rule)
                })
            }
            CampChoice::Leave(slot) => format!("{label} behind: {}", self.held[slot].rule),
            CampChoice::Door(place) => {
                let door = &self.doors[place];
                format!(
                    "Go on to {}: {} {loot}. {}",
                    door.room.name,
                    door.loot,
                    door.threats()
                )
            }
            CampChoice::Home => format!("Go home with {}.", self.haul),
        }
    }

    /// The rooms that can be reached beyond a door, in words.
    pub fn beyond(&self, door: &Door) -> Option<String> {
        let stop_at = |place| self.map.iter().find(|stop| stop.place == place);
        let next = stop_at(door.room.place)?
            .next
            .iter()
            .filter_map(|&place| stop_at(place));
        let names = Vec::from_iter(next.map(|stop| stop.row.name));
        (!names.is_empty()).then(|| format!("It leads to {}.", names.join(" or ")))
    }
}

fn services(rules: &RuleSet, camp: &Camp, holdings: &Holdings) -> Vec<Service> {
    let Some(shop) = rules.shop else {
        return Vec::new();
    };
    let after = camp.after_choice(CampChoice::Send, holdings);
    let sending = match after.sent - holdings.sent {
        sent @ 1.. if !camp.made.contains(&CampChoice::Send) => {
            format!("Sends {sent} safely home. You keep {}.", after.loot)
        }
        _ => format!(
            "Takes half of your {} home, less its price.",
            rules.terms.loot
        ),
    };
    let heart = camp.heart_price.map(|price| Service {
        choice: CampChoice::Heart,
        kind: shop.heart,
        rule: camp
            .refusal_for(CampChoice::Heart, holdings)
            .filter(|_| !camp.made.contains(&CampChoice::Heart))
            .map_or("Gain 1 heart.".to_owned(), |refusal| {
                format!("Gain 1 heart. {refusal}")
            }),
        price,
    });
    let carrier = Service {
        choice: CampChoice::Send,
        kind: shop.carrier,
        rule: sending,
        price: if camp.made.contains(&CampChoice::Send) {
            0
        } else {
            shop.carrier_fee(holdings.loot)
        },
    };
    heart.into_iter().chain([carrier]).collect()
}

impl Door {
    /// The room's objective, foes, hazards and alarm, in words.
    pub fn threats(&self) -> String {
        let room = &self.room;
        let names = Vec::from_iter(
            room.threats()
                .into_iter()
                .map(|(kind, number)| times(kind, number)),
        );
        let has_task = !matches!(room.objective, Objective::ReachExit);
        let mut sentences =
            Vec::from_iter(has_task.then(|| room.rules.objective_rule(room.objective)));
        let heals = |&(_, loot): &_| room.rules.item(loot).effects.contains(&RuleEffect::Heal);
        sentences.extend((room.loot.iter().any(heals)).then(|| "You gain a heart.".to_owned()));
        sentences.push(format!("Threats: {}.", names.join(", ")));
        sentences.extend(alarm_in_words(room.alarm));
        sentences.extend((room.alarm.wrath > 0).then(|| {
            format!(
                "{} starts at {}.",
                capitalised(room.rules.wrath_name()),
                room.alarm.wrath
            )
        }));
        sentences.join(" ")
    }
}

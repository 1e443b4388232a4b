//! The pause between rooms: what the hero carries there, and what he can choose.

use super::{
    itinerary::{Itinerary, Place},
    room::Room,
    table::{HeroId, RuleSet, Table, ToolId},
};
use crate::engine::Action;

const TAKE_TOOL: [Action; 3] = [
    Action::free('i', "first tool"),
    Action::free('j', "second tool"),
    Action::free('k', "third tool"),
];
const BUY_HEART: Action = Action::free('l', "buy a heart");
const SEND_HOME: Action = Action::free('p', "send half home");
const GO_ON: [Action; 2] = [
    Action::free('a', "first way on"),
    Action::free('b', "second way on"),
];
const GO_HOME: Action = Action::free('g', "go home");

/// What the hero takes with him from one room to the next.
#[derive(Clone, Debug)]
pub struct Holdings {
    pub hero: HeroId,
    pub hearts: u8,
    pub loot: u16,
    /// The loot that he has sent home.
    pub sent: u16,
    pub tools: Vec<ToolId>,
}

impl Holdings {
    pub fn at_start(itinerary: &Itinerary) -> Self {
        let rules = itinerary.rules;
        let hero = rules.hero(itinerary.hero);
        Self {
            hero: itinerary.hero,
            hearts: hero.hearts.min(itinerary.most_hearts()),
            loot: 0,
            sent: 0,
            tools: hero.tools.iter().map(|id| rules.tool_named(id)).collect(),
        }
    }

    /// The holdings after a tool has been taken at a camp, and paid for.
    pub fn with_tool(&self, table: &Table, tool: ToolId) -> Self {
        let mut after = self.clone();
        after.loot = after.loot.saturating_sub(table.tool(tool).price);
        match table.tool(tool).purchase {
            Some(purchase) => {
                after.hearts += purchase.hearts;
                after.loot = after.loot.saturating_sub(purchase.price);
            }
            None => after.tools.push(tool),
        }
        after
    }

    /// The holdings after the tool in a slot has been left behind. The newest tool takes that slot, so that no other
    /// tool's key changes.
    pub fn without_slot(&self, slot: usize) -> Self {
        let mut after = self.clone();
        after.tools.swap_remove(slot);
        after
    }

    /// Whether he has bought a tool that he has no slot for.
    pub fn is_overloaded(&self, table: &Table) -> bool {
        table
            .shop
            .is_some_and(|shop| self.tools.len() > shop.slots.len())
    }
}

/// One of a camp's choices. A number is its place among the offers, the doors or the hero's slots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CampChoice {
    Tool(usize),
    Heart,
    Send,
    /// The hero gives up a tool, to make room for the one that he has bought.
    Leave(usize),
    Door(usize),
    Home,
}

impl CampChoice {
    /// Every choice but `Leave`, which shares its word with the tool's slot.
    pub fn with_own_words(table: &Table) -> impl Iterator<Item = Self> + use<> {
        let tools = (0..TAKE_TOOL.len()).map(Self::Tool);
        let of_shop = table
            .shop
            .into_iter()
            .flat_map(|_| [Self::Heart, Self::Send]);
        let doors = (0..GO_ON.len()).map(Self::Door);
        tools.chain(of_shop).chain(doors).chain([Self::Home])
    }

    fn all(table: &Table) -> impl Iterator<Item = Self> + use<> {
        let slots = table.shop.map_or(0, |shop| shop.slots.len());
        (0..slots)
            .map(Self::Leave)
            .chain(Self::with_own_words(table))
    }

    /// Whether one of these two is a tool, and the other is something else that a shop sells.
    pub fn goes_with(self, other: Self) -> bool {
        matches!(
            (self, other),
            (Self::Tool(_), Self::Heart | Self::Send) | (Self::Heart | Self::Send, Self::Tool(_))
        )
    }

    /// What an action means at a camp.
    pub fn of(table: &Table, action: &Action) -> Option<Self> {
        Self::all(table).find(|choice| choice.action(table) == action)
    }

    pub fn action(self, table: &Table) -> &'static Action {
        match self {
            Self::Tool(offer) => &TAKE_TOOL[offer],
            Self::Heart => &BUY_HEART,
            Self::Send => &SEND_HOME,
            Self::Leave(slot) => &table.shop.expect("only a shop has slots").slots[slot],
            Self::Door(door) => &GO_ON[door],
            Self::Home => &GO_HOME,
        }
    }
}

/// What is on offer after a room.
#[derive(Clone)]
pub struct Camp {
    rules: &'static RuleSet,
    most_hearts: u8,
    /// There is no price if the camp sells no heart.
    pub heart_price: Option<u16>,
    pub offers: Vec<ToolId>,
    pub doors: Vec<Room>,
    /// The choices that have been made here so far.
    pub made: Vec<CampChoice>,
}

impl Camp {
    /// Deals the camp that follows the room at `place`. It offers only tools that the hero has a use for.
    pub fn after(itinerary: &Itinerary, place: Place, holdings: &Holdings) -> Self {
        let rules = itinerary.rules;
        let most_hearts = itinerary.most_hearts();
        let is_wanted = |tool: &ToolId| match rules.tool(*tool).purchase {
            Some(purchase) => holdings.hearts + purchase.hearts <= most_hearts,
            None => !holdings.tools.contains(tool),
        };
        let shuffled = rules.dealer.shuffled_tools(itinerary, place);
        let wanted = shuffled.into_iter().filter(is_wanted);
        Self {
            rules,
            most_hearts,
            heart_price: itinerary.price_of_heart(place.number),
            offers: wanted.take(TAKE_TOOL.len()).collect(),
            doors: rules.dealer.doors(itinerary, place),
            made: Vec::new(),
        }
    }

    /// The tools that can still be taken. There are none once one has been.
    pub fn open_offers(&self) -> &[ToolId] {
        match self
            .made
            .iter()
            .any(|made| matches!(made, CampChoice::Tool(_)))
        {
            true => &[],
            false => &self.offers,
        }
    }

    /// Whether the hero must take a tool, or leave one, before he can go on.
    pub fn is_tool_wanted(&self, holdings: &Holdings) -> bool {
        holdings.is_overloaded(self.rules)
            || (self.rules.shop.is_none() && !self.open_offers().is_empty())
    }

    /// Why a choice can't be made now, if it can't.
    pub fn refusal_for(&self, choice: CampChoice, holdings: &Holdings) -> Option<&'static str> {
        let rules = self.rules;
        let paying = |price| (holdings.loot < price).then_some("You can't afford that.");
        let is_overloaded = holdings.is_overloaded(rules);
        match choice {
            CampChoice::Leave(_) => {
                (!is_overloaded).then_some("You can use a tool only in a room.")
            }
            _ if is_overloaded => Some("Choose a tool to leave behind first."),
            CampChoice::Tool(offer) => match self.open_offers().get(offer) {
                Some(&tool) => paying(rules.tool(tool).price),
                None => Some("No such tool is on offer."),
            },
            _ if self.made.contains(&choice) => Some("You can do that only once at each camp."),
            CampChoice::Heart if holdings.hearts >= self.most_hearts => {
                Some("You have all the hearts that you can.")
            }
            CampChoice::Heart => self
                .heart_price
                .map_or(Some("No heart is for sale."), paying),
            CampChoice::Send => (self.after_choice(choice, holdings).sent == holdings.sent)
                .then_some("You have too little to send."),
            CampChoice::Door(_) if self.is_tool_wanted(holdings) => Some("Take a tool first."),
            CampChoice::Door(door) => {
                (door >= self.doors.len()).then_some("There is only one way on.")
            }
            CampChoice::Home => None,
        }
    }

    pub fn choices(&self, holdings: &Holdings) -> Vec<CampChoice> {
        let all = CampChoice::all(self.rules);
        all.filter(|&choice| self.refusal_for(choice, holdings).is_none())
            .collect()
    }

    /// What the hero has once he has made a choice.
    pub fn after_choice(&self, choice: CampChoice, holdings: &Holdings) -> Holdings {
        let mut after = holdings.clone();
        match (choice, self.rules.shop) {
            (CampChoice::Tool(offer), _) => {
                after = holdings.with_tool(self.rules, self.offers[offer])
            }
            (CampChoice::Leave(slot), _) => after = holdings.without_slot(slot),
            (CampChoice::Heart, _) => {
                after.hearts += 1;
                after.loot -= self.heart_price.unwrap_or(0);
            }
            (CampChoice::Send, Some(shop)) => {
                let half = holdings.loot / 2;
                after.loot -= half;
                after.sent += half - shop.carrier_fee(holdings.loot);
            }
            (CampChoice::Door(_) | CampChoice::Home, _) | (_, None) => {}
        }
        after
    }
}

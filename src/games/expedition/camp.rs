//! The pause between rooms: what the hero carries there, and what he can choose.

use super::{
    itinerary::Itinerary,
    room::Room,
    table::{Table, ToolId},
};
use crate::engine::Action;

const TAKE_TOOL: [Action; 3] = [
    Action::free('i', "first tool"),
    Action::free('j', "second tool"),
    Action::free('k', "third tool"),
];
const GO_ON: [Action; 2] = [
    Action::free('a', "first way on"),
    Action::free('b', "second way on"),
];
const GO_HOME: Action = Action::free('g', "go home");

/// What the hero takes with him from one room to the next.
#[derive(Clone, Debug)]
pub struct Holdings {
    pub hearts: u8,
    pub loot: u16,
    pub tools: Vec<ToolId>,
}

impl Holdings {
    pub fn at_start(itinerary: &Itinerary) -> Self {
        Self {
            hearts: itinerary.rules.hero.hearts.min(itinerary.most_hearts()),
            loot: 0,
            tools: Vec::new(),
        }
    }

    /// The holdings after a tool has been taken at a camp.
    pub fn with_tool(&self, table: &Table, tool: ToolId) -> Self {
        let mut after = self.clone();
        match table.tool(tool).purchase {
            Some(purchase) => {
                after.hearts += purchase.hearts;
                after.loot = after.loot.saturating_sub(purchase.price);
            }
            None => after.tools.push(tool),
        }
        after
    }
}

/// One of a camp's choices. The number is its place among the offers or the doors.
#[derive(Clone, Copy, PartialEq)]
pub enum CampChoice {
    Tool(usize),
    Door(usize),
    Home,
}

impl CampChoice {
    pub fn all() -> impl Iterator<Item = Self> {
        let tools = (0..TAKE_TOOL.len()).map(Self::Tool);
        let doors = (0..GO_ON.len()).map(Self::Door);
        tools.chain(doors).chain([Self::Home])
    }

    pub fn of(action: &Action) -> Option<Self> {
        Self::all().find(|choice| choice.action() == action)
    }

    pub fn action(self) -> &'static Action {
        match self {
            Self::Tool(offer) => &TAKE_TOOL[offer],
            Self::Door(door) => &GO_ON[door],
            Self::Home => &GO_HOME,
        }
    }
}

/// What is on offer after a room.
#[derive(Clone)]
pub struct Camp {
    pub offers: Vec<ToolId>,
    /// The place among the offers of the tool that has been taken.
    pub taken: Option<usize>,
    pub doors: Vec<Room>,
}

impl Camp {
    /// Deals the camp that follows room `number`. It offers only tools that the hero has a use for.
    pub fn after(itinerary: &Itinerary, number: u8, holdings: &Holdings) -> Self {
        let rules = itinerary.rules;
        let is_wanted = |tool: &ToolId| match rules.tool(*tool).purchase {
            Some(purchase) => holdings.hearts + purchase.hearts <= itinerary.most_hearts(),
            None => !holdings.tools.contains(tool),
        };
        let shuffled = rules.dealer.shuffled_tools(itinerary, number + 1);
        let wanted = shuffled.into_iter().filter(is_wanted);
        Self {
            offers: wanted.take(TAKE_TOOL.len()).collect(),
            taken: None,
            doors: rules.dealer.doors(itinerary, number + 1),
        }
    }

    /// The tools that can still be taken. There are none once one has been.
    pub fn open_offers(&self) -> &[ToolId] {
        match self.taken {
            Some(_) => &[],
            None => &self.offers,
        }
    }

    /// Why a choice can't be made now, if it can't.
    pub fn refusal_for(&self, choice: CampChoice) -> Option<&'static str> {
        let offers = self.open_offers().len();
        match choice {
            CampChoice::Tool(offer) if offer >= offers => Some("No such tool is on offer."),
            CampChoice::Door(_) if offers > 0 => Some("Take a tool first."),
            CampChoice::Tool(_) | CampChoice::Door(_) | CampChoice::Home => None,
        }
    }

    pub fn choices(&self) -> impl Iterator<Item = CampChoice> {
        CampChoice::all().filter(|&choice| self.refusal_for(choice).is_none())
    }
}

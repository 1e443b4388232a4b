//! The camps that `fit.rs` fits its numbers to, each with what the search found there.

use super::{
    FIRST_SAMPLE_SEED,
    appraiser::Appraiser,
    fitted::{Factors, Fitted},
    outlook::{Outlook, UnseenRoom},
};
use crate::{
    engine::{LayoutRng, Rolls, Seed, Turn},
    games::expedition::{
        camp::{Camp, CampChoice, Holdings},
        itinerary::{Itinerary, Place},
        level::{MOST_ROOMS, USUAL_ROOMS},
        table::{HeroId, Rank, RuleSet, ToolId},
    },
    platform::{Cancelled, Progress},
};

/// A player searches again after each move, and so does better than one search from the door promises. To allow for
/// that, a sampled camp is searched with this many times the usual positions.
const FOR_SEARCHING_AGAIN: usize = 5;

/// One camp, and what the search found it to be worth.
pub struct SampledCamp {
    itinerary: Itinerary,
    /// The number of the room before the camp.
    number: u8,
    holdings: Holdings,
    /// What the hero has once he has taken the best tool, if he takes one.
    with_best_tool: Holdings,
    /// The outlook after the next room, just as the search had it with the best tool. The model and the search then
    /// differ only over that one room, so an error in one round is not fed back into the next.
    later: Outlook,
    worth: f32,
    /// What each tool on offer would add to the next room alone, if it cost nothing.
    gains: Vec<(ToolId, f32)>,
}

/// Deals each camp of one expedition. The rooms aren't played: the hero's hearts and loot are drawn at random instead.
pub fn sample_expedition(
    rules: &'static RuleSet,
    fitted: &Fitted,
    sample: usize,
    progress: &Progress,
) -> Result<Vec<SampledCamp>, Cancelled> {
    let seed = Seed(FIRST_SAMPLE_SEED + sample as u64);
    let mut rng = LayoutRng::new(Rolls::new(seed, Turn(0)));
    let any_length = rng.within(2..=MOST_ROOMS.into()) as u8;
    let itinerary = Itinerary {
        rules,
        hero: HeroId((sample % rules.heroes.len()) as u8),
        rank: Rank::ALL[sample % Rank::ALL.len()],
        rooms: if rng.within(0..=2) == 0 {
            any_length
        } else {
            USUAL_ROOMS
        },
        seed,
    };
    let appraiser = Appraiser {
        fitted,
        ..Appraiser::new(&itinerary, progress)
    };
    let mut holdings = Holdings::at_start(&itinerary);
    let mut place = Place::FIRST;
    let mut camps = Vec::new();
    while place.number < itinerary.rooms {
        let usual_loot = fitted.loot[0] * fitted.effect_of_all(&itinerary, &holdings.tools).loot;
        holdings.loot += (usual_loot * rng.within(50..=150) as f32 / 100.0) as u16;
        holdings.hearts = rng.within(1..=itinerary.most_hearts().into()) as u8;
        let camp = Camp::after(&itinerary, place, &holdings);
        let sampled = SampledCamp::new(appraiser, &camp, place.number, &holdings)?;
        // Now and then the hero takes any tool or none, so that he has all sorts.
        let any_tool = sampled.gains.get(rng.within(0..=3) as usize);
        holdings = match rng.within(0..=2) {
            0 => with_tool(appraiser, &holdings, any_tool.map(|&(tool, _)| tool)),
            _ => sampled.with_best_tool.clone(),
        };
        place = camp.doors[rng.within(0..=camp.doors.len() as i32 - 1) as usize].place;
        camps.push(sampled);
    }
    Ok(camps)
}

/// The hero is given the tool for nothing.
fn with_tool(appraiser: Appraiser, holdings: &Holdings, tool: Option<ToolId>) -> Holdings {
    let mut after = holdings.clone();
    after.tools.extend(tool);
    appraiser.lightened(after)
}

impl SampledCamp {
    fn new(
        appraiser: Appraiser,
        camp: &Camp,
        number: u8,
        holdings: &Holdings,
    ) -> Result<Self, Cancelled> {
        let Appraiser {
            itinerary, fitted, ..
        } = appraiser;
        let is_carried = |tool: &ToolId| itinerary.rules.tool(*tool).purchase.is_none();
        let deeper = Appraiser {
            positions: appraiser.positions * FOR_SEARCHING_AGAIN,
            ..appraiser
        };
        let worths = deeper.camp(camp, holdings)?;
        let tool_or_none = worths.iter().filter_map(|&(choice, worth)| match choice {
            CampChoice::Tool(offer) => Some((Some(camp.offers[offer]).filter(is_carried), worth)),
            CampChoice::Door(_) => Some((None, worth)),
            CampChoice::Heart | CampChoice::Send | CampChoice::Leave(_) | CampChoice::Home => None,
        });
        let best_tool = tool_or_none
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .and_then(|(tool, _)| tool);
        let with_best_tool = with_tool(appraiser, holdings, best_tool);
        let tools = fitted.effect_of_all(itinerary, &with_best_tool.tools);
        Ok(Self {
            itinerary: *itinerary,
            number,
            holdings: holdings.clone(),
            with_best_tool,
            later: Outlook::after_room(fitted, itinerary, number + 1, tools),
            worth: worths.iter().map(|&(_, worth)| worth).fold(0.0, f32::max),
            gains: gains(
                appraiser,
                camp,
                camp.offers.iter().copied().filter(is_carried),
                holdings,
            )?,
        })
    }

    pub fn order(&self) -> (u64, u8) {
        (self.itinerary.seed.0, self.number)
    }

    /// How far the model is from the search about the camp's worth.
    pub fn error(&self, fitted: &Fitted) -> f32 {
        let worths = self
            .next_room(fitted, Factors::NONE)
            .worths_at_camp(&self.later, self.holdings.loot.into());
        (worths[usize::from(self.holdings.hearts) - 1] - self.worth) / self.stake()
    }

    pub fn has_tried(&self, tool: ToolId) -> bool {
        self.gains.iter().any(|&(tried, _)| tried == tool)
    }

    /// How far the model is from the search about what a tool adds.
    pub fn error_about(&self, tool: ToolId, fitted: &Fitted) -> f32 {
        let [without, with] =
            [Factors::NONE, fitted.effect_of(self.itinerary.rules, tool)].map(|effect| {
                let worths = self.next_room(fitted, effect).going_on(
                    &self.later,
                    self.holdings.loot.into(),
                    1.0,
                );
                worths[usize::from(self.holdings.hearts) - 1]
            });
        let gain = self.gains.iter().find(|&&(tried, _)| tried == tool);
        gain.map_or(0.0, |(_, gain)| (with - without - gain) / self.stake())
    }

    pub fn effect_of_best_tool(&self, fitted: &Fitted) -> Factors {
        let [before, after] = [&self.holdings, &self.with_best_tool]
            .map(|held| fitted.effect_of_all(&self.itinerary, &held.tools));
        Factors {
            loot: after.loot / before.loot,
            hits: after.hits / before.hits,
        }
    }

    fn next_room<'a>(&self, fitted: &'a Fitted, new_tool: Factors) -> UnseenRoom<'a> {
        let tools = fitted.effect_of_all(&self.itinerary, &self.holdings.tools);
        UnseenRoom::new(fitted, &self.itinerary, self.number + 1, tools * new_tool)
    }

    /// An error is measured as a share of this, which is about what is at stake.
    fn stake(&self) -> f32 {
        self.later.worths(self.holdings.loot.into())[usize::from(self.holdings.hearts) - 1] + 20.0
    }
}

/// Searches one room with and without each tool. The searches are told that these tools do nothing in later rooms.
fn gains(
    appraiser: Appraiser,
    camp: &Camp,
    tools: impl Iterator<Item = ToolId> + Clone,
    holdings: &Holdings,
) -> Result<Vec<(ToolId, f32)>, Cancelled> {
    let rules = appraiser.itinerary.rules;
    let mut fitted = appraiser.fitted.clone();
    fitted.tools.extend(
        tools
            .clone()
            .map(|tool| (rules.tool(tool).id.to_owned(), Factors::NONE)),
    );
    let appraiser = Appraiser {
        fitted: &fitted,
        positions: appraiser.positions / 2,
        ..appraiser
    };
    // One slot is kept free for the new tool.
    let mut without = holdings.clone();
    without
        .tools
        .truncate(rules.shop.map_or(usize::MAX, |shop| shop.slots.len() - 1));
    let room = &camp.doors[usize::from(holdings.loot) % camp.doors.len()];
    let plain = appraiser.entering(room, &without)?;
    let gain = |tool| {
        Ok((
            tool,
            appraiser.entering(room, &with_tool(appraiser, &without, Some(tool)))? - plain,
        ))
    };
    tools.map(gain).collect()
}

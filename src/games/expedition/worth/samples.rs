//! The camps that `fit.rs` fits its numbers to, each with how the next room went.

use super::{
    FIRST_SAMPLE_SEED,
    appraiser::Appraiser,
    fitted::{Factors, Fitted},
    outlook::{Outlook, UnseenRoom},
};
use crate::{
    engine::{LayoutRng, Rolls, Seed, Turn},
    games::expedition::{
        camp::{Camp, Holdings},
        itinerary::Itinerary,
        level::{MOST_ROOMS, USUAL_ROOMS},
        table::{HeroId, Rank, RuleSet, ToolId},
    },
    platform::{Cancelled, Progress},
};

const USUAL_STAKE: f32 = 100.0;

/// One camp, and what it turned out to be worth.
pub struct SampledCamp {
    itinerary: Itinerary,
    /// The number of the room before the camp.
    pub number: u8,
    holdings: Holdings,
    /// The tools that the hero left the camp with.
    tools_after: Vec<ToolId>,
    /// The outlook after the next room, just as the search had it. The model and the game then differ only over that
    /// one room, so an error in one round is not fed back into the next.
    later: Outlook,
    /// The same, as the model has it before it knows which tool the hero takes at this camp.
    usual_later: Outlook,
    worth: f32,
    /// What each tool on offer would add to the next room alone, if it cost nothing.
    gains: Vec<(ToolId, f32)>,
}

/// Plays one expedition to its end, and keeps each camp. A hero who falls gets up again.
pub fn sample_expedition(
    rules: &'static RuleSet,
    fitted: &Fitted,
    sample: usize,
    positions: usize,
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
        positions,
        ..Appraiser::new(&itinerary, progress)
    };
    let mut room = itinerary.first_room();
    let mut holdings = appraiser
        .play_room(&room, &Holdings::at_start(&itinerary))?
        .holdings;
    let mut camps = Vec::new();
    while room.place.number < itinerary.rooms {
        if holdings.hearts == 0 {
            holdings.hearts = rng.within(1..=itinerary.most_hearts().into()) as u8;
        }
        // Loot that has been sent home adds the same to every worth.
        holdings.sent = 0;
        let camp = Camp::after(&itinerary, room.place, &holdings);
        let leaving = appraiser.play_camp(camp.clone(), holdings.clone())?;
        let number = room.place.number;
        room = camp.doors[leaving.door].clone();
        let played = appraiser.play_room(&room, &leaving.holdings)?;
        let tools = fitted.effect_of_all(&itinerary, &leaving.holdings.tools);
        let usual_tools =
            fitted.effect_of_all(&itinerary, &holdings.tools) * fitted.effect_of_camp_after(number);
        camps.push(SampledCamp {
            itinerary,
            number,
            tools_after: leaving.holdings.tools,
            later: Outlook::after_room(fitted, &itinerary, number + 1, tools),
            usual_later: Outlook::after_room(fitted, &itinerary, number + 1, usual_tools),
            worth: if leaving.would_go_home {
                holdings.loot.into()
            } else {
                played.worth
            },
            gains: gains(appraiser, &camp, &holdings)?,
            holdings,
        });
        holdings = played.holdings;
    }
    Ok(camps)
}

/// The hero is given the tool for nothing.
fn with_tool(appraiser: Appraiser, holdings: &Holdings, tool: ToolId) -> Holdings {
    let mut after = holdings.clone();
    after.tools.push(tool);
    appraiser.lightened(after)
}

impl SampledCamp {
    pub fn order(&self) -> (u64, u8) {
        (self.itinerary.seed.0, self.number)
    }

    /// How far the model is from the game about the camp's worth.
    ///
    /// We divide by only the root of the stake. Errors then cancel out in loot, so the mean promise is right. As plain shares,
    /// the rich camps would count for too little.
    pub fn error(&self, fitted: &Fitted) -> f32 {
        let worths = self
            .next_room(fitted, Factors::NONE)
            .worths_at_camp(&self.usual_later, self.holdings.loot.into());
        (worths[usize::from(self.holdings.hearts) - 1] - self.worth)
            / (self.stake() * USUAL_STAKE).sqrt()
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

    pub fn effect_of_new_tool(&self, fitted: &Fitted) -> Factors {
        let [before, after] = [&self.holdings.tools, &self.tools_after]
            .map(|tools| fitted.effect_of_all(&self.itinerary, tools));
        Factors {
            loot: after.loot / before.loot,
            hits: after.hits / before.hits,
        }
    }

    fn next_room<'a>(&self, fitted: &'a Fitted, new_tool: Factors) -> UnseenRoom<'a> {
        let tools = fitted.effect_of_all(&self.itinerary, &self.holdings.tools);
        UnseenRoom::new(fitted, &self.itinerary, self.number + 1, tools * new_tool)
    }

    /// About what is at stake.
    fn stake(&self) -> f32 {
        self.later.worths(self.holdings.loot.into())[usize::from(self.holdings.hearts) - 1] + 20.0
    }
}

/// Searches one room with and without each tool on offer. The searches are told that these tools do nothing in later rooms.
fn gains(
    appraiser: Appraiser,
    camp: &Camp,
    holdings: &Holdings,
) -> Result<Vec<(ToolId, f32)>, Cancelled> {
    let rules = appraiser.itinerary.rules;
    let offers = camp.offers.iter().copied();
    let tools = offers.filter(|&tool| rules.tool(tool).purchase.is_none());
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
            appraiser.entering(room, &with_tool(appraiser, &without, tool))? - plain,
        ))
    };
    tools.map(gain).collect()
}

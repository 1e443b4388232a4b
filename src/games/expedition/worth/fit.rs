//! Measures the [`Fitted`] numbers, for `scripts/fit`.
//!
//! We deal many camps from seeds that no player is given, and let the search find what each is worth. Then we adjust the
//! numbers until the model of an unseen room agrees with the search on average. The search needs an outlook for the
//! rooms beyond, so this takes a few rounds, and each uses the numbers of the one before.

use std::{
    num::NonZero,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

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
    platform::{Cancelled, Progress, on_cores},
};

/// The first round only mends the first guess, and its camps are then forgotten.
const ROUNDS: usize = 5;
/// Each number is tried this much higher and lower. The steps shrink as the fit improves.
const STEPS: [f32; 5] = [1.2, 1.1, 1.04, 1.02, 1.01];
const PASSES_FOR_EACH_STEP: usize = 8;
/// Moving a number away from its first guess costs a little, so that one which few camps depend on stays sensible.
const CAUTION: f32 = 0.2;

/// One camp, and what the search found it to be worth.
struct SampledCamp {
    itinerary: Itinerary,
    /// The number of the room before the camp.
    number: u8,
    holdings: Holdings,
    /// The outlook after the next room, just as the search had it with the best tool. The model and the search then
    /// differ only over that one room, so an error in one round is not fed back into the next.
    later: Outlook,
    worth: f32,
    /// What the hero has once he has taken the best tool, if he takes one.
    after: Holdings,
}

/// Fits to the camps of this many expeditions, and gives the text of the file.
pub fn fit(
    rules: &'static RuleSet,
    expeditions: usize,
    cores: NonZero<usize>,
    progress: &Progress,
) -> Result<String, Cancelled> {
    let mut guess = Fitted::default();
    let carried = rules.tools.iter().filter(|tool| tool.purchase.is_none());
    guess
        .tools
        .extend(carried.map(|tool| (tool.id.to_owned(), guess.usual_tool)));
    guess.heroes.extend(
        rules.heroes[1..]
            .iter()
            .map(|hero| (hero.kind.id.to_owned(), Factors::NONE)),
    );
    let mut fitted = guess.clone();
    let mut camps = Vec::new();
    let each_round = expeditions.div_ceil(ROUNDS);
    for round in 0..ROUNDS {
        let next = AtomicUsize::new(round * each_round);
        let sample_some = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let sample = |number: usize| {
                progress.report(number as f64 / (ROUNDS * each_round) as f64)?;
                sample_expedition(rules, &fitted, number, progress)
            };
            Vec::from_iter(
                numbers
                    .take_while(|&number| number < (round + 1) * each_round)
                    .map(sample),
            )
        };
        if round == 1 {
            camps.clear();
        }
        for sampled in on_cores(cores, sample_some).into_iter().flatten() {
            camps.extend(sampled?);
        }
        // The result must not depend on which core took which expedition.
        camps.sort_by_key(|camp| (camp.itinerary.seed.0, camp.number));
        adjust(&mut fitted, &guess, &camps);
        fitted.usual_tool = average_best_tool(&fitted, &camps).unwrap_or(guess.usual_tool);
    }
    let usual = &mut fitted.usual_tool;
    let round_off = |number: &mut f32| *number = (*number * 1000.0).round() / 1000.0;
    [&mut usual.loot, &mut usual.hits]
        .into_iter()
        .for_each(round_off);
    fitted.numbers().for_each(round_off);
    let numbers = toml::to_string(&fitted).expect("these are plain numbers");
    Ok(format!(
        "# `scripts/fit` wrote this from {} camps. `worth/fitted.rs` explains each number.\n{numbers}",
        camps.len()
    ))
}

/// Deals each camp of one expedition. The rooms aren't played: the hero's hearts and loot are drawn at random instead.
fn sample_expedition(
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
    let mut camps = Vec::new();
    let mut place = Place::FIRST;
    for number in 1..itinerary.rooms {
        let tools = fitted.effect_of_all(&itinerary, &holdings.tools);
        let usual_loot = fitted.loot[0] * tools.loot;
        holdings.loot += (usual_loot * rng.within(40..=120) as f32 / 100.0) as u16;
        holdings.hearts = rng.within(1..=itinerary.most_hearts().into()) as u8;
        let camp = Camp::after(&itinerary, place, &holdings);
        let worths = appraiser.camp(&camp, &holdings)?;
        place = camp.doors[(sample >> number) % camp.doors.len()].place;
        let worth = worths.iter().map(|&(_, worth)| worth).fold(0.0, f32::max);
        let carried = worths.iter().filter_map(|&(choice, worth)| match choice {
            CampChoice::Tool(offer) => Some((camp.offers[offer], worth)),
            CampChoice::Heart
            | CampChoice::Send
            | CampChoice::Leave(_)
            | CampChoice::Door(_)
            | CampChoice::Home => None,
        });
        let carried =
            Vec::from_iter(carried.filter(|&(tool, _)| rules.tool(tool).purchase.is_none()));
        let best_tool = carried
            .iter()
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .filter(|&&(_, with_tool)| {
                worths.iter().all(|&(choice, worth)| {
                    !matches!(choice, CampChoice::Door(_)) || worth < with_tool
                })
            })
            .map(|&(tool, _)| tool);
        let with = |tool: Option<ToolId>| {
            let mut after = holdings.clone();
            after.tools.extend(tool);
            appraiser.lightened(after)
        };
        camps.push(SampledCamp {
            itinerary,
            number,
            holdings: holdings.clone(),
            later: Outlook::after_room(
                fitted,
                &itinerary,
                number + 1,
                fitted.effect_of_all(&itinerary, &with(best_tool).tools),
            ),
            worth,
            after: with(best_tool),
        });
        // Now and then the hero takes any tool or none, so that poor tools are measured too.
        let any_tool = carried
            .get(rng.within(0..=3) as usize)
            .map(|&(tool, _)| tool);
        holdings = with(if rng.within(0..=2) == 0 {
            any_tool
        } else {
            best_tool
        });
    }
    Ok(camps)
}

/// Nudges one number at a time, and keeps each change that brings the model nearer to the search.
fn adjust(fitted: &mut Fitted, guess: &Fitted, camps: &[SampledCamp]) {
    let guessed = Vec::from_iter(guess.clone().numbers().map(|number| *number));
    let cost = |trial: &mut Fitted| {
        let moved = trial
            .numbers()
            .zip(&guessed)
            .map(|(number, guess)| *number / guess + guess / *number - 2.0);
        CAUTION * moved.sum::<f32>()
            + camps
                .iter()
                .map(|camp| camp.error(trial).powi(2))
                .sum::<f32>()
    };
    let mut least = cost(fitted);
    for step in STEPS
        .into_iter()
        .flat_map(|step| [step; PASSES_FOR_EACH_STEP])
    {
        for (place, factor) in
            (0..guessed.len()).flat_map(|place| [(place, step), (place, 1.0 / step)])
        {
            let mut trial = fitted.clone();
            trial
                .numbers()
                .skip(place)
                .take(1)
                .for_each(|number| *number *= factor);
            let trial_cost = cost(&mut trial);
            if trial_cost < least {
                least = trial_cost;
                *fitted = trial;
            }
        }
    }
}

impl SampledCamp {
    /// How far the model is from the search, as a share of about what is at stake.
    fn error(&self, fitted: &Fitted) -> f32 {
        let hearts = usize::from(self.holdings.hearts) - 1;
        let loot = f32::from(self.holdings.loot);
        let tools = fitted.effect_of_all(&self.itinerary, &self.holdings.tools);
        let room = UnseenRoom::new(fitted, &self.itinerary, self.number + 1, tools);
        (room.worths_at_camp(&self.later, loot)[hearts] - self.worth)
            / (self.later.worths(loot)[hearts] + 20.0)
    }
}

fn average_best_tool(fitted: &Fitted, camps: &[SampledCamp]) -> Option<Factors> {
    let change = |camp: &SampledCamp| {
        let [before, after] = [&camp.holdings, &camp.after]
            .map(|held| fitted.effect_of_all(&camp.itinerary, &held.tools));
        Factors {
            loot: after.loot / before.loot,
            hits: after.hits / before.hits,
        }
    };
    let effects = Vec::from_iter(camps.iter().map(change));
    let mean =
        |part: fn(&Factors) -> f32| effects.iter().map(part).sum::<f32>() / effects.len() as f32;
    (!effects.is_empty()).then(|| Factors {
        loot: mean(|effect| effect.loot),
        hits: mean(|effect| effect.hits),
    })
}

//! Measures the [`Fitted`] numbers, for `scripts/fit`.
//!
//! We follow the hints through many expeditions, on seeds that no player is given. Then we adjust the numbers until the
//! model of an unseen room agrees, on average, with how the rooms went. The hints need an outlook for the rooms beyond,
//! so this takes a few rounds, and each uses the numbers of the one before.

use std::{
    num::NonZero,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{
    appraiser::USUAL_POSITIONS,
    fitted::{Factors, Fitted},
    samples::{SampledCamp, sample_expedition},
};
use crate::{
    games::expedition::table::RuleSet,
    platform::{Cancelled, Progress, on_cores},
};

const ROUNDS: usize = 5;
/// The first round only mends the first guess, and its camps are then forgotten. So it can use a quick search.
const FIRST_ROUND_POSITIONS: usize = USUAL_POSITIONS / 8;
/// Each number is tried this much higher and lower. The steps shrink as the fit improves.
const STEPS: [f32; 5] = [1.2, 1.1, 1.04, 1.02, 1.01];
const PASSES_FOR_EACH_STEP: usize = 5;
/// Moving a number away from its first guess costs a little, so that one which few camps depend on stays sensible.
const CAUTION: f32 = 0.04;
/// A rank has only a fifth of the camps, which is too few to fit it alone. So it costs this much for neighbouring ranks to
/// differ in their loot, and in how their hits change from room to room.
const LOOT_SMOOTHNESS: f32 = 16.0;
const HITS_SMOOTHNESS: f32 = 2.0;

/// Fits to the camps of this many expeditions, and gives the text of the file.
pub fn fit(
    rules: &'static RuleSet,
    expeditions: usize,
    cores: NonZero<usize>,
    progress: &Progress,
) -> Result<String, Cancelled> {
    let mut guess = Fitted::default();
    let carried = Vec::from_iter(
        rules
            .tool_ids()
            .filter(|&tool| rules.tool(tool).purchase.is_none()),
    );
    guess.tools.extend(
        carried
            .iter()
            .map(|&tool| (rules.tool(tool).id.to_owned(), guess.usual_tool)),
    );
    guess.heroes.extend(
        rules.heroes[1..]
            .iter()
            .map(|hero| (hero.kind.id.to_owned(), Factors::NONE)),
    );
    let mut fitted = guess.clone();
    let mut camps = Vec::new();
    let each_round = expeditions.div_ceil(ROUNDS);
    for round in 0..ROUNDS {
        let positions = if round == 0 {
            FIRST_ROUND_POSITIONS
        } else {
            USUAL_POSITIONS
        };
        let next = AtomicUsize::new(round * each_round);
        let sample_some = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let sample = |number: usize| {
                progress.report(number as f64 / (ROUNDS * each_round) as f64)?;
                sample_expedition(rules, &fitted, number, positions, progress)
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
        camps.sort_by_key(SampledCamp::order);
        for &tool in &carried {
            let id = rules.tool(tool).id;
            let tried = Vec::from_iter(camps.iter().filter(|camp| camp.has_tried(tool)));
            adjust(
                &mut fitted,
                &guess,
                |fitted| {
                    fitted
                        .tools
                        .get_mut(id)
                        .into_iter()
                        .flat_map(Factors::numbers)
                        .collect()
                },
                |trial| {
                    tried
                        .iter()
                        .map(|camp| camp.error_about(tool, trial).powi(2))
                        .sum()
                },
            );
        }
        adjust(
            &mut fitted,
            &guess,
            |fitted| fitted.numbers().collect(),
            |trial| {
                let errors = camps.iter().map(|camp| camp.error(trial).powi(2));
                errors.sum::<f32>() + roughness(trial)
            },
        );
        fitted.usual_tool = average_new_tool(&fitted, camps.iter()).unwrap_or(guess.usual_tool);
        let after_room =
            |room| average_new_tool(&fitted, camps.iter().filter(|camp| camp.number == room));
        fitted.camps = (1..).map_while(after_room).collect();
    }
    let round_off = |number: &mut f32| *number = (*number * 1000.0).round() / 1000.0;
    let tools = fitted
        .tools
        .values_mut()
        .chain([&mut fitted.usual_tool])
        .chain(&mut fitted.camps);
    tools.flat_map(Factors::numbers).for_each(round_off);
    fitted.numbers().for_each(round_off);
    let numbers = toml::to_string(&fitted).expect("these are plain numbers");
    Ok(format!(
        "# `scripts/fit` wrote this from {} camps. `worth/fitted.rs` explains each number.\n{numbers}",
        camps.len()
    ))
}

/// Nudges each of the `numbers` in turn, and keeps each change that makes the `error` smaller.
fn adjust(
    fitted: &mut Fitted,
    guess: &Fitted,
    numbers: impl Fn(&mut Fitted) -> Vec<&mut f32>,
    error: impl Fn(&Fitted) -> f32,
) {
    let guessed = Vec::from_iter(
        numbers(&mut guess.clone())
            .into_iter()
            .map(|number| *number),
    );
    let cost = |trial: &mut Fitted| {
        let pairs = numbers(trial).into_iter().zip(&guessed);
        let moved: f32 = pairs
            .map(|(number, guess)| *number / guess + guess / *number - 2.0)
            .sum();
        CAUTION * moved + error(trial)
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
            *numbers(&mut trial)[place] *= factor;
            let trial_cost = cost(&mut trial);
            if trial_cost < least {
                least = trial_cost;
                *fitted = trial;
            }
        }
    }
}

/// The cost of the differences between neighbouring ranks.
fn roughness(fitted: &Fitted) -> f32 {
    let gap = |a: f32, b: f32| a / b + b / a - 2.0;
    let loot = fitted.loot_by_rank.array_windows().map(|&[a, b]| gap(a, b));
    let hits = fitted.hits.array_windows().flat_map(|[lower, higher]| {
        let rooms = lower.array_windows().zip(higher.array_windows());
        rooms.map(|(&[a, next_a], &[b, next_b])| gap(next_a / a, next_b / b))
    });
    LOOT_SMOOTHNESS * loot.sum::<f32>() + HITS_SMOOTHNESS * hits.sum::<f32>()
}

fn average_new_tool<'a>(
    fitted: &Fitted,
    camps: impl Iterator<Item = &'a SampledCamp>,
) -> Option<Factors> {
    let effects = Vec::from_iter(camps.map(|camp| camp.effect_of_new_tool(fitted)));
    let mean =
        |part: fn(&Factors) -> f32| effects.iter().map(part).sum::<f32>() / effects.len() as f32;
    (!effects.is_empty()).then(|| Factors {
        loot: mean(|effect| effect.loot),
        hits: mean(|effect| effect.hits),
    })
}

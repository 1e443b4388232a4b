//! Picks the seed for a new game.

use super::{LevelSpec, Series};
use crate::{
    engine::{Headless, Level, Seed, TurnEvent},
    games::BuiltIn,
    platform::{Cancelled, Progress},
};

/// A player's own level may have no fair seed, so the search for one stops after examining this
/// many positions.
const MOST_WORK: u64 = 1_000_000;
const MOST_DRAWS: usize = 64;

/// Whether a search shows that the level can be won with this seed, and its feat done.
pub fn is_fair(level: &Level, seed: Seed, progress: &Progress) -> Result<bool, Cancelled> {
    Ok(level.search(seed, level.feat, progress)?.found().is_some())
}

/// Whether the world's opening move happens without a message, such as one about a wreck.
pub fn opens_quietly(level: &Level, seed: Seed) -> bool {
    let is_news =
        |event: &TurnEvent| matches!(event, TurnEvent::Rule(kind, _) if kind.message.is_some());
    !Headless::start(level, seed)
        .last
        .iter()
        .flatten()
        .any(is_news)
}

/// The seed for a new game, if finding one takes no search.
pub fn deal_at_once(level: &Level) -> Option<Seed> {
    match LevelSpec::of(level) {
        Some(spec) if matches!(spec.series, Series::Daily(_)) => Some(spec.seed()),
        _ => (!level.fair || level.game.searcher().is_none()).then(Seed::draw),
    }
}

pub fn deal(level: &Level, progress: &Progress) -> Result<Seed, Cancelled> {
    if let Some(seed) = deal_at_once(level) {
        return Ok(seed);
    }
    // The game's own levels are known to have fair seeds, so they have no limit.
    let is_known =
        || Ok(BuiltIn::like(level).is_some() || LevelSpec::that_made(level, progress)?.is_some());
    let limit = progress.spent() + MOST_WORK;
    loop {
        // Some generated levels begin with a wreck on every seed, so limit the number of draws.
        let mut seeds = std::iter::repeat_with(Seed::draw).take(MOST_DRAWS);
        let seed = seeds
            .find(|&seed| level.origin.is_none() || opens_quietly(level, seed))
            .unwrap_or_else(Seed::draw);
        if is_fair(level, seed, progress)? || (progress.spent() > limit && !is_known()?) {
            return Ok(seed);
        }
    }
}

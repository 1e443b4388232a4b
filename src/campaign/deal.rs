//! Picks the seed for a new game.

use super::{LevelSpec, Series};
use crate::{
    engine::{Level, Seed},
    games::BuiltIn,
    platform::{Cancelled, Progress},
};

/// Someone's own level may have no fair seed at all, so the search for one stops after this much
/// work, in positions looked into.
const MOST_WORK: u64 = 1_000_000;

/// Whether a search shows that the level can be won with this seed, and its feat done.
pub fn is_fair(level: &Level, seed: Seed, progress: &Progress) -> Result<bool, Cancelled> {
    Ok(level.search(seed, level.feat, progress)?.found().is_some())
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
        let seed = Seed::draw();
        if is_fair(level, seed, progress)? || (progress.spent() > limit && !is_known()?) {
            return Ok(seed);
        }
    }
}

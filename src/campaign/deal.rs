//! Picks the seed for a new game.

use std::time::{Duration, Instant};

use super::{LevelSpec, Series};
use crate::{
    engine::{Level, Seed},
    games::BuiltIn,
};

/// Someone's own level may have no fair seed at all, and the player is waiting.
const PATIENCE: Duration = Duration::from_millis(1500);

/// Whether a search shows that the level can be won with this seed, and its feat done.
pub fn is_fair(level: &Level, seed: Seed) -> bool {
    level.winning_moves(seed, level.feat).is_some()
}

pub fn deal(level: &Level) -> Seed {
    if let Some(
        spec @ LevelSpec {
            series: Series::Daily(_),
            ..
        },
    ) = LevelSpec::of(level)
    {
        return spec.seed();
    }
    if !level.fair {
        return Seed::draw();
    }
    // The game's own levels are known to have fair seeds, however slow the machine.
    let is_known = || BuiltIn::like(level).is_some() || LevelSpec::that_made(level).is_some();
    let began = Instant::now();
    loop {
        let seed = Seed::draw();
        if is_fair(level, seed) || (began.elapsed() > PATIENCE && !is_known()) {
            return seed;
        }
    }
}

//! What there is to play: levels by name, the campaigns, generated levels and the daily run.

mod challenge;
mod daily;
mod deal;
pub mod expeditions;
mod lessons;
mod names;
mod packing;
mod pasted;
mod share;
mod source;
mod spec;
#[cfg(test)]
mod tests;

pub use challenge::{Challenge, MOST_NAME_CHARACTERS};
pub use daily::{Daily, next_daily, today};
pub use deal::{deal, deal_at_once};
pub use lessons::{Lesson, Schooling};
#[cfg(test)]
pub use names::load;
pub use names::{LoadError, challenge_in, load_with_seed, named};
#[cfg(test)]
pub use packing::squeeze;
pub use share::{CodeError, SITE, level_id_in, link, read_code, share_code};
pub use source::LevelSource;
pub use spec::{LevelSpec, Series};

use crate::{
    engine::{Game, Level},
    games::{BUILT_IN, BuiltIn},
    platform::{Cancelled, Progress},
};

/// A game's campaign, in order.
pub fn levels(game: &dyn Game) -> impl Iterator<Item = &'static BuiltIn> + use<> {
    let game = game.id();
    BUILT_IN
        .iter()
        .filter(move |built_in| !built_in.classic && built_in.level.game.id() == game)
}

/// What the player is offered after winning a level.
#[derive(Clone, Copy)]
pub enum NextLevel {
    Level(&'static BuiltIn),
    /// The next lesson, or the first expedition after the last lesson.
    AfterLesson(&'static Level),
    /// Another generated level like this one.
    Fresh(LevelSpec),
    /// The campaign is over.
    Finished,
}

impl NextLevel {
    pub fn source(self) -> Option<LevelSource> {
        match self {
            Self::Level(built_in) => Some(LevelSource::Ready(built_in.level.clone())),
            Self::AfterLesson(level) => Some(LevelSource::Ready(level.clone())),
            Self::Fresh(spec) => Some(LevelSource::Generated(spec.redrawn())),
            Self::Finished => None,
        }
    }

    pub fn of(level: &Level) -> Option<Self> {
        if let Some((_, next)) = Lesson::of(level) {
            return Some(Self::AfterLesson(next));
        }
        if let Some(spec) = LevelSpec::of(level) {
            return matches!(spec.series, Series::Endless(..)).then_some(Self::Fresh(spec));
        }
        let id = level.id();
        let mut rest = levels(level.game).skip_while(|built_in| built_in.id != id);
        rest.next()?;
        Some(rest.next().map_or(Self::Finished, Self::Level))
    }
}

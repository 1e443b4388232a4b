//! What there is to play: levels by name, the campaigns, generated levels and the daily run.

mod daily;
mod deal;
mod names;
mod recipe;
mod share;
#[cfg(test)]
mod tests;

use crate::{
    engine::{Game, Level},
    games::{BUILT_IN, BuiltIn},
};
pub use daily::{Daily, today};
pub use deal::deal;
pub use names::{LoadError, load, named};
pub use recipe::{Recipe, Series};
pub use share::{read_code, share_code};

/// A game's campaign, in order.
pub fn levels(game: &dyn Game) -> impl Iterator<Item = &'static BuiltIn> + use<> {
    let game = game.id();
    BUILT_IN
        .iter()
        .filter(move |built_in| !built_in.classic && built_in.level.game.id() == game)
}

/// Where a win leads.
#[derive(Clone, Copy)]
pub enum Sequel {
    Level(&'static BuiltIn),
    /// Another generated level like this one.
    Fresh(Recipe),
    /// The campaign is over.
    Finished,
}

impl Sequel {
    pub fn of(level: &Level) -> Option<Self> {
        if let Some(recipe) = Recipe::of(level) {
            return matches!(recipe.series, Series::Endless(..)).then_some(Self::Fresh(recipe));
        }
        let id = level.id();
        let mut rest = levels(level.game).skip_while(|built_in| built_in.id != id);
        rest.next()?;
        Some(rest.next().map_or(Self::Finished, Self::Level))
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Level(built_in) => Some(built_in.level.clone()),
            Self::Fresh(recipe) => Some(recipe.redrawn().level()),
            Self::Finished => None,
        }
    }
}

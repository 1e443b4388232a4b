//! The games, and the levels that are compiled into the program.

// With a catch-all arm, the compiler couldn't point out every place where a new variant must be handled.
#![deny(clippy::wildcard_enum_match_arm)]

mod built_in;
mod by_name;
mod erebor;
#[cfg(any(test, feature = "example"))]
mod example;
pub mod expedition;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod trench;

use std::path::Path;

pub use built_in::{BUILT_IN, BuiltIn};

use crate::{
    engine::{Game, GuideEntry, Kind, Level, LevelError},
    look::{DefaultLook, Look},
};

/// Every game, with its look if it has one. To add a game, put its folder beside the others and add an entry here.
/// A game's newest version comes before its others.
const GAMES: &[(&dyn Game, Option<&dyn Look>)] = &[
    (&erebor::Erebor, Some(&erebor::Erebor)),
    (&trench::Trench, Some(&trench::Trench)),
    (&expedition::EREBOR, Some(&expedition::EREBOR)),
    (&expedition::FIRST_EREBOR, Some(&expedition::FIRST_EREBOR)),
    (&expedition::TRENCH, Some(&expedition::TRENCH)),
    (&expedition::FIRST_TRENCH, Some(&expedition::FIRST_TRENCH)),
    #[cfg(any(test, feature = "example"))]
    (&example::Cellar, None),
];

/// The newest version of each game.
pub fn all() -> Vec<&'static dyn Game> {
    let mut games = every_version();
    games.dedup_by_key(|game| game.id());
    games
}

/// Every game that a level file can name.
pub fn every_version() -> Vec<&'static dyn Game> {
    GAMES.iter().map(|&(game, _)| game).collect()
}

/// One version of the game that has this id.
pub fn version_of(id: &str, version: u8) -> Option<&'static dyn Game> {
    let mut games = every_version().into_iter();
    games.find(|game| game.id() == id && game.rules_version() == Some(version))
}

pub fn with_id(id: &str) -> Option<&'static dyn Game> {
    all().into_iter().find(|game| game.id() == id)
}

pub fn look(game: &dyn Game) -> &'static dyn Look {
    let listed = GAMES.iter().find(|(listed, _)| {
        listed.id() == game.id() && listed.rules_version() == game.rules_version()
    });
    listed.and_then(|&(_, look)| look).unwrap_or(&DefaultLook)
}

/// The entries of the game's guide that apply to this level.
pub fn guide(level: &Level) -> impl Iterator<Item = GuideEntry> {
    let is_absent = move |kind: Kind| {
        let mut glyphs = level
            .game
            .glyphs()
            .iter()
            .filter(|glyph| glyph.ground == kind || glyph.piece == Some(kind))
            .peekable();
        let is_unseen = level.game.foresight().is_some_and(|foresight| {
            foresight.marks()[usize::from(level.sight())..].contains(&kind)
        });
        // An expedition has more rooms than the one on its map, so a thing that isn't on the map may still appear.
        is_unseen
            || (level.game.expedition().is_none()
                && glyphs.peek().is_some()
                && glyphs.all(|glyph| level.map.find(glyph.character).next().is_none()))
    };
    level
        .game
        .guide()
        .into_iter()
        .filter(move |entry| !entry.kind.is_some_and(is_absent))
}

pub fn open_file(path: &Path) -> Result<Level, LevelError> {
    Level::open(path, &every_version())
}

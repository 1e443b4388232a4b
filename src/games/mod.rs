//! The games, and the levels that are compiled into the program.

mod built_in;
mod erebor;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod trench;

use std::path::Path;

pub use built_in::{BUILT_IN, BuiltIn};

use crate::{
    engine::{Game, Kind, Level, LevelError},
    look::Look,
};

/// A new game is a folder beside the others, and an entry here.
const GAMES: [(&dyn Game, &dyn Look); 2] = [
    (&erebor::Erebor, &erebor::Erebor),
    (&trench::Trench, &trench::Trench),
];

pub fn all() -> [&'static dyn Game; GAMES.len()] {
    GAMES.map(|(game, _)| game)
}

pub fn look(game: &dyn Game) -> &'static dyn Look {
    let listed = GAMES.iter().find(|(listed, _)| listed.id() == game.id());
    listed.expect("levels are only read for listed games").1
}

/// The part of its game's guide that a level has any use for.
pub fn guide(level: &Level) -> impl Iterator<Item = (Kind, &'static str)> {
    let look = look(level.game);
    let is_absent = move |kind: Kind| {
        let mut glyphs = level
            .game
            .glyphs()
            .iter()
            .filter(|glyph| glyph.ground == kind || glyph.piece == Some(kind))
            .peekable();
        let is_unseen = look.forecasts()[usize::from(level.sight())..].contains(&kind);
        is_unseen
            || (glyphs.peek().is_some()
                && glyphs.all(|glyph| level.map.find(glyph.character).next().is_none()))
    };
    look.guide()
        .iter()
        .copied()
        .filter(move |&(kind, _)| !is_absent(kind))
}

pub fn open_file(path: &Path) -> Result<Level, LevelError> {
    Level::open(path, &all())
}

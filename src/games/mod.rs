//! The games, and the levels that are compiled into the program.

mod erebor;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod trench;

use std::path::Path;

use crate::{
    engine::{Game, Level, LevelError, nearest, printable},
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

pub struct BuiltIn {
    pub name: &'static str,
    pub classic: bool,
    source: &'static [u8],
}

macro_rules! classic {
    ($name:literal) => {
        BuiltIn {
            name: $name,
            classic: true,
            source: include_bytes!(concat!("../../assets/levels/", $name, ".toml")),
        }
    };
}

pub const BUILT_IN: &[BuiltIn] = &[
    classic!("erebor"),
    classic!("trench"),
    classic!("trench-three"),
];

impl BuiltIn {
    pub fn level(&self) -> Level {
        Level::read(Path::new(self.name), self.source, &all()).expect("built-in levels are tested")
    }
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("\"{name}\" is neither a built-in level nor a file: {advice}")]
    Unknown { name: String, advice: String },
    #[error(transparent)]
    Invalid(#[from] LevelError),
}

pub fn open_file(path: &Path) -> Result<Level, LevelError> {
    Level::open(path, &all())
}

/// Finds a level by its built-in name, or else by its path.
pub fn load(name: &Path) -> Result<Level, LoadError> {
    if let Some(built_in) = BUILT_IN.iter().find(|level| name.as_os_str() == level.name) {
        return Ok(built_in.level());
    }
    if matches!(name.try_exists(), Ok(false)) {
        let name = printable(&name.to_string_lossy());
        let advice = match nearest(&name, BUILT_IN.iter().map(|level| level.name)) {
            Some(known) => format!("did you mean \"{known}\"?"),
            None => "`long-odds levels` lists the built-in ones".to_owned(),
        };
        return Err(LoadError::Unknown { name, advice });
    }
    Ok(open_file(name)?)
}

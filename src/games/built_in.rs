//! The levels that are compiled into the program.

use std::{path::Path, sync::LazyLock};

use crate::engine::{Level, LevelFile, LevelId};

/// A level that is compiled into the program, already parsed, with its name and id.
pub struct BuiltIn {
    pub name: &'static str,
    /// Whether this is a classic level. Every other built-in level is part of its game's campaign.
    pub classic: bool,
    pub level: Level,
    pub id: LevelId,
}

/// Embeds the level files that have these names in `assets/levels`.
macro_rules! level_files {
    ($($name:literal)*) => {
        &[$($crate::engine::LevelFile {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/", $name, ".toml")),
        }),*]
    };
}
pub(super) use level_files;

/// Every game's classic levels, and then each campaign in order.
pub static BUILT_IN: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    let games = super::all();
    let read = |file: &LevelFile, classic| {
        let level = Level::read(Path::new(file.name), file.text.as_bytes(), &games)
            .expect("built-in levels are tested");
        BuiltIn {
            name: file.name,
            classic,
            id: level.id(),
            level,
        }
    };
    let classics = games.iter().flat_map(|game| game.levels());
    let campaigns = games.iter().flat_map(|game| game.campaign());
    classics
        .map(|file| read(file, true))
        .chain(campaigns.map(|file| read(file, false)))
        .collect()
});

impl BuiltIn {
    pub fn named(name: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|built_in| built_in.name == name)
    }

    pub fn is_classic(level: &Level) -> bool {
        Self::like(level).is_some_and(|built_in| built_in.classic)
    }

    /// The built-in level that plays the same as `level`, if there is one.
    pub fn like(level: &Level) -> Option<&'static Self> {
        let id = level.id();
        BUILT_IN.iter().find(|built_in| built_in.id == id)
    }
}

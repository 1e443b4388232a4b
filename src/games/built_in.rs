//! The levels that are compiled into the program.

use std::{path::Path, sync::LazyLock};

use crate::engine::{Level, LevelId};

pub struct BuiltIn {
    pub name: &'static str,
    /// If not, it is one of its game's campaign.
    pub classic: bool,
    pub level: Level,
    pub id: LevelId,
}

macro_rules! files {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../assets/levels/", $name, ".toml")))),*]
    };
}

/// The classic levels, and then each campaign in order.
pub static BUILT_IN: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    let classics = files!("erebor" "trench" "trench-three");
    let campaigns = files!(
        "erebor-1" "erebor-2" "erebor-3" "erebor-4" "erebor-5"
        "erebor-6" "erebor-7" "erebor-8" "erebor-9" "erebor-10"
        "trench-1" "trench-2" "trench-3" "trench-4" "trench-5"
        "trench-6" "trench-7" "trench-8" "trench-9" "trench-10"
    );
    let read = |classic| {
        move |(name, source): (&'static str, &'static str)| {
            let level = Level::read(Path::new(name), source.as_bytes(), &super::all())
                .expect("built-in levels are tested");
            BuiltIn {
                name,
                classic,
                id: level.id(),
                level,
            }
        }
    };
    classics
        .map(read(true))
        .into_iter()
        .chain(campaigns.map(read(false)))
        .collect()
});

impl BuiltIn {
    pub fn named(name: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|built_in| built_in.name == name)
    }

    /// The one that plays the same as `level`.
    pub fn like(level: &Level) -> Option<&'static Self> {
        let id = level.id();
        BUILT_IN.iter().find(|built_in| built_in.id == id)
    }
}

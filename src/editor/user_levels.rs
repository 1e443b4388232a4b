//! The player's own levels.

use std::path::{Path, PathBuf};

use crate::{
    engine::{Level, LevelError},
    games,
    history::LEVELS_FOLDER,
    platform::storage,
};

const LONGEST_NAME: usize = 40;

/// The levels are in order of file name. A file that is wrong hides none of the others.
#[derive(Default)]
pub struct UserLevels {
    pub levels: Vec<Level>,
    pub broken: Vec<(PathBuf, LevelError)>,
}

impl UserLevels {
    pub fn survey(home: &Path) -> Self {
        let mut paths: Vec<_> = storage::toml_files(&home.join(LEVELS_FOLDER))
            .filter(|path| storage::is_file(path))
            .collect();
        paths.sort();
        let mut user_levels = Self::default();
        for path in paths {
            match games::open_file(&path) {
                Ok(level) => user_levels.levels.push(level),
                Err(error) => user_levels.broken.push((path, error)),
            }
        }
        user_levels
    }

    /// Only a title's letters and digits go into the name, so it can't lead anywhere else. There is
    /// always a number, since Windows keeps some bare words for devices.
    pub fn free_path(home: &Path, title: &str) -> PathBuf {
        let title: String = title.to_lowercase().chars().take(LONGEST_NAME).collect();
        let words = title
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let name = words.collect::<Vec<_>>().join("-");
        let name = if name.is_empty() { "level" } else { &name };
        (1u64..)
            .map(|number| {
                home.join(LEVELS_FOLDER)
                    .join(format!("{name}-{number}.toml"))
            })
            .find(|path| !storage::exists(path))
            .expect("there is no end of numbers")
    }
}

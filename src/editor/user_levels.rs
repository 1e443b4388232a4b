//! The player's own levels.

use std::path::{Path, PathBuf};

use crate::{
    engine::{Level, LevelError},
    games,
    history::LEVELS_FOLDER,
    platform::storage,
};

const LONGEST_NAME: usize = 40;

/// The player's own levels, in order of file name. Files with errors are listed separately, and
/// don't stop the others from loading.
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

    /// An unused path for a new level with this title. Only the title's letters and digits are
    /// used, so the path can't leave the folder. The name always ends in a number, because Windows
    /// reserves names such as `con` for devices.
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

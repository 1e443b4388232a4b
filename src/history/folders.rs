//! What the player's files are called.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use super::{RunId, checksum::Checksum, practice::Practice};
use crate::platform::storage;

/// Where the player's own levels are, in the home folder.
pub const LEVELS_FOLDER: &str = "levels";

/// The paths of the files and folders inside the player's home folder.
#[derive(Clone)]
pub struct Folders {
    pub home: PathBuf,
}

impl Folders {
    pub fn in_home(home: &Path) -> Self {
        Self {
            home: home.to_owned(),
        }
    }

    pub fn saves(&self) -> PathBuf {
        self.home.join("saves")
    }

    pub fn save(&self, id: &RunId, number: u64) -> PathBuf {
        self.saves().join(format!("{id}.{number}.toml"))
    }

    pub fn lock(&self, id: &RunId) -> PathBuf {
        self.saves().join(format!("{id}.lock"))
    }

    pub fn replays(&self) -> PathBuf {
        self.home.join("replays")
    }

    /// The path of a replay. The name includes the ending's checksum, because undo lets one game
    /// have several endings.
    pub fn replay(&self, id: &RunId, ending: Checksum) -> PathBuf {
        self.replays().join(format!("{id}.{ending}.toml"))
    }

    pub fn index(&self, name: &str) -> PathBuf {
        self.home.join("cache").join(name)
    }

    pub fn play_order(&self) -> PathBuf {
        self.home.join("played.txt")
    }

    pub fn results(&self) -> PathBuf {
        self.home.join("results.txt")
    }

    /// The folder that has a subfolder for each additional kind of record.
    pub fn records(&self) -> PathBuf {
        self.home.join("records")
    }

    pub fn import_lock(&self) -> PathBuf {
        self.home.join("import.lock")
    }

    pub fn practice(&self) -> Practice {
        Practice::in_folder(self.seen())
    }

    pub fn seen(&self) -> PathBuf {
        self.home.join("seen")
    }

    pub fn levels(&self) -> PathBuf {
        self.home.join(LEVELS_FOLDER)
    }

    /// Each game's saves, newest first.
    pub fn all_saves(&self) -> BTreeMap<RunId, Vec<(u64, PathBuf)>> {
        let mut games = BTreeMap::<_, Vec<_>>::new();
        for path in storage::toml_files(&self.saves()) {
            let (id, number) = name_parts(&path);
            games.entry(id).or_default().push((number, path));
        }
        games
            .values_mut()
            .for_each(|saves| saves.sort_by(|a, b| b.cmp(a)));
        games
    }

    pub fn saves_of(&self, id: &RunId) -> Vec<(u64, PathBuf)> {
        self.all_saves().remove(id).unwrap_or_default()
    }

    /// Deletes the temporary files that are left if the program is killed while saving this game.
    pub fn remove_half_written(&self, id: &RunId) {
        let prefix = format!(".{id}.");
        for path in storage::files(&self.saves()).filter(|path| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with(&prefix))
        }) {
            storage::remove(&path);
        }
    }
}

/// Splits a file name into the game's id and the save's number. A name with no number, such as one
/// that the player chose, counts as save 0.
pub fn name_parts(path: &Path) -> (RunId, u64) {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = stem.rsplit_once('.').and_then(|(id, suffix)| {
        // A replay has its ending's check value where a save has its number.
        let is_ending = suffix.len() == 8 && suffix.parse::<Checksum>().is_ok();
        Some((id, suffix.parse().ok().or(is_ending.then_some(0))?))
    });
    let (id, number) = numbered.unwrap_or((&stem, 0));
    (RunId(id.to_owned()), number)
}

pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

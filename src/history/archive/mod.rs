//! Exports all of a player's progress to one file, and imports such a file into another home
//! folder. `docs/saves.md` describes the format.

mod export;
mod file;
mod games;
mod import;
mod texts;

use std::path::Path;

pub use export::export;
pub use file::is_meant;
pub use import::{Import, ImportReport, ImportStep};

use super::{RecordKind, folders::Folders};
use crate::{engine::printable, platform::storage::Wanted};

/// Why an export or an import failed, worded for the player.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ArchiveError(String);

/// The files that an export reads. An import reads the same files in its first step.
pub fn wants(home: Option<&Path>) -> Vec<Wanted> {
    let Ok(folders) = folders_in(home) else {
        return Vec::new();
    };
    let grades = RecordKind::Grades.folder(&folders.home);
    let whole = [folders.saves(), folders.replays(), folders.seen(), grades].map(Wanted::Folder);
    whole
        .into_iter()
        .chain([Wanted::File(folders.results())])
        .collect()
}

fn folders_in(home: Option<&Path>) -> Result<Folders, ArchiveError> {
    let missing = || ArchiveError("there is no home folder; set LONG_ODDS_HOME".to_owned());
    home.map(Folders::in_home).ok_or_else(missing)
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

//! The small files that are kept beside the games. Each is written once, and an import merges them by their text.

use std::path::{Path, PathBuf};

use super::folders::Folders;

/// A kind of record. Each has a folder under `records/`.
#[derive(Clone, Copy)]
pub enum RecordKind {
    Grades,
    Attempts,
    Challenges,
}

impl RecordKind {
    pub fn folder(self, home: &Path) -> PathBuf {
        Folders::in_home(home).records().join(match self {
            Self::Grades => "grades",
            Self::Attempts => "attempts",
            Self::Challenges => "challenges",
        })
    }
}

/// One record, ready to be written.
pub struct KeptRecord {
    pub kind: RecordKind,
    /// The file's name. It is never made from anything that a player typed.
    pub name: String,
    pub text: String,
}

//! The progress file's format.

use std::{collections::BTreeMap, path::Path};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{decode, printable},
    platform::storage,
};

pub const FORMAT: u64 = 1;
pub const MAX_BYTES: u64 = 256 << 20;

/// The files of one folder, as a map from file name to text.
pub type FolderTexts = BTreeMap<String, String>;

/// The contents of a progress file: the text of each file in a player's home that is exported.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Archive {
    pub long_odds_progress: u64,
    pub saves: FolderTexts,
    pub replays: FolderTexts,
    pub levels: FolderTexts,
    pub seen: FolderTexts,
    /// The text of `played.txt`.
    pub played: String,
    /// The text of `results.txt`.
    pub results: String,
    /// Other kinds of record, by the name of the kind. Kinds that this version doesn't use are
    /// still imported and exported.
    pub records: BTreeMap<String, FolderTexts>,
}

#[derive(Deserialize)]
struct ArchiveHeading {
    long_odds_progress: u64,
}

impl Archive {
    /// Reads and checks a progress file. The error is worded to follow the file's name in a
    /// sentence.
    pub fn open(path: &Path) -> Result<Self, String> {
        let bytes =
            storage::read(path, MAX_BYTES).map_err(|error| format!("can't be read: {error}"))?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err("is larger than 256 MiB, the limit for a progress file".to_owned());
        }
        let damaged =
            |why: String| format!("is damaged, or is not a progress file: {}", printable(&why));
        let text = decode(&bytes).map_err(|_| damaged("it is not text".to_owned()))?;
        let heading: ArchiveHeading =
            serde_json::from_str(&text).map_err(|error| damaged(error.to_string()))?;
        if heading.long_odds_progress > FORMAT {
            return Err("is from a newer version of Long Odds: update to import it".to_owned());
        }
        let archive: Self =
            serde_json::from_str(&text).map_err(|error| damaged(error.to_string()))?;
        if let Some(name) = archive.names().find(|name| is_path(name)) {
            return Err(damaged(format!("\"{name}\" is not a plain file name")));
        }
        Ok(archive)
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        let folders = [&self.saves, &self.replays, &self.levels, &self.seen];
        let folders = folders.into_iter().chain(self.records.values());
        folders.flat_map(BTreeMap::keys).chain(self.records.keys())
    }
}

/// Whether `name` is a path rather than a plain file name. A real export never contains one.
fn is_path(name: &str) -> bool {
    name.contains('/') || ["", ".", ".."].contains(&name)
}

/// Whether the file looks like a progress file, even a damaged one. It does if it begins with a
/// brace, which a level or a replay never does.
pub fn is_meant(path: &Path) -> bool {
    const ENOUGH_BYTES: u64 = 63;
    let start = storage::read(path, ENOUGH_BYTES).unwrap_or_default();
    let (start, ..) = encoding_rs::UTF_8.decode(&start);
    start.trim_start().starts_with('{')
}

pub fn read_text(path: &Path) -> Option<String> {
    decode(&storage::read(path, MAX_BYTES).ok()?).ok()
}

//! Remembers what each save and replay holds, so that a start needn't read them all again.
//!
//! It is only a cache. If it is missing, damaged or out of date, the files themselves are read.

use std::{collections::HashMap, path::Path};

use serde::{Deserialize, Serialize};

use super::{Stars, Summary};
use crate::{
    engine::Deeds,
    platform::storage::{self, FileStamp},
};

/// Change this heading whenever the way a file is summarised changes, so that old indexes are
/// ignored. That includes a change to the order of an expedition's feats, pairs or guide.
const HEADING: &str = concat!("Long Odds index 3 ", env!("CARGO_PKG_VERSION"));
const MAX_BYTES: u64 = 1 << 30;

/// The cached summary, stars and deeds of one file. The stamp shows whether the file has changed since.
#[derive(Clone, Serialize, Deserialize)]
pub struct IndexEntry {
    pub stamp: FileStamp,
    pub summary: Summary,
    pub stars: Stars,
    pub deeds: Deeds,
}

/// The entries of one folder, by file name.
pub type FolderIndex = HashMap<String, IndexEntry>;

pub fn read(path: &Path) -> Option<FolderIndex> {
    let text = String::from_utf8(storage::read(path, MAX_BYTES).ok()?).ok()?;
    let (heading, json) = text.split_once('\n')?;
    serde_json::from_str(json)
        .ok()
        .filter(|_| heading == heading_of(json))
}

/// Writes the index. A failure isn't reported, because a missing index only makes the next start
/// slower.
pub fn write(path: &Path, index: &FolderIndex) {
    let json = serde_json::to_string(index).expect("an index has only string keys");
    storage::write(path, &format!("{}\n{json}", heading_of(&json))).ok();
}

fn heading_of(json: &str) -> String {
    format!("{HEADING} {:08x}", crc32fast::hash(json.as_bytes()))
}

//! Merges files that are compared by their text alone, such as levels. It also picks names for the
//! files that an import adds.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use super::file::{FolderTexts, read_text};
use crate::{
    history::folders::file_name,
    platform::{System, storage},
};

/// A stem of this length leaves room for a number and an extension on every system.
const MAX_STEM_BYTES: usize = 160;
const MAX_EXTENSION_BYTES: usize = 32;

/// The files that an import is going to write.
#[derive(Default)]
pub struct NewFiles {
    pub files: Vec<(PathBuf, String)>,
    /// Their paths in lower case, since some systems ignore the case.
    taken: HashSet<String>,
}

impl NewFiles {
    /// Plans to write a file. If its name is taken, a checksum of its text is added to the name.
    pub fn add(&mut self, folder: &Path, name: &str, text: String) {
        let (stem, extension) = usable_name(name);
        let mark = crc32fast::hash(text.as_bytes());
        let others = (0..).map(|more| format!("{stem}-{:08x}{extension}", mark.wrapping_add(more)));
        let path = [format!("{stem}{extension}")]
            .into_iter()
            .chain(others)
            .map(|name| folder.join(name))
            .find(|path| {
                !storage::exists(path) && self.taken.insert(path.to_string_lossy().to_lowercase())
            })
            .expect("there is no end of numbers");
        self.files.push((path, text));
    }

    /// Adds each incoming text that the folder doesn't already hold under any name. Returns the
    /// number added.
    pub fn add_missing(&mut self, folder: &Path, incoming: FolderTexts) -> usize {
        if incoming.is_empty() {
            return 0;
        }
        let mut own = HashMap::<_, Vec<_>>::new();
        for path in storage::files(folder).filter(|path| storage::is_file(path)) {
            if let Some(text) = read_text(&path) {
                own.entry(with_plain_line_ends(&text))
                    .or_default()
                    .push(file_name(&path));
            }
        }
        let mut theirs = HashMap::<_, Vec<_>>::new();
        for (name, text) in incoming {
            theirs
                .entry(with_plain_line_ends(&text))
                .or_default()
                .push((name, text));
        }
        // A player may keep the same text under several names. Add only enough copies to match the
        // device that has more.
        let mut missing = Vec::new();
        for (plain, mut copies) in theirs {
            let own_names = own.remove(&plain).unwrap_or_default();
            let wanted = copies.len().saturating_sub(own_names.len());
            copies.retain(|(name, _)| !own_names.contains(name));
            missing.extend(copies.into_iter().take(wanted));
        }
        missing.sort();
        let count = missing.len();
        for (name, text) in missing {
            self.add(folder, &name, text);
        }
        count
    }
}

fn with_plain_line_ends(text: &str) -> String {
    Vec::from_iter(text.lines()).join("\n")
}

/// Changes a file name from another system into one that this system accepts.
pub fn usable(name: &str) -> String {
    let (stem, extension) = usable_name(name);
    stem + &extension
}

/// The name's stem, and its extension with the dot.
fn usable_name(name: &str) -> (String, String) {
    let is_awkward = |c: char| c == '\\' || c.is_control() || System::THIS.forbids_character(c);
    let mut name = name.replace(is_awkward, "_");
    if System::THIS.forbids_name(&name).is_some() {
        name = format!("_{}", name.trim_end_matches(['.', ' ']));
    }
    let dot = name
        .rfind('.')
        .filter(|dot| name.len() - dot <= MAX_EXTENSION_BYTES);
    let (stem, extension) = name.split_at(dot.unwrap_or(name.len()));
    let stem = &stem[..stem.floor_char_boundary(MAX_STEM_BYTES)];
    (stem.to_owned(), extension.to_owned())
}

//! Writes a player's progress to one file.

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
};

use super::{
    ArchiveError,
    file::{Archive, FORMAT, FolderTexts, MAX_BYTES, read_text},
    folders_in, shown,
};
use crate::{
    history::{Store, folders::file_name},
    platform::storage,
};

/// Writes the progress file, and returns a message for the player. The file includes games that are
/// only in memory because saving them failed.
pub fn export(store: &Store, to: &Path) -> Result<String, ArchiveError> {
    let folders = folders_in(store.home())?;
    let mut gatherer = Gatherer {
        unwritten: store.unwritten_files().collect(),
        left_out: Vec::new(),
    };
    let of_unwritten = gatherer
        .unwritten
        .iter()
        .filter_map(|(path, _)| path.parent());
    let of_unwritten = of_unwritten.filter(|folder| folder.starts_with(folders.records()));
    let mut kinds = BTreeSet::from_iter(of_unwritten.map(Path::to_owned));
    kinds.extend(storage::folders(&folders.records()));
    let archive = Archive {
        long_odds_progress: FORMAT,
        saves: gatherer.texts(&folders.saves(), storage::is_toml),
        replays: gatherer.texts(&folders.replays(), storage::is_toml),
        levels: gatherer.texts(&folders.levels(), storage::is_toml),
        seen: gatherer.texts(&folders.seen(), |_| true),
        played: read_text(&folders.play_order()).unwrap_or_default(),
        results: read_text(&folders.results()).unwrap_or_default(),
        records: kinds
            .into_iter()
            .map(|kind| (file_name(&kind), gatherer.texts(&kind, |_| true)))
            .collect(),
    };
    let json = serde_json::to_string_pretty(&archive).expect("it has only string keys");
    let written = match json.len() as u64 {
        ..=MAX_BYTES => storage::overwrite(to, &json),
        _ => Err(io::Error::other("it would pass the limit of 256 MiB")),
    };
    written.map_err(|error| ArchiveError(format!("{} can't be written: {error}", shown(to))))?;
    let left_out = gatherer.left_out.iter();
    let left_out = left_out.map(|path| format!(" {} can't be read, and is left out.", shown(path)));
    Ok(format!(
        "Your progress is saved as {}.{}",
        shown(to),
        String::from_iter(left_out)
    ))
}

struct Gatherer {
    unwritten: Vec<(PathBuf, String)>,
    left_out: Vec<PathBuf>,
}

impl Gatherer {
    fn texts(&mut self, folder: &Path, is_wanted: fn(&Path) -> bool) -> FolderTexts {
        let mut texts = FolderTexts::new();
        for path in storage::files(folder).filter(|path| is_wanted(path) && storage::is_file(path))
        {
            let Some(text) = read_text(&path) else {
                self.left_out.push(path);
                continue;
            };
            // Two names that aren't Unicode can come out as the same text.
            let mut name = file_name(&path);
            while texts.contains_key(&name) {
                name.insert(0, '_');
            }
            texts.insert(name, text);
        }
        let unwritten = self
            .unwritten
            .iter()
            .filter(|(path, _)| path.starts_with(folder));
        texts.extend(unwritten.map(|(path, text)| (file_name(path), text.clone())));
        texts
    }
}

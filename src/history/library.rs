//! Which games are on the disk.

use std::{
    cmp::Reverse,
    collections::HashSet,
    path::{Path, PathBuf},
};

use bevy::prelude::World;

use super::{
    Record, Replay, RunId, Stars, Summary,
    file::{ReplayFault, read_bytes},
    folders::{Folders, name_parts},
    index,
    index::{FolderIndex, IndexEntry},
    order::PlayOrder,
    records,
    run::daily_date,
};
use crate::{engine::LevelId, games::expedition, platform::storage};

/// A first survey writes the index after this many files, and then each time that the count doubles,
/// so that little of it is done twice if the program ends meanwhile.
const FIRST_CHECKPOINT: usize = 512;

#[derive(Clone)]
pub struct SavedRun {
    pub id: RunId,
    pub path: PathBuf,
    pub summary: Summary,
    pub stars: Stars,
    /// A game that was begun later has a higher number, whatever the clock said.
    pub begun: usize,
}

/// The player's games, the last played first.
#[derive(Default)]
pub struct Library {
    pub unfinished: Vec<SavedRun>,
    pub finished: Vec<SavedRun>,
    pub records: Vec<Record>,
    /// What is wrong with each file that can't be read.
    pub unreadable: Vec<String>,
    /// The games of daily runs, in the order that they were begun.
    pub dailies: Vec<SavedRun>,
    /// The built-in expeditions that came home without help, the richest first.
    pub hauls: Vec<SavedRun>,
}

impl Library {
    pub fn record(&self, level: LevelId) -> Option<&Record> {
        self.records.iter().find(|record| record.level == level)
    }

    pub fn stars(&self, level: LevelId) -> Stars {
        self.record(level)
            .map(|record| record.stars)
            .unwrap_or_default()
    }

    /// A save or a replay that holds this level.
    pub fn file_of(&self, level: LevelId) -> Option<&Path> {
        let mut runs = self.finished.iter().chain(&self.unfinished);
        runs.find(|run| run.summary.level == level)
            .map(|run| &*run.path)
    }
}

/// Reads the library, by way of the index.
pub struct LibraryReader {
    folders: Option<Folders>,
    saves: Option<FolderIndex>,
    replays: Option<FolderIndex>,
}

impl LibraryReader {
    pub fn new(home: Option<&Path>) -> Self {
        Self {
            folders: home.map(Folders::in_home),
            saves: None,
            replays: None,
        }
    }

    pub fn survey(&mut self) -> Library {
        let mut library = Library::default();
        let Some(folders) = &self.folders else {
            return library;
        };
        let order = PlayOrder::read(&folders.play_order());
        let mut survey = |name, folder, known| {
            survey_folder(
                folders,
                name,
                folder,
                known,
                &order,
                &mut library.unreadable,
            )
        };
        library.unfinished = survey("saves", folders.saves(), &mut self.saves);
        library.finished = survey("replays", folders.replays(), &mut self.replays);

        // Of a game's saves, only the newest that can be read is listed.
        let mut listed = HashSet::new();
        library
            .unfinished
            .sort_by_cached_key(|run| Reverse(name_parts(&run.path).1));
        library
            .unfinished
            .retain(|run| listed.insert(run.id.clone()));
        for runs in [&mut library.unfinished, &mut library.finished] {
            runs.sort_by_cached_key(|run| Reverse((order.of(&run.id).1, run.summary.saved)));
        }
        library.records = records::tally(library.finished.iter().rev());
        let counts =
            |Summary {
                 haul, aids, origin, ..
             }: &Summary| haul.is_some() && aids.is_empty() && origin.is_some();
        library.hauls = library
            .finished
            .iter()
            .filter(|run| counts(&run.summary))
            .cloned()
            .collect();
        library
            .hauls
            .sort_by_key(|run| (Reverse(run.summary.haul), run.begun));
        let all = library.finished.iter().chain(&library.unfinished);
        library.dailies = all
            .filter(|run| daily_date(run.summary.origin.as_deref()).is_some())
            .cloned()
            .collect();
        library
            .dailies
            .sort_by_cached_key(|run| (run.begun, run.id.began(), run.summary.saved));
        library
    }
}

fn survey_folder(
    folders: &Folders,
    name: &str,
    folder: PathBuf,
    known: &mut Option<FolderIndex>,
    order: &PlayOrder,
    unreadable: &mut Vec<String>,
) -> Vec<SavedRun> {
    let index_path = folders.index(name);
    let known = known.get_or_insert_with(|| index::read(&index_path).unwrap_or_default());
    let (mut runs, mut present, mut read) = (Vec::new(), HashSet::new(), 0);
    for (path, stamp) in storage::stamped_toml_files(&folder) {
        let file = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        if known.get(&file).is_none_or(|entry| entry.stamp != stamp) {
            let (summary, stars) = match judge(&path) {
                Ok(judged) => judged,
                // Another copy may have just replaced it with a newer one.
                Err(_) if !storage::exists(&path) => continue,
                Err(fault) => {
                    unreadable.push(fault.in_file(&path).to_string());
                    continue;
                }
            };
            // A game from before help was noted, or from another machine, counts too.
            if !summary.aids.is_empty() {
                folders.rehearsals().note_help(summary.level, summary.seed);
            }
            known.insert(
                file.clone(),
                IndexEntry {
                    stamp,
                    summary,
                    stars,
                },
            );
            read += 1;
            if read >= FIRST_CHECKPOINT && read.is_power_of_two() {
                index::write(&index_path, known);
            }
        }
        let (IndexEntry { summary, stars, .. }, id) = (known[&file].clone(), name_parts(&path).0);
        runs.push(SavedRun {
            begun: order.of(&id).0,
            id,
            path,
            summary,
            stars,
        });
        present.insert(file);
    }
    if read > 0 || present.len() < known.len() {
        known.retain(|file, _| present.contains(file));
        index::write(&index_path, known);
    }
    runs
}

/// Only playing a game through shows whether its feat was done, and what it brought home.
fn judge(path: &Path) -> Result<(Summary, Stars), ReplayFault> {
    let replay = Replay::parse(&read_bytes(path)?)?;
    let mut summary = replay.summary.clone();
    if !summary.is_won()
        || (replay.level.feat.is_none() && expedition::theme_of(replay.level.game).is_none())
    {
        return Ok((summary, Stars::default()));
    }
    let world = &mut World::new();
    let run = replay.verify(world)?;
    summary.haul = expedition::journey(world).map(|journey| journey.loot());
    Ok((
        summary,
        Stars::earned(&run, world, || run.level.par_now(run.seed)),
    ))
}

//! Which games are on the disk.

use serde::{Deserialize, Serialize};
use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use bevy::prelude::World;

use super::{
    Record, Replay, RunId, Stars, Summary,
    file::{ReplayFault, read_bytes},
    folders::{Folders, file_name, name_parts},
    index,
    index::{FolderIndex, IndexEntry},
    order::PlayOrder,
    records,
    run::daily_date,
};
use crate::{
    engine::LevelId,
    games::expedition,
    platform::storage::{self, FileStamp},
};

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
    judged: HashMap<PathBuf, IndexEntry>,
}

impl LibraryReader {
    pub fn new(home: Option<&Path>) -> Self {
        Self {
            folders: home.map(Folders::in_home),
            saves: None,
            replays: None,
            judged: HashMap::new(),
        }
    }

    /// The games that the index lacks, for a caller who can't wait while they are played through.
    pub fn unjudged(&mut self) -> Vec<UnjudgedFile> {
        let mut unjudged = Vec::new();
        for (folder, _, known) in self.indices() {
            for (path, stamp) in storage::stamped_toml_files(&folder) {
                if known
                    .get(&file_name(&path))
                    .is_none_or(|entry| entry.stamp != stamp)
                {
                    unjudged.extend(read_bytes(&path).map(|bytes| UnjudgedFile {
                        path,
                        stamp,
                        bytes,
                    }));
                }
            }
        }
        unjudged
    }

    /// Spares the next survey these files.
    pub fn learn(&mut self, judged: Vec<JudgedFile>) {
        self.judged.extend(
            judged
                .into_iter()
                .map(|JudgedFile(path, entry)| (path, entry)),
        );
    }

    /// The folders of saves and of replays, each with its index's path and its index.
    fn indices(&mut self) -> impl Iterator<Item = (PathBuf, PathBuf, &mut FolderIndex)> {
        let both = self.folders.as_ref().map(|folders| {
            [
                (folders.saves(), folders.index("saves"), &mut self.saves),
                (
                    folders.replays(),
                    folders.index("replays"),
                    &mut self.replays,
                ),
            ]
        });
        both.into_iter().flatten().map(|(folder, path, known)| {
            let known = known.get_or_insert_with(|| index::read(&path).unwrap_or_default());
            (folder, path, known)
        })
    }

    pub fn survey(&mut self) -> Library {
        let mut library = Library::default();
        let Some(folders) = self.folders.clone() else {
            return library;
        };
        let (order, mut judged) = (
            PlayOrder::read(&folders.play_order()),
            std::mem::take(&mut self.judged),
        );
        for (index, runs) in self
            .indices()
            .zip([&mut library.unfinished, &mut library.finished])
        {
            *runs = survey_folder(
                &folders,
                index,
                &mut judged,
                &order,
                &mut library.unreadable,
            );
        }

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
    (folder, index_path, known): (PathBuf, PathBuf, &mut FolderIndex),
    judged: &mut HashMap<PathBuf, IndexEntry>,
    order: &PlayOrder,
    unreadable: &mut Vec<String>,
) -> Vec<SavedRun> {
    let (mut runs, mut present, mut read) = (Vec::new(), HashSet::new(), 0);
    for (path, stamp) in storage::stamped_toml_files(&folder) {
        let file = file_name(&path);
        if known.get(&file).is_none_or(|entry| entry.stamp != stamp) {
            let learnt = judged.remove(&path).filter(|entry| entry.stamp == stamp);
            let (summary, stars) = match learnt.map_or_else(
                || judge(&read_bytes(&path)?),
                |entry| Ok((entry.summary, entry.stars)),
            ) {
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

#[derive(Serialize, Deserialize)]
pub struct UnjudgedFile {
    path: PathBuf,
    stamp: FileStamp,
    bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct JudgedFile(PathBuf, IndexEntry);

impl UnjudgedFile {
    /// What is wrong with a file is left for the survey to report.
    pub fn judge(self) -> Option<JudgedFile> {
        let (summary, stars) = judge(&self.bytes).ok()?;
        Some(JudgedFile(
            self.path,
            IndexEntry {
                stamp: self.stamp,
                summary,
                stars,
            },
        ))
    }
}

/// Only playing a game through shows whether its feat was done, and what it brought home.
fn judge(bytes: &[u8]) -> Result<(Summary, Stars), ReplayFault> {
    let replay = Replay::parse(bytes)?;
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

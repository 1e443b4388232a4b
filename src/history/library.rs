//! Which games are on the disk, and what their files are called.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
};

use bevy::prelude::World;

use super::{
    Replay, RunId, Stars,
    checksum::Checksum,
    file::{ReplayFault, Summary, read_bytes},
    records::{
        Record, {self},
    },
};
use crate::{
    engine::{Level, LevelId},
    platform::storage,
};

#[derive(Clone)]
pub(super) struct Folders {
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

    fn replays(&self) -> PathBuf {
        self.home.join("replays")
    }

    /// With undo, one game can have several endings.
    pub fn replay(&self, id: &RunId, ending: Checksum) -> PathBuf {
        self.replays().join(format!("{id}.{ending}.toml"))
    }

    /// Each game's saves, newest first.
    fn all_saves(&self) -> BTreeMap<RunId, Vec<(u64, PathBuf)>> {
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

    /// The last played first. A save that can't be read is dated by its file.
    pub fn games_by_recency(&self) -> Vec<RunId> {
        let saved = |path: &Path| {
            summarise(path)
                .map(|summary| summary.saved)
                .ok()
                .or_else(|| storage::modified(path))
        };
        let mut games: Vec<_> = self
            .all_saves()
            .into_iter()
            .map(|(id, saves)| (Reverse(saved(&saves[0].1)), id))
            .collect();
        games.sort();
        games.into_iter().map(|(_, id)| id).collect()
    }

    /// Clears away what a program that was killed while saving this game left behind.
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

/// A file that someone has put here under a name of their own is a game's save number 0.
fn name_parts(path: &Path) -> (RunId, u64) {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = stem
        .rsplit_once('.')
        .and_then(|(id, number)| Some((id, number.parse().ok()?)));
    let (id, number) = numbered.unwrap_or((&stem, 0));
    (RunId(id.to_owned()), number)
}

fn summarise(path: &Path) -> Result<Summary, String> {
    let replay = read_bytes(path).and_then(|bytes| Replay::parse(&bytes));
    replay
        .map(|replay| replay.summary)
        .map_err(|fault| fault.in_file(path).to_string())
}

/// Only playing a game through shows whether its feat was done.
fn judge(path: &Path) -> Result<(Summary, Stars), String> {
    let judged = || {
        let replay = Replay::parse(&read_bytes(path)?)?;
        let summary = replay.summary.clone();
        if !summary.is_won() || summary.level.feat.is_none() {
            return Ok((summary, Stars::default()));
        }
        let world = &mut World::new();
        let run = replay.verify(world)?;
        Ok((
            summary,
            Stars::earned(&run, world, || run.level.par_now(run.seed)),
        ))
    };
    judged().map_err(|fault: ReplayFault| fault.in_file(path).to_string())
}

#[derive(Clone)]
pub struct SavedRun {
    pub id: RunId,
    pub path: PathBuf,
    pub summary: Summary,
    pub stars: Stars,
}

/// The player's games, the last played first.
#[derive(Default)]
pub struct Library {
    pub unfinished: Vec<SavedRun>,
    pub finished: Vec<SavedRun>,
    pub records: Vec<Record>,
    /// What is wrong with each file that can't be read.
    pub unreadable: Vec<String>,
}

impl Library {
    /// The level of each game.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.unfinished
            .iter()
            .chain(&self.finished)
            .map(|run| &run.summary.level)
    }

    pub fn record(&self, level: LevelId) -> Option<&Record> {
        self.records.iter().find(|record| record.level == level)
    }

    pub fn stars(&self, level: LevelId) -> Stars {
        self.record(level)
            .map(|record| record.stars)
            .unwrap_or_default()
    }
}

/// Reads the library. It remembers the replays that it has read, which may be thousands.
pub struct LibraryReader {
    folders: Option<Folders>,
    replays: HashMap<(PathBuf, Option<jiff::Timestamp>), Result<(Summary, Stars), String>>,
}

impl LibraryReader {
    pub fn new(home: Option<&Path>) -> Self {
        Self {
            folders: home.map(Folders::in_home),
            replays: HashMap::new(),
        }
    }

    pub fn survey(&mut self) -> Library {
        let Some(folders) = &self.folders else {
            return Library::default();
        };
        let mut library = Library::default();
        for (id, saves) in folders.all_saves() {
            let mut newest = None;
            for (_, path) in saves {
                match summarise(&path) {
                    Ok(summary) => {
                        newest = newest.or(Some(SavedRun {
                            id: id.clone(),
                            path,
                            summary,
                            stars: Stars::default(),
                        }))
                    }
                    // Another copy may have just replaced it with a newer one.
                    Err(_) if !storage::exists(&path) => {}
                    Err(fault) => library.unreadable.push(fault),
                }
            }
            library.unfinished.extend(newest);
        }
        for path in storage::toml_files(&folders.replays()) {
            match self
                .replays
                .entry((path.clone(), storage::modified(&path)))
                .or_insert_with(|| judge(&path))
                .clone()
            {
                Ok((summary, stars)) => library.finished.push(SavedRun {
                    id: name_parts(&path).0,
                    stars,
                    path,
                    summary,
                }),
                Err(fault) => library.unreadable.push(fault),
            }
        }
        for entries in [&mut library.unfinished, &mut library.finished] {
            entries.sort_by_key(|entry| Reverse(entry.summary.saved));
        }
        library.records = records::tally(library.finished.iter().rev());
        library
    }
}

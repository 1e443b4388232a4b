//! Finds which games are on the disk. It reads only the files that the index doesn't know yet.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use bevy::prelude::World;
use serde::{Deserialize, Serialize};

use super::{
    Library, Replay, SavedRun, Stars,
    file::{ReplayFault, read_bytes},
    folders::{Folders, file_name},
    index::{self, FolderIndex, IndexEntry},
    order::PlayOrder,
    results::Results,
};
use crate::{
    engine::Deeds,
    platform::storage::{self, FileStamp, Wanted},
};

/// A long survey saves the index after this many files, and again each time the count doubles. If
/// the program ends partway, the next start then has less to redo.
const FIRST_CHECKPOINT: usize = 512;
/// The index is rewritten only when more than one entry in this many has changed. Writing a large
/// index takes longer than reading a few games again.
const OUTDATED_SHARE: usize = 1000;

/// Reads the library, by way of the index.
pub struct LibraryReader(Option<Shelves>);

struct Shelves {
    folders: Folders,
    saves: Shelf,
    replays: Shelf,
}

impl LibraryReader {
    pub fn new(home: Option<&Path>) -> Self {
        Self(home.map(Folders::in_home).map(|folders| Shelves {
            saves: Shelf::new(folders.saves(), folders.index("saves")),
            replays: Shelf::new(folders.replays(), folders.index("replays")),
            folders,
        }))
    }

    /// The files that [`Self::unjudged`] reads.
    pub fn wants_to_list(&self) -> Vec<Wanted> {
        let wants = |Shelves { saves, replays, .. }: &Shelves| {
            [
                Wanted::Folder(saves.folder.clone()),
                Wanted::Names(replays.folder.clone()),
                Wanted::File(saves.index_path.clone()),
                Wanted::File(replays.index_path.clone()),
            ]
        };
        self.0.iter().flat_map(wants).collect()
    }

    /// The files that [`Self::survey`] reads, in addition to those of [`Self::wants_to_list`].
    pub fn wants_to_survey(&self) -> Vec<Wanted> {
        let results = self.0.iter().map(|shelves| shelves.folders.results());
        results.map(Wanted::File).collect()
    }

    /// Lists the files that aren't in the index yet. A caller that must not block can have them
    /// judged in the background, and pass the results to [`Self::learn`].
    pub fn unjudged(&mut self) -> Vec<(PathBuf, FileStamp)> {
        let mut unjudged = Vec::new();
        for shelf in self
            .0
            .iter_mut()
            .flat_map(|all| [&mut all.saves, &mut all.replays])
        {
            let files = storage::stamped_toml_files(&shelf.folder);
            unjudged.extend(files.filter(|(path, stamp)| !shelf.knows(path, *stamp)));
        }
        unjudged
    }

    /// Adds these files to the index, so that the next survey doesn't have to read them.
    pub fn learn(&mut self, judged: Vec<JudgedFile>) {
        let Some(shelves) = &mut self.0 else { return };
        for JudgedFile(path, entry) in judged {
            let shelf = match path.starts_with(&shelves.saves.folder) {
                true => &mut shelves.saves,
                false => &mut shelves.replays,
            };
            shelf.learn(&shelves.folders, &path, entry);
        }
    }

    pub fn survey(&mut self) -> Library {
        let Some(Shelves {
            folders,
            saves,
            replays,
        }) = &mut self.0
        else {
            return Library::default();
        };
        // When a game ends, it writes its replay, then its result, and then deletes its saves. We
        // read results, then saves, then replays. That way a game that ends during the survey is
        // never mistaken for a deleted one.
        let results = Results::read(&folders.results());
        let order = PlayOrder::read(&folders.play_order());
        let mut unreadable = Vec::new();
        let saves = saves.survey(folders, &order, &mut unreadable);
        let replays = replays.survey(folders, &order, &mut unreadable);
        Library {
            unreadable,
            ..Library::new(saves, replays, &results, &order)
        }
    }
}

/// One folder of games, with its index.
struct Shelf {
    folder: PathBuf,
    index_path: PathBuf,
    /// The index, which is read from disk when it is first needed.
    index: Option<FolderIndex>,
    /// The number of changes since the index was last written.
    changes: usize,
    /// The number of files that have been judged since the program started.
    judged: usize,
}

impl Shelf {
    fn new(folder: PathBuf, index_path: PathBuf) -> Self {
        Self {
            folder,
            index_path,
            index: None,
            changes: 0,
            judged: 0,
        }
    }

    fn index(&mut self) -> &mut FolderIndex {
        self.index
            .get_or_insert_with(|| index::read(&self.index_path).unwrap_or_default())
    }

    fn knows(&mut self, path: &Path, stamp: FileStamp) -> bool {
        let entry = self.index().get(&file_name(path));
        entry.is_some_and(|entry| entry.stamp == stamp)
    }

    fn learn(&mut self, folders: &Folders, path: &Path, entry: IndexEntry) {
        folders.practice().note_file(&entry.summary);
        self.index().insert(file_name(path), entry);
        self.changes += 1;
        self.judged += 1;
        if self.judged >= FIRST_CHECKPOINT && self.judged.is_power_of_two() {
            self.write_index();
        }
    }

    fn write_index(&mut self) {
        index::write(&self.index_path.clone(), self.index());
        self.changes = 0;
    }

    fn survey(
        &mut self,
        folders: &Folders,
        order: &PlayOrder,
        unreadable: &mut Vec<String>,
    ) -> Vec<SavedRun> {
        let mut runs = Vec::new();
        let mut present = HashSet::new();
        for (path, stamp) in storage::stamped_toml_files(&self.folder) {
            if !self.knows(&path, stamp) {
                match UnjudgedFile::read(path.clone(), stamp).and_then(|file| file.entry()) {
                    Ok(entry) => self.learn(folders, &path, entry),
                    Err(fault) => {
                        // Another copy of the program may have just replaced it with a newer one.
                        unreadable.extend(
                            storage::exists(&path).then(|| fault.in_file(&path).to_string()),
                        );
                        continue;
                    }
                }
            }
            let name = file_name(&path);
            let IndexEntry {
                summary,
                stars,
                deeds,
                ..
            } = self.index()[&name].clone();
            runs.push(SavedRun::new(path, summary, (stars, deeds), order));
            present.insert(name);
        }
        self.changes += self.index().len() - present.len();
        self.index().retain(|name, _| present.contains(name));
        if self.changes > self.index().len() / OUTDATED_SHARE {
            self.write_index();
        }
        runs
    }
}

/// A game's file that has been read, but not yet played through.
#[derive(Serialize, Deserialize)]
pub struct UnjudgedFile {
    path: PathBuf,
    stamp: FileStamp,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

/// A game's file that has been examined, with the entry to store for it in the index.
#[derive(Serialize, Deserialize)]
pub struct JudgedFile(PathBuf, IndexEntry);

impl UnjudgedFile {
    pub fn read(path: PathBuf, stamp: FileStamp) -> Result<Self, ReplayFault> {
        read_bytes(&path).map(|bytes| Self { path, stamp, bytes })
    }

    /// Works out the file's index entry. Returns `None` for a bad file, whose fault the survey
    /// reports later.
    pub fn judge(self) -> Option<JudgedFile> {
        let entry = self.entry().ok()?;
        Some(JudgedFile(self.path, entry))
    }

    /// Only playing a game through shows whether its feat was done, how far it got and what it brought home.
    fn entry(&self) -> Result<IndexEntry, ReplayFault> {
        let replay = Replay::parse(&self.path, &self.bytes)?;
        let mut summary = replay.summary.clone();
        let mut stars = Stars::default();
        let mut deeds = Deeds::default();
        let expedition = replay.level.game.expedition();
        if (summary.is_over() && expedition.is_some())
            || (summary.is_won() && replay.level.feat.is_some())
        {
            let world = &mut World::new();
            let run = replay.verify(world)?;
            if let Some(expedition) = expedition {
                let standing = expedition.standing(world);
                deeds = expedition.deeds(world);
                summary.haul = (summary.is_won() || standing.sent > 0).then_some(standing.haul());
                summary.room = Some(standing.room);
            }
            stars = Stars::earned(&run, world, || run.level.par_now(run.seed));
        }
        Ok(IndexEntry {
            stamp: self.stamp,
            summary,
            stars,
            deeds,
        })
    }
}

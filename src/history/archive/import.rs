//! Merges a progress file into a home.
//!
//! An import runs in short steps, so that the caller can show progress between them. It is safe to
//! stop after any step: nothing is lost, and importing the file again adds the rest.

use std::{fmt, io, mem, path::Path, vec};

use super::{
    ArchiveError,
    file::Archive,
    folders_in,
    games::{GameFile, GameMerge, OutgrownSaves},
    shown,
    texts::{NewFiles, usable},
};
use crate::{
    history::{RunId, Store, folders::Folders, order::PlayOrder, results::Results},
    platform::storage::{self, FileLock, Wanted},
};

/// The number of files that one step reads or writes.
const FILES_A_STEP: usize = 500;

/// An import that is under way.
pub struct Import {
    folders: Folders,
    /// The progress file's name, for messages.
    name: String,
    /// The game that this program has open. The import may replace it even though it is locked,
    /// because the lock is our own.
    open_here: Option<RunId>,
    archive: Archive,
    stage: ImportStage,
    /// Makes a second import wait for this one. If both ran at once, they would add the same files
    /// twice.
    lock: Option<FileLock>,
    report: ImportReport,
    /// The number of files in the present stage.
    stage_length: usize,
}

enum ImportStage {
    Starting,
    Reading(vec::IntoIter<GameFile>, GameMerge),
    Writing(NewFiles, Vec<OutgrownSaves>),
}

/// The state of an import after one call to [`Import::step`].
pub enum ImportStep {
    /// Another import has to finish first.
    Waiting,
    /// The fraction of the work that is done, from 0 to 1.
    Working(f64),
    Done(ImportReport),
}

/// What an import did. Its `Display` form is the message for the player.
#[derive(Default)]
pub struct ImportReport {
    pub(super) unfinished: usize,
    pub(super) replays: usize,
    levels: usize,
    records: usize,
    /// What is wrong with each file that can't be read.
    pub(super) unreadable: Vec<String>,
    /// The number of games that should have been replaced, but are open in another copy of the
    /// program.
    pub(super) left_open: usize,
    /// Each unfinished game that was replaced, with the id of its replacement. The replacement is
    /// `None` if the imported copy has ended.
    pub replaced: Vec<(RunId, Option<RunId>)>,
}

impl Import {
    pub fn open(store: &Store, from: &Path) -> Result<Self, ArchiveError> {
        let name = shown(from);
        Ok(Self {
            folders: folders_in(store.home())?,
            open_here: store.open_game().cloned(),
            archive: Archive::open(from).map_err(|why| ArchiveError(format!("{name} {why}")))?,
            name,
            stage: ImportStage::Starting,
            lock: None,
            report: ImportReport::default(),
            stage_length: 0,
        })
    }

    /// The files that the next step reads.
    pub fn wants(&self) -> Vec<Wanted> {
        match self.stage {
            ImportStage::Starting => super::wants(Some(&self.folders.home)),
            _ => vec![Wanted::File(self.folders.results())],
        }
    }

    pub fn step(&mut self) -> Result<ImportStep, ArchiveError> {
        self.try_step().map_err(|error| {
            ArchiveError(format!(
                "only part of {} was added, since writing failed: {error}. Importing it again adds the rest",
                self.name
            ))
        })
    }

    fn try_step(&mut self) -> io::Result<ImportStep> {
        match &mut self.stage {
            ImportStage::Starting => self.start(),
            ImportStage::Reading(files, merge) => {
                files.take(FILES_A_STEP).for_each(|file| merge.read(file));
                let left = files.len();
                let done = self.share_done(left) / 2.0;
                if let ImportStage::Reading(_, merge) = &mut self.stage
                    && left == 0
                {
                    let merge = mem::take(merge);
                    self.plan(merge)?;
                }
                Ok(ImportStep::Working(done))
            }
            ImportStage::Writing(new, _) if !new.files.is_empty() => {
                let left = new.files.len().saturating_sub(FILES_A_STEP);
                storage::write_all(&new.files.split_off(left))?;
                Ok(ImportStep::Working(0.5 + self.share_done(left) / 2.0))
            }
            ImportStage::Writing(_, outgrown) => {
                outgrown
                    .drain(..)
                    .for_each(|saves| saves.delete(&self.folders));
                // Merge the results last. A result whose replay hasn't been written yet would look
                // like a deleted game.
                Results::merge(&self.folders.results(), &self.archive.results)?;
                self.lock = None;
                Ok(ImportStep::Done(mem::take(&mut self.report)))
            }
        }
    }

    fn start(&mut self) -> io::Result<ImportStep> {
        self.lock = FileLock::take(&self.folders.import_lock())?;
        if self.lock.is_none() {
            return Ok(ImportStep::Waiting);
        }
        // Merge the practice notes first. If the import then fails, a game that the player has
        // already seen still can't count as a first try.
        let practice = self.folders.practice();
        for (name, text) in &self.archive.seen {
            practice.merge(&usable(name), text)?;
        }
        PlayOrder::merge(&self.folders.play_order(), &self.archive.played)?;
        let Archive { saves, replays, .. } = &mut self.archive;
        let files = GameFile::list(&self.folders, mem::take(saves), mem::take(replays));
        self.stage_length = files.len();
        self.stage = ImportStage::Reading(files.into_iter(), GameMerge::default());
        Ok(ImportStep::Working(0.0))
    }

    fn plan(&mut self, games: GameMerge) -> io::Result<()> {
        let mut new = NewFiles::default();
        let outgrown = games.plan(
            &self.folders,
            self.open_here.as_ref(),
            &mut new,
            &mut self.report,
        )?;
        let levels = mem::take(&mut self.archive.levels);
        self.report.levels = new.add_missing(&self.folders.levels(), levels);
        for (kind, texts) in mem::take(&mut self.archive.records) {
            let folder = self.folders.records().join(usable(&kind));
            self.report.records += new.add_missing(&folder, texts);
        }
        self.stage_length = new.files.len();
        self.stage = ImportStage::Writing(new, outgrown);
        Ok(())
    }

    fn share_done(&self, files_left: usize) -> f64 {
        1.0 - files_left as f64 / self.stage_length.max(1) as f64
    }
}

impl fmt::Display for ImportReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut sentences = Vec::new();
        let added = self.unfinished + self.replays + self.levels + self.records;
        if added > 0 {
            sentences.push(format!(
                "Imported. Unfinished games: {}. Replays: {}. Levels: {}.",
                self.unfinished, self.replays, self.levels
            ));
        } else if self.unreadable.is_empty() {
            sentences.push("That file has nothing that isn't here already.".to_owned());
        }
        for (what, count) in [
            ("Other records", self.records),
            (
                "Games replaced by a copy that is further on",
                self.replaced.len(),
            ),
            (
                "Games not replaced, because they are open in another copy of Long Odds",
                self.left_open,
            ),
            (
                "Files kept, although they can't be read",
                self.unreadable.len(),
            ),
        ] {
            sentences.extend((count > 0).then(|| format!("{what}: {count}.")));
        }
        sentences.extend(self.unreadable.first().map(|reason| format!("{reason}.")));
        f.write_str(&sentences.join(" "))
    }
}

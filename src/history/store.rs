//! Keeps games on the disk.
//!
//! No file is ever written over. Each save of a game is a new file, `saves/<game>.<number>.toml`,
//! and the one before it is kept to fall back on. A save is deleted only while it still holds the
//! bytes that were written or verified, so a damaged or newer one stays as it is.

use std::{
    collections::VecDeque,
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::World;

use super::{
    Library, Replay, Run, RunId,
    file::{ReplayFault, read_bytes},
    library::{Folders, LibraryReader},
};
use crate::{
    engine::printable,
    platform::{storage, storage::FileLock},
};

const SAVES_KEPT: usize = 2;

pub struct Store {
    folders: Option<Folders>,

    open: Option<OpenRun>,
    /// Whether the last autosave failed.
    failing: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("This game can't be saved: {0}. You can play on, and any earlier save is safe.")]
pub struct SaveError(String);

#[derive(Debug, thiserror::Error)]
pub enum ResumeError {
    #[error("there is no unfinished game")]
    Nothing,
    #[error("the unfinished game is open in another copy of Long Odds")]
    Busy,
    #[error("no saved game can be opened. {}", .0.join(" "))]
    Unusable(Vec<String>),
}

pub struct Resumed {
    pub run: Run,
    /// What to tell the player, if a later save had to be passed over.
    pub warning: Option<String>,
}

impl Store {
    pub fn new(home: Option<&Path>) -> Self {
        Self {
            folders: home.map(Folders::in_home),

            open: None,
            failing: false,
        }
    }

    pub fn home(&self) -> Option<&Path> {
        self.folders.as_ref().map(|folders| &*folders.home)
    }

    /// Keeps a game, and gives a failure only if it is news: the player is told once, not each move.
    pub fn autosave(&mut self, run: &Run) -> Option<SaveError> {
        let failure = self.keep(run).err();
        let told = std::mem::replace(&mut self.failing, failure.is_some());
        failure.filter(|_| !told)
    }

    /// Saves an unfinished game, or files a finished one among the replays.
    pub(super) fn keep(&mut self, run: &Run) -> Result<(), SaveError> {
        self.close_unless(Some(&run.id));
        if run.move_count() == 0 && !run.is_over() {
            return Ok(());
        }
        let folders = self
            .folders
            .as_ref()
            .ok_or_else(|| SaveError("there is no home folder; set LONG_ODDS_HOME".into()))?;
        let text = Replay::write(run).map_err(|fault| SaveError(format!("it {fault}")))?;
        let open = self
            .open
            .get_or_insert_with(|| OpenRun::new(folders, run.id.clone()));
        let kept = match run.is_over() {
            true => open.finish(&folders.replay(&run.id, run.checksum()), &text),
            false => open.save(text),
        };
        kept.map_err(|error| {
            SaveError(format!(
                "writing in {} failed: {error}",
                printable(&folders.home.to_string_lossy())
            ))
        })
    }

    /// Lets other copies of the program open the game that was being kept, unless it is `next`.
    pub fn close_unless(&mut self, next: Option<&RunId>) {
        self.open.take_if(|open| Some(&open.id) != next);
    }

    /// Opens this game, or else the last one played that no other copy has open.
    pub fn resume(&mut self, wanted: Option<&RunId>) -> Result<Resumed, ResumeError> {
        self.open
            .take_if(|open| wanted.is_none_or(|id| open.id == *id));
        let folders = self.folders.as_ref().ok_or(ResumeError::Nothing)?;
        let games = wanted.map_or_else(|| folders.games_by_recency(), |id| vec![id.clone()]);
        let (mut faults, mut busy) = (Vec::new(), false);
        for id in games {
            let mut open = OpenRun::new(folders, id);
            if open
                .lock()
                .is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
            {
                busy = true;
            } else if let Some(run) = open.load(&mut faults) {
                self.open = Some(open);
                let warning = (!faults.is_empty()).then(|| {
                    format!(
                        "{} This is the last good save, from turn {}.",
                        faults.join(" "),
                        run.turn.0
                    )
                });
                return Ok(Resumed { run, warning });
            }
        }
        Err(match busy {
            true => ResumeError::Busy,
            false if faults.is_empty() => ResumeError::Nothing,
            false => ResumeError::Unusable(faults),
        })
    }

    /// Deletes an unfinished game's good saves.
    pub fn discard(&mut self, id: &RunId) -> Result<(), ResumeError> {
        let mut other = Self::new(self.home());
        other.resume(Some(id))?;
        other.open.iter_mut().for_each(|open| open.prune(0));
        Ok(())
    }

    pub fn library(&self) -> Library {
        LibraryReader::new(self.home()).survey()
    }
}

/// A game that this copy of the program is saving.
struct OpenRun {
    id: RunId,
    folders: Folders,
    lock: Option<FileLock>,
    /// The good saves, oldest first, with their contents.
    saves: VecDeque<(PathBuf, Vec<u8>)>,
    last_number: u64,
}

impl OpenRun {
    fn new(folders: &Folders, id: RunId) -> Self {
        Self {
            id,
            folders: folders.clone(),
            lock: None,
            saves: VecDeque::new(),
            last_number: 0,
        }
    }

    fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            let Some(lock) = FileLock::take(&self.folders.lock(&self.id))? else {
                return Err(io::Error::new(
                    io::ErrorKind::WouldBlock,
                    "another copy of Long Odds has this game open",
                ));
            };
            self.lock = Some(lock);
            self.folders.remove_half_written(&self.id);
        }
        Ok(())
    }

    /// Finds the newest good save, and notes what is wrong with any newer one.
    fn load(&mut self, faults: &mut Vec<String>) -> Option<Run> {
        let mut newest = None;
        for (number, path) in self.folders.saves_of(&self.id) {
            self.last_number = self.last_number.max(number);
            let verified = || -> Result<_, ReplayFault> {
                let bytes = read_bytes(&path)?;
                Ok((Replay::parse(&bytes)?.verify(&mut World::new())?, bytes))
            };
            match verified() {
                Ok((run, bytes)) => {
                    self.saves.push_front((path, bytes));
                    newest.get_or_insert(Run {
                        id: self.id.clone(),
                        ..run
                    });
                }
                Err(fault) if newest.is_none() => {
                    faults.push(format!("{}. It is left as it is.", fault.in_file(&path)))
                }
                Err(_) => {}
            }
        }
        newest
    }

    fn save(&mut self, text: String) -> io::Result<()> {
        self.lock()?;
        let mut numbers = self.last_number.saturating_add(1)..u64::MAX;
        self.last_number = numbers
            .find(|&number| !storage::exists(&self.folders.save(&self.id, number)))
            .ok_or(io::ErrorKind::AlreadyExists)?;
        let path = self.folders.save(&self.id, self.last_number);
        storage::write(&path, &text)?;
        self.saves.push_back((path, text.into()));
        self.prune(SAVES_KEPT);
        Ok(())
    }

    /// Reaching the same ending again leaves the first replay of it as it was.
    fn finish(&mut self, replay: &Path, text: &str) -> io::Result<()> {
        if !storage::exists(replay) {
            storage::write(replay, text)?;
        }
        self.prune(0);
        Ok(())
    }

    fn prune(&mut self, kept: usize) {
        for (path, good) in self.saves.drain(..self.saves.len().saturating_sub(kept)) {
            if read_bytes(&path).is_ok_and(|bytes| bytes == good) {
                storage::remove(&path);
            }
        }
    }
}

impl Drop for OpenRun {
    fn drop(&mut self) {
        if self.lock.is_some() && self.saves.is_empty() {
            storage::remove(&self.folders.lock(&self.id));
        }
    }
}

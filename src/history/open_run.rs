//! The files of one game that this copy of the program is saving.
//!
//! No file is ever written over. Each save of a game is a new file, `saves/<game>.<number>.toml`,
//! and the one before it is kept to fall back on. A save is deleted only while it still holds the
//! bytes that were written or verified, so a damaged or newer one stays as it is.

use std::{collections::VecDeque, io, path::PathBuf};

use bevy::prelude::World;

use super::{
    Replay, Run, RunId,
    file::{ReplayFault, read_bytes},
    folders::Folders,
    order::PlayOrder,
};
use crate::platform::storage::{
    FileLock, {self},
};

const SAVES_KEPT: usize = 2;

pub struct OpenRun {
    pub id: RunId,
    /// Whether the game is to be marked as rehearsed, once that has been looked up.
    pub is_rehearsed: bool,
    folders: Folders,
    lock: Option<FileLock>,
    /// The good saves, oldest first, with their contents.
    saves: VecDeque<(PathBuf, Vec<u8>)>,
    last_number: u64,
    is_in_play_order: bool,
    /// The latest position, while it is unfinished and not yet written.
    unwritten_save: Option<String>,
    /// Every ending that is not yet written, since each counts even if it was taken back.
    unwritten_replays: Vec<(PathBuf, String)>,
    is_over: bool,
}

impl OpenRun {
    pub fn new(folders: &Folders, id: RunId) -> Self {
        Self {
            id,
            is_rehearsed: false,
            folders: folders.clone(),
            lock: None,
            saves: VecDeque::new(),
            last_number: 0,
            is_in_play_order: false,
            unwritten_save: None,
            unwritten_replays: Vec::new(),
            is_over: false,
        }
    }

    pub fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            let busy = || {
                io::Error::new(
                    io::ErrorKind::WouldBlock,
                    "another copy of Long Odds has this game open",
                )
            };
            self.lock = Some(FileLock::take(&self.folders.lock(&self.id))?.ok_or_else(busy)?);
        }
        Ok(())
    }

    /// Finds the newest good save, and notes what is wrong with any newer one.
    pub fn load(&mut self, faults: &mut Vec<String>) -> Option<Run> {
        if self.lock.is_some() {
            self.folders.remove_half_written(&self.id);
        }
        let mut newest = None;
        for (number, path) in self.folders.saves_of(&self.id) {
            self.last_number = self.last_number.max(number);
            match read_bytes(&path).and_then(|bytes| Ok((self.verified(&bytes)?, bytes))) {
                Ok((run, bytes)) => {
                    self.saves.push_front((path, bytes));
                    newest.get_or_insert(run);
                }
                Err(fault) if newest.is_none() => {
                    faults.push(format!("{}. It is left as it is.", fault.in_file(&path)))
                }
                Err(_) => {}
            }
        }
        newest
    }

    /// The game as it stands, if that is further on than the disk has it.
    pub fn unwritten(&self) -> Option<Run> {
        self.verified(self.unwritten_save.as_ref()?.as_bytes()).ok()
    }

    /// Writes a position, whose file holds `text`. If that fails, it is kept for [`Self::catch_up`].
    pub fn keep(&mut self, run: &Run, text: String) -> io::Result<()> {
        self.is_over = run.is_over();
        if self.is_over {
            let path = self.folders.replay(&run.id, run.checksum());
            if self
                .unwritten_replays
                .iter()
                .all(|(waiting, _)| *waiting != path)
            {
                self.unwritten_replays.push((path, text));
            }
            self.unwritten_save = None;
        } else {
            self.unwritten_save = Some(text);
        }
        self.catch_up()
    }

    /// Writes whatever is unwritten, and says how the latest position fared.
    pub fn catch_up(&mut self) -> io::Result<()> {
        let mut filed = Ok(());
        // Reaching the same ending again leaves the first replay of it as it was.
        self.unwritten_replays.retain(|(path, text)| {
            !storage::exists(path)
                && storage::write(path, text)
                    .map_err(|error| filed = Err(error))
                    .is_err()
        });
        if self.is_over {
            filed?;
            self.prune(0);
        } else {
            self.save()?;
        }
        if !std::mem::replace(&mut self.is_in_play_order, true) {
            PlayOrder::note_played(&self.folders.play_order(), &self.id);
        }
        Ok(())
    }

    pub fn is_behind(&self) -> bool {
        self.unwritten_save.is_some() || !self.unwritten_replays.is_empty()
    }

    pub fn prune(&mut self, kept: usize) {
        for (path, good) in self.saves.drain(..self.saves.len().saturating_sub(kept)) {
            if read_bytes(&path).is_ok_and(|bytes| bytes == good) {
                storage::remove(&path);
            }
        }
    }

    fn verified(&self, bytes: &[u8]) -> Result<Run, ReplayFault> {
        let run = Replay::parse(bytes)?.verify(&mut World::new())?;
        Ok(Run {
            id: self.id.clone(),
            ..run
        })
    }

    fn save(&mut self) -> io::Result<()> {
        let Some(text) = self.unwritten_save.clone() else {
            return Ok(());
        };
        self.lock()?;
        let mut numbers = self.last_number.saturating_add(1)..u64::MAX;
        self.last_number = numbers
            .find(|&number| !storage::exists(&self.folders.save(&self.id, number)))
            .ok_or(io::ErrorKind::AlreadyExists)?;
        let path = self.folders.save(&self.id, self.last_number);
        storage::write(&path, &text)?;
        self.unwritten_save = None;
        self.saves.push_back((path, text.into()));
        self.prune(SAVES_KEPT);
        Ok(())
    }
}

impl Drop for OpenRun {
    fn drop(&mut self) {
        if self.lock.is_some() && self.saves.is_empty() {
            storage::remove(&self.folders.lock(&self.id));
        }
    }
}

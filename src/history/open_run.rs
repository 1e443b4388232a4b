//! The files of one game that this copy of the program is saving.
//!
//! No file is ever overwritten. Each save of a game is a new file, `saves/<game>.<number>.toml`,
//! and the previous save is kept as a backup. An old save is deleted only if it still holds the
//! bytes that this program wrote or verified. So a damaged save, or one from a newer version, is
//! never deleted.

use std::{
    collections::VecDeque,
    io,
    path::{Path, PathBuf},
};

use super::{
    Identity, PositionId, Replay, Run, RunId, file::read_bytes, folders::Folders, order::PlayOrder,
    practice::Sitting, results::Results,
};
use crate::{
    engine::Move,
    platform::storage::{self, FileLock},
};

const SAVES_KEPT: usize = 2;

/// A game that this program is saving: its lock, its saves on disk, and whatever is still waiting
/// to be written.
pub struct OpenRun {
    pub id: RunId,
    pub sitting: Sitting,
    folders: Folders,
    /// The name of the game's save files. It equals `id`, unless another browser tab has taken
    /// those saves over.
    name: RunId,
    lock: Option<FileLock>,
    /// The good saves, oldest first, with their contents.
    saves: VecDeque<(PathBuf, Vec<u8>)>,
    last_number: u64,
    /// The game as it was when it was last loaded or passed to [`Self::keep`].
    kept: Option<KeptState>,
    /// The game's identity, while it is still to be added to the order of play.
    unlisted: Option<Identity>,
    is_listed: bool,
    /// Whether the next save is the first of a daily run. That start is recorded in the results,
    /// even if the run is never finished.
    begins_daily_run: bool,
    /// The latest position, while it is unfinished and not yet written.
    unwritten_save: Option<String>,
    /// The replays that are waiting to be written. There can be several, because an ending counts
    /// even if it is undone.
    unwritten_replays: Vec<(PathBuf, String)>,
    is_over: bool,
}

/// Enough of a game to tell whether it has changed.
#[derive(PartialEq)]
struct KeptState {
    position: PositionId,
    moves: Vec<Move>,
    aids: usize,
}

impl KeptState {
    fn of(run: &Run) -> Self {
        Self {
            position: run.position(),
            moves: run.all_moves().collect(),
            aids: run.aids.len(),
        }
    }
}

impl OpenRun {
    pub fn new(folders: &Folders, id: RunId) -> Self {
        Self {
            name: id.clone(),
            id,
            sitting: Sitting::default(),
            folders: folders.clone(),
            lock: None,
            saves: VecDeque::new(),
            last_number: 0,
            kept: None,
            unlisted: None,
            is_listed: false,
            begins_daily_run: false,
            unwritten_save: None,
            unwritten_replays: Vec::new(),
            is_over: false,
        }
    }

    /// Opens a finished game whose replay is already on disk. Nothing is written until the game
    /// changes.
    pub fn at_ending(folders: &Folders, run: &Run) -> Self {
        let mut open = Self::new(folders, run.id.clone());
        open.sitting = Sitting::resuming(run, false);
        open.kept = Some(KeptState::of(run));
        open.last_number = folders
            .saves_of(&run.id)
            .first()
            .map_or(0, |&(number, _)| number);
        open
    }

    pub fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            let busy = || {
                io::Error::new(
                    io::ErrorKind::WouldBlock,
                    "another copy of Long Odds has this game open",
                )
            };
            self.lock = Some(FileLock::take(&self.folders.lock(&self.name))?.ok_or_else(busy)?);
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
            let bytes = read_bytes(&path).map_err(|fault| fault.in_file(&path));
            match bytes.and_then(|bytes| Ok((Replay::from_bytes(&path, &bytes)?, bytes))) {
                Ok((run, bytes)) => {
                    self.saves.push_front((path, bytes));
                    newest.get_or_insert(run);
                }
                Err(error) if newest.is_none() => {
                    faults.push(format!("{error}. It is left as it is."))
                }
                Err(_) => {}
            }
        }
        let run = self.named(newest?);
        let has_ended = Results::read(&self.folders.results()).has_ending(&run.identity);
        self.sitting = Sitting::resuming(&run, has_ended);
        // Someone may have put a finished game among the saves. Leaving `kept` empty makes the next
        // autosave write it as a replay.
        self.kept = (!run.is_over()).then(|| KeptState::of(&run));
        Some(run)
    }

    /// The game's latest position, if that position hasn't been written to disk yet.
    pub fn unwritten(&self) -> Option<Run> {
        let run = Replay::from_bytes(Path::new(""), self.unwritten_save.as_ref()?.as_bytes());
        Some(self.named(run.ok()?))
    }

    /// The path and text of each file that couldn't be written.
    pub fn unwritten_files(&self) -> impl Iterator<Item = (PathBuf, String)> {
        let path = self
            .folders
            .save(&self.name, self.last_number.saturating_add(1));
        let save = self.unwritten_save.clone().map(|text| (path, text));
        self.unwritten_replays.iter().cloned().chain(save)
    }

    /// Saves `run`, whose file contents are `text`. If writing fails, the text stays in memory and
    /// [`Self::catch_up`] tries again.
    pub fn keep(&mut self, run: &Run, text: String) -> io::Result<()> {
        let state = Some(KeptState::of(run));
        // A save's time says when the game last changed, so merely opening a game doesn't save it again.
        let has_changed = state != self.kept;
        if !self.is_listed && (has_changed || !run.is_over()) {
            self.unlisted = Some(run.identity.clone());
        }
        if has_changed {
            self.begins_daily_run |= self.kept.is_none() && run.daily_date().is_some();
            self.kept = state;
            self.is_over = run.is_over();
            self.unwritten_save = None;
            let ending = self.folders.replay(&run.id, run.checksum());
            if !self.is_over {
                self.unwritten_save = Some(text);
            } else if self
                .unwritten_replays
                .iter()
                .all(|(path, _)| *path != ending)
            {
                self.unwritten_replays.push((ending, text));
            }
        }
        self.catch_up()
    }

    /// Writes everything that is waiting. Returns an error if the latest position couldn't be
    /// written.
    pub fn catch_up(&mut self) -> io::Result<()> {
        let mut filed = Ok(());
        for (path, text) in std::mem::take(&mut self.unwritten_replays) {
            if let Err(error) = self.file_replay(&path, &text) {
                filed = Err(error);
                self.unwritten_replays.push((path, text));
            }
        }
        if self.is_over {
            filed?;
            self.prune(0);
        } else {
            self.save()?;
        }
        if let Some(identity) = self.unlisted.take() {
            PlayOrder::note_played(&self.folders.play_order(), &identity);
            self.is_listed = true;
        }
        Ok(())
    }

    pub fn is_behind(&self) -> bool {
        self.unwritten_save.is_some() || !self.unwritten_replays.is_empty()
    }

    /// Whether another tab has taken this game's saves over.
    pub fn has_lost_lock(&self) -> bool {
        self.lock.as_ref().is_some_and(|lock| !lock.is_held())
    }

    pub fn prune(&mut self, kept: usize) {
        if self.has_lost_lock() {
            return;
        }
        for (path, good) in self.saves.drain(..self.saves.len().saturating_sub(kept)) {
            if read_bytes(&path).is_ok_and(|bytes| bytes == good) {
                storage::remove(&path);
            }
        }
    }

    fn named(&self, run: Run) -> Run {
        Run {
            id: self.id.clone(),
            ..run
        }
    }

    /// Reaching the same ending again leaves the first replay of it as it was.
    fn file_replay(&self, path: &Path, text: &str) -> io::Result<()> {
        if !storage::exists(path) {
            storage::write(path, text)?;
            self.note_result(path, text);
        }
        Ok(())
    }

    fn note_result(&self, path: &Path, text: &str) {
        if let Ok(replay) = Replay::parse(path, text.as_bytes()) {
            Results::note(&self.folders.results(), &replay.summary);
        }
    }

    fn save(&mut self) -> io::Result<()> {
        let Some(text) = self.unwritten_save.clone() else {
            return Ok(());
        };
        // Another tab has taken over this game's saves. Save under a new name, so that this move
        // isn't lost and that tab's saves aren't replaced.
        if self.has_lost_lock()
            && let Some(run) = self.unwritten()
        {
            self.name = RunId::of_another_copy(&run.identity);
            self.lock = None;
            self.saves.clear();
        }
        self.lock()?;
        let mut numbers = self.last_number.saturating_add(1)..u64::MAX;
        let number = numbers
            .find(|&number| !storage::exists(&self.folders.save(&self.name, number)))
            .ok_or(io::ErrorKind::AlreadyExists)?;
        let path = self.folders.save(&self.name, number);
        storage::write(&path, &text)?;
        self.last_number = number;
        self.unwritten_save = None;
        if std::mem::take(&mut self.begins_daily_run) {
            self.note_result(&path, &text);
        }
        self.saves.push_back((path, text.into()));
        self.prune(SAVES_KEPT);
        Ok(())
    }
}

impl Drop for OpenRun {
    fn drop(&mut self) {
        if self.lock.is_some() && self.saves.is_empty() {
            storage::remove(&self.folders.lock(&self.name));
        }
    }
}

//! Saves and loads games, and keeps retrying writes that fail.

use std::{
    cmp::Reverse,
    io,
    path::{Path, PathBuf},
};

use super::{
    Aid, KeptRecord, Library, LibraryReader, PositionId, Replay, Run, RunId, SavedRun, Summary,
    file::read_bytes, folders::Folders, open_run::OpenRun, order::PlayOrder, practice::Practice,
    results::Results,
};
use crate::{
    engine::{Level, Seed, printable},
    platform::{
        Lasting,
        storage::{self, FileLock, Wanted},
    },
};

/// The player's saved games. It autosaves the open game, resumes others, and records what makes a
/// game practice.
pub struct Store {
    folders: Option<Folders>,
    practice: Option<Practice>,
    open: Option<OpenRun>,
    /// Games that the player has left but that still have unwritten files, with the most recent
    /// last.
    behind: Vec<OpenRun>,
    /// The path and text of each record that couldn't be written.
    unwritten_records: Vec<(PathBuf, String)>,
    /// Whether the player has been told that saving failed, and not yet that it works again.
    failing: bool,
}

/// Why a game couldn't be saved, worded for the player.
#[derive(Debug, thiserror::Error)]
#[error("This game can't be saved: {0}. You can play on, and any earlier save is safe.")]
pub struct SaveError(String);

/// The result of an autosave.
#[derive(Default)]
pub struct Autosave {
    /// The error, if saving has just begun to fail. Later failures are left out, so the player is
    /// told only once.
    pub failure: Option<SaveError>,
    /// Whether saving has worked for the first time since the player was told of a failure.
    pub has_recovered: bool,
    /// A practice mark that was added to the saved game. The caller must add it to the game in play
    /// too.
    pub aid: Option<Aid>,
}

/// Why no saved game could be opened.
#[derive(Debug, thiserror::Error)]
pub enum ResumeError {
    #[error("there is no unfinished game")]
    Nothing,
    #[error("the unfinished game is open in another copy of Long Odds")]
    Busy(RunId),
    #[error("no saved game can be opened. {}", .0.join(" "))]
    Unusable(Vec<String>),
}

/// A game that has been loaded from its save.
pub struct Resumed {
    pub run: Run,
    /// A message for the player, if the newest save was unusable and an older one was loaded.
    pub warning: Option<String>,
}

impl Store {
    pub fn new(home: Option<&Path>) -> Self {
        let folders = home.map(Folders::in_home);
        Self {
            practice: folders.as_ref().map(Folders::practice),
            folders,
            open: None,
            behind: Vec::new(),
            unwritten_records: Vec::new(),
            failing: false,
        }
    }

    pub fn home(&self) -> Option<&Path> {
        self.folders.as_ref().map(|folders| &*folders.home)
    }

    /// The game that is being saved.
    pub(super) fn open_game(&self) -> Option<&RunId> {
        self.open.as_ref().map(|open| &open.id)
    }

    /// The files that [`Self::autosave`] reads for this game.
    pub fn wants_to_save(&self, run: &Run) -> Vec<Wanted> {
        let notes = self
            .practice
            .iter()
            .flat_map(|practice| practice.files_about(run));
        let ending = self.ending_at(&run.position()).filter(|_| run.is_over());
        notes.chain(ending).map(Wanted::File).collect()
    }

    /// The files that [`Self::resume`] and [`Self::discard`] read.
    pub fn wants_to_resume(&self) -> Vec<Wanted> {
        let wants = |folders: &Folders| {
            [
                Wanted::Folder(folders.saves()),
                Wanted::File(folders.results()),
            ]
        };
        self.folders.iter().flat_map(wants).collect()
    }

    pub fn autosave(&mut self, run: &Run) -> Autosave {
        let failure = self.keep(run).err();
        let told = self.failing;
        // Saving hasn't recovered while an earlier game is still unwritten, even if this game was
        // saved.
        self.failing = failure.is_some() || (told && !self.behind.is_empty());
        Autosave {
            has_recovered: told && !self.failing,
            failure: failure.filter(|_| !told),
            aid: self.open.as_ref().and_then(|open| open.sitting.mark),
        }
    }

    /// Saves an unfinished game, or files a finished one among the replays.
    pub(super) fn keep(&mut self, run: &Run) -> Result<(), SaveError> {
        self.close_unless(Some(&run.id));
        self.catch_up_on_others();
        let has_begun = run.move_count() > 0 || run.is_over();
        let Some((folders, practice)) = self.folders.as_ref().zip(self.practice.as_mut()) else {
            return if has_begun {
                Err(SaveError(
                    "there is no home folder; set LONG_ODDS_HOME".into(),
                ))
            } else {
                Ok(())
            };
        };
        let open = self
            .open
            .get_or_insert_with(|| OpenRun::new(folders, run.id.clone()));
        practice.judge(run, &mut open.sitting);
        let kept = if has_begun {
            write(open, run, folders)
        } else {
            Ok(())
        };
        practice.note_game(run, &mut open.sitting);
        kept
    }

    /// Writes a record. If that fails, it is tried again with the games.
    pub fn keep_record(&mut self, record: KeptRecord) {
        let path = self
            .home()
            .map(|home| record.kind.folder(home).join(record.name));
        self.unwritten_records
            .extend(path.map(|path| (path, record.text)));
        self.catch_up_on_others();
    }

    /// Notes that the player has been shown a review of this game, as far as its present position.
    pub fn note_review(&mut self, run: &Run) {
        if let Some(practice) = &mut self.practice {
            practice.note_advice(run);
        }
    }

    /// Notes that the player has been shown how this level goes under this seed, outside any game.
    pub fn note_help(&mut self, level: &Level, seed: Seed) {
        if let Some(practice) = &mut self.practice {
            practice.note_help(level.id(), seed);
        }
    }

    /// Notes a game that is neither saved nor counted, such as the editor's trial.
    pub fn note_trial(&mut self, level: &Level, seed: Seed) {
        self.note_help(level, seed);
        if let Some(practice) = &mut self.practice {
            practice.note_map(level.id());
        }
    }

    /// Closes the open game, unless it is `next`, so that other copies of the program can open it.
    pub fn close_unless(&mut self, next: Option<&RunId>) {
        let closed = self.open.take_if(|open| Some(&open.id) != next);
        self.behind.extend(closed.filter(OpenRun::is_behind));
    }

    /// Opens this game, or else the last one played that no other copy has open.
    pub fn resume(&mut self, wanted: Option<&RunId>) -> Result<Resumed, ResumeError> {
        self.close_unless(
            self.open
                .as_ref()
                .map(|open| open.id.clone())
                .filter(|id| wanted.is_some_and(|wanted| wanted != id))
                .as_ref(),
        );
        self.catch_up_on_others();
        if let Some(run) = self.resume_unwritten(wanted) {
            return Ok(Resumed { run, warning: None });
        }
        let folders = self.folders.clone().ok_or(ResumeError::Nothing)?;
        let games = wanted.map_or_else(|| last_played_first(&folders), |id| vec![id.clone()]);
        let mut faults = Vec::new();
        let mut busy = None;
        for id in games {
            let mut open = OpenRun::new(&folders, id);
            if open
                .lock()
                .is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
            {
                busy.get_or_insert(open.id.clone());
            } else if let Some(run) = open.load(&mut faults) {
                self.close_unless(None);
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
            Some(id) => ResumeError::Busy(id),
            None if faults.is_empty() => ResumeError::Nothing,
            None => ResumeError::Unusable(faults),
        })
    }

    /// Frees a game that another tab has open, so that it can be resumed here.
    pub fn take_from_other_tab(&self, id: &RunId) {
        if let Some(folders) = &self.folders {
            FileLock::break_open(&folders.lock(id));
        }
    }

    /// The game that was being saved here, if another tab has taken it.
    pub fn taken_by_other_tab(&self) -> Option<&RunId> {
        let open = self.open.as_ref()?;
        open.has_lost_lock().then_some(&open.id)
    }

    /// The path that a game's replay has if the game ends at this position.
    pub fn ending_at(&self, position: &PositionId) -> Option<PathBuf> {
        Some(
            self.folders
                .as_ref()?
                .replay(&position.run, position.checksum),
        )
    }

    /// Opens a finished game at its ending, as if it had just been played.
    pub fn reopen(&mut self, ending: &PositionId) -> Option<Run> {
        let run = Run {
            id: ending.run.clone(),
            ..Replay::open(&self.ending_at(ending)?).ok()?
        };
        self.close_unless(None);
        self.open = Some(OpenRun::at_ending(self.folders.as_ref()?, &run));
        Some(run)
    }

    /// The furthest unfinished game of this level and seed that has had no help.
    pub fn under_way(&self, level: &Level, seed: Seed) -> Option<(RunId, Summary)> {
        let level = level.id();
        let saves = newest_saves(self.folders.as_ref()?).into_iter();
        saves
            .filter_map(|(id, game)| Some((id, game?)))
            .filter(|(_, game)| game.level == level && game.seed == seed && game.aids.is_empty())
            .max_by_key(|(_, game)| game.turn.0)
    }

    /// Deletes a replay. Its result is still remembered, so that deleting it can't improve a
    /// streak.
    pub fn delete_replay(&self, game: &SavedRun) {
        if let Some(folders) = &self.folders {
            Results::note(&folders.results(), &game.summary);
            storage::remove(&game.path);
        }
    }

    /// The path and text of each file that couldn't be written.
    pub(super) fn unwritten_files(&self) -> impl Iterator<Item = (PathBuf, String)> {
        let notes = self.practice.iter().flat_map(Practice::unwritten);
        let games = self.behind.iter().chain(&self.open);
        games
            .flat_map(OpenRun::unwritten_files)
            .chain(notes.map(|(path, text)| (path.clone(), text.clone())))
            .chain(self.unwritten_records.iter().cloned())
    }

    /// Deletes an unfinished game's good saves.
    pub fn discard(&mut self, id: &RunId) -> Result<(), ResumeError> {
        self.behind.retain(|open| open.id != *id);
        let mut other = Self::new(self.home());
        let is_daily = other.resume(Some(id))?.run.daily_date().is_some();
        // Record the discarded daily run, so that a later try can't count as the first.
        if let Some(folders) = self.folders.as_ref().filter(|_| is_daily)
            && let Some(game) = newest_summary(&folders.saves_of(id))
        {
            Results::note(&folders.results(), &game);
        }
        other.open.iter_mut().for_each(|open| open.prune(0));
        Ok(())
    }

    pub fn library(&self) -> Library {
        LibraryReader::new(self.home()).survey()
    }

    fn resume_unwritten(&mut self, wanted: Option<&RunId>) -> Option<Run> {
        let mut behind = self
            .behind
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, open)| wanted.is_none_or(|id| *id == open.id));
        let (index, run) = behind.find_map(|(index, open)| Some((index, open.unwritten()?)))?;
        self.close_unless(None);
        self.open = Some(self.behind.remove(index));
        Some(run)
    }

    fn catch_up_on_others(&mut self) {
        self.practice.iter_mut().for_each(Practice::catch_up);
        self.unwritten_records
            .retain(|(path, text)| storage::write(path, text).is_err());
        self.behind.retain_mut(|open| {
            open.catch_up().ok();
            open.is_behind()
        });
    }
}

impl Lasting for Store {
    fn is_behind(&self) -> bool {
        self.open.iter().chain(&self.behind).any(OpenRun::is_behind)
            || !self.unwritten_records.is_empty()
            || self
                .practice
                .iter()
                .flat_map(Practice::unwritten)
                .next()
                .is_some()
    }

    fn catch_up(&mut self) {
        self.catch_up_on_others();
        if let Some(open) = self.open.as_mut().filter(|open| open.is_behind()) {
            open.catch_up().ok();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.catch_up();
    }
}

/// Writes a game with any mark that it has just earned.
fn write(open: &mut OpenRun, run: &Run, folders: &Folders) -> Result<(), SaveError> {
    let mut run = run.clone();
    run.aids.extend(open.sitting.mark);
    let text = Replay::write(&run).map_err(|fault| SaveError(format!("it {fault}")))?;
    open.keep(&run, text).map_err(|error| {
        let home = printable(&folders.home.to_string_lossy());
        SaveError(format!("writing in {home} failed: {error}"))
    })
}

/// The unfinished games, most recently played first. A game with no readable save is looked up in
/// the order of play by its file name.
fn last_played_first(folders: &Folders) -> Vec<RunId> {
    let order = PlayOrder::read(&folders.play_order());
    let mut games = newest_saves(folders);
    games.sort_by_cached_key(|(id, game)| match game {
        Some(game) => Reverse((Some(order.of(game).last), Some(game.saved))),
        None => Reverse((order.last_played(id), None)),
    });
    games.into_iter().map(|(id, _)| id).collect()
}

fn newest_saves(folders: &Folders) -> Vec<(RunId, Option<Summary>)> {
    let games = folders.all_saves().into_iter();
    games
        .map(|(id, saves)| (id, newest_summary(&saves)))
        .collect()
}

/// The summary of a game's newest readable save.
fn newest_summary(saves: &[(u64, PathBuf)]) -> Option<Summary> {
    let read = |path: &PathBuf| Replay::parse(path, &read_bytes(path).ok()?).ok();
    saves.iter().find_map(|(_, path)| Some(read(path)?.summary))
}

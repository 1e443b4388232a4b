//! Keeps games on the disk, and goes on trying if the disk won't take them.

use std::{cmp::Reverse, io, path::Path};

use super::{
    Aid, Library, LibraryReader, Replay, Run, RunId, folders::Folders, open_run::OpenRun,
    order::PlayOrder, rehearsals::Rehearsals,
};
use crate::{
    engine::{Level, Seed, printable},
    platform::{Lasting, storage},
};

pub struct Store {
    folders: Option<Folders>,
    rehearsals: Option<Rehearsals>,
    open: Option<OpenRun>,
    /// These games have been left, but aren't all written yet. The last left comes last.
    behind: Vec<OpenRun>,
    /// Whether the last autosave failed.
    failing: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("This game can't be saved: {0}. You can play on, and any earlier save is safe.")]
pub struct SaveError(String);

/// What came of an autosave.
#[derive(Default)]
pub struct Autosave {
    /// A failure is given only if it is news: the player is told once, not each move.
    pub failure: Option<SaveError>,
    /// A mark that the saved game has been given, and that the game in play must take too.
    pub aid: Option<Aid>,
}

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
        let folders = home.map(Folders::in_home);
        Self {
            rehearsals: folders.as_ref().map(Folders::rehearsals),
            folders,
            open: None,
            behind: Vec::new(),
            failing: false,
        }
    }

    pub fn home(&self) -> Option<&Path> {
        self.folders.as_ref().map(|folders| &*folders.home)
    }

    pub fn autosave(&mut self, run: &Run) -> Autosave {
        let failure = self.keep(run).err();
        let told = std::mem::replace(&mut self.failing, failure.is_some());
        let is_rehearsed = self.open.as_ref().is_some_and(|open| open.is_rehearsed);
        Autosave {
            failure: failure.filter(|_| !told),
            aid: is_rehearsed.then_some(Aid::Rehearsed),
        }
    }

    /// Saves an unfinished game, or files a finished one among the replays.
    pub(super) fn keep(&mut self, run: &Run) -> Result<(), SaveError> {
        self.close_unless(Some(&run.id));
        self.catch_up_on_others();
        let has_begun = run.move_count() > 0 || run.is_over();
        let Some((folders, rehearsals)) = self.folders.as_ref().zip(self.rehearsals.as_mut())
        else {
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
        open.is_rehearsed |= rehearsals.consider(run);
        if !has_begun {
            return Ok(());
        }
        let mut run = run.clone();
        run.aids.extend(open.is_rehearsed.then_some(Aid::Rehearsed));
        let text = Replay::write(&run).map_err(|fault| SaveError(format!("it {fault}")))?;
        open.keep(&run, text).map_err(|error| {
            SaveError(format!(
                "writing in {} failed: {error}",
                printable(&folders.home.to_string_lossy())
            ))
        })
    }

    /// Notes that the player has been shown how this level goes under this seed, outside any game.
    pub fn note_help(&mut self, level: &Level, seed: Seed) {
        if let Some(rehearsals) = &mut self.rehearsals {
            rehearsals.note_help(level.id(), seed);
        }
    }

    /// Notes a game that is neither saved nor counted, such as the editor's trial.
    pub fn note_trial(&mut self, level: &Level, seed: Seed) {
        self.note_help(level, seed);
        if let Some(rehearsals) = &mut self.rehearsals {
            rehearsals.note_map(level.id());
        }
    }

    /// Lets other copies of the program open the game that was being kept, unless it is `next`.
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
        let (mut faults, mut busy) = (Vec::new(), false);
        for id in games {
            let mut open = OpenRun::new(&folders, id);
            if open
                .lock()
                .is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
            {
                busy = true;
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
            true => ResumeError::Busy,
            false if faults.is_empty() => ResumeError::Nothing,
            false => ResumeError::Unusable(faults),
        })
    }

    /// Deletes an unfinished game's good saves.
    pub fn discard(&mut self, id: &RunId) -> Result<(), ResumeError> {
        self.behind.retain(|open| open.id != *id);
        let mut other = Self::new(self.home());
        other.resume(Some(id))?;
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
        self.rehearsals.iter_mut().for_each(Rehearsals::catch_up);
        self.behind.retain_mut(|open| {
            open.catch_up().ok();
            open.is_behind()
        });
    }
}

impl Lasting for Store {
    fn is_behind(&self) -> bool {
        self.open.iter().chain(&self.behind).any(OpenRun::is_behind)
            || self.rehearsals.iter().any(Rehearsals::is_behind)
    }

    fn catch_up(&mut self) {
        self.catch_up_on_others();
        if let Some(open) = self.open.as_mut().filter(|open| open.is_behind()) {
            self.failing = open.catch_up().is_err();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.catch_up();
    }
}

/// A game that isn't in the list of those played goes by the time of its newest save's file.
fn last_played_first(folders: &Folders) -> Vec<RunId> {
    let order = PlayOrder::read(&folders.play_order());
    let mut games: Vec<_> = folders.all_saves().into_iter().collect();
    games.sort_by_cached_key(|(id, saves)| {
        Reverse((order.of(id).1, storage::modified(&saves[0].1)))
    });
    games.into_iter().map(|(id, _)| id).collect()
}

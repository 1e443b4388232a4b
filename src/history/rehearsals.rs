//! Remembers what the player has been shown, so that a later game of it isn't counted as unaided.
//!
//! Each thing seen is an empty file, so looking one up costs the same however many there are.

use std::{collections::BTreeSet, path::PathBuf};

use super::Run;
use crate::{
    engine::{LevelId, Seed},
    games::{BuiltIn, expedition},
    platform::storage,
};

pub struct Rehearsals {
    folder: PathBuf,
    /// These couldn't be written, and are tried again.
    unwritten: BTreeSet<PathBuf>,
}

impl Rehearsals {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self {
            folder,
            unwritten: BTreeSet::new(),
        }
    }

    /// The player has had help with this level under this seed.
    pub fn note_help(&mut self, level: LevelId, seed: Seed) {
        self.note(self.help(level, seed));
    }

    /// The player has seen this map, so it can't be a fresh daily run.
    pub fn note_map(&mut self, level: LevelId) {
        self.note(self.map(level));
    }

    /// Notes what a game shows its player, and says whether it was rehearsed before.
    pub fn consider(&mut self, run: &Run) -> bool {
        let (level, is_daily) = (
            run.level.id(),
            run.daily_date()
                .is_some_and(|date| run.id.began().is_some_and(|began| began.date() == date)),
        );
        let is_rehearsed = run.aids.is_empty()
            && (self.has(&self.help(level, run.seed)) || (is_daily && self.has(&self.map(level))));
        let is_repeated = self.note_expedition(run);
        if !run.aids.is_empty() {
            self.note_help(level, run.seed);
        }
        if !is_daily && BuiltIn::like(&run.level).is_none() {
            self.note_map(level);
        }
        is_rehearsed || is_repeated
    }

    /// An expedition that is played again has shown its dice, help or no help. Says whether this is one.
    fn note_expedition(&mut self, run: &Run) -> bool {
        if expedition::theme_of(run.level.game).is_none() {
            return false;
        }
        let any = self.help(run.level.id(), run.seed).with_extension("played");
        let own = any.with_extension(run.id.to_string());
        let is_repeated = self.has(&any) && !self.has(&own);
        if run.move_count() > 0 && !is_repeated {
            [own, any].into_iter().for_each(|path| self.note(path));
        }
        is_repeated
    }

    pub fn catch_up(&mut self) {
        self.unwritten
            .retain(|path| storage::append(path, "").is_err());
    }

    pub fn is_behind(&self) -> bool {
        !self.unwritten.is_empty()
    }

    fn help(&self, level: LevelId, seed: Seed) -> PathBuf {
        self.folder.join(format!("{level}-{seed}"))
    }

    fn map(&self, level: LevelId) -> PathBuf {
        self.folder.join(level.to_string())
    }

    fn has(&self, path: &PathBuf) -> bool {
        self.unwritten.contains(path) || storage::exists(path)
    }

    fn note(&mut self, path: PathBuf) {
        if !self.has(&path) {
            self.unwritten.insert(path);
            self.catch_up();
        }
    }
}

//! Decides when a game is practice because of something that its player learnt outside it.
//!
//! A hint, an undo or a cheat marks the game that it is used in. Beyond that, a game is practice only if:
//!
//! - its player has had help with the same level and seed, and in an expedition, help with a turn that is still to come;
//! - it is a daily run, and its player had seen the map before it began;
//! - it is an expedition, and its player makes a move while knowing dice that it hasn't reached;
//! - it is played on from an old save, although it has already ended.
//!
//! [`Practice::judge`] applies these as a game is played, from notes in the `seen` folder. Two devices can't
//! see each other's notes, so [`mark_repeats`] applies the last two again when their games meet.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    io,
    path::{Path, PathBuf},
};

use super::{Aid, Run, SavedRun, Summary, dice_seen::DiceSeen};
use crate::{
    engine::{LevelId, Seed},
    games::{self, BuiltIn},
    platform::storage,
};

/// A note with this extension holds a [`DiceSeen`]. Every other note is an empty file.
const REACHED: &str = "reached";
const MAX_NOTE_BYTES: u64 = 64;

/// Notes on what the player has already been shown. Each note is its own file, so a look-up stays
/// fast however many notes there are.
pub struct Practice {
    folder: PathBuf,
    /// The notes that couldn't be written, with their texts. They are tried again.
    unwritten: BTreeMap<PathBuf, String>,
}

/// What the practice rules remember about an open game from one autosave to the next.
#[derive(Default)]
pub struct Sitting {
    moves: usize,
    dice_seen: DiceSeen,
    /// Whether this save is of a game that has already ended.
    has_ended_before: bool,
    is_help_noted: bool,
    /// The mark that the game has earned, if any.
    pub mark: Option<Aid>,
}

impl Sitting {
    pub fn resuming(run: &Run, has_ended_before: bool) -> Self {
        Self {
            moves: run.cursor(),
            dice_seen: run.dice_seen,
            has_ended_before,
            ..Self::default()
        }
    }
}

/// Whether a game with these marks has itself given the player help.
fn gave_help(aids: &BTreeSet<Aid>) -> bool {
    aids.iter().any(|&aid| aid != Aid::Rehearsed)
}

impl Practice {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self {
            folder,
            unwritten: BTreeMap::new(),
        }
    }

    /// Sets `sitting.mark` if the game has just become practice.
    pub fn judge(&self, run: &Run, sitting: &mut Sitting) {
        if run.aids.is_empty() && sitting.mark.is_none() {
            sitting.mark = self.mark_for(run, sitting);
        }
    }

    /// Records what a game has shown its player. Call this after saving the game. Otherwise a crash
    /// between the two would leave notes that are ahead of the save, and the game would wrongly
    /// become practice.
    pub fn note_game(&mut self, run: &Run, sitting: &mut Sitting) {
        let is_expedition = is_expedition(run.level.game.id());
        if gave_help(&run.aids)
            && (is_expedition || !std::mem::replace(&mut sitting.is_help_noted, true))
        {
            self.note_advice(run);
        }
        if sitting.moves == 0 && !is_daily_on_its_day(run) && BuiltIn::like(&run.level).is_none() {
            self.note_map(run.level.id());
        }
        self.note_dice(self.notes_on(run).reached, run.dice_seen);
        sitting.moves = run.cursor();
        sitting.dice_seen = run.dice_seen;
    }

    fn mark_for(&self, run: &Run, sitting: &Sitting) -> Option<Aid> {
        let notes = self.notes_on(run);
        let has_moved = run.cursor() > sitting.moves;
        if has_moved && sitting.has_ended_before {
            return Some(Aid::Undo);
        }
        let had_help = (has_moved || !run.is_over()) && self.has(&notes.help);
        let knew_map = sitting.moves == 0 && is_daily_on_its_day(run) && self.has(&notes.map);
        let knew_dice = !sitting.dice_seen.covers(self.dice_in(&notes.reached))
            || (self.has(&notes.played) && !self.has(&notes.played_by_this_game));
        (had_help || knew_map || (has_moved && knew_dice)).then_some(Aid::Rehearsed)
    }

    /// Records that the player has had advice on this game, up to its current position.
    pub fn note_advice(&mut self, run: &Run) {
        match is_expedition(run.level.game.id()) {
            true => self.note_dice(self.notes_on(run).reached, run.dice_seen.and_advice()),
            false => self.note_help(run.level.id(), run.seed),
        }
    }

    /// Records the help that a game's file shows, in case the file was copied here without its
    /// notes. Expeditions are skipped, because [`mark_repeats`] finds their repeats.
    pub fn note_file(&mut self, game: &Summary) {
        if gave_help(&game.aids) && !is_expedition(&game.game) {
            self.note_help(game.level, game.seed);
        }
    }

    /// Records that the player has had help with the whole of this level and seed.
    pub fn note_help(&mut self, level: LevelId, seed: Seed) {
        self.note(self.help(level, seed), String::new());
    }

    /// Records that the player has seen this map. A daily run on it is then practice.
    pub fn note_map(&mut self, level: LevelId) {
        self.note(self.map(level), String::new());
    }

    /// Merges in a note from another device.
    pub fn merge(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.folder.join(name);
        if path
            .extension()
            .is_some_and(|extension| extension == REACHED)
        {
            let known = self.dice_in(&path).with(DiceSeen::parse(text));
            return storage::write_unsynced(&path, &known.to_string());
        }
        match storage::exists(&path) {
            true => Ok(()),
            false => storage::write_unsynced(&path, ""),
        }
    }

    /// The files that judging this game reads.
    pub fn files_about(&self, run: &Run) -> [PathBuf; 5] {
        let notes = self.notes_on(run);
        [
            notes.help,
            notes.map,
            notes.reached,
            notes.played,
            notes.played_by_this_game,
        ]
    }

    pub fn unwritten(&self) -> impl Iterator<Item = (&PathBuf, &String)> {
        self.unwritten.iter()
    }

    pub fn catch_up(&mut self) {
        self.unwritten.retain(|path, text| {
            let is_refused = storage::write_unsynced(path, text).is_err();
            is_refused && !(text.is_empty() && storage::exists(path))
        });
    }

    fn note_dice(&mut self, path: PathBuf, seen: DiceSeen) {
        let known = self.dice_in(&path);
        if !known.covers(seen) {
            self.note(path, known.with(seen).to_string());
        }
    }

    fn note(&mut self, path: PathBuf, text: String) {
        self.unwritten.insert(path, text);
        self.catch_up();
    }

    fn has(&self, path: &Path) -> bool {
        self.unwritten.contains_key(path) || storage::exists(path)
    }

    fn dice_in(&self, path: &Path) -> DiceSeen {
        let written = storage::read(path, MAX_NOTE_BYTES).unwrap_or_default();
        let unwritten = self.unwritten.get(path).map_or("", String::as_str);
        DiceSeen::parse(&String::from_utf8_lossy(&written)).with(DiceSeen::parse(unwritten))
    }

    fn help(&self, level: LevelId, seed: Seed) -> PathBuf {
        self.folder.join(format!("{level}-{seed}"))
    }

    fn map(&self, level: LevelId) -> PathBuf {
        self.folder.join(level.to_string())
    }

    fn notes_on(&self, run: &Run) -> NotePaths {
        let level = run.level.id();
        let help = self.help(level, run.seed);
        NotePaths {
            map: self.map(level),
            reached: self
                .help(run.level.dice_id(), run.seed)
                .with_extension(REACHED),
            played: help.with_extension("played"),
            played_by_this_game: help.with_extension(run.identity.to_string()),
            help,
        }
    }
}

/// The paths of the notes that can make one game practice.
struct NotePaths {
    help: PathBuf,
    map: PathBuf,
    reached: PathBuf,
    /// Older homes have these two in place of `reached`. They say that the seed was played, and in which game.
    played: PathBuf,
    played_by_this_game: PathBuf,
}

fn is_expedition(game: &str) -> bool {
    games::with_id(game).is_some_and(|game| game.expedition().is_some())
}

fn is_daily_on_its_day(run: &Run) -> bool {
    run.daily_date()
        .is_some_and(|day| run.identity.began_on(day))
}

/// Marks repeated endings as practice. An ending is a repeat if the same game has ended before, or
/// if an earlier expedition had the same dice.
pub fn mark_repeats(endings: &mut [SavedRun]) {
    endings.sort_by_cached_key(SavedRun::order_begun);
    let mut ended = HashSet::new();
    let mut dealt = HashSet::new();
    for SavedRun { summary, stars, .. } in endings {
        let is_first_ending = !summary.is_over() || ended.insert(summary.identity.clone());
        let level = (!summary.shares_dice_with_other_ranks()).then_some(summary.level);
        let is_first_try = !is_expedition(&summary.game)
            || dealt.insert((summary.game.clone(), level, summary.seed.0));
        if !summary.aids.is_empty() || (is_first_ending && is_first_try) {
            continue;
        }
        summary.aids.insert(if is_first_ending {
            Aid::Rehearsed
        } else {
            Aid::Undo
        });
        *stars = stars.with_help();
    }
}

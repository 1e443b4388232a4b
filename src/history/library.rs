//! The player's games, and all that is counted from them.
//!
//! Nothing here depends on a file's name or on the device, so two devices with the same games agree.

use std::{
    cmp::Reverse,
    collections::HashSet,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{
    Identity, PositionId, Record, RunId, Stars, Summary,
    checksum::MovesId,
    copies::drop_doubles,
    folders::name_parts,
    order::{Moment, PlayOrder, PlayedBetween},
    practice::mark_repeats,
    records,
    results::Results,
    run::daily_date,
};
use crate::engine::{Deeds, Game, LevelId, Seed};

/// A game in one of the library's lists.
#[derive(Clone)]
pub struct SavedRun {
    pub id: RunId,
    pub path: PathBuf,
    pub summary: Summary,
    pub stars: Stars,
    /// What was done and seen in a finished expedition, whether or not it counts.
    pub deeds: Deeds,
    /// Whether the player deleted this game. It then has no file and earns nothing, but it can
    /// still end a streak.
    pub is_deleted: bool,
    played: PlayedBetween,
}

impl SavedRun {
    pub(super) fn new(
        path: PathBuf,
        summary: Summary,
        (stars, deeds): (Stars, Deeds),
        order: &PlayOrder,
    ) -> Self {
        Self {
            id: name_parts(&path).0,
            played: order.of(&summary),
            is_deleted: false,
            path,
            summary,
            stars,
            deeds,
        }
    }

    /// Sorts games by when they were begun. Among one game's copies, its first ending comes first.
    pub(super) fn order_begun(&self) -> (Moment, Identity, bool, Timestamp, MovesId) {
        let game = &self.summary;
        let identity = game.identity.clone();
        (
            self.played.first,
            identity,
            !game.is_over(),
            game.saved,
            game.moves,
        )
    }

    /// The position that a replay ends in. A file that the player has renamed has none.
    pub fn ending(&self) -> Option<PositionId> {
        let stem = self.path.file_stem()?.to_str()?;
        Some(PositionId {
            run: self.id.clone(),
            checksum: stem.rsplit_once('.')?.1.parse().ok()?,
        })
    }

    fn order_last_played(&self) -> (Moment, Timestamp, MovesId) {
        (self.played.last, self.summary.saved, self.summary.moves)
    }
}

/// The player's games, the last played first.
#[derive(Default)]
pub struct Library {
    pub unfinished: Vec<SavedRun>,
    pub finished: Vec<SavedRun>,
    pub records: Vec<Record>,
    /// What is wrong with each file that can't be read.
    pub unreadable: Vec<String>,
    /// Every try at a daily run, including deleted ones, in the order that they were begun.
    pub dailies: Vec<SavedRun>,
    /// The built-in expeditions in which the player went home without help, with the most loot
    /// first.
    pub hauls: Vec<SavedRun>,
}

impl Library {
    pub(super) fn new(
        mut saves: Vec<SavedRun>,
        mut replays: Vec<SavedRun>,
        results: &Results,
        order: &PlayOrder,
    ) -> Self {
        // Of a game's saves, only the newest that can be read is listed.
        let mut listed = HashSet::new();
        saves.sort_by_cached_key(|run| Reverse(name_parts(&run.path).1));
        saves.retain(|run| listed.insert(run.id.clone()));

        let kept = saves.iter().chain(&replays).map(|run| &run.summary);
        let deleted = results.deleted(kept).into_iter().map(|summary| SavedRun {
            is_deleted: true,
            ..SavedRun::new(PathBuf::new(), summary, Default::default(), order)
        });
        replays.extend(deleted);
        drop_doubles(&mut replays, |run| &run.summary);
        mark_repeats(&mut replays);

        for runs in [&mut saves, &mut replays] {
            runs.sort_by_cached_key(|run| Reverse(run.order_last_played()));
        }
        let records = records::tally(replays.iter().rev());
        let dailies = dailies(replays.iter().chain(&saves));
        replays.retain(|run| !run.is_deleted);
        Self {
            records,
            dailies,
            hauls: hauls(&replays),
            unfinished: saves,
            finished: replays,
            unreadable: Vec::new(),
        }
    }

    pub fn record(&self, level: LevelId) -> Option<&Record> {
        self.records.iter().find(|record| record.level == level)
    }

    pub fn stars(&self, level: LevelId) -> Stars {
        self.record(level)
            .map(|record| record.stars)
            .unwrap_or_default()
    }

    /// The finished runs of a built-in expedition that had no help, the last played first. Only these earn feats.
    pub fn scored_runs(&self, game: &dyn Game) -> impl Iterator<Item = &SavedRun> {
        let is_scored = move |SavedRun { summary, .. }: &&SavedRun| {
            summary.aids.is_empty()
                && summary.game == game.id()
                && summary.origin.is_some()
                && Some(summary.rules_version()) == game.rules_version()
        };
        self.finished.iter().filter(is_scored)
    }

    /// All that has been done and seen in those runs, leaving out the game `besides`.
    pub fn deeds(&self, game: &dyn Game, besides: Option<&RunId>) -> Deeds {
        let runs = self
            .scored_runs(game)
            .filter(|run| Some(&run.id) != besides);
        runs.fold(Deeds::default(), |all, run| all.with(run.deeds))
    }

    /// The player's first finished try at this level with these dice.
    pub fn first_ending(&self, level: LevelId, seed: Seed) -> Option<&SavedRun> {
        let is_same = |run: &&SavedRun| (run.summary.level, run.summary.seed) == (level, seed);
        self.finished
            .iter()
            .filter(is_same)
            .min_by_key(|run| run.order_begun())
    }

    /// The unfinished games that roll these dice. Every rank and hero of a game has the same dice on one seed.
    pub fn under_way_on(&self, game: &str, seed: Seed) -> impl Iterator<Item = &SavedRun> {
        let is_same = move |run: &&SavedRun| (&*run.summary.game, run.summary.seed) == (game, seed);
        self.unfinished.iter().filter(is_same)
    }

    /// A save or a replay that holds this level.
    pub fn file_of(&self, level: LevelId) -> Option<&Path> {
        let mut runs = self.finished.iter().chain(&self.unfinished);
        runs.find(|run| run.summary.level == level)
            .map(|run| &*run.path)
    }
}

fn dailies<'a>(games: impl Iterator<Item = &'a SavedRun>) -> Vec<SavedRun> {
    let is_daily = |run: &&SavedRun| daily_date(run.summary.origin.as_deref()).is_some();
    let mut dailies = Vec::from_iter(games.filter(is_daily).cloned());
    dailies.sort_by_cached_key(SavedRun::order_begun);
    dailies
}

fn hauls(finished: &[SavedRun]) -> Vec<SavedRun> {
    let counts = |SavedRun { summary, .. }: &&SavedRun| {
        summary.haul.is_some() && summary.aids.is_empty() && summary.origin.is_some()
    };
    let mut hauls = Vec::from_iter(finished.iter().filter(counts).cloned());
    hauls.sort_by_cached_key(|run| (Reverse(run.summary.haul), run.order_begun()));
    hauls
}

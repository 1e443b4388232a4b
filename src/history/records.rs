//! Records for each level, counted from the replays.
//!
//! Records have no file of their own. So they always agree with the games, and two copies of the
//! program can't overwrite each other's records.

use std::collections::BTreeMap;

use bevy::prelude::World;

use super::{Aid, Run, SavedRun, Summary};
use crate::engine::{Level, LevelId, Turn};

/// The player's results on one level, with and without help.
pub struct Record {
    pub level: LevelId,
    pub title: String,
    pub unaided: Tally,
    /// The tally of games with a cheat, an undo or a hint.
    pub aided: Tally,
    /// Each star may be from a different game.
    pub stars: Stars,
}

impl Record {
    fn tally_for(&mut self, game: &Summary) -> &mut Tally {
        match game.aids.is_empty() {
            true => &mut self.unaided,
            false => &mut self.aided,
        }
    }
}

/// The three stars are for a win, a win without help, and a win with the level's feat.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Stars(pub [bool; 3]);

impl Stars {
    /// The stars of the game on the board. Hints and undo don't spoil a feat, but cheats do.
    /// `par` takes a search, so it is asked for only if it is needed.
    pub fn earned(run: &Run, world: &mut World, par: impl FnOnce() -> Option<Turn>) -> Self {
        let won = run.outcome.is_won();
        let feat = run.level.feat.filter(|_| !run.aids.contains(&Aid::Cheat));
        Self([
            won,
            won && run.aids.is_empty(),
            feat.is_some_and(|feat| feat.is_done(world, par)),
        ])
    }

    /// The text that says how to earn each star. A level with no feat has no stars.
    pub fn tasks(level: &Level) -> Option<[&'static str; 3]> {
        Some(["Win", "Win without help", level.feat?.task])
    }

    /// The stars that the same game would have earned with help.
    pub(super) fn with_help(self) -> Self {
        let [won, _, feat] = self.0;
        Self([won, false, feat])
    }

    pub fn count(self) -> usize {
        self.0.iter().filter(|&&earned| earned).count()
    }
}

/// Totals and personal bests over a set of finished games on one level.
#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    /// Wins since the last loss.
    pub streak: u32,
    pub best_streak: u32,
    /// The fewest turns that any of the wins took.
    pub fewest_turns: Option<Turn>,
    /// The most loot that any expedition brought home.
    pub best_haul: Option<u16>,
    /// The furthest room that any expedition reached.
    pub furthest_room: Option<u8>,
    /// The number of losses by each cause.
    pub losses: BTreeMap<String, u32>,
}

impl Tally {
    fn count(&mut self, game: &Summary) {
        self.games += 1;
        self.furthest_room = self.furthest_room.max(game.room);
        self.best_haul = self.best_haul.max(game.haul);
        if let Some(cause) = &game.cause {
            *self.losses.entry(cause.clone()).or_default() += 1;
            self.streak = 0;
        } else {
            self.wins += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
            self.fewest_turns = Some(
                self.fewest_turns
                    .map_or(game.turn, |fewest| fewest.min(game.turn)),
            );
        }
    }
}

/// Takes games oldest first, and gives records in order of title.
pub(super) fn tally<'a>(games: impl Iterator<Item = &'a SavedRun>) -> Vec<Record> {
    let mut records = BTreeMap::<_, Record>::new();
    for run in games.filter(|run| run.summary.is_over()) {
        let game = &run.summary;
        let stars = run.stars;
        let level = game.level;
        if run.is_deleted {
            if let Some(record) = records.get_mut(&level).filter(|_| !game.is_won()) {
                record.tally_for(game).streak = 0;
            }
            continue;
        }
        let record = records.entry(level).or_insert_with(|| Record {
            level,
            title: String::new(),
            unaided: Tally::default(),
            aided: Tally::default(),
            stars: Stars::default(),
        });
        record.stars = Stars(std::array::from_fn(|star| {
            record.stars.0[star] || stars.0[star]
        }));
        record.title.clone_from(&game.title);
        record.tally_for(game).count(game);
    }
    let mut records: Vec<_> = records.into_values().collect();
    records.sort_by(|a, b| a.title.cmp(&b.title));
    records
}

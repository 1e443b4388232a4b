//! Records for each level, counted from the replays.
//!
//! With no file of their own, they can't disagree with the games, and two copies of the program
//! can't overwrite each other's.

use std::collections::BTreeMap;

use super::file::Summary;
use crate::engine::{LevelId, Turn};

pub struct Record {
    pub level: LevelId,
    pub title: String,
    pub unaided: Tally,
    /// Games with a cheat, an undo or a hint.
    pub aided: Tally,
}

#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    /// Wins since the last loss.
    pub streak: u32,
    pub best_streak: u32,
    /// Of the wins.
    pub fewest_turns: Option<Turn>,
    /// By cause.
    pub losses: BTreeMap<String, u32>,
}

impl Tally {
    fn count(&mut self, game: &Summary) {
        self.games += 1;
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
pub(super) fn tally<'a>(games: impl Iterator<Item = &'a Summary>) -> Vec<Record> {
    let mut records = BTreeMap::new();
    for game in games.filter(|game| game.status != "playing") {
        let level = game.level.id();
        let record = records.entry(level).or_insert_with(|| Record {
            level,
            title: String::new(),
            unaided: Tally::default(),
            aided: Tally::default(),
        });
        record.title.clone_from(&game.level.title);
        let tally = if game.aids.is_empty() {
            &mut record.unaided
        } else {
            &mut record.aided
        };
        tally.count(game);
    }
    let mut records: Vec<_> = records.into_values().collect();
    records.sort_by(|a, b| a.title.cmp(&b.title));
    records
}

//! Remembers how games ended even after their files are deleted, so that deleting a loss can't
//! restore a streak.
//!
//! `results.txt` gains a line when a game ends, and when a daily run begins. A line is the game's identity,
//! the id of its moves, and its [`Summary`] in JSON.

use std::{collections::HashSet, io, path::Path};

use super::{Identity, Summary};
use crate::platform::storage;

const MAX_BYTES: u64 = 1 << 30;

/// The text of `results.txt`.
pub struct Results(String);

impl Results {
    pub fn read(path: &Path) -> Self {
        let bytes = storage::read(path, MAX_BYTES).unwrap_or_default();
        Self(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// Appends a game's result. A failure isn't reported, because the game's own file has the same
    /// facts until it is deleted.
    pub fn note(path: &Path, game: &Summary) {
        let json = serde_json::to_string(game).expect("a summary has only string keys");
        storage::append(path, &format!("{} {json}\n", key_of(game))).ok();
    }

    /// Adds the lines of another device's list to the list in this file.
    pub fn merge(path: &Path, other: &str) -> io::Result<()> {
        let own = Self::read(path);
        let mut known: HashSet<_> = own.0.lines().collect();
        let news = other.lines().filter(|line| known.insert(line));
        storage::append(path, &String::from_iter(news.flat_map(|line| [line, "\n"])))
    }

    pub fn has_ending(&self, identity: &Identity) -> bool {
        let identity = identity.to_string();
        let lines = self.0.lines().filter(|line| line.starts_with(&identity));
        lines.filter_map(summary_in).any(|game| game.is_over())
    }

    /// The games that are listed here, but aren't among those that are `kept`.
    pub fn deleted<'a>(&self, kept: impl Iterator<Item = &'a Summary>) -> Vec<Summary> {
        let mut endings = HashSet::new();
        let mut games = HashSet::new();
        for game in kept {
            endings.extend(game.is_over().then(|| key_of(game)));
            games.insert(&game.identity);
        }
        let is_kept = |line: &&str| {
            line.split_once(" {")
                .is_some_and(|(key, _)| endings.contains(key))
        };
        let others = self.0.lines().filter(|line| !is_kept(line));
        others
            .filter_map(summary_in)
            .filter(|game| game.is_over() || !games.contains(&game.identity))
            .collect()
    }
}

fn key_of(game: &Summary) -> String {
    format!("{} {}", game.identity, game.moves)
}

fn summary_in(line: &str) -> Option<Summary> {
    serde_json::from_str(&line[line.find('{')?..]).ok()
}

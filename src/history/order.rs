//! The order in which games were played. The times in their files can't give it, since the clock
//! can be set back.

use std::{collections::HashMap, path::Path};

use super::RunId;
use crate::platform::storage;

const MAX_BYTES: u64 = 1 << 30;

/// For each game, the lines on which it is first and last listed.
#[derive(Default)]
pub struct PlayOrder(HashMap<RunId, (usize, usize)>);

impl PlayOrder {
    pub fn read(path: &Path) -> Self {
        let (bytes, mut order) = (
            storage::read(path, MAX_BYTES).unwrap_or_default(),
            Self::default(),
        );
        for (line, id) in (1..).zip(String::from_utf8_lossy(&bytes).split_whitespace()) {
            order
                .0
                .entry(RunId(id.to_owned()))
                .or_insert((line, line))
                .1 = line;
        }
        order
    }

    /// Without the list, games go by their times, so no failure is reported.
    pub fn note_played(path: &Path, id: &RunId) {
        storage::append(path, &format!("{id}\n")).ok();
    }

    /// When a game was begun and when it was last taken up. One that isn't listed comes before all others.
    pub fn of(&self, id: &RunId) -> (usize, usize) {
        self.0.get(id).copied().unwrap_or_default()
    }
}

//! Erebor under rules 2.

mod foes;
mod ground;
mod heroes;
mod pairs;
mod tools;

use super::{CRUEL, KIND, seed_with};
use crate::{
    engine::Level,
    games::{expedition::tests::on_foot, testing::Scenario},
};

/// A single room, with any other keys of a level.
pub fn room(map: &str, keys: &str) -> Level {
    on_foot(map, &format!("rules = 2\nrooms = 1\n{keys}"))
}

/// Bilbo in a single room, with only these tools, and with these as his first rolls.
pub fn bilbo(map: &str, tools: &[&str], rolls: &[u8]) -> Scenario {
    Scenario::holding(&room(map, ""), seed_with(rolls), tools)
}

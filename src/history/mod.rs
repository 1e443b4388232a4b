//! Undo, saves, replays and records, written once for every game.
//!
//! All of them rest on one fact: a game is its level, its seed and its moves.

mod checksum;
mod file;
mod home;
mod library;
mod records;
mod run;
mod store;
#[cfg(test)]
mod tests;

pub use file::{Replay, ReplayError, Summary, write_atomically};
pub use home::Home;
pub use library::{Library, SavedRun, toml_files};
pub use records::{Record, Stars, Tally};
pub use run::{Aid, PositionId, Run, RunId};
pub use store::{ResumeError, Resumed, Store};

//! Undo, saves, replays and records, written once for every game.
//!
//! All of them rest on one fact: a game is its level, its seed and its moves.

mod checksum;
mod file;

mod library;
mod records;
mod run;
mod store;
#[cfg(test)]
mod tests;

pub use file::{Replay, ReplayError, Summary};
pub use library::{Library, LibraryReader, SavedRun};
pub use records::{Record, Stars, Tally};
pub use run::{Aid, PositionId, Run, RunId};
pub use store::{ResumeError, Resumed, SaveError, Store};

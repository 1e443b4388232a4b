//! Undo, saves, replays and records, written once for every game.
//!
//! All of them rest on one fact: a game is its level, its seed and its moves.

mod checksum;
mod file;

mod folders;
mod index;
mod library;
mod open_run;
mod order;
mod records;
mod rehearsals;
mod run;
mod store;
mod summary;
#[cfg(test)]
mod tests;

pub use file::{Replay, ReplayError};
pub use library::{Library, LibraryReader, SavedRun};
pub use records::{Record, Stars, Tally};
pub use run::{Aid, PositionId, Run, RunId};
pub use store::{Autosave, ResumeError, Resumed, Store};
pub use summary::Summary;

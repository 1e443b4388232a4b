//! Undo, saves, replays and records, written once for every game.
//!
//! All of them rest on one fact: a game is its level, its seed and its moves.

pub mod archive;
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
pub use folders::LEVELS_FOLDER;
pub use library::{JudgedFile, Library, LibraryReader, SavedRun, UnjudgedFile};
pub use records::{Record, Stars, Tally};
pub use run::{Aid, PositionId, Run, RunId};
pub use store::{Autosave, ResumeError, Resumed, Store};
pub use summary::Summary;

//! Undo, saves, replays and records, written once for every game.
//!
//! All of them rest on one fact: a game is its level, its seed and its moves.

pub mod archive;
mod checksum;
mod copies;
mod dice_seen;
mod file;
mod folders;
mod identity;
mod index;
mod kept_record;
mod library;
mod open_run;
mod order;
mod practice;
mod records;
mod results;
mod run;
mod store;
mod summary;
mod survey;
#[cfg(test)]
mod tests;

pub use file::{Replay, ReplayError};
pub use folders::LEVELS_FOLDER;
pub use identity::Identity;
pub use kept_record::{KeptRecord, RecordKind};
pub use library::{Library, SavedRun};
pub use records::{Record, Stars, Tally};
pub use run::{Aid, PositionId, Run, RunId, is_ranked, split_version};
pub use store::{Autosave, ResumeError, Resumed, Store};
pub use summary::{EndingKey, Summary};
pub use survey::{JudgedFile, LibraryReader, UnjudgedFile};

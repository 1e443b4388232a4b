//! Undo, saves, replays and records, written once for every game.
//!
//! All of them rest on one fact: a game is its level, its seed and its moves.

mod check;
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
pub use library::{Entry, Library, toml_files};
pub use records::{Record, Stars, Tally};
pub use run::{Aid, GameId, Place, Run};
pub use store::{ResumeError, Resumed, Store};

//! The parts of the play screen that only an expedition has. Each draws nothing in any other game.

pub mod camp;
pub mod ending;
pub mod kit;
pub mod lesson;
pub mod threats;
mod verdict;

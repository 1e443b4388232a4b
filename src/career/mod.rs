//! What the player's expeditions add up to: grades, habits, puzzles, and friends' runs to compare with.
//!
//! All of it is worked out from games. Nothing here makes a later run easier.

mod comparison;
mod grading;
mod history_of_play;
mod puzzle;
mod puzzle_queue;
mod result;
mod shelf;
mod starters;
#[cfg(test)]
mod tests;
mod trace;
mod trials;

pub use comparison::{Comparison, Contestant, Parting};
pub use grading::{GradedRun, Grader, StoredGrade};
pub use history_of_play::PlayHistory;
pub use puzzle::{Puzzle, PuzzleLevel, PuzzleVerdict};
pub use puzzle_queue::{PuzzleAttempt, PuzzleQueue, PuzzleStanding};
pub use result::{RoomSymbol, result_to_paste};
pub use shelf::{Career, CareerFiles, ReceivedChallenge};
pub use starters::find_starters;
pub use trace::{Passage, Trace};
pub use trials::grade_trials;

//! The grade of an expedition, which says how well it was played.
//!
//! Each move gives up some share of its position's worth. So would a move that was picked at random. The grade compares
//! the two totals, over the same positions. Bad luck makes a run short and its choices stark, but it does that to both
//! totals alike. So the grade follows the choices, and not the dice.

use super::Review;

/// Each stored grade names this. Raise it when a change here or in the search would change many grades, so that games
/// are graded again.
pub const GRADER_VERSION: u32 = 1;

impl Review {
    /// 100 is best play, and 0 is play that gives up as much as random moves would.
    pub fn grade(&self) -> u8 {
        let (mut given_up, mut at_random) = (0.0, 0.0);
        for [before, entry] in self.entries.array_windows() {
            // A position that is worth next to nothing says little about the player.
            let worth = before.chance.win.max(1.0);
            given_up += entry.mistake / worth;
            at_random += entry.gamble.map_or(0.0, |gamble| gamble.random_cost) / worth;
        }
        let avoided = 1.0 - given_up / f64::max(at_random, f64::EPSILON);
        // Even a beginner avoids most of what random moves give up. Squaring spreads real players over the scale.
        (100.0 * avoided.max(0.0).powi(2)).round() as u8
    }
}

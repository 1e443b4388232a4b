//! What the search needs from a quick guess, and the sums that every guess is built from.

use super::{HASTE, Worths, after_hit};
use crate::games::expedition::room::RoomState;

/// A way of guessing quickly at each position that can follow from one. `rough.rs` and `flight/` each have one.
pub trait Guesser {
    /// The guess for a position, this many turns after the first.
    fn worths_and_doubts(&self, state: &RoomState, turn: u32) -> (Worths, Worths);

    /// A hero who is still in the room after this many turns is taken to be lost.
    fn last_turn(&self) -> u32;

    /// A guess at the number of turns for which the search will go on from a position.
    fn turns_left(&self, state: &RoomState) -> usize;

    fn of(&self, state: &RoomState, turn: u32) -> RoughGuess {
        let (worths, doubts) = self.worths_and_doubts(state, turn);
        let hearts = state.hero.hearts.index();
        RoughGuess {
            value: worths[hearts],
            doubt: doubts[hearts],
        }
    }

    fn cost_of_hit(&self, root: &RoomState) -> f32 {
        let (worths, _) = self.worths_and_doubts(root, 0);
        (worths - after_hit(worths))[root.hero.hearts.index()]
    }
}

/// A quick guess at a position's worth.
pub struct RoughGuess {
    pub value: f32,
    /// How much of the value hangs on the room being as easy as the guess assumes. Beside the exit, little does.
    pub doubt: f32,
}

/// The worth of a position in a simpler room.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    pub worth: Worths,
    /// What each further piece of gold that the hero carries would add.
    pub per_loot: Worths,
}

impl Estimate {
    pub fn better(self, other: Self) -> Self {
        let is_better = other.worth.cmpgt(self.worth);
        Self {
            worth: Worths::select(is_better, other.worth, self.worth),
            per_loot: Worths::select(is_better, other.per_loot, self.per_loot),
        }
    }

    pub fn mean(all: impl ExactSizeIterator<Item = Self>) -> Self {
        let share = 1.0 / all.len() as f32;
        all.fold(Self::default(), |sum, one| Self {
            worth: sum.worth + one.worth * share,
            per_loot: sum.per_loot + one.per_loot * share,
        })
    }

    pub fn with_more_loot(self, loot: f32) -> Worths {
        self.worth + self.per_loot * loot
    }

    pub fn gaining(self, loot: f32) -> Self {
        Self {
            worth: self.with_more_loot(loot),
            ..self
        }
    }

    /// The average of two estimates, of which `other` has this chance.
    pub fn mixed(self, other: Self, chance: f32) -> Self {
        Self {
            worth: self.worth.lerp(other.worth, chance),
            per_loot: self.per_loot.lerp(other.per_loot, chance),
        }
    }

    pub fn after_roll(self, chance: f32) -> Self {
        let average = |worths: Worths| worths.lerp(after_hit(worths), chance) * HASTE;
        Self {
            worth: average(self.worth),
            per_loot: average(self.per_loot),
        }
    }
}

//! Feats: the extra challenges that a level can set.

use bevy::prelude::*;

use super::{Game, Outcome, Turn};

/// An extra challenge for the player to complete while winning a level.
#[derive(Clone, Copy, Debug)]
pub struct Feat {
    /// The value of `feat` in a level file.
    pub id: &'static str,
    pub task: &'static str,
    /// Checks whether the player achieved this feat. It is called only for a game that has been won.
    pub is_met: fn(&mut World) -> bool,
}

impl Feat {
    /// The feat of winning in the fewest possible turns. Every game that has a searcher offers it.
    /// Its `is_met` is always true, because [`Self::is_done`] checks the number of turns.
    pub const PAR: Self = Self {
        id: "par",
        task: "Win in par",
        is_met: |_| true,
    };

    pub fn all(game: &dyn Game) -> impl Iterator<Item = Self> + use<> {
        game.feats()
            .iter()
            .copied()
            .chain(game.searcher().map(|_| Self::PAR))
    }

    /// Whether the game on the board has been won with this feat. `par` is called only for [`Self::PAR`].
    pub fn is_done(self, world: &mut World, par: impl FnOnce() -> Option<Turn>) -> bool {
        let is_met = world.resource::<Outcome>().is_won() && (self.is_met)(world);
        is_met && (self != Self::PAR || par().is_some_and(|par| *world.resource::<Turn>() <= par))
    }
}

impl PartialEq for Feat {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

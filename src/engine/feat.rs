//! A level's own challenge.

use bevy::prelude::*;

use super::{Game, Outcome, Turn};

/// Something to do on the way to a win.
#[derive(Clone, Copy, Debug)]
pub struct Feat {
    /// The value of `feat` in a level file.
    pub id: &'static str,
    pub task: &'static str,
    /// Whether the game on the board, which has been won, was won with this feat.
    pub is_met: fn(&mut World) -> bool,
}

impl Feat {
    /// The feat that every game with a searcher has. It asks nothing of the board.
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

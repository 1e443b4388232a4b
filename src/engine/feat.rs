//! A level's own challenge.

use bevy::prelude::*;

use super::{Game, Level, Outcome, Turn};
use crate::platform::Progress;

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
    /// The feat that every game with a searcher has. Checking it takes a search.
    pub const PAR: Self = Self {
        id: "par",
        task: "Win in par",
        is_met: |world| {
            let (level, seed) = (world.resource::<Level>(), *world.resource());
            let par = Progress::unwatched(|progress| level.par(seed, progress));
            par.is_some_and(|par| *world.resource::<Turn>() <= par)
        },
    };

    pub fn all(game: &dyn Game) -> impl Iterator<Item = Self> + use<> {
        game.feats()
            .iter()
            .copied()
            .chain(game.searcher().map(|_| Self::PAR))
    }

    /// Whether the game on the board has been won with this feat.
    pub fn is_done(self, world: &mut World) -> bool {
        world.resource::<Outcome>().is_won() && (self.is_met)(world)
    }
}

impl PartialEq for Feat {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

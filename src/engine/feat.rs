//! A level's own challenge, and the fewest turns that a seed can be won in.

use bevy::prelude::*;

use super::{Direction, Game, Headless, Level, Move, Outcome, Search, Seed, Turn};
use crate::platform::{Cancelled, Progress};

/// Something to do on the way to a win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feat {
    /// The value of `feat` in a level file.
    pub id: &'static str,
    pub task: &'static str,
}

impl Feat {
    /// The one feat that every game has.
    pub const PAR: Self = Self {
        id: "par",
        task: "Win in par",
    };

    pub fn all(game: &dyn Game) -> impl Iterator<Item = Self> + use<> {
        game.feats().iter().copied().chain([Self::PAR])
    }

    /// Whether the game on the board has been won with this feat.
    pub fn is_done(self, world: &mut World) -> bool {
        let level = world.resource::<Level>().clone();
        match self {
            _ if !world.resource::<Outcome>().is_won() => false,
            Self::PAR => Progress::unwatched(|progress| level.par(*world.resource(), progress))
                .is_some_and(|par| *world.resource::<Turn>() <= par),
            _ => level.game.has_done(self, world),
        }
    }
}

impl Level {
    /// The fewest turns that win, for a player who knows every roll.
    pub fn par(&self, seed: Seed, progress: &Progress) -> Result<Option<Turn>, Cancelled> {
        let way = self.search(seed, None, progress)?.found();
        Ok(way.map(|moves| Turn(moves.len() as u32)))
    }

    /// Looks for a way to win with this seed, and with the feat if one is given. Without one it is a
    /// shortest way. The search uses a model of the rules, so its way is then played on the real ones.
    pub fn search(
        &self,
        seed: Seed,
        feat: Option<Feat>,
        progress: &Progress,
    ) -> Result<Search<Direction>, Cancelled> {
        let feat = feat.filter(|&feat| feat != Feat::PAR);
        let mut run = Headless::start(self, seed);
        // Work is counted in the positions that a search would look into in the same time.
        let turn_work = 1 + self.map.size().area() as u64 / 256;
        progress.spend(32 * turn_work)?;
        if run.ending().is_some() {
            return Ok(Search::Impossible);
        }
        let search = self.game.search(&mut run.world, feat, progress)?;
        let Search::Found(moves) = &search else {
            return Ok(search);
        };
        for &played in moves {
            progress.spend(turn_work)?;
            run.play(Move::Step(played));
        }
        let proved = run.world.resource::<Outcome>().is_won()
            && feat.is_none_or(|feat| feat.is_done(&mut run.world));
        debug_assert!(proved, "the search's model has strayed from the rules");
        Ok(if proved { search } else { Search::GaveUp })
    }
}

//! Finds a way to win when all the dice are known.

use std::hash::Hash;

use bevy::prelude::*;
use pathfinding::prelude::astar;

use super::{Feat, Headless, Level, Move, Outcome, Seed, Turn};
use crate::platform::{Cancelled, Progress};

/// The optional part of a game that gives it par, fair deals and `solve`.
pub trait Searcher {
    /// Looks for a win in the game that has just started, knowing every roll. Without a feat, the
    /// win must be a shortest one.
    fn search(
        &self,
        world: &mut World,
        feat: Option<Feat>,
        progress: &Progress,
    ) -> Result<Search, Cancelled>;
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Search<T = Move> {
    Found(Vec<T>),
    Impossible,
    GaveUp,
}

impl<N: Clone + Eq + Hash> Search<N> {
    /// Gives the positions on the way from `start` to a win, in a game's own light model of its rules.
    ///
    /// `turns_left` is 0 for a win and for nothing else. If it never guesses high, the way found is
    /// a shortest one. At most `limit` positions are looked into.
    pub fn run(
        start: N,
        limit: usize,
        progress: &Progress,
        mut onward: impl FnMut(&N) -> Vec<N>,
        turns_left: impl Fn(&N) -> u32,
    ) -> Result<Self, Cancelled> {
        let mut looks = 0;
        let successors = |node: &N| {
            looks += 1;
            let goes_on = looks <= limit && progress.spend(1).is_ok();
            let next = if goes_on { onward(node) } else { Vec::new() };
            next.into_iter().map(|node| (node, 1))
        };
        let found = astar(&start, successors, &turns_left, |node| {
            turns_left(node) == 0
        });
        progress.go_on()?;
        Ok(match found {
            Some((way, _)) => Self::Found(way),
            None if looks > limit => Self::GaveUp,
            None => Self::Impossible,
        })
    }

    /// Turns the positions of the way into the moves between them.
    pub fn into_moves<M>(self, between: impl Fn(&N, &N) -> M) -> Search<M> {
        match self {
            Self::Found(way) => Search::Found(
                way.windows(2)
                    .map(|pair| between(&pair[0], &pair[1]))
                    .collect(),
            ),
            Self::Impossible => Search::Impossible,
            Self::GaveUp => Search::GaveUp,
        }
    }
}

impl<T> Search<T> {
    pub fn turns(&self) -> Option<Turn> {
        match self {
            Self::Found(way) => Some(Turn(way.len() as u32)),
            Self::Impossible | Self::GaveUp => None,
        }
    }

    pub fn found(self) -> Option<Vec<T>> {
        match self {
            Self::Found(way) => Some(way),
            Self::Impossible | Self::GaveUp => None,
        }
    }
}

impl Level {
    /// The fewest turns that win, for a player who knows every roll. This waits for the search, so no
    /// frame may call it.
    pub fn par_now(&self, seed: Seed) -> Option<Turn> {
        Progress::unwatched(|progress| self.search(seed, None, progress)).turns()
    }

    /// Looks for a way to win with this seed, and with the feat if one is given. Without one it is a
    /// shortest way. The search uses a model of the rules, so its way is then played on the real ones.
    pub fn search(
        &self,
        seed: Seed,
        feat: Option<Feat>,
        progress: &Progress,
    ) -> Result<Search, Cancelled> {
        let feat = feat.filter(|&feat| feat != Feat::PAR);
        let mut run = Headless::start(self, seed);
        // Work is counted in the positions that a search would look into in the same time.
        let turn_work = 1 + self.map.size().area() as u64 / 256;
        progress.spend(32 * turn_work)?;
        if run.ending().is_some() {
            return Ok(Search::Impossible);
        }
        let Some(searcher) = self.game.searcher() else {
            return Ok(Search::GaveUp);
        };
        let search = searcher.search(&mut run.world, feat, progress)?;
        let Search::Found(moves) = &search else {
            return Ok(search);
        };
        for &played in moves {
            progress.spend(turn_work)?;
            run.play(played);
        }
        let proved = run.world.resource::<Outcome>().is_won()
            && feat.is_none_or(|feat| feat.is_done(&mut run.world, || None));
        debug_assert!(proved, "the search's model has strayed from the rules");
        Ok(if proved { search } else { Search::GaveUp })
    }
}

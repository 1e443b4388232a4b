//! Finds a way to win when all the dice are known.

use std::hash::Hash;

use bevy::prelude::*;
use pathfinding::prelude::astar;

use super::{Feat, Headless, Level, Move, Outcome, Seed, Turn};
use crate::platform::{Cancelled, Progress};

/// The optional part of a game that searches for a win. Par, fair deals and the `solve` command all need it.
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

/// The result of a search: a way to win, proof that there is none, or no answer because the search gave up.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Search<T = Move> {
    Found(Vec<T>),
    Impossible,
    GaveUp,
}

impl<N: Clone + Eq + Hash> Search<N> {
    /// Runs A* over a game's own lightweight model of its rules. Returns the positions from `start` to a win.
    ///
    /// `turns_left` estimates the turns still needed. It must be 0 for a win and for nothing else.
    /// If it never overestimates, the way found is a shortest one. At most `limit` positions are
    /// expanded.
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
    /// The fewest turns that win, for a player who knows every roll. This blocks until the search
    /// ends, so it must not be called during a frame.
    pub fn par_now(&self, seed: Seed) -> Option<Turn> {
        Progress::unwatched(|progress| self.search(seed, None, progress)).turns()
    }

    /// Looks for a way to win with this seed, and with the feat if one is given. Without a feat,
    /// the way is a shortest one. The search uses a model of the rules, so we check its answer by
    /// playing it on the real rules.
    pub fn search(
        &self,
        seed: Seed,
        feat: Option<Feat>,
        progress: &Progress,
    ) -> Result<Search, Cancelled> {
        let feat = feat.filter(|&feat| feat != Feat::PAR);
        let mut run = Headless::start(self, seed);
        // The unit of work is one position examined by a search. `turn_work` is the cost of a real turn in that unit.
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

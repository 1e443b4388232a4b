//! Finds a way to win when all the dice are known.

use std::hash::Hash;

use pathfinding::prelude::astar;

use crate::platform::{Cancelled, Progress};

#[derive(Clone, Debug, PartialEq)]
pub enum Search<T> {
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
    pub fn found(self) -> Option<Vec<T>> {
        match self {
            Self::Found(way) => Some(way),
            Self::Impossible | Self::GaveUp => None,
        }
    }
}

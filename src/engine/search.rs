//! Finds a way to win when all the dice are known.

use std::hash::Hash;

use pathfinding::prelude::astar;

use super::{Direction, Position};

/// A position in a game's own light model of its rules.
pub trait Node: Clone + Eq + Hash {
    fn hero(&self) -> Position;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Search {
    Found(Vec<Direction>),
    Impossible,
    GaveUp,
}

impl Search {
    /// `turns_left` is 0 for a win and for nothing else. If it never guesses high, the way found is
    /// a shortest one. At most `patience` positions are looked into.
    pub fn run<N: Node>(
        start: N,
        patience: usize,
        mut onward: impl FnMut(&N) -> Vec<N>,
        turns_left: impl Fn(&N) -> u32,
    ) -> Self {
        let mut looks = 0;
        let successors = |node: &N| {
            looks += 1;
            let next = if looks > patience {
                Vec::new()
            } else {
                onward(node)
            };
            next.into_iter().map(|node| (node, 1))
        };
        let step = |pair: &[N]| pair[0].hero().direction_to(pair[1].hero());
        match astar(&start, successors, &turns_left, |node| {
            turns_left(node) == 0
        }) {
            Some((way, _)) => Self::Found(way.windows(2).map(step).collect()),
            None if looks > patience => Self::GaveUp,
            None => Self::Impossible,
        }
    }
}

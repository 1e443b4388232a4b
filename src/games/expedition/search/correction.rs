//! Corrects the guesses at positions that the search had no time to look into.
//!
//! The guess can be far out for a whole room, such as one with a guard in a corridor. The positions that were looked into
//! show how far. So we work back one turn at a time, and move each of the other guesses by a like amount.

use super::graph::Node;

/// We lower the guesses by only this share of their error. Far-off positions are looked into only a move or two deep, so
/// the search plays them worse than it will when it gets there. Guesses that were too low are raised in full.
const TRUSTED_SHORTFALL: f32 = 0.55;
/// What was learnt from one turn counts this much for the turn before it.
const CARRIED_BACK: f32 = 0.5;
/// A position counts half if it lags by this share of the first position's worth.
const HALVING_LAG: f32 = 0.1;
/// We start as if we had seen this many positions with no error, so that one odd position can't move all the others.
const ASSUMED_RIGHT: f32 = 0.5;
/// A correction is at least and at most this many times a position's doubt.
const LIMITS: (f32, f32) = (-1.5, 0.5);

/// What the later turns of a search have shown about its guesses.
pub struct Correction {
    error: f32,
    doubt: f32,
    halving_lag: f32,
    assumed_doubt: f32,
}

impl Correction {
    pub fn new(first: &Node) -> Self {
        Self {
            error: 0.0,
            doubt: 0.0,
            halving_lag: (HALVING_LAG * first.rough).max(f32::EPSILON),
            assumed_doubt: (ASSUMED_RIGHT * first.doubt).max(f32::EPSILON),
        }
    }

    /// Learns from one turn's expanded positions, which must have their worths, and gives a worth to each of the others.
    pub fn apply(&mut self, nodes: &mut [Node]) {
        self.error *= CARRIED_BACK;
        self.doubt *= CARRIED_BACK;
        for node in nodes.iter().filter(|node| node.is_expanded()) {
            let lag = node.lag.max(0.0) / self.halving_lag;
            let weight = 1.0 / (1.0 + lag * lag);
            self.error += weight * (node.worth.unwrap_or(node.rough) - node.rough);
            self.doubt += weight * node.doubt;
        }
        let share = self.error / (self.doubt + self.assumed_doubt);
        let share = share
            .max(TRUSTED_SHORTFALL * share)
            .clamp(LIMITS.0, LIMITS.1);
        for node in nodes.iter_mut().filter(|node| !node.is_expanded()) {
            node.worth = Some((node.rough + share * node.doubt).max(0.0));
        }
    }
}

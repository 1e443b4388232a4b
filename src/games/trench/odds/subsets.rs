//! Numbers the ways in which up to `k` fighters can stand on `n` squares.
//!
//! Fighters are alike and never share a square, so a way is a set. With three, that is a sixth as
//! many as if it mattered which was which.

use crate::games::trench::ships::collide;

/// Sets are in dictionary order, except that one comes after the longer sets that it begins.
pub struct Subsets {
    n: usize,
    k: usize,
    /// `counts[d][m]` is the number of sets of at most `d` of `m` things.
    counts: Vec<Vec<usize>>,
}

impl Subsets {
    pub fn new(n: usize, k: usize) -> Self {
        let mut counts = vec![vec![1usize; n + 1]; k + 1];
        for (d, m) in (1..=k).flat_map(|d| (1..=n).map(move |m| (d, m))) {
            counts[d][m] = counts[d][m - 1].saturating_add(counts[d - 1][m - 1]);
        }
        Self { n, k, counts }
    }

    pub fn count(&self) -> usize {
        self.counts[self.k][self.n]
    }

    pub fn has_room_for(&self, members: usize) -> bool {
        members <= self.k
    }

    /// The number of a set, given its members in rising order.
    pub fn rank(&self, members: impl IntoIterator<Item = usize>) -> usize {
        let (mut rank, mut from, mut room) = (0, 0, self.k);
        for member in members {
            rank += self.counts[room][self.n - from] - self.counts[room][self.n - member];
            (from, room) = (member + 1, room - 1);
        }
        rank + self.counts[room][self.n - from] - 1
    }

    /// For every way that `k` fighters can each pick a square or, as number `n`, be gone: the number
    /// of the set that survives. Fighters that pick the same square don't.
    pub fn survivors(&self) -> Vec<u32> {
        let (mut picks, mut sorted) = (vec![0; self.k], vec![0; self.k]);
        let rank_next = |_| {
            sorted.copy_from_slice(&picks);
            sorted.sort_unstable();
            let alone = sorted
                .chunk_by(|a, b| a == b)
                .filter(|same| !collide(same.len()) && same[0] < self.n);
            let rank = self.rank(alone.map(|same| same[0]));
            for pick in &mut picks {
                *pick = if *pick == self.n { 0 } else { *pick + 1 };
                if *pick > 0 {
                    break;
                }
            }
            rank as u32
        };
        (0..(self.n + 1).pow(self.k as u32))
            .map(rank_next)
            .collect()
    }
}

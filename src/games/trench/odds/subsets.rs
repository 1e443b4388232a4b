//! Numbers the ways in which up to `k` fighters can stand on `n` squares.
//!
//! Fighters are interchangeable and never share a square, so an arrangement is a set of squares.
//! With three fighters, there are a sixth as many sets as ordered lists.

use crate::games::trench::ships::collide;

/// Gives each set of at most `k` squares a number. Sets are in dictionary order, except that a set
/// comes after the longer sets that start with it.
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
        let mut rank = 0;
        let mut from = 0;
        let mut room = self.k;
        members.into_iter().for_each(|member| {
            let counts = &self.counts[room];
            rank += counts[self.n - from] - counts[self.n - member];
            (from, room) = (member + 1, room - 1);
        });
        rank + self.counts[room][self.n - from] - 1
    }

    /// A table with an entry for every combination of `k` fighters' picks. A pick is a square, or
    /// `n` if the fighter is gone. The entry is the number of the set of surviving fighters.
    /// Fighters that pick the same square destroy each other.
    pub fn survivors(&self) -> Vec<u32> {
        let base = self.n + 1;
        let others = self.k.saturating_sub(1) as u32;
        let mut ranks = Vec::with_capacity(base.pow(self.k as u32));
        // The others' picks are sorted once for all the picks of the first fighter.
        for way in 0..base.pow(others) {
            let mut picks: Vec<_> = (0..others)
                .map(|fighter| way / base.pow(fighter) % base)
                .collect();
            picks.sort_unstable();
            let alone: Vec<_> = picks
                .chunk_by(|a, b| a == b)
                .filter(|same| !collide(same.len()) && same[0] < self.n)
                .map(|same| same[0])
                .collect();
            for first in 0..if self.k == 0 { 1 } else { base } {
                let is_apart = (1..self.n).contains(&first)
                    && picks
                        .iter()
                        .all(|&other| other != first && other != first - 1);
                let (before, rest) = alone.split_at(alone.partition_point(|&other| other < first));
                // If the first fighter's pick hasn't met or passed another's, the set's number is
                // the previous number plus one count.
                let rank = if is_apart {
                    ranks[ranks.len() - 1] as usize
                        + self.counts[self.k - before.len() - 1][self.n - first - 1]
                } else {
                    let crowd = 1 + picks.iter().filter(|&&other| other == first).count();
                    let own = (self.k > 0 && first < self.n && !collide(crowd)).then_some(first);
                    let after = rest.strip_prefix(&[first]).unwrap_or(rest);
                    self.rank(
                        before
                            .iter()
                            .copied()
                            .chain(own)
                            .chain(after.iter().copied()),
                    )
                };
                ranks.push(rank as u32);
            }
        }
        ranks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_land_has_the_number_of_the_set_that_survives_it() {
        for (n, k) in [(0, 0), (3, 0), (0, 2), (5, 1), (6, 3), (5, 4)] {
            let subsets = Subsets::new(n, k);
            for (way, rank) in subsets.survivors().into_iter().enumerate() {
                let picks: Vec<_> = (0..k as u32)
                    .map(|fighter| way / (n + 1).pow(fighter) % (n + 1))
                    .collect();
                let alone = (0..n)
                    .filter(|square| picks.iter().filter(|&pick| pick == square).count() == 1);
                assert_eq!(rank as usize, subsets.rank(alone), "{picks:?} of {n}");
            }
        }
    }
}

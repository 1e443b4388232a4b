//! The chance of getting out once Smaug is at the tunnel.
//!
//! In the chase, a position is just Bilbo's square and the height that the fire has reached, called
//! its front. The fire never retreats, so we solve the highest front first and work down.

use super::settle::settle;
use crate::{
    engine::{Chance, Effort, Grid, Position},
    games::erebor::{
        kinds::Terrain,
        paths::{to_exit, within_a_step},
        smaug::{FireOdds, escapes},
    },
    platform::{Cancelled, Progress},
};

/// The most positions to keep a chance for.
const fn most_positions(effort: Effort) -> usize {
    match effort {
        Effort::Quick => 1_500_000,
        Effort::Full => 6_000_000,
    }
}

/// A table of Bilbo's chance of outrunning the tunnel's fire, for a player with no foresight.
pub struct Chase {
    /// Each distance that the fire may climb, with its chance.
    pub climbs: Vec<(usize, f64)>,
    /// The height of the top of the tunnel, where the fire stops.
    pub top: usize,
    /// For each height of the fire, the chance of winning after arriving on each square. Empty if
    /// the table would be too large.
    fronts: Vec<Grid<f64>>,
}

impl Chase {
    pub fn new(
        terrain: &Grid<Terrain>,
        odds: &FireOdds,
        effort: Effort,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let size = terrain.size();
        let heights = terrain.iter().filter_map(|(_, terrain)| terrain.height());
        let top = heights.max().unwrap_or(0) as usize;
        let climbs: Vec<_> = odds
            .climbs()
            .map(|(climb, chance)| (climb as usize, chance.share()))
            .collect();
        if (top + 1) * (size.rows * size.cols) as usize > most_positions(effort) {
            return Ok(Self {
                climbs,
                top,
                fronts: Vec::new(),
            });
        }

        let mut fronts = vec![Grid::from_fn(size, |_| 0.0); top + 1];
        for front in (0..=top).rev() {
            progress.report(1.0 - front as f64 / (top + 1) as f64)?;
            let is_open = |square: Position| {
                terrain[square].is_open() && !terrain[square].burns_at(front as u32)
            };
            let stays = if front == top {
                1.0
            } else {
                odds.chase[0].share()
            };
            let if_it_climbs = Grid::from_fn(size, |square| {
                let climbs = climbs
                    .iter()
                    .filter(|&&(climb, _)| climb > 0 && front < top && is_open(square));
                climbs
                    .map(|(climb, chance)| {
                        chance * best_step(terrain, &fronts, square, top.min(front + climb))
                    })
                    .fold(0.0, |a, b| a + b)
            });
            let by_waiting = Grid::from_fn(size, |square| {
                if escapes(true, terrain[square]) {
                    1.0
                } else if stays < 1.0 {
                    (if_it_climbs[square] / (1.0 - stays)).min(1.0)
                } else {
                    0.0
                }
            });
            let values = settle(by_waiting, |square, _, onward| {
                if is_open(square) {
                    if_it_climbs[square] + stays * onward
                } else {
                    0.0
                }
            });
            fronts[front] = Grid::from_fn(size, |square| values[square].chance);
        }
        Ok(Self {
            climbs,
            top,
            fronts,
        })
    }

    /// The chance on arriving at `square`. `front` is `None` until the tunnel is lit.
    pub fn arriving(
        &self,
        terrain: &Grid<Terrain>,
        square: Position,
        front: Option<u32>,
    ) -> Chance {
        match (terrain[square], front) {
            (Terrain::Exit, _) => Chance::CERTAIN,
            (Terrain::DEEPEST, None) => {
                let onward = within_a_step(terrain, square)
                    .filter(|&next| next != square)
                    .map(|next| self.arriving(terrain, next, None));
                Chance::best_of(onward)
            }
            _ if self.fronts.is_empty() => self.by_shortest_way(terrain, square, front),
            (_, None) => Chance::exactly(best_step(terrain, &self.fronts, square, 0)),
            (_, Some(front)) => Chance::exactly(self.fronts[front as usize][square]),
        }
    }

    /// The chance of escaping by the shortest route. A longer route might be safer, so this is only
    /// a lower bound.
    fn by_shortest_way(
        &self,
        terrain: &Grid<Terrain>,
        mut square: Position,
        front: Option<u32>,
    ) -> Chance {
        let to_exit = to_exit(terrain, Some(front.unwrap_or(0)));
        if to_exit[square].is_none() {
            return Chance::NONE;
        }
        let steps = std::iter::from_fn(|| {
            let next = within_a_step(terrain, square)
                .min_by_key(|&next| to_exit[next].unwrap_or(u32::MAX))?;
            let from = std::mem::replace(&mut square, next);
            let lowest = [from, next]
                .into_iter()
                .filter_map(|square| terrain[square].height())
                .min();
            (terrain[from] != Terrain::Exit).then_some(lowest)
        });
        let win = self.outrun(front, steps);
        Chance {
            win,
            low: win,
            high: 1.0,
        }
    }

    /// The chance of surviving a fixed route. The fire moves before each of the `steps`. Bilbo
    /// survives a step only if the fire is still below the height given for it.
    pub fn outrun(&self, front: Option<u32>, steps: impl Iterator<Item = Option<u32>>) -> f64 {
        // `alive[n]` is the chance that Bilbo is alive and the fire's front is at height `lowest +
        // n`.
        let mut lowest = front.unwrap_or(0);
        let mut alive = vec![1.0];
        let mut climbs = front.is_some();
        for height in steps {
            if std::mem::replace(&mut climbs, true) {
                let room = self.top - lowest as usize;
                let longest = self.climbs.last().map_or(0, |&(climb, _)| climb);
                let mut climbed = vec![0.0; (alive.len() + longest).min(room + 1)];
                for &(climb, chance) in &self.climbs {
                    for (above, alive) in alive.iter().enumerate() {
                        climbed[room.min(above + climb)] += chance * alive;
                    }
                }
                alive = climbed;
            }
            let burnt = |above: usize| height.is_some_and(|height| height <= lowest + above as u32);
            while alive
                .last()
                .is_some_and(|&chance| chance < 1e-14 || burnt(alive.len() - 1))
            {
                alive.pop();
            }
            let negligible = alive.iter().take_while(|&&chance| chance < 1e-14).count();
            alive.drain(..negligible);
            lowest += negligible as u32;
        }
        alive.iter().fold(0.0, |a, b| a + b)
    }
}

/// The chance of winning from `square` when the fire has just reached `front` and it is Bilbo's
/// move.
fn best_step(terrain: &Grid<Terrain>, fronts: &[Grid<f64>], square: Position, front: usize) -> f64 {
    if terrain[square].burns_at(front as u32) {
        return 0.0;
    }
    within_a_step(terrain, square)
        .map(|next| fronts[front][next])
        .fold(0.0, f64::max)
}

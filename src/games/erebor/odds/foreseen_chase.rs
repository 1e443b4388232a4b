//! The chase, for a player who is shown the fire's next climbs.

use super::chase::Chase;
use crate::{
    engine::{Chance, Grid, Position},
    games::erebor::{
        kinds::Terrain,
        paths::{to_exit, within_a_step},
    },
};

/// Bilbo's chance of outrunning the tunnel's fire, using whatever foresight the level gives.
pub struct ForeseenChase {
    chase: Chase,
    sight: u8,
    /// The steps to an exit, if the tunnel is the only way to one and has no other openings.
    closed: Option<Grid<Option<u32>>>,
}

impl ForeseenChase {
    pub fn new(terrain: &Grid<Terrain>, chase: Chase, sight: u8) -> Self {
        let is_closed = terrain
            .iter()
            .filter(|(_, terrain)| matches!(terrain, Terrain::Exit | Terrain::Tunnel(1..)))
            .flat_map(|(square, _)| within_a_step(terrain, square))
            .all(|next| matches!(terrain[next], Terrain::Exit | Terrain::Tunnel(_)));
        Self {
            chase,
            sight,
            closed: is_closed.then(|| to_exit(terrain, None)),
        }
    }

    /// The chance on arriving at `square`. `front` is `None` until the tunnel is lit, and `coming`
    /// has the front after each turn that is shown.
    pub fn arriving(
        &self,
        terrain: &Grid<Terrain>,
        square: Position,
        front: Option<u32>,
        coming: &[u32],
    ) -> Chance {
        match (terrain[square], front) {
            _ if self.sight == 0 => self.chase.arriving(terrain, square, front),
            (Terrain::DEEPEST, None) => {
                // Bilbo can wait here safely until foresight shows the slowest possible climbs.
                let least = self.chase.climbs[0].0.min(self.chase.top) as u32;
                let kindest: Vec<_> = (0..self.sight)
                    .map(|turn| u32::from(turn) * least)
                    .collect();
                let onward = within_a_step(terrain, square).filter(|&next| next != square);
                Chance::best_of(onward.map(|next| self.foreseen(terrain, next, None, &kindest)))
            }
            _ => self.foreseen(terrain, square, front, coming),
        }
    }

    fn foreseen(
        &self,
        terrain: &Grid<Terrain>,
        square: Position,
        front: Option<u32>,
        coming: &[u32],
    ) -> Chance {
        let burnt = |front: Option<u32>| front.is_some_and(|front| terrain[square].burns_at(front));
        match coming.split_first() {
            _ if terrain[square] == Terrain::Exit => Chance::CERTAIN,
            _ if burnt(front) || burnt(coming.first().copied()) => Chance::NONE,
            Some((&front, coming)) => Chance::best_of(
                within_a_step(terrain, square)
                    .map(|next| self.foreseen(terrain, next, Some(front), coming)),
            ),
            None => {
                // Past the turns that are shown, the chance without foresight is a lower bound.
                let blind = self.chase.arriving(terrain, square, front);
                match blind.is_hopeless() {
                    true => blind,
                    false => Chance {
                        high: self.ceiling(terrain, square, front).max(blind.win),
                        ..blind
                    },
                }
            }
        }
    }

    /// An upper bound on the chance. In a tunnel with no side openings, the best possible case is
    /// that every step of the shortest route gains height.
    fn ceiling(&self, terrain: &Grid<Terrain>, square: Position, front: Option<u32>) -> f64 {
        let steps = self.closed.as_ref().and_then(|to_exit| to_exit[square]);
        match terrain[square].height().zip(steps) {
            Some((height, steps)) => self.chase.outrun(front, (height..height + steps).map(Some)),
            None => 1.0,
        }
    }
}

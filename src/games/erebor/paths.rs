//! Ways across the board, for the solver and the search.

use std::collections::BinaryHeap;

use bevy::prelude::Resource;

use super::{kinds::Terrain, smaug::TunnelFire};
use crate::engine::{Direction, Grid, Position};

/// The squares that a move from `square` can end on, itself included.
pub fn within_a_step(terrain: &Grid<Terrain>, square: Position) -> impl Iterator<Item = Position> {
    let squares = Direction::ALL.into_iter().map(move |step| square + step);
    squares.filter(|&next| terrain.get(next).is_some_and(|terrain| terrain.is_open()))
}

/// The fewest steps to `goal`, with no fire in the way.
pub fn walk_to(terrain: &Grid<Terrain>, goal: Position) -> Grid<Option<u32>> {
    terrain.distances([goal], |_, terrain| terrain.is_open())
}

/// The fewest steps to an exit that keep clear of the tunnel's fire, if it has reached `front`.
pub fn to_exit(terrain: &Grid<Terrain>, front: Option<u32>) -> Grid<Option<u32>> {
    terrain.distances(terrain.find(Terrain::Exit), |_, &terrain| {
        terrain.is_open() && !TunnelFire { front }.burns(terrain)
    })
}

/// For each square, the lowest tunnel height that Bilbo must pass through to reach an exit. Once
/// the fire reaches that height, he is trapped.
#[derive(Resource)]
pub struct WaysOut(Grid<Option<u32>>);

impl WaysOut {
    pub fn new(terrain: &Grid<Terrain>) -> Self {
        let mut lowest = Grid::from_fn(terrain.size(), |_| None);
        let mut queue: BinaryHeap<_> = terrain
            .find(Terrain::Exit)
            .map(|exit| (u32::MAX, exit))
            .collect();
        while let Some((height, square)) = queue.pop() {
            if lowest[square].is_none() {
                lowest[square] = Some(height);
                let onward = within_a_step(terrain, square).filter(|&next| lowest[next].is_none());
                queue.extend(onward.map(|next| {
                    (
                        terrain[next].height().map_or(height, |own| own.min(height)),
                        next,
                    )
                }));
            }
        }
        Self(lowest)
    }

    /// Whether the tunnel's fire blocks every way out from this square.
    pub fn are_cut(&self, square: Position, fire: TunnelFire) -> bool {
        fire.front.is_some()
            && self.0[square].is_none_or(|lowest| fire.burns(Terrain::Tunnel(lowest)))
    }
}

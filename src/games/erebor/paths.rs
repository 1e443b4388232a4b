//! Ways across the board, for the solver and the search.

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

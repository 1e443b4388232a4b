//! The board as the solver and the search see it, read from its cells.

use bevy::prelude::*;

use super::entities::{Exit, Hall, Shelter, Tunnel};
use crate::engine::{Cells, Direction, Grid, Position};

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Wall,
    Hall,
    /// A pool, or tunnel that no fire can reach.
    Sheltered,
    Exit,
    /// With its height.
    Tunnel(u32),
}

impl Ground {
    pub const DEEPEST: Self = Self::Tunnel(0);

    pub fn read(world: &World) -> Grid<Self> {
        let cells = world.resource::<Cells>();
        Grid::from_fn(cells.size(), |square| match world.entity(cells[square]) {
            cell if cell.contains::<Hall>() => Self::Hall,
            cell if cell.contains::<Exit>() => Self::Exit,
            cell if cell.contains::<Shelter>() => Self::Sheltered,
            cell => cell.get::<Tunnel>().map_or(Self::Wall, |tunnel| {
                tunnel.height.map_or(Self::Sheltered, Self::Tunnel)
            }),
        })
    }

    pub fn height(self) -> Option<u32> {
        match self {
            Self::Tunnel(height) => Some(height),
            _ => None,
        }
    }

    /// `chance` in the hall, and none where Smaug's breath doesn't fall.
    pub fn risk(self, chance: f64) -> f64 {
        if self == Self::Hall { chance } else { 0.0 }
    }

    /// Whether it burns once the tunnel's fire has climbed to this height.
    pub fn burns_at(self, front: u32) -> bool {
        self.height().is_some_and(|height| height <= front)
    }
}

/// The squares that a move from `square` can end on, itself included.
pub fn within_a_step(ground: &Grid<Ground>, square: Position) -> impl Iterator<Item = Position> {
    let squares = Direction::ALL.into_iter().map(move |step| square + step);
    squares.filter(|&next| {
        ground
            .get(next)
            .is_some_and(|&ground| ground != Ground::Wall)
    })
}

/// The fewest steps to `goal`, with no fire in the way.
pub fn walk_to(ground: &Grid<Ground>, goal: Position) -> Grid<Option<u32>> {
    ground.distances([goal], |_, &ground| ground != Ground::Wall)
}

/// The fewest steps to an exit that keep clear of the tunnel's fire, if it has reached `front`.
pub fn to_exit(ground: &Grid<Ground>, front: Option<u32>) -> Grid<Option<u32>> {
    ground.distances(ground.find(Ground::Exit), |_, &ground| {
        ground != Ground::Wall && !front.is_some_and(|front| ground.burns_at(front))
    })
}

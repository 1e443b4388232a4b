//! Reads the ground from the entities, in the form that the functions in `ships.rs` take.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Hunter, Position, kinds::TrenchGround, ships};
use crate::engine::Cells;

/// A system parameter for looking up the trench's ground, and where a ship can fly.
#[derive(SystemParam)]
pub struct Airspace<'w, 's> {
    cells: Res<'w, Cells>,
    ground: Query<'w, 's, &'static TrenchGround>,
}

impl Airspace<'_, '_> {
    pub fn ground(&self, square: Position) -> TrenchGround {
        *self
            .ground
            .get(self.cells[square])
            .expect("every cell has ground")
    }

    pub fn pursue(&self, hunter: Hunter, from: Position, x_wing: Position) -> Position {
        hunter.pursue(from, x_wing, |square| self.ground(square))
    }

    pub fn picks(&self, from: Position) -> Vec<Position> {
        ships::picks(from, |square| {
            self.cells.get(square).map(|_| self.ground(square))
        })
    }
}

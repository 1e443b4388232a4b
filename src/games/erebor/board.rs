//! Reads the terrain and the fire from the entities, in the form that the functions in `smaug.rs`
//! take.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{entities::Fireball, kinds::Terrain, smaug::TunnelFire};
use crate::engine::{Cells, Grid, Position};

/// A system parameter for looking up Erebor's terrain and fires.
#[derive(SystemParam)]
pub struct EreborBoard<'w, 's> {
    pub cells: Res<'w, Cells>,
    pub terrain: Query<'w, 's, (&'static Position, &'static Terrain)>,
    pub fires: Query<'w, 's, (Entity, &'static Position), With<Fireball>>,
}

impl EreborBoard<'_, '_> {
    pub fn terrain_at(&self, square: Position) -> Terrain {
        *self
            .terrain
            .get(self.cells[square])
            .expect("every cell has terrain")
            .1
    }

    pub fn burning(&self) -> Grid<bool> {
        let mut burning = Grid::from_fn(self.cells.size(), |_| false);
        for (_, &square) in &self.fires {
            burning[square] = true;
        }
        burning
    }

    pub fn tunnel_fire(&self) -> TunnelFire {
        TunnelFire::on(
            self.fires
                .iter()
                .map(|(_, &square)| self.terrain_at(square)),
        )
    }

    /// The squares that catch as the tunnel's fire spreads, on every branch and in reading order.
    pub fn caught(&self, before: TunnelFire, after: TunnelFire) -> Vec<Position> {
        let catches = |terrain| after.burns(terrain) && !before.burns(terrain);
        let cells = self
            .terrain
            .iter()
            .filter(|&(_, &terrain)| catches(terrain));
        let mut caught: Vec<_> = cells.map(|(&square, _)| square).collect();
        caught.sort_unstable();
        caught
    }
}

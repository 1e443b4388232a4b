//! The trench's level files, and the entities that they become.

use bevy::prelude::*;

use super::entities::{Brink, FLOOR, TieFighter, Vent, Wall, XWing};
use crate::engine::{Grid, Map, Position, Problem, Setup, spawn_cells};

const MAX_FIGHTERS: usize = 64;

pub mod glyph {
    pub const X_WING: char = 'X';
    pub const FIGHTER: char = 'H';
    pub const VENT: char = 'v';
}

pub struct Starts {
    x_wing: Position,
    fighters: Vec<Position>,
}

pub fn read(map: &Map) -> Result<Starts, Problem> {
    map.allow_only(&[glyph::X_WING, glyph::FIGHTER, glyph::VENT])?;
    let x_wing = map.exactly_one(glyph::X_WING, "X-wing")?;
    map.at_least_one(glyph::VENT, "vent")?;
    if x_wing.col == map.glyphs.size().cols {
        return Err(map.problem(x_wing, "the X-wing starts in the last column: move it left"));
    }
    let fighters: Vec<_> = map.find(glyph::FIGHTER).collect();
    if let Some(&extra) = fighters.get(MAX_FIGHTERS) {
        let text = format!("the map has more than {MAX_FIGHTERS} fighters, the limit");
        return Err(map.problem(extra, text));
    }
    Ok(Starts { x_wing, fighters })
}

impl Setup for Starts {
    fn spawn(&self, map: &Grid<char>, world: &mut World) {
        spawn_cells(world, map, |cell, square, found| {
            match found {
                Map::WALL => cell.insert(Wall),
                glyph::VENT => cell.insert(Vent),
                _ if square.col == map.size().cols => cell.insert(Brink),
                _ => cell.insert(FLOOR),
            };
        });
        world.spawn((XWing, self.x_wing));
        for (number, &square) in (1..).zip(&self.fighters) {
            world.spawn((TieFighter(number), square));
        }
    }
}

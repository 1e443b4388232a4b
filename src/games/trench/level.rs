//! The trench's level files, and the entities that they become.

use bevy::prelude::*;

use super::{
    entities::{self, Brink, FLOOR, HUNTER, Hunter, TieFighter, Tower, VADER, Vent, Wall, XWing},
    model::{SquareOutcome, TrenchModel},
};
use crate::engine::{
    Glyph, Grid, Map, Position, Problem, Setup, hero_square, spawn_cells, squares,
};

const MAX_FIGHTERS: usize = 64;

pub mod glyph {
    pub const X_WING: char = 'X';
    pub const FIGHTER: char = 'H';
    pub const VENT: char = 'v';
    pub const TOWER: char = 'T';
    pub const HUNTER: char = 'h';
    pub const VADER: char = 'D';
}

pub const GLYPHS: [Glyph; 8] = [
    Glyph::new(Map::FLOOR, FLOOR),
    Glyph::new(Map::WALL, entities::WALL),
    Glyph::new(glyph::X_WING, FLOOR)
        .with(entities::X_WING)
        .unique(),
    Glyph::new(glyph::VENT, entities::VENT),
    Glyph::new(glyph::TOWER, entities::TOWER),
    Glyph::new(glyph::FIGHTER, FLOOR).with(entities::FIGHTER),
    Glyph::new(glyph::HUNTER, FLOOR).with(HUNTER),
    Glyph::new(glyph::VADER, FLOOR).with(VADER),
];

pub struct TrenchSetup {
    x_wing: Position,
    fighters: Vec<Position>,
}

pub fn read(map: &Map) -> Result<TrenchSetup, Problem> {
    use glyph::*;
    let x_wing = map.exactly_one(X_WING, "X-wing")?;
    map.at_least_one(VENT, "vent")?;
    if x_wing.col == map.glyphs.size().cols {
        return Err(map.problem(x_wing, "the X-wing starts in the last column: move it left"));
    }
    let fighters = map.at_most(MAX_FIGHTERS, &[FIGHTER, HUNTER, VADER], "fighters")?;
    Ok(TrenchSetup { x_wing, fighters })
}

pub fn warnings(world: &mut World) -> Vec<Problem> {
    let (model, x_wing) = (TrenchModel::read(world), hero_square(world));
    let mut reached = Grid::from_fn(model.outcomes.size(), |square| square == x_wing);
    let mut flying = vec![x_wing];
    while let Some(square) = flying.pop() {
        for (_, next) in model
            .flights(square)
            .filter(|_| model.outcomes[square] == SquareOutcome::Alive)
        {
            flying.extend((!std::mem::replace(&mut reached[next], true)).then_some(next));
        }
    }
    let missed = squares::<With<Vent>>(world)
        .into_iter()
        .filter(|&vent| !reached[vent]);
    missed
        .map(|vent| Problem::warning(vent, "this vent can't be reached"))
        .collect()
}

impl Setup for TrenchSetup {
    fn spawn(&self, map: &Grid<char>, world: &mut World) {
        spawn_cells(world, map, |cell, square, found| {
            match found {
                Map::WALL => cell.insert(Wall),
                glyph::TOWER => cell.insert(Tower),
                glyph::VENT => cell.insert(Vent),
                _ if square.col == map.size().cols => cell.insert(Brink),
                _ => cell.insert(FLOOR),
            };
        });
        world.spawn((XWing, self.x_wing));
        for (number, &square) in (1..).zip(&self.fighters) {
            let fighter = (TieFighter(number), square);
            match map[square] {
                glyph::HUNTER => world.spawn((fighter, Hunter::Reckless, HUNTER)),
                glyph::VADER => world.spawn((fighter, Hunter::Vader, VADER)),
                _ => world.spawn(fighter),
            };
        }
    }
}

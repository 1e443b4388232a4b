//! The trench's level files, and the entities that they become.

use bevy::prelude::*;

use super::{
    Hunter,
    entities::{TieFighter, XWing},
    kinds::{TrenchGround, TrenchPiece, glyph},
    model::{SquareOutcome, TrenchModel},
};
use crate::engine::{
    Deadly, Grid, Map, Position, Problem, Setup, Solid, Verdict, hero_square, spawn_cells,
    squares_with,
};

const MAX_FIGHTERS: usize = 64;

/// What a trench level file specifies: where the X-wing and the enemy ships start.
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
    let model = TrenchModel::read(world);
    let x_wing = hero_square(world);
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
    let missed = squares_with(world, TrenchGround::Vent)
        .into_iter()
        .filter(|&vent| !reached[vent]);
    missed
        .map(|vent| Problem::warning(vent, "this vent can't be reached"))
        .collect()
}

impl Setup for TrenchSetup {
    fn spawn(&self, map: &Grid<char>, world: &mut World) {
        spawn_cells(world, map, TrenchGround::of, |cell, square, ground| {
            let ground = ground.on(square, map.size());
            let parts = (ground, ground.kind());
            match ground.ending().map(|ending| ending.describe().verdict) {
                None | Some(Verdict::Won) => cell.insert(parts),
                Some(Verdict::Lost { .. }) if ground.is_solid() => {
                    cell.insert((parts, Deadly, Solid))
                }
                Some(Verdict::Lost { .. }) => cell.insert((parts, Deadly)),
            };
        });
        world.spawn((XWing, self.x_wing));
        for (number, &square) in (1..).zip(&self.fighters) {
            let fighter = (TieFighter(number), square);
            match map[square] {
                glyph::HUNTER => {
                    world.spawn((fighter, Hunter::Reckless, TrenchPiece::Hunter.kind()))
                }
                glyph::VADER => world.spawn((fighter, Hunter::Vader, TrenchPiece::Vader.kind())),
                _ => world.spawn(fighter),
            };
        }
    }
}

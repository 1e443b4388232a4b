//! The trench's odds: exact where a table of every position fits, and otherwise an estimate.

mod duels;
mod lures;
mod pilot;
mod subsets;
mod table;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::{
    course::Course,
    dogfight::{Dogfight, Paths, Ship},
    entities::{Hunter, TieFighter, Vent},
    rules::Airspace,
};
use crate::engine::{
    Cancelled, Chance, Direction, Judgement, Level, Position, Progress, Solver, hero_square,
    is_marked, omens, squares,
};
use pilot::Pilot;
use table::{Plan, Table};

pub struct TrenchSolver {
    course: Course,
    opening: Chance,
    /// Covers every position that play without cheats can reach.
    table: Option<Table>,
    pilot: Pilot,
}

impl TrenchSolver {
    pub fn new(world: &mut World, progress: &Progress) -> Result<Self, Cancelled> {
        let (course, sight) = (Course::read(world), world.resource::<Level>().sight());
        let (fight, paths) = Dogfight::read(world);
        let (x_wing, fighters) = (fight.x_wing, squares::<With<TieFighter>>(world));
        let only_dice = sight == 0 && !fight.ships.iter().any(Ship::hunts);
        let table = only_dice
            .then(|| Plan::new(&course, vec![x_wing], &fighters))
            .flatten()
            .map(|plan| plan.solve(&course, progress))
            .transpose()?;
        let pilot = Pilot::new(&course, &fight, sight, progress)?;
        let opening = match table
            .as_ref()
            .and_then(|table| table.chance(&course, x_wing, &fighters))
        {
            Some(win) => Chance::exactly(win),
            None => pilot.on(&course).chance(&fight, x_wing, &paths, progress)?,
        };
        Ok(Self {
            course,
            opening,
            table,
            pilot,
        })
    }

    fn look_up(&self, table: &Table, x_wing: Position, fighters: &[Position]) -> Option<Judgement> {
        let rate = |(step, square)| {
            Some((
                step,
                Chance::exactly(table.chance(&self.course, square, fighters)?),
            ))
        };
        let moves = self
            .course
            .flights(x_wing)
            .map(rate)
            .collect::<Option<_>>()?;
        Some(Judgement::new(moves, |step| {
            self.course.detour(x_wing, step)
        }))
    }
}

impl Solver for TrenchSolver {
    fn opening(&self) -> Chance {
        self.opening
    }

    fn judge(&self, world: &mut World, progress: &Progress) -> Result<Judgement, Cancelled> {
        let (x_wing, fighters) = (hero_square(world), squares::<With<TieFighter>>(world));
        if let Some(table) = &self.table {
            if let Some(judgement) = self.look_up(table, x_wing, &fighters) {
                return Ok(judgement);
            }
            // A cheat has led off the table.
            let arrivals = self
                .course
                .flights(x_wing)
                .map(|(_, square)| square)
                .collect();
            if let Some(plan) = Plan::new(&self.course, arrivals, &fighters)
                && let Some(judgement) =
                    self.look_up(&plan.solve(&self.course, progress)?, x_wing, &fighters)
            {
                return Ok(judgement);
            }
        }
        let (fight, shown) = as_shown(world);
        self.pilot.on(&self.course).judge(&fight, &shown, progress)
    }

    fn best(&self, world: &mut World, progress: &Progress) -> Result<Direction, Cancelled> {
        match self.table {
            Some(_) => Ok(self.judge(world, progress)?.best),
            None => {
                let (fight, shown) = as_shown(world);
                Ok(self.pilot.on(&self.course).steer(&fight, &shown))
            }
        }
    }
}

fn as_shown(world: &mut World) -> (Dogfight, Paths) {
    let (fight, paths) = Dogfight::read(world);
    (fight.without_those_behind(), paths.foreseen(&omens(world)))
}

/// The chance that some ship comes to a square, once the X-wing has safely arrived on it.
pub fn danger(world: &mut World, square: Position) -> f64 {
    let level = world.resource::<Level>();
    let (game, sight) = (level.game, level.sight());
    let is_hunted = game
        .pursuit(world, square)
        .iter()
        .any(|&(_, to)| to == square);
    if is_hunted || sight > 0 {
        return f64::from(u8::from(is_hunted || is_marked(world, square)));
    }
    world
        .run_system_cached_with(by_the_dice, square)
        .expect("a level is on the board")
}

fn by_the_dice(
    In(square): In<Position>,
    fighters: Query<&Position, (With<TieFighter>, Without<Hunter>)>,
    airspace: Airspace,
) -> f64 {
    let misses = |&fighter: &Position| {
        let picks = airspace.picks(fighter);
        if picks.contains(&square) {
            1.0 - 1.0 / picks.len() as f64
        } else {
            1.0
        }
    };
    1.0 - fighters
        .iter()
        .sort::<&Position>()
        .filter(|fighter| fighter.steps_to(square) <= 1)
        .map(misses)
        .product::<f64>()
}

pub fn goals(world: &mut World) -> Vec<Position> {
    squares::<With<Vent>>(world)
}

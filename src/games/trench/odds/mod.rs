//! The trench's odds: exact where a table of every position fits, and otherwise an estimate.

mod course;
mod estimate;
mod subsets;
mod table;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::{
    entities::{TieFighter, Vent},
    rules::Airspace,
};
use crate::engine::{
    Cancelled, Chance, Direction, Judgement, Position, Progress, Solver, hero_square, squares,
};
use course::Course;
use estimate::Estimator;
use table::{Plan, Table};

pub struct TrenchSolver {
    course: Course,
    opening: Chance,
    /// Covers every position that play without cheats can reach.
    table: Option<Table>,
    estimator: Estimator,
}

impl TrenchSolver {
    pub fn new(world: &mut World, progress: &Progress) -> Result<Self, Cancelled> {
        let course = Course::read(world);
        let (x_wing, fighters) = (hero_square(world), squares::<With<TieFighter>>(world));
        let table = Plan::new(&course, vec![x_wing], &fighters)
            .map(|plan| plan.solve(&course, progress))
            .transpose()?;
        let estimator = Estimator::new(&course, progress)?;
        let opening = match table
            .as_ref()
            .and_then(|table| table.chance(&course, x_wing, &fighters))
        {
            Some(win) => Chance::exactly(win),
            None => estimator.chance(&course, x_wing, &fighters, progress)?,
        };
        Ok(Self {
            course,
            opening,
            table,
            estimator,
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
        self.estimator
            .judge(&self.course, x_wing, &fighters, progress)
    }

    fn best(&self, world: &mut World, progress: &Progress) -> Result<Direction, Cancelled> {
        match self.table {
            Some(_) => Ok(self.judge(world, progress)?.best),
            None => Ok(self.estimator.steer(
                &self.course,
                hero_square(world),
                &squares::<With<TieFighter>>(world),
            )),
        }
    }
}

/// The chance that some fighter picks a square, once the X-wing has safely arrived on it.
pub fn danger(
    In(square): In<Position>,
    fighters: Query<&Position, With<TieFighter>>,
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

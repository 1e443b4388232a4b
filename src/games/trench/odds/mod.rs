//! The trench's odds: exact where a table of every position fits, and otherwise an estimate.

mod hunters;
mod one_fighter;
mod pilot;
mod subsets;
mod table;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use pilot::Pilot;
use table::{ExactTable, TablePlan};

use super::{
    Trench,
    airspace::Airspace,
    entities::{Hunter, TieFighter},
    flight::{FighterPaths, FlightState, Ship},
    model::TrenchModel,
};
use crate::{
    engine::{
        Chance, Direction, Effort, Evaluation, Foresight, Level, Move, Odds, Position, Solver,
        forecasts, hero_square, is_marked, squares,
    },
    platform::{Cancelled, Progress},
};

impl Odds for Trench {
    fn danger(&self, world: &mut World, played: Move) -> f64 {
        danger(world, played.destination(hero_square(world)))
    }

    fn solver(
        &self,
        world: &mut World,
        effort: Effort,
        progress: &Progress,
    ) -> Result<Arc<dyn Solver>, Cancelled> {
        Ok(Arc::new(TrenchSolver::new(world, effort, progress)?))
    }
}

struct TrenchSolver {
    model: TrenchModel,
    effort: Effort,
    start: (FlightState, FighterPaths),
    /// A hint doesn't need this, so it is worked out when first asked for.
    opening: OnceLock<Chance>,
    /// Covers every position that play without cheats can reach.
    table: Option<ExactTable>,
    pilot: Pilot,
}

impl TrenchSolver {
    pub fn new(world: &mut World, effort: Effort, progress: &Progress) -> Result<Self, Cancelled> {
        let model = TrenchModel::read(world);
        let sight = world.resource::<Level>().sight();
        let (state, paths) = FlightState::read(world);
        let x_wing = state.x_wing;
        let fighters = squares::<With<TieFighter>>(world);
        let only_dice = sight == 0 && !state.ships.iter().any(Ship::hunts);
        let table = only_dice
            .then(|| TablePlan::new(&model, vec![x_wing], &fighters, effort))
            .flatten()
            .map(|plan| plan.solve(&model, progress))
            .transpose()?;
        let pilot = Pilot::new(&model, &state, sight, effort, progress)?;
        let exact = table
            .as_ref()
            .and_then(|table| table.chance(&model, x_wing, &fighters));
        Ok(Self {
            model,
            effort,
            start: (state, paths),
            opening: exact
                .map(|win| Chance::exactly(win).into())
                .unwrap_or_default(),
            table,
            pilot,
        })
    }

    fn look_up(
        &self,
        table: &ExactTable,
        x_wing: Position,
        fighters: &[Position],
    ) -> Option<Evaluation<Direction>> {
        let rate = |(step, square)| {
            Some((
                step,
                Chance::exactly(table.chance(&self.model, square, fighters)?),
            ))
        };
        let moves = self
            .model
            .flights(x_wing)
            .map(rate)
            .collect::<Option<_>>()?;
        Some(Evaluation::new(moves, |step| {
            self.model.detour(x_wing, step)
        }))
    }

    fn judge_steps(
        &self,
        world: &mut World,
        progress: &Progress,
    ) -> Result<Evaluation<Direction>, Cancelled> {
        let x_wing = hero_square(world);
        let fighters = squares::<With<TieFighter>>(world);
        if let Some(table) = &self.table {
            if let Some(evaluation) = self.look_up(table, x_wing, &fighters) {
                return Ok(evaluation);
            }
            // A cheat has led to a position that isn't in the table, so try to solve a new table
            // from here.
            let arrivals = self
                .model
                .flights(x_wing)
                .map(|(_, square)| square)
                .collect();
            if let Some(plan) = TablePlan::new(&self.model, arrivals, &fighters, self.effort)
                && let Some(evaluation) =
                    self.look_up(&plan.solve(&self.model, progress)?, x_wing, &fighters)
            {
                return Ok(evaluation);
            }
        }
        let (state, shown) = as_shown(world);
        self.pilot.on(&self.model).judge(&state, &shown, progress)
    }

    fn best_step(&self, world: &mut World, progress: &Progress) -> Result<Direction, Cancelled> {
        match self.table {
            Some(_) => Ok(self.judge_steps(world, progress)?.best),
            None => {
                let (state, shown) = as_shown(world);
                Ok(self.pilot.on(&self.model).steer(&state, &shown))
            }
        }
    }
}

impl Solver for TrenchSolver {
    fn judge(&self, world: &mut World, progress: &Progress) -> Result<Evaluation, Cancelled> {
        Ok(self
            .judge_steps(world, progress)?
            .map(|step| Move::step(&Trench, step)))
    }

    fn best(&self, world: &mut World, progress: &Progress) -> Result<Move, Cancelled> {
        Ok(Move::step(&Trench, self.best_step(world, progress)?))
    }

    fn opening(&self) -> Chance {
        let (state, paths) = &self.start;
        *self.opening.get_or_init(|| {
            Progress::unwatched(|progress| {
                self.pilot
                    .on(&self.model)
                    .chance(state, state.x_wing, paths, progress)
            })
        })
    }
}

fn as_shown(world: &mut World) -> (FlightState, FighterPaths) {
    let (state, paths) = FlightState::read(world);
    (
        state.without_those_behind(),
        paths.foreseen(&forecasts(world)),
    )
}

/// The chance that some ship comes to a square, once the X-wing has safely arrived on it.
fn danger(world: &mut World, square: Position) -> f64 {
    let sight = world.resource::<Level>().sight();
    let is_hunted = Trench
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

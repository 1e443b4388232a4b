//! Erebor's odds, in each of Smaug's modes.

mod chase;
mod danger;
mod foreseen_chase;
mod hall;
mod policy;
mod settle;
#[cfg(test)]
mod tests;
mod values;

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use chase::Chase;
use danger::danger;
use foreseen_chase::ForeseenChase;
use hall::HallOdds;
use policy::{FireForecast, HallPolicy};
use values::{HallModel, HallState};

use super::{
    Erebor,
    entities::{Chalice, Fireball, Treasure, has_chalice},
    kinds::Terrain,
    paths::{to_exit, within_a_step},
    smaug::{FireOdds, Smaug, TunnelFire},
};
use crate::{
    engine::{
        Chance, Direction, Effort, Evaluation, Grid, Level, Move, Odds, Position, Solver, Turn,
        cell_grid, forecasts, hero_square, squares,
    },
    platform::{Cancelled, Progress},
};

impl Odds for Erebor {
    fn danger(&self, world: &mut World, played: Move) -> f64 {
        danger(world, played.destination(hero_square(world)))
    }

    fn solver(
        &self,
        world: &mut World,
        effort: Effort,
        progress: &Progress,
    ) -> Result<Arc<dyn Solver>, Cancelled> {
        Ok(Arc::new(EreborSolver::new(world, effort, progress)?))
    }
}

struct EreborSolver {
    model: HallModel,
    foreseen_chase: ForeseenChase,
    hall: HallSolver,
    treasures: Vec<TreasurePlan>,
    sight: u8,
    start: Position,
}

enum HallSolver {
    Blind(HallOdds),
    Foreseen(HallPolicy),
}

/// A plan to wake Smaug by stealing one particular treasure, either the chalice or a gem.
struct TreasurePlan {
    theft: HallState,
    /// The distance to this treasure from each square, without stepping on another treasure.
    walk: Grid<Option<u32>>,
    /// The chance of winning on taking it at the best moment, worked out when first asked for.
    chance: OnceLock<Chance>,
}

impl EreborSolver {
    pub fn new(world: &mut World, effort: Effort, progress: &Progress) -> Result<Self, Cancelled> {
        let terrain = cell_grid::<Terrain>(world);
        let sight = world.resource::<Level>().sight();
        let odds = world.resource::<FireOdds>().clone();
        let foreseen_chase = ForeseenChase::new(
            &terrain,
            Chase::new(&terrain, &odds, effort, progress)?,
            sight,
        );
        let deepest = terrain.find(Terrain::DEEPEST).next();
        let model = HallModel {
            tunnel: deepest.map_or(Chance::NONE, |square| {
                foreseen_chase.arriving(&terrain, square, None, &[])
            }),
            chalice: squares::<With<Chalice>>(world)[0],
            terrain,
        };
        let all = squares::<With<Treasure>>(world);
        let treasure = |&square: &Position| TreasurePlan {
            theft: HallState {
                square,
                has_chalice: square == model.chalice,
            },
            walk: model.terrain.distances([square], |next, &terrain| {
                terrain.is_open() && all.binary_search(&next).is_err()
            }),
            chance: OnceLock::new(),
        };
        Ok(Self {
            hall: match sight {
                0 => HallSolver::Blind(HallOdds::new(&model, odds.hall.share())),
                _ => HallSolver::Foreseen(HallPolicy::new(&model, odds.hall.share(), sight)),
            },
            treasures: all.iter().map(treasure).collect(),
            start: hero_square(world),
            model,
            foreseen_chase,
            sight,
        })
    }

    /// The best treasure to steal first, among those that Bilbo can walk to from `square`.
    fn target(&self, square: Position) -> Option<&TreasurePlan> {
        let promise = |treasure: &TreasurePlan| match &self.hall {
            HallSolver::Blind(hall) => hall.arriving(&self.model, treasure.theft, &[]).win,
            HallSolver::Foreseen(policy) => policy.usual_worth(treasure.theft),
        };
        let in_reach = self
            .treasures
            .iter()
            .filter(|treasure| treasure.walk[square].is_some());
        in_reach.max_by(|a, b| promise(a).total_cmp(&promise(b)))
    }

    /// The chance of winning while Smaug sleeps. Bilbo is safe until he steals, so this is the
    /// chance of the best theft that he can reach.
    fn chance_asleep(&self, square: Position) -> Chance {
        let in_reach = self
            .treasures
            .iter()
            .filter(|treasure| treasure.walk[square].is_some());
        match (&self.hall, self.target(square)) {
            (_, None) => Chance::NONE,
            (HallSolver::Blind(hall), _) => Chance::best_of(
                in_reach.map(|treasure| hall.arriving(&self.model, treasure.theft, &[])),
            ),
            (HallSolver::Foreseen(policy), Some(target)) => *target.chance.get_or_init(|| {
                policy
                    .theft(&self.model, target.theft, &Progress::default())
                    .expect("nobody can cancel it")
            }),
        }
    }

    fn judge_asleep(
        &self,
        world: &mut World,
        progress: &Progress,
    ) -> Result<Evaluation<Direction>, Cancelled> {
        let bilbo = hero_square(world);
        let mut moves = Vec::new();
        for square in within_a_step(&self.model.terrain, bilbo) {
            let taken = self
                .treasures
                .iter()
                .find(|treasure| treasure.theft.square == square);
            let chance = match (taken, &self.hall) {
                (None, _) => self.chance_asleep(square),
                (Some(taken), HallSolver::Blind(hall)) => {
                    hall.arriving(&self.model, taken.theft, &[])
                }
                (Some(taken), HallSolver::Foreseen(policy)) => policy.chances(
                    &self.model,
                    &self.fire_forecast(world),
                    &[taken.theft],
                    progress,
                )?[0],
            };
            moves.push((bilbo.direction_to(square), chance));
        }
        Ok(Evaluation::of_pilot(moves, self.step_asleep(world)))
    }

    /// Steps towards the chosen treasure. With foresight, Bilbo waits beside it until the coming
    /// fire looks favourable.
    fn step_asleep(&self, world: &mut World) -> Direction {
        let bilbo = hero_square(world);
        let Some(target) = self.target(bilbo) else {
            return Direction::Stay;
        };
        if let HallSolver::Foreseen(policy) = &self.hall
            && target.walk[bilbo] == Some(1)
            && policy.worth(&self.model, &self.fire_forecast(world), target.theft, 0)
                < policy.worth_taking(target.theft, world.resource::<Turn>().0 as usize)
        {
            return Direction::Stay;
        }
        let steps =
            within_a_step(&self.model.terrain, bilbo).map(|square| bilbo.direction_to(square));
        let nearest = steps.min_by_key(|&step| {
            (
                target.walk[bilbo + step].unwrap_or(u32::MAX),
                is_diagonal(step),
            )
        });
        nearest.unwrap_or(Direction::Stay)
    }

    fn judge_in_hall(
        &self,
        world: &mut World,
        progress: &Progress,
    ) -> Result<Evaluation<Direction>, Cancelled> {
        let model = &self.model;
        let state = hall_state(world);
        let arrivals: Vec<_> = within_a_step(&model.terrain, state.square)
            .map(|square| model.step(state, square))
            .collect();
        let steps = arrivals
            .iter()
            .map(|next| state.square.direction_to(next.square));
        Ok(match &self.hall {
            HallSolver::Blind(hall) => {
                let fires = squares::<With<Fireball>>(world);
                let chances = arrivals
                    .iter()
                    .map(|&next| hall.arriving(model, next, &fires));
                Evaluation::new(steps.zip(chances).collect(), |step| {
                    (
                        hall.steps_left(model.step(state, state.square + step)),
                        is_diagonal(step),
                    )
                })
            }
            HallSolver::Foreseen(policy) => {
                let chances =
                    policy.chances(model, &self.fire_forecast(world), &arrivals, progress)?;
                Evaluation::of_pilot(
                    steps.zip(chances).collect(),
                    self.best_step(world, progress)?,
                )
            }
        })
    }

    fn judge_in_tunnel(&self, world: &mut World) -> Evaluation<Direction> {
        let bilbo = hero_square(world);
        let terrain = &self.model.terrain;
        let fires = squares::<With<Fireball>>(world);
        let front = TunnelFire::on(fires.iter().map(|&fire| terrain[fire])).front;
        let forecasts = forecasts(world);
        let front_after = |turns| {
            let by_then = forecasts.iter().filter(|forecast| forecast.turns <= turns);
            by_then
                .filter_map(|forecast| terrain[forecast.square].height())
                .chain(front)
                .max()
                .unwrap_or(0)
        };
        let coming: Vec<_> = (1..=self.sight).map(front_after).collect();
        let rate = |square| {
            (
                bilbo.direction_to(square),
                self.foreseen_chase
                    .arriving(terrain, square, front, &coming),
            )
        };
        let mut way_out = None;
        Evaluation::new(within_a_step(terrain, bilbo).map(rate).collect(), |step| {
            let way_out = way_out.get_or_insert_with(|| to_exit(terrain, front.or(Some(0))));
            (way_out[bilbo + step].unwrap_or(u32::MAX), is_diagonal(step))
        })
    }

    fn fire_forecast(&self, world: &mut World) -> FireForecast {
        FireForecast::seen(
            &self.model,
            &squares::<With<Fireball>>(world),
            &forecasts(world),
        )
    }

    fn judge_steps(
        &self,
        world: &mut World,
        progress: &Progress,
    ) -> Result<Evaluation<Direction>, Cancelled> {
        match world.resource::<Smaug>() {
            Smaug::Asleep => self.judge_asleep(world, progress),
            Smaug::Breathing => self.judge_in_hall(world, progress),
            Smaug::AtTunnel => Ok(self.judge_in_tunnel(world)),
        }
    }

    fn best_step(&self, world: &mut World, progress: &Progress) -> Result<Direction, Cancelled> {
        match (world.resource::<Smaug>(), &self.hall) {
            (Smaug::Asleep, _) => Ok(self.step_asleep(world)),
            (Smaug::Breathing, HallSolver::Foreseen(policy)) => {
                let state = hall_state(world);
                let (next, _) = policy.choose(&self.model, &self.fire_forecast(world), state);
                Ok(state.square.direction_to(next.square))
            }
            _ => Ok(self.judge_steps(world, progress)?.best),
        }
    }
}

impl Solver for EreborSolver {
    fn judge(&self, world: &mut World, progress: &Progress) -> Result<Evaluation, Cancelled> {
        Ok(self
            .judge_steps(world, progress)?
            .map(|step| Move::step(&Erebor, step)))
    }

    fn best(&self, world: &mut World, progress: &Progress) -> Result<Move, Cancelled> {
        Ok(Move::step(&Erebor, self.best_step(world, progress)?))
    }

    fn opening(&self) -> Chance {
        self.chance_asleep(self.start)
    }
}

fn hall_state(world: &mut World) -> HallState {
    HallState {
        square: hero_square(world),
        has_chalice: has_chalice(world),
    }
}

fn is_diagonal(step: Direction) -> bool {
    step.offset().0 != 0 && step.offset().1 != 0
}

//! Plays many games on the real turn schedule.

use std::{
    collections::HashMap,
    num::NonZero,
    sync::{
        OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use bevy::prelude::*;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{dangers, solve};
use crate::{
    engine,
    engine::{
        Cells, Direction, Grid, Journal, Level, Move, Outcome, Position, Seed, Solid, Solver,
        Verdict, hero_square,
    },
    platform::{Cancelled, Progress, on_cores},
};

/// A game that is still going after this many turns counts as not won.
const MOST_TURNS: u32 = 100_000;
/// A trapped Bilbo can wait for ever, so now and then the solver is asked if there is any point.
const ASK_EVERY: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Bot {
    /// Follows the hint
    Best,
    /// Takes the move nearest the goal, of those not shown to be fatal
    Greedy,
    /// Takes any legal move
    Random,
}

pub struct Simulation<'a> {
    level: &'a Level,
    /// Only the best player can't do without one.
    solver: OnceLock<Box<dyn Solver>>,
    player: Bot,
}

impl<'a> Simulation<'a> {
    pub fn new(level: &'a Level, player: Bot, progress: &Progress) -> Result<Self, Cancelled> {
        let solver = match player {
            Bot::Best => solve(level, progress)?.into(),
            _ => OnceLock::new(),
        };
        Ok(Self {
            level,
            solver,
            player,
        })
    }

    /// Game `n` has the seed `first + n`, so the result doesn't depend on the number of cores.
    pub fn wins(
        &self,
        first: Seed,
        games: u64,
        cores: NonZero<usize>,
        progress: &Progress,
    ) -> Result<u64, Cancelled> {
        let next = AtomicU64::new(0);
        let play_some = || {
            let (mut simulated, mut wins) = (SimulationWorld::default(), 0);
            loop {
                let game = next.fetch_add(1, Relaxed);
                if game >= games {
                    return Ok(wins);
                }
                progress.report(game as f64 / games as f64)?;
                wins += u64::from(self.play(
                    &mut simulated,
                    Seed(first.0.wrapping_add(game)),
                    progress,
                )?);
            }
        };
        on_cores(cores, play_some).into_iter().sum()
    }

    fn play(
        &self,
        simulated: &mut SimulationWorld,
        seed: Seed,
        progress: &Progress,
    ) -> Result<bool, Cancelled> {
        let solver = || match self.solver.get() {
            Some(solver) => Ok(solver),
            None => solve(self.level, progress).map(|solver| self.solver.get_or_init(|| solver)),
        };
        // Work is counted in squares, and a turn takes as long as this many besides the board's.
        let turn_work = 300 + self.level.map.size().area() as u64;
        // The solver's share of the work is not this simulation's.
        let unwatched = &Progress::default();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed.0);
        engine::start(&mut simulated.world, self.level, seed);
        simulated.world.resource_mut::<Journal>().skips_debug = true;
        simulated.world.clear_trackers();

        for turn in 1..=MOST_TURNS {
            progress.spend(turn_work)?;
            let world = &mut simulated.world;
            if let Some(ending) = world.resource::<Outcome>().0 {
                return Ok(ending.verdict == Verdict::Won);
            }
            if turn % ASK_EVERY == 0 {
                world.clear_trackers();
                if solver()?.judge(world, unwatched)?.chance().is_hopeless() {
                    break;
                }
            }
            let step = match self.player {
                Bot::Best => solver()?.best(world, unwatched)?,
                Bot::Greedy => simulated.greedy(self.level),
                Bot::Random => simulated.random(self.level, &mut rng),
            };
            engine::play(&mut simulated.world, Move::Step(step))
                .expect("players pick among accepted moves");
        }
        Ok(false)
    }
}

pub fn greedy_wins(level: &Level, seed: Seed, progress: &Progress) -> Result<bool, Cancelled> {
    Simulation::new(level, Bot::Greedy, progress)?.play(
        &mut SimulationWorld::default(),
        seed,
        progress,
    )
}

/// One core's world, used for game after game.
#[derive(Default)]
struct SimulationWorld {
    world: World,
    /// The walking distance to each set of goals that has come up.
    distances: HashMap<Vec<Position>, Grid<Option<u32>>>,
}

impl SimulationWorld {
    /// Between moves that are as near, the one that is nearer as the crow flies.
    fn greedy(&mut self, level: &Level) -> Direction {
        let (hero, goals) = (hero_square(&self.world), level.game.goals(&mut self.world));
        let walk = || {
            level
                .map
                .distances(goals.iter().copied(), |square, _| !self.is_solid(square))
        };
        if !self.distances.contains_key(&goals) {
            self.distances.insert(goals.clone(), walk());
        }
        let distances = &self.distances[&goals];
        let nearest = dangers(&mut self.world)
            .into_iter()
            .min_by_key(|&(choice, danger)| {
                let square = hero + choice.direction;
                let crow = goals
                    .iter()
                    .map(|goal| (goal.row - square.row).pow(2) + (goal.col - square.col).pow(2))
                    .min();
                (danger >= 1.0, distances[square].unwrap_or(u32::MAX), crow)
            });
        nearest.expect("some move is always accepted").0.direction
    }

    fn is_solid(&self, square: Position) -> bool {
        let cells = self.world.resource::<Cells>();
        self.world.entity(cells[square]).contains::<Solid>()
    }

    fn random(&self, level: &Level, rng: &mut impl Rng) -> Direction {
        let (hero, choices) = (hero_square(&self.world), level.game.choices());
        loop {
            let step = choices[rng.next_u32() as usize % choices.len()].direction;
            if engine::check(&self.world, hero + step).is_ok() {
                return step;
            }
        }
    }
}

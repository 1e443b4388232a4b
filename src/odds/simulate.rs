//! Plays many games on the real turn schedule.

use std::{
    collections::HashMap,
    num::NonZero,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use bevy::prelude::*;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{dangers, solve};
use crate::{
    engine::{
        self, BoardMap, Cells, Grid, Journal, Level, Move, Outcome, PlayStyle, Position, Seed,
        Solid, Solver, Verdict, standing,
    },
    platform::{Cancelled, Progress, on_cores},
};

/// A game that is still going after this many turns counts as not won.
const MOST_TURNS: u32 = 100_000;
/// The number of turns between asking the solver whether the game can still be won. Without this
/// check, a trapped Bilbo could wait for ever.
const ASK_EVERY: u32 = 256;

/// A way of choosing moves, for `simulate`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub enum Bot {
    /// Follows the hint
    Best,
    /// Takes the move nearest the goal, of those not shown to be fatal
    Greedy,
    /// Takes any legal move
    Random,
    /// Takes the best of the moves with the least danger
    Timid,
    /// Heads for loot and the way on, blind to danger
    Reckless,
    /// In an expedition, looks only one turn ahead
    Hasty,
    /// In an expedition, never moves or attacks a foe, and plans as if foes could not be hurt
    Meek,
    /// With a throttle, keeps to speed 1, and otherwise follows the hint's method
    Slow,
    /// The same, at speed 2
    Cruising,
    /// The same, at speed 3
    Fast,
}

impl Bot {
    /// How it searches in an expedition, if that is not as the hint does.
    pub fn style(self) -> Option<PlayStyle> {
        match self {
            Self::Reckless => Some(PlayStyle::Reckless),
            Self::Hasty => Some(PlayStyle::Hasty),
            Self::Meek => Some(PlayStyle::Meek),
            Self::Slow => Some(PlayStyle::OneSpeed(1)),
            Self::Cruising => Some(PlayStyle::OneSpeed(2)),
            Self::Fast => Some(PlayStyle::OneSpeed(3)),
            Self::Best | Self::Greedy | Self::Random | Self::Timid => None,
        }
    }
}

/// The combined results of a batch of simulated games.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub wins: u64,
    /// The loot that expeditions brought home, and how many of them cleared their last room.
    pub loot: u64,
    pub finished: u64,
    /// The number of rooms that they entered, and of foes that fell in those.
    pub rooms: u64,
    pub felled: u64,
}

impl std::iter::Sum for Totals {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |a, b| Self {
            wins: a.wins + b.wins,
            loot: a.loot + b.loot,
            finished: a.finished + b.finished,
            rooms: a.rooms + b.rooms,
            felled: a.felled + b.felled,
        })
    }
}

/// Plays one level many times with a bot. The level's game must have odds.
pub struct Simulation<'a> {
    level: &'a Level,
    /// The solver is created when it is first needed, because the greedy, random and reckless bots
    /// finish most games without it.
    solver: OnceLock<Arc<dyn Solver>>,
    player: Bot,
}

impl<'a> Simulation<'a> {
    pub fn new(level: &'a Level, player: Bot, progress: &Progress) -> Result<Self, Cancelled> {
        let simulation = Self {
            level,
            solver: OnceLock::new(),
            player,
        };
        if player == Bot::Best {
            simulation.solver(progress)?;
        }
        Ok(simulation)
    }

    pub fn with_solver(level: &'a Level, player: Bot, solver: Arc<dyn Solver>) -> Self {
        Self {
            level,
            solver: solver.into(),
            player,
        }
    }

    fn solver(&self, progress: &Progress) -> Result<&dyn Solver, Cancelled> {
        if let Some(solver) = self.solver.get() {
            return Ok(&**solver);
        }
        let solver = solve(self.level, progress)?.expect("only games with odds are simulated");
        Ok(&**self.solver.get_or_init(|| solver))
    }

    /// Game `n` has the seed `first + n`, so the result doesn't depend on the number of cores.
    pub fn totals(
        &self,
        first: Seed,
        games: u64,
        cores: NonZero<usize>,
        progress: &Progress,
    ) -> Result<Totals, Cancelled> {
        let next = AtomicU64::new(0);
        let play_some = || {
            let mut simulated = SimulationWorld::default();
            let mut totals = Totals::default();
            loop {
                let game = next.fetch_add(1, Relaxed);
                if game >= games {
                    return Ok(totals);
                }
                progress.report(game as f64 / games as f64)?;
                let is_won =
                    self.play(&mut simulated, Seed(first.0.wrapping_add(game)), progress)?;
                totals.wins += u64::from(is_won);
                if let Some(standing) = standing(&simulated.world) {
                    totals.loot += u64::from(if is_won {
                        standing.haul()
                    } else {
                        standing.sent
                    });
                    totals.finished += u64::from(is_won && standing.room == standing.rooms);
                    totals.rooms += u64::from(standing.room);
                    totals.felled += u64::from(standing.felled);
                }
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
        // Work is counted in squares. A turn costs one unit for each square of the board, plus a fixed overhead.
        let turn_work = 300 + self.level.map.size().area() as u64;
        // The solver reports to a separate `Progress`, so that its work isn't counted as this simulation's.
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
                if self
                    .solver(progress)?
                    .judge(world, unwatched)?
                    .chance()
                    .is_hopeless()
                {
                    break;
                }
            }
            let style = self.player.style();
            let played = match self.player {
                _ if let Some((expedition, style)) = self.level.game.expedition().zip(style) => {
                    expedition.move_of(world, style)
                }
                Bot::Best | Bot::Hasty | Bot::Meek | Bot::Slow | Bot::Cruising | Bot::Fast => {
                    self.solver(progress)?.best(world, unwatched)?
                }
                Bot::Timid => timid(self.solver(progress)?, world)?,
                Bot::Greedy | Bot::Reckless => {
                    simulated.nearest(self.level, self.player == Bot::Greedy)
                }
                Bot::Random => simulated.random(&mut rng),
            };
            engine::play(&mut simulated.world, played).expect("players pick among accepted moves");
        }
        Ok(false)
    }
}

/// The best of the moves with the least danger. We find that least danger among the moves that take a turn. Using a
/// tool is always safe, so the player would otherwise have to use every tool at once.
fn timid(solver: &dyn Solver, world: &mut World) -> Result<Move, Cancelled> {
    let evaluation = solver.judge(world, &Progress::default())?;
    let mut dangers = dangers(world);
    // Waiting is always safer than crossing a hazard. Without this rule, the player would wait
    // until stray fire killed him.
    if let Some(expedition) = world.resource::<Level>().game.expedition() {
        let mut useful = dangers.clone();
        useful.retain(|&(played, _)| !expedition.is_wasting_time(world, played));
        // A hero who is hemmed in may have no step that brings him nearer.
        if useful.iter().any(|(played, _)| played.takes_time()) {
            dangers = useful;
        }
    }
    let timed = dangers.iter().filter(|(played, _)| played.takes_time());
    let least = timed.map(|&(_, danger)| danger).fold(1.0, f64::min);
    let safest = dangers
        .iter()
        .filter(|&&(_, danger)| danger <= least)
        .map(|&(played, _)| played);
    let merit = |played| evaluation.after(played).map_or(0.0, |chance| chance.win);
    let best = safest.clone().find(|&played| played == evaluation.best);
    Ok(best
        .or(safest.max_by(|&a, &b| merit(a).total_cmp(&merit(b))))
        .expect("some move is always accepted"))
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
    /// The move that leaves the shortest walk to a goal. Ties go to the move that ends nearest to a
    /// goal in a straight line.
    fn nearest(&mut self, level: &Level, shuns_death: bool) -> Move {
        // Each room of an expedition has different walls, so the cached distances can't be reused.
        if level.game.expedition().is_some() {
            self.distances.clear();
        }
        let goals = level.game.goals(&mut self.world);
        let walk = || {
            self.world
                .resource::<BoardMap>()
                .distances(goals.iter().copied(), |square, _| !self.is_solid(square))
        };
        if !self.distances.contains_key(&goals) {
            self.distances.insert(goals.clone(), walk());
        }
        let distances = &self.distances[&goals];
        let nearest = dangers(&mut self.world)
            .into_iter()
            .min_by_key(|&(played, danger)| {
                let square = engine::destination(&self.world, played);
                let crow = goals
                    .iter()
                    .map(|goal| (goal.row - square.row).pow(2) + (goal.col - square.col).pow(2))
                    .min();
                (
                    shuns_death && danger >= 1.0,
                    distances[square].unwrap_or(u32::MAX),
                    crow,
                )
            });
        nearest.expect("some move is always accepted").0
    }

    fn is_solid(&self, square: Position) -> bool {
        let cells = self.world.resource::<Cells>();
        self.world.entity(cells[square]).contains::<Solid>()
    }

    fn random(&self, rng: &mut impl Rng) -> Move {
        let moves = engine::candidate_moves(&self.world);
        loop {
            let played = moves[rng.next_u32() as usize % moves.len()];
            if engine::check(&self.world, played).is_ok() {
                return played;
            }
        }
    }
}

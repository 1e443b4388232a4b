//! The hall, for a player who is shown the coming fire.
//!
//! The exact chance would depend on every fire and ember, so we estimate it. A strategy searches
//! the turns that foresight shows, and scores the squares that it reaches with a rough value,
//! called their worth. We play that strategy against random fires and count its wins.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::values::{BestOpenSquare, HallModel, HallState, HallValues};
use crate::{
    engine::{Chance, Forecast, Grid, Position},
    games::erebor::{
        kinds::Terrain,
        paths::within_a_step,
        smaug::{can_catch, escapes},
    },
    platform::{Cancelled, Progress},
};

/// Each turn of delay multiplies a square's worth by this, so that Bilbo doesn't waste turns.
const DISCOUNT: f64 = 0.999;
/// The work budget for all the trials of one position, counted in squares rolled for fire.
const EFFORT: usize = 6_000_000;
/// Choosing one move takes about as long as rolling the fire for this many squares.
const DECISION: usize = 400;
/// Pairs of a number of trials and an amount of work. Trials continue while both are below the
/// limits of at least one pair.
const TRIALS: [(u32, usize); 2] = [(30, 4 * EFFORT), (2_000, EFFORT)];
/// A trial rolls fire only for squares within this distance of Bilbo. That is far enough for each
/// square's fire to reach its usual pattern before it affects his choices.
const ROLLED_WITHIN: i32 = 10;
/// After waiting this many turns to steal, Bilbo starts to accept worse forecasts, because a good
/// one may be very rare.
const PATIENCE: usize = 200;
/// A trial that is still going after this many turns counts as lost.
const LONGEST_TRIAL: usize = 5_000;

/// For each square, bit `n` is set if it is on fire `n` turns from now.
#[derive(Clone)]
pub struct FireForecast(Grid<u8>);

impl FireForecast {
    pub fn seen(model: &HallModel, fires: &[Position], forecasts: &[Forecast]) -> Self {
        let mut bits = Grid::from_fn(model.terrain.size(), |_| 0);
        fires.iter().for_each(|&square| bits[square] |= 1);
        forecasts
            .iter()
            .for_each(|forecast| bits[forecast.square] |= 1 << forecast.turns);
        Self(bits)
    }

    fn burns(&self, square: Position, turns: u8) -> bool {
        self.0[square] >> turns & 1 == 1
    }
}

/// A strategy for crossing the hall with foresight. It picks Bilbo's moves, and estimates his
/// chances by simulation.
pub struct HallPolicy {
    fire: f64,
    sight: u8,

    /// The worth of standing unburnt on a square, before seeing the fire around it.
    values: HallValues,
    /// The chance that there would be with no fire in the hall.
    ceilings: HallValues,
    /// The moves from each square, best first: without the chalice, and with it.
    onward: [Grid<Vec<HallState>>; 2],
    /// The same moves, with each one's chance and risk stored beside it to speed up the innermost
    /// loop.
    fallbacks: [Grid<Vec<Fallback>>; 2],
}

struct Fallback {
    square: Position,
    chance: f64,
    risk: f64,
}

impl HallPolicy {
    pub fn new(model: &HallModel, fire: f64, sight: u8) -> Self {
        let terrain = &model.terrain;
        // A step is barred by fire that is there now, or comes next.
        let barred = 1.0 - (1.0 - fire) / (1.0 + fire);
        let cornered = Grid::from_fn(terrain.size(), |square| {
            let risk =
                |next: Position| terrain[next].risk(if next == square { fire } else { barred });
            within_a_step(terrain, square).map(risk).product::<f64>()
        });
        let values = HallValues::solve(model, barred, model.tunnel.win, |square, choice| {
            // If every better square is blocked, Bilbo steps aside. We treat that as equal to
            // waiting.
            let waits = (choice.all_barred - cornered[square]).max(0.0);
            DISCOUNT * choice.chance / (1.0 - DISCOUNT * waits)
        });
        let onward = [false, true].map(|has_chalice| {
            Grid::from_fn(terrain.size(), |square| {
                let step = |next| {
                    model.step(
                        HallState {
                            square,
                            has_chalice,
                        },
                        next,
                    )
                };
                let mut onward: Vec<_> = within_a_step(terrain, square).map(step).collect();
                onward.sort_by(|&a, &b| values[b].chance.total_cmp(&values[a].chance));
                onward
            })
        });
        let fallback = |&next: &HallState| Fallback {
            square: next.square,
            chance: values[next].chance,
            risk: terrain[next.square].risk(fire),
        };
        let fallbacks = onward.each_ref().map(|onward| {
            Grid::from_fn(terrain.size(), |square| {
                onward[square].iter().map(fallback).collect()
            })
        });
        Self {
            fire,
            sight,
            fallbacks,
            ceilings: HallValues::solve(model, 0.0, model.tunnel.high, |_, choice| choice.chance),
            values,
            onward,
        }
    }

    pub fn onward(&self, state: HallState) -> &[HallState] {
        &self.onward[usize::from(state.has_chalice)][state.square]
    }

    /// The worth of taking a treasure here.
    pub fn usual_worth(&self, state: HallState) -> f64 {
        self.values[state].chance * DISCOUNT.powi(3)
    }

    /// The least worth at which Bilbo steals now instead of waiting longer.
    pub fn worth_taking(&self, state: HallState, turns_waited: usize) -> f64 {
        let impatience = turns_waited.saturating_sub(PATIENCE).min(LONGEST_TRIAL);
        self.usual_worth(state) * DISCOUNT.powi(impatience as i32)
    }

    pub fn ceiling(&self, state: HallState) -> f64 {
        self.ceilings[state].chance
    }

    /// The worth of arriving `turns` moves after the next one. It is 0 only for a sure loss.
    pub fn worth(
        &self,
        model: &HallModel,
        fire_forecast: &FireForecast,
        state: HallState,
        turns: u8,
    ) -> f64 {
        self.worth_given(model, fire_forecast, state, turns, |next| {
            self.worth(model, fire_forecast, next, turns + 1)
        })
    }

    /// `later` gives the worth of each arrival that may follow.
    fn worth_given(
        &self,
        model: &HallModel,
        fire_forecast: &FireForecast,
        state: HallState,
        turns: u8,
        later: impl FnMut(HallState) -> f64,
    ) -> f64 {
        if fire_forecast.burns(state.square, turns) || fire_forecast.burns(state.square, turns + 1)
        {
            return 0.0;
        }
        if model.is_out_of_hall(state) {
            return self.values[state].chance;
        }
        if turns + 1 < self.sight {
            let values = self.onward(state).iter().copied().map(later);
            return DISCOUNT * values.fold(0.0, f64::max);
        }
        let mut choice = BestOpenSquare::NONE_YET;
        let fallbacks = self.fallbacks[usize::from(state.has_chalice)][state.square].iter();
        for next in fallbacks.filter(|next| !fire_forecast.burns(next.square, self.sight)) {
            choice.fall_back_on(next.chance, next.risk);
        }
        DISCOUNT * choice.chance
    }

    /// Bilbo's best move and its worth. Ties go to the square that is usually worth more.
    pub fn choose(
        &self,
        model: &HallModel,
        fire_forecast: &FireForecast,
        state: HallState,
    ) -> (HallState, f64) {
        // Most squares that are two steps away are reached by several ways, and are rated only once.
        let mut known = [[[None; 5]; 5]; 2];
        let mut later = |next: HallState| {
            let [row, col] = [
                next.square.row - state.square.row,
                next.square.col - state.square.col,
            ]
            .map(|offset| (offset + 2) as usize);
            *known[usize::from(next.has_chalice)][row][col]
                .get_or_insert_with(|| self.worth(model, fire_forecast, next, 1))
        };
        let rated = self.onward(state).iter().map(|&next| {
            (
                next,
                self.worth_given(model, fire_forecast, next, 0, &mut later),
            )
        });
        let better = |best: (HallState, f64), next: (HallState, f64)| {
            if next.1 > best.1 { next } else { best }
        };
        rated.reduce(better).expect("he can always stay put")
    }

    /// The chance of winning after each of these moves.
    pub fn chances(
        &self,
        model: &HallModel,
        fire_forecast: &FireForecast,
        arrivals: &[HallState],
        progress: &Progress,
    ) -> Result<Vec<Chance>, Cancelled> {
        let is_open = |&state: &HallState| self.worth(model, fire_forecast, state, 0) > 0.0;
        let tried: Vec<_> = arrivals.iter().copied().filter(is_open).collect();
        let (won, trials) =
            self.trials(model, &tried, progress, |_, _| Some(fire_forecast.clone()))?;
        let chance = |&state: &HallState| match tried.iter().position(|&other| other == state) {
            None => Chance::NONE,
            Some(_) if model.is_out_of_hall(state) => leaving(model, state),
            Some(index) => Chance::tried(won[index], trials, self.ceiling(state)),
        };
        Ok(arrivals.iter().map(chance).collect())
    }

    /// The chance of winning if Bilbo waits beside a treasure, and steals it when the coming fire
    /// looks favourable.
    pub fn theft(
        &self,
        model: &HallModel,
        theft: HallState,
        progress: &Progress,
    ) -> Result<Chance, Cancelled> {
        if self.fire == 1.0 {
            return Ok(Chance::NONE);
        }
        let quiet = FireForecast::seen(model, &[], &[]);
        let near = hall_near(model, [theft.square].into_iter());
        let good_moment = |dice: &mut Xoshiro256PlusPlus, work: &mut usize| {
            let mut fire_forecast = quiet.clone();
            for waited in 0..LONGEST_TRIAL {
                near.iter().for_each(|&square| fire_forecast.0[square] = 0);
                (1..=self.sight)
                    .for_each(|turns| self.breathe(&mut fire_forecast, &near, turns, dice));
                *work += near.len();
                if self.worth(model, &fire_forecast, theft, 0) >= self.worth_taking(theft, waited) {
                    return Some(fire_forecast);
                }
            }
            None
        };
        let (won, trials) = self.trials(model, &[theft], progress, good_moment)?;
        Ok(Chance::tried(won[0], trials, self.ceiling(theft)))
    }

    /// The share won from each arrival, and the number of trials.
    fn trials(
        &self,
        model: &HallModel,
        arrivals: &[HallState],
        progress: &Progress,
        opening: impl Fn(&mut Xoshiro256PlusPlus, &mut usize) -> Option<FireForecast>,
    ) -> Result<(Vec<f64>, u32), Cancelled> {
        // The solver's own dice, which are the same whatever the game's seed.
        let dice = &mut Xoshiro256PlusPlus::seed_from_u64(0);
        let mut won = vec![0.0; arrivals.len()];
        let mut trials = 0;
        let mut work = 0;
        while TRIALS
            .iter()
            .any(|&(count, limit)| trials < count && work < limit)
        {
            progress.report(work as f64 / EFFORT as f64)?;
            trials += 1;
            if let Some(fire_forecast) = opening(dice, &mut work) {
                work += self.trial(model, fire_forecast, arrivals, dice, &mut won);
            }
        }
        Ok((
            won.iter().map(|won| won / f64::from(trials)).collect(),
            trials,
        ))
    }

    /// Plays one trial from each arrival, all with the same fire so that they are compared fairly.
    /// Returns the amount of work done.
    fn trial(
        &self,
        model: &HallModel,
        mut fire_forecast: FireForecast,
        arrivals: &[HallState],
        dice: &mut impl Rng,
        won: &mut [f64],
    ) -> usize {
        let mut states: Vec<_> = arrivals.iter().copied().enumerate().collect();
        let mut work = 0;
        let mut decided = Vec::<(HallState, (HallState, f64))>::new();
        for _ in 0..LONGEST_TRIAL {
            for (index, state) in states.extract_if(.., |(_, state)| model.is_out_of_hall(*state)) {
                won[index] += leaving(model, state).win;
            }
            if states.is_empty() {
                break;
            }
            let near = hall_near(model, states.iter().map(|(_, state)| state.square));
            near.iter()
                .for_each(|&square| fire_forecast.0[square] >>= 1);
            self.breathe(&mut fire_forecast, &near, self.sight, dice);
            // The routes from different arrivals soon meet, so reuse the decision for a state that
            // has already come up this turn.
            decided.clear();
            states.retain_mut(|(_, state)| {
                let known = decided
                    .iter()
                    .find(|(from, _)| from == state)
                    .map(|&(_, choice)| choice);
                let (next, worth) = known.unwrap_or_else(|| {
                    let choice = self.choose(model, &fire_forecast, *state);
                    decided.push((*state, choice));
                    choice
                });
                *state = next;
                worth > 0.0
            });
            work += near.len() + decided.len() * DECISION;
        }
        work
    }

    /// Rolls the fire of this many turns from now.
    fn breathe(
        &self,
        fire_forecast: &mut FireForecast,
        squares: &[Position],
        turns: u8,
        dice: &mut impl Rng,
    ) {
        let below = (self.fire * (1u64 << 32) as f64) as u64;
        for &square in squares {
            let catches = (u64::from(dice.next_u32()) < below)
                & can_catch(Terrain::Hall, fire_forecast.burns(square, turns - 1));
            fire_forecast.0[square] |= u8::from(catches) << turns;
        }
    }
}

fn leaving(model: &HallModel, state: HallState) -> Chance {
    if escapes(state.has_chalice, model.terrain[state.square]) {
        Chance::CERTAIN
    } else {
        model.tunnel
    }
}

/// The hall's squares that are near any of these.
fn hall_near(model: &HallModel, squares: impl Iterator<Item = Position> + Clone) -> Vec<Position> {
    let size = model.terrain.size();
    let span = |of: fn(Position) -> i32, last: i32| {
        let least = squares.clone().map(of).min();
        let most = squares.clone().map(of).max();
        (least.unwrap_or(1) - ROLLED_WITHIN).max(1)..=(most.unwrap_or(1) + ROLLED_WITHIN).min(last)
    };
    let rows = span(|square| square.row, size.rows);
    let cols = span(|square| square.col, size.cols);
    let mut near = Vec::with_capacity(rows.clone().count() * cols.clone().count());
    for row in rows {
        let line = cols.clone().map(|col| Position::new(row, col));
        near.extend(line.filter(|&square| model.terrain[square] == Terrain::Hall));
    }
    near
}

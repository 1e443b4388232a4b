//! An estimate, for levels with hunters, with foresight, or with too many positions for a table.
//!
//! A simulated pilot searches the turns that foresight shows. Beyond them, it scores a move against
//! the hunters alone and against each fighter alone, and multiplies the scores. We fly this pilot
//! on random dice and count its wins, which gives a lower bound on best play. The upper bound comes
//! from a perfect pilot, which knows every move that the fighters will make.

use super::{
    hunters::HunterOdds,
    one_fighter::{LARGE_BOARD, OneFighterOdds},
};
use crate::{
    engine::{Chance, Direction, Effort, Evaluation, Position, Rolls, Search, Seed, Turn},
    games::trench::{
        flight::{FighterPaths, FlightState, Ship},
        model::{SquareOutcome, TrenchModel},
    },
    platform::{Cancelled, Progress},
};

/// The work budget for the trials of one move, counted in ships moved.
const EFFORT: usize = 600_000;
/// The fixed cost of examining a position, in the same unit as [`EFFORT`].
const OVERHEAD: usize = 4;
/// Pairs of a number of trials and an amount of work. Trials continue while both are below the
/// limits of at least one pair.
const TRIALS: [(u32, usize); 3] = [(20, usize::MAX), (100, 4 * EFFORT), (2_000, EFFORT)];
/// A quick solver skips the first pair, because that pair has no limit on the work.
const QUICK_TRIALS: &[(u32, usize)] = TRIALS.split_at(1).1;
/// The perfect pilot's search stops after this many positions, and the trial then counts as a win
/// for it.
const MOST_PERFECT_LOOKS: usize = 2_000;
/// The worth of a position that looks lost, but hasn't been shown to be.
const LEAST_WORTH: f32 = 1e-20;

/// A simulated player. It picks the X-wing's moves, and estimates the chance of winning where there
/// is no exact table.
pub struct Pilot {
    one_fighter: OneFighterOdds,
    hunters: HunterOdds,
    sight: u8,
    effort: Effort,
}

impl Pilot {
    pub fn new(
        model: &TrenchModel,
        opening: &FlightState,
        sight: u8,
        effort: Effort,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut hunters = HunterOdds::new(effort);
        hunters.worth(&HunterOdds::new(effort), model, opening, opening.x_wing);
        Ok(Self {
            one_fighter: OneFighterOdds::new(model, effort, progress)?,
            hunters,
            sight,
            effort,
        })
    }

    pub fn on<'a>(&'a self, model: &'a TrenchModel) -> PilotQuery<'a> {
        PilotQuery {
            pilot: self,
            model,
            hunters: HunterOdds::new(self.effort),
            work: 0,
        }
    }
}

/// A [`Pilot`], with the working state that it needs to answer one question.
pub struct PilotQuery<'a> {
    pilot: &'a Pilot,
    model: &'a TrenchModel,
    /// Caches the positions that the pilot's own cache lacks. They arise when a fighter or a cheat
    /// has changed the hunters' course.
    hunters: HunterOdds,
    work: usize,
}

impl PilotQuery<'_> {
    /// The worth of arriving on `square`, with `sight` turns shown. It is 0 only for a sure loss.
    fn worth(
        &mut self,
        state: &FlightState,
        square: Position,
        paths: &FighterPaths,
        sight: u8,
    ) -> f32 {
        let model = self.model;
        self.work += state.ships.len() + OVERHEAD;
        match model.outcomes[square] {
            SquareOutcome::Wins => return 1.0,
            SquareOutcome::Alive if !state.is_taken(square) => {}
            SquareOutcome::Alive | SquareOutcome::Doomed => return 0.0,
        }
        if sight > 0 {
            let Some(next) = state.after(model, square, paths) else {
                return 0.0;
            };
            let next = next.without_those_behind();
            let onward = model
                .flights(square)
                .map(|(_, onward)| self.worth(&next, onward, paths, sight - 1));
            return onward.fold(0.0, f32::max);
        }
        let drifters = state
            .ships
            .iter()
            .filter(|ship| !ship.hunts())
            .map(|ship| ship.square);
        let mut worth = self.pilot.one_fighter.score(model, square, drifters);
        if state.ships.iter().any(Ship::hunts) {
            if state.ships.iter().any(|ship| ship.catches(model, square)) {
                return 0.0;
            }
            worth *= self
                .hunters
                .worth(&self.pilot.hunters, model, state, square);
        }
        worth.max(LEAST_WORTH)
    }

    pub fn steer(&mut self, state: &FlightState, paths: &FighterPaths) -> Direction {
        let model = self.model;
        // With nothing left that rolls dice, there is nothing to foresee.
        let sight = if state.ships.iter().all(Ship::hunts) {
            0
        } else {
            self.pilot.sight
        };
        let rate = |(step, square)| {
            (
                step,
                Chance::exactly(self.worth(state, square, paths, sight).into()),
            )
        };
        Evaluation::new(model.flights(state.x_wing).map(rate).collect(), |step| {
            model.detour(state.x_wing, step)
        })
        .best
    }

    pub fn judge(
        &mut self,
        state: &FlightState,
        shown: &FighterPaths,
        progress: &Progress,
    ) -> Result<Evaluation<Direction>, Cancelled> {
        let model = self.model;
        let best = self.steer(state, shown);
        let sight = self.pilot.sight;
        let rate = |(step, square)| {
            let chance = match self.worth(state, square, shown, sight) {
                0.0 => Chance::NONE,
                // On a large board a quick solver has time to try only the pilot's own move well.
                _ if step != best
                    && self.pilot.effort == Effort::Quick
                    && model.outcomes.size().area() > LARGE_BOARD =>
                {
                    Chance {
                        win: 0.0,
                        low: 0.0,
                        high: 1.0,
                    }
                }
                _ => self.chance(state, square, shown, progress)?,
            };
            Ok((step, chance))
        };
        let moves: Vec<_> = model
            .flights(state.x_wing)
            .map(rate)
            .collect::<Result<_, _>>()?;
        // When only a fighter's lucky move can save the X-wing, the pilot's scores can't tell its
        // moves apart. So prefer another move if the trials show that it is clearly better.
        let own = moves.iter().find(|&&(step, _)| step == best);
        let proven = moves
            .iter()
            .filter(|(_, chance)| own.is_some_and(|(_, own)| chance.low > own.win))
            .max_by(|a, b| a.1.win.total_cmp(&b.1.win));
        let best = proven.map_or(best, |&(step, _)| step);
        Ok(Evaluation::of_pilot(moves, best))
    }

    /// The chance of winning on arriving at `square`.
    pub fn chance(
        &mut self,
        state: &FlightState,
        square: Position,
        shown: &FighterPaths,
        progress: &Progress,
    ) -> Result<Chance, Cancelled> {
        let model = self.model;
        let turns =
            (model.outcomes.size().cols - square.col + 1) as usize + usize::from(self.pilot.sight);
        let is_certain =
            model.outcomes[square] != SquareOutcome::Alive || state.ships.iter().all(Ship::hunts);
        let mut pilot_wins = 0;
        let mut perfect_wins = 0;
        let mut trials = 0;
        self.work = 0;
        let limits = if self.pilot.effort == Effort::Quick {
            QUICK_TRIALS
        } else {
            &TRIALS
        };
        while limits
            .iter()
            .any(|&(count, work)| trials < count && self.work < work)
        {
            progress.report(self.work as f64 / EFFORT as f64)?;
            // The solver's own dice, which are the same whatever the game's seed.
            let paths =
                shown
                    .clone()
                    .rolled(model, Rolls::new(Seed(trials.into()), Turn(0)), turns);
            let [pilot, perfect] = self.trial(state, square, &paths, progress)?.map(u32::from);
            if is_certain {
                return Ok(Chance {
                    high: perfect.into(),
                    ..Chance::exactly(pilot.into())
                });
            }
            (pilot_wins, perfect_wins, trials) =
                (pilot_wins + pilot, perfect_wins + perfect, trials + 1);
        }
        let [won, seen] =
            [pilot_wins, perfect_wins].map(|wins| f64::from(wins) / f64::from(trials));
        Ok(Chance::tried(
            won,
            trials,
            (seen + Chance::margin(seen, trials)).min(1.0),
        ))
    }

    /// Whether the pilot wins one flight, and whether any pilot could have.
    fn trial(
        &mut self,
        state: &FlightState,
        square: Position,
        paths: &FighterPaths,
        progress: &Progress,
    ) -> Result<[bool; 2], Cancelled> {
        let model = self.model;
        let Some(start) = state
            .after(model, square, paths)
            .map(FlightState::without_those_behind)
        else {
            return Ok([false; 2]);
        };
        let mut flying = Some(start.clone());
        while let Some(state) = flying {
            if state.ships.is_empty() || model.outcomes[state.x_wing] == SquareOutcome::Wins {
                return Ok([true; 2]);
            }
            let square = state.x_wing + self.steer(&state, paths);
            flying = state
                .after(model, square, paths)
                .map(FlightState::without_those_behind);
        }
        let perfect = start.search(model, paths, MOST_PERFECT_LOOKS, progress, |state| {
            self.work += 2 * (state.ships.len() + OVERHEAD);
            Some(state.without_those_behind())
        })?;
        Ok([false, perfect != Search::Impossible])
    }
}

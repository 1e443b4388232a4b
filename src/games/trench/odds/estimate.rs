//! An estimate, for levels with too many positions for a table.
//!
//! It steers as if each fighter were the only one, and tries that pilot on random flights. Best play
//! does no worse than he does, and no better than a pilot who knows every move that the fighters
//! will make.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::course::{Course, Fate};
use crate::engine::{Cancelled, Chance, Direction, Grid, Judgement, Position, Progress};

/// The pilot heeds fighters this many rows away, and twice as many columns ahead.
const SIGHT: i32 = 8;
const SIDE: i32 = 2 * SIGHT + 1;
/// Roughly the number of fighters' moves to roll for one chance.
const EFFORT: usize = 3_000_000;

pub struct Estimator {
    /// For each square that the X-wing arrives on, its chance against one fighter anywhere in sight.
    duels: Grid<Vec<f32>>,
}

/// Where a fighter is in the X-wing's sight, which starts a column behind it.
fn in_sight(x_wing: Position, fighter: Position) -> Option<usize> {
    let (row, col) = (
        fighter.row - x_wing.row + SIGHT,
        fighter.col - x_wing.col + 1,
    );
    ((0..SIDE).contains(&row) && (0..SIDE).contains(&col)).then(|| (row * SIDE + col) as usize)
}

impl Estimator {
    pub fn new(course: &Course, progress: &Progress) -> Result<Self, Cancelled> {
        let size = course.fates.size();
        let mut estimator = Self {
            duels: Grid::from_fn(size, |_| Vec::new()),
        };
        for col in (1..=size.cols).rev() {
            progress.report(1.0 - f64::from(col) / f64::from(size.cols))?;
            for x_wing in (1..=size.rows)
                .map(|row| Position::new(row, col))
                .filter(|&square| course.fates[square] == Fate::Alive)
            {
                estimator.duels[x_wing] = estimator.duels_from(course, x_wing);
            }
        }
        Ok(estimator)
    }

    fn duels_from(&self, course: &Course, x_wing: Position) -> Vec<f32> {
        let sight = || {
            (0..SIDE * SIDE).map(|index| {
                Position::new(
                    x_wing.row - SIGHT + index / SIDE,
                    x_wing.col - 1 + index % SIDE,
                )
            })
        };
        let after_landing = |fighter: Position| match course.walls.get(fighter) {
            _ if fighter == x_wing => 0.0,
            Some(false) => course
                .flights(x_wing)
                .map(|(_, next)| self.score(course, next, &[fighter]))
                .fold(0.0, f32::max),
            _ => 1.0,
        };
        let landed: Vec<_> = sight().map(after_landing).collect();
        let before_moving = |fighter: Position| match course.picks.get(fighter) {
            Some(picks) if fighter != x_wing && !picks.is_empty() => {
                picks
                    .iter()
                    .map(|&pick| in_sight(x_wing, pick).map_or(1.0, |index| landed[index]))
                    .sum::<f32>()
                    / picks.len() as f32
            }
            _ => 0.0,
        };
        sight().map(before_moving).collect()
    }

    fn score(&self, course: &Course, arrival: Position, fighters: &[Position]) -> f32 {
        match course.fates[arrival] {
            Fate::Wins => 1.0,
            Fate::Doomed => 0.0,
            Fate::Alive => fighters
                .iter()
                .filter_map(|&fighter| in_sight(arrival, fighter))
                .map(|index| self.duels[arrival][index])
                .product(),
        }
    }

    pub fn steer(&self, course: &Course, x_wing: Position, fighters: &[Position]) -> Direction {
        let rate = |(step, square)| {
            (
                step,
                Chance::exactly(self.score(course, square, fighters).into()),
            )
        };
        Judgement::new(course.flights(x_wing).map(rate).collect(), |step| {
            course.detour(x_wing, step)
        })
        .best
    }

    pub fn judge(
        &self,
        course: &Course,
        x_wing: Position,
        fighters: &[Position],
        progress: &Progress,
    ) -> Result<Judgement, Cancelled> {
        let best = self.steer(course, x_wing, fighters);
        let rate = |(step, square)| Ok((step, self.chance(course, square, fighters, progress)?));
        let mut judgement = Judgement {
            moves: course.flights(x_wing).map(rate).collect::<Result<_, _>>()?,
            best,
        };
        // The hint must be the pilot's own move, so luck in the trials may not rank another above it.
        let most = judgement.after(best).map_or(0.0, |chance| chance.win);
        for (_, chance) in &mut judgement.moves {
            (chance.win, chance.low) = (chance.win.min(most), chance.low.min(most));
        }
        Ok(judgement)
    }

    /// The chance of winning on arriving at `square`.
    pub fn chance(
        &self,
        course: &Course,
        square: Position,
        fighters: &[Position],
        progress: &Progress,
    ) -> Result<Chance, Cancelled> {
        let all_left_behind = fighters.iter().all(|fighter| fighter.col < square.col - 1);
        match course.fates[square] {
            Fate::Alive if fighters.contains(&square) => return Ok(Chance::NONE),
            Fate::Alive if !all_left_behind => {}
            Fate::Alive | Fate::Wins => return Ok(Chance::CERTAIN),
            Fate::Doomed => return Ok(Chance::NONE),
        }
        let size = course.fates.size();
        let trials = (EFFORT
            / ((size.cols - square.col) as usize * (fighters.len() + size.rows as usize)))
            .clamp(200, 10_000);
        // The solver's own dice, which are the same whatever the game's seed.
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
        let (mut pilot_wins, mut seer_wins) = (0.0, 0.0);
        for trial in 0..trials {
            progress.report(trial as f64 / trials as f64)?;
            let (pilot, seer) = self.fly(course, square, fighters.to_vec(), &mut dice);
            pilot_wins += f64::from(u8::from(pilot));
            seer_wins += f64::from(u8::from(seer));
        }
        let trials = trials as f64;
        let margin = |wins: f64| (3.0 * (wins * (1.0 - wins / trials)).sqrt() + 6.0) / trials;
        Ok(Chance {
            win: pilot_wins / trials,
            low: (pilot_wins / trials - margin(pilot_wins)).max(0.0),
            high: (seer_wins / trials + margin(seer_wins)).min(1.0),
        })
    }

    /// Rolls one flight, and says whether the pilot wins it and whether any pilot could have.
    fn fly(
        &self,
        course: &Course,
        start: Position,
        mut fighters: Vec<Position>,
        dice: &mut impl Rng,
    ) -> (bool, bool) {
        let (mut pilot, mut pilot_wins, mut seer_wins) = (Some(start), false, false);
        let mut possible = vec![start];
        while !possible.is_empty() && (pilot.is_some() || !seer_wins) {
            for fighter in &mut fighters {
                let picks = &course.picks[*fighter];
                *fighter = picks[dice.next_u32() as usize % picks.len()];
            }
            fighters.sort_unstable();
            possible.retain(|square| fighters.binary_search(square).is_err());
            pilot = pilot.filter(|square| possible.contains(square));
            fighters = fighters
                .chunk_by(|a, b| a == b)
                .filter(|same| same.len() == 1 && !course.walls[same[0]])
                .map(|same| same[0])
                .collect();

            pilot = pilot.map(|square| square + self.steer(course, square, &fighters));
            pilot_wins |= pilot.is_some_and(|square| course.fates[square] == Fate::Wins);
            possible = possible
                .iter()
                .flat_map(|&square| course.flights(square))
                .map(|(_, next)| next)
                .collect();
            seer_wins |= possible
                .iter()
                .any(|&square| course.fates[square] == Fate::Wins);
            possible.sort_unstable();
            possible.dedup();
            possible.retain(|square| {
                course.fates[*square] == Fate::Alive && fighters.binary_search(square).is_err()
            });
        }
        (pilot_wins, seer_wins)
    }
}

//! An estimate, for levels with hunters, with foresight, or with too many positions for a table.
//!
//! A pilot looks through the turns that are shown. Beyond them he steers as if the hunters, and each
//! fighter, were the only danger. He is tried on random flights. Best play does no worse than he
//! does, and no better than a seer who knows every move that the fighters will make.

use super::{duels::Duels, lures::Lures};
use crate::{
    engine::{
        Cancelled, Chance, Direction, Judgement, Position, Progress, Rolls, Search, Seed, Turn,
    },
    games::trench::{
        course::{Course, Fate},
        dogfight::{Dogfight, Paths, Ship},
    },
};

/// Roughly the number of ships' moves to make, in the trials of one arrival.
const EFFORT: usize = 600_000;
/// Looking into a position takes as long as moving this many more ships.
const OVERHEAD: usize = 4;
/// Trials go on while they are under any of these counts and its limit on the work.
const TRIALS: [(u32, usize); 3] = [(20, usize::MAX), (100, 4 * EFFORT), (2_000, EFFORT)];
/// A seer who has looked into this many positions is taken to win.
const SEER_PATIENCE: usize = 2_000;
/// The worth of a position that looks lost, but hasn't been shown to be.
const GLIMMER: f32 = 1e-20;

pub struct Pilot {
    duels: Duels,
    lures: Lures,
    sight: u8,
}

impl Pilot {
    pub fn new(
        course: &Course,
        opening: &Dogfight,
        sight: u8,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut lures = Lures::default();
        lures.worth(&Lures::default(), course, opening, opening.x_wing);
        Ok(Self {
            duels: Duels::new(course, progress)?,
            lures,
            sight,
        })
    }

    pub fn on<'a>(&'a self, course: &'a Course) -> Sortie<'a> {
        Sortie {
            pilot: self,
            course,
            lures: Lures::default(),
            work: 0,
        }
    }
}

/// The pilot, at work on one question.
pub struct Sortie<'a> {
    pilot: &'a Pilot,
    course: &'a Course,
    /// For hunters that a fighter or a cheat has put off their usual ways.
    lures: Lures,
    work: usize,
}

impl Sortie<'_> {
    /// Of arriving on `square`, with `sight` turns of the paths shown. It is 0 only for a sure loss.
    fn worth(&mut self, fight: &Dogfight, square: Position, paths: &Paths, sight: u8) -> f32 {
        let course = self.course;
        self.work += fight.ships.len() + OVERHEAD;
        match course.fates[square] {
            Fate::Wins => return 1.0,
            Fate::Alive if !fight.is_taken(square) => {}
            _ => return 0.0,
        }
        if sight > 0 {
            let Some(next) = fight.after(course, square, paths) else {
                return 0.0;
            };
            let next = next.without_those_behind();
            let onward = course
                .flights(square)
                .map(|(_, onward)| self.worth(&next, onward, paths, sight - 1));
            return onward.fold(0.0, f32::max);
        }
        let drifters = fight
            .ships
            .iter()
            .filter(|ship| !ship.hunts())
            .map(|ship| ship.square);
        let mut worth = self.pilot.duels.score(course, square, drifters);
        if fight.ships.iter().any(Ship::hunts) {
            if fight
                .ships
                .iter()
                .any(|ship| ship.hunts() && ship.square.steps_to(square) == 1)
            {
                return 0.0;
            }
            worth *= self.lures.worth(&self.pilot.lures, course, fight, square);
        }
        worth.max(GLIMMER)
    }

    pub fn steer(&mut self, fight: &Dogfight, paths: &Paths) -> Direction {
        let course = self.course;
        // With nothing left that rolls dice, there is nothing to foresee.
        let sight = if fight.ships.iter().all(Ship::hunts) {
            0
        } else {
            self.pilot.sight
        };
        let rate = |(step, square)| {
            (
                step,
                Chance::exactly(self.worth(fight, square, paths, sight).into()),
            )
        };
        Judgement::new(course.flights(fight.x_wing).map(rate).collect(), |step| {
            course.detour(fight.x_wing, step)
        })
        .best
    }

    pub fn judge(
        &mut self,
        fight: &Dogfight,
        shown: &Paths,
        progress: &Progress,
    ) -> Result<Judgement, Cancelled> {
        let (course, best, sight) = (self.course, self.steer(fight, shown), self.pilot.sight);
        let rate = |(step, square)| {
            let chance = match self.worth(fight, square, shown, sight) {
                0.0 => Chance::NONE,
                _ => self.chance(fight, square, shown, progress)?,
            };
            Ok((step, chance))
        };
        let moves: Vec<_> = course
            .flights(fight.x_wing)
            .map(rate)
            .collect::<Result<_, _>>()?;
        // Where only a fighter's blunder can save him he steers blind, and the trials may know better.
        let own = moves.iter().find(|&&(step, _)| step == best);
        let proven = moves
            .iter()
            .filter(|(_, chance)| own.is_some_and(|(_, own)| chance.low > own.win))
            .max_by(|a, b| a.1.win.total_cmp(&b.1.win));
        let best = proven.map_or(best, |&(step, _)| step);
        Ok(Judgement::of_pilot(moves, best))
    }

    /// The chance of winning on arriving at `square`.
    pub fn chance(
        &mut self,
        fight: &Dogfight,
        square: Position,
        shown: &Paths,
        progress: &Progress,
    ) -> Result<Chance, Cancelled> {
        let course = self.course;
        let turns =
            (course.fates.size().cols - square.col + 1) as usize + usize::from(self.pilot.sight);
        let is_certain = course.fates[square] != Fate::Alive || fight.ships.iter().all(Ship::hunts);
        let (mut pilot_wins, mut seer_wins, mut trials) = (0, 0, 0);
        self.work = 0;
        while TRIALS
            .iter()
            .any(|&(count, work)| trials < count && self.work < work)
        {
            progress.report(self.work as f64 / EFFORT as f64)?;
            // The solver's own dice, which are the same whatever the game's seed.
            let paths =
                shown
                    .clone()
                    .rolled(course, Rolls::new(Seed(trials.into()), Turn(0)), turns);
            let [pilot, seer] = self.trial(fight, square, &paths).map(u32::from);
            if is_certain {
                return Ok(Chance {
                    high: seer.into(),
                    ..Chance::exactly(pilot.into())
                });
            }
            (pilot_wins, seer_wins, trials) = (pilot_wins + pilot, seer_wins + seer, trials + 1);
        }
        let [won, seen] = [pilot_wins, seer_wins].map(|wins| f64::from(wins) / f64::from(trials));
        Ok(Chance::tried(
            won,
            trials,
            (seen + Chance::margin(seen, trials)).min(1.0),
        ))
    }

    /// Whether the pilot wins one flight, and whether any pilot could have.
    fn trial(&mut self, fight: &Dogfight, square: Position, paths: &Paths) -> [bool; 2] {
        let course = self.course;
        let Some(start) = fight
            .after(course, square, paths)
            .map(Dogfight::without_those_behind)
        else {
            return [false; 2];
        };
        let mut flying = Some(start.clone());
        while let Some(fight) = flying {
            if fight.ships.is_empty() || course.fates[fight.x_wing] == Fate::Wins {
                return [true; 2];
            }
            let square = fight.x_wing + self.steer(&fight, paths);
            flying = fight
                .after(course, square, paths)
                .map(Dogfight::without_those_behind);
        }
        let seer = start.search(course, paths, SEER_PATIENCE, |fight| {
            self.work += 2 * (fight.ships.len() + OVERHEAD);
            Some(fight.without_those_behind())
        });
        [false, seer != Search::Impossible]
    }
}

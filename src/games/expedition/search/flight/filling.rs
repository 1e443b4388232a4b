//! Fills in the table of the simpler stretch.

use super::{
    FlightGuess, SimpleShip,
    starts::{Hop, Start},
};
use crate::{
    engine::{Direction, Grid, Position},
    games::expedition::{
        room::{RoomState, SquareThreat},
        search::guess::Estimate,
        table::{GroundRule, Objective, TOP_SPEED},
    },
};

/// The points of chance on each turn that stand for pursuers, at each speed.
const PURSUED: [f32; TOP_SPEED as usize] = [2.5, 1.5, 1.0];
/// A ship that holds steady can't dodge, so pursuers cost it this many points more.
const PURSUED_WHILE_STEADY: f32 = 12.0;

impl FlightGuess<'_> {
    /// Fills in a table from the last turn to the first, and from the last column to the first.
    pub(super) fn work_back(&self, fixed: &RoomState, lock: u8) -> Vec<Estimate> {
        let rules = self.rules;
        let size = self.starts.size();
        let columns = (size.cols - self.first_column + 1) as usize;
        let mut table = vec![
            Estimate::default();
            self.turns * columns * self.lanes * usize::from(TOP_SPEED) * 4
        ];
        let threats = Grid::from_fn(size, |square| match rules.threat(fixed, square) {
            // If he is on an obstacle's square, he has destroyed it.
            threat if threat.is_on_foe => SquareThreat::default(),
            threat => threat,
        });
        for turn in (0..self.turns).rev() {
            let wrath = self.root.clock.wrath.saturating_add(turn as u8);
            let mut layer = TurnTable {
                guess: self,
                turn,
                lock: lock.into(),
                at_exit: self.at_exit(turn),
                chances: Grid::from_fn(size, |square| rules.total(threats[square], wrath).0.into()),
                table: &mut table,
            };
            // He can't have flown further than this, but the last turn also stands for all those after it.
            let furthest = match turn + 1 == self.turns {
                true => size.cols,
                false => size
                    .cols
                    .min(self.root.hero.square.col + i32::from(TOP_SPEED) * turn as i32),
            };
            for col in (self.first_column..=furthest).rev() {
                for row in 1..=size.rows {
                    layer.fill(Position::new(row, col));
                }
            }
        }
        table
    }

    /// The worth of leaving on this turn, with no more loot than he has now.
    fn at_exit(&self, turn: usize) -> Estimate {
        let table = self.rules.room.rules;
        let carried = f32::from(self.root.hero.supplies.loot);
        // Leaving isn't worth a fixed amount for each piece of loot, so we take its slope half way through the rest.
        let ahead = self
            .root
            .loot
            .iter()
            .filter(|loot| loot.square.col > self.root.hero.square.col);
        let half = f32::from(ahead.map(|loot| table.item(loot.row).worth).sum::<u16>()) / 2.0;
        let worth = (self.leaving)(carried + half);
        let per_loot = (self.leaving)(carried + half + 1.0) - worth;
        let mut reward = 0.0;
        if let Objective::Race {
            turns,
            reward: prize,
        } = self.rules.room.objective
            && usize::from(self.root.clock.turn) + turn < turns.into()
        {
            reward = prize.into();
        }
        Estimate {
            worth: worth + per_loot * (reward - half),
            per_loot,
        }
    }
}

/// One turn of a table, while it is being filled in.
struct TurnTable<'a> {
    guess: &'a FlightGuess<'a>,
    turn: usize,
    lock: f32,
    at_exit: Estimate,
    chances: Grid<f32>,
    table: &'a mut [Estimate],
}

impl TurnTable<'_> {
    fn fill(&mut self, square: Position) {
        let guess = self.guess;
        let rules = guess.rules;
        let is_approach = guess.root.ground[square].rule == GroundRule::Approach;
        let most_steady = match guess.prize > 0.0 {
            true if is_approach => rules.room.rules.flight().torpedo.range as u8,
            true => 1,
            false => 0,
        };
        for (start, speed) in guess.starts[square]
            .iter()
            .zip(1..)
            .filter(|(start, _)| !start.hops.is_empty())
        {
            for steady_turns in [None].into_iter().chain((0..most_steady).map(Some)) {
                let ship = SimpleShip {
                    square,
                    speed,
                    is_hot: false,
                    has_shot_here: false,
                    steady_turns,
                };
                let after_shot = SimpleShip {
                    has_shot_here: true,
                    ..ship
                };
                let [plain, shot_here] = [ship, after_shot].map(|ship| self.best_hop(start, ship));
                let firing = match steady_turns.filter(|_| is_approach) {
                    Some(turns) => self.torpedo(start, ship, turns),
                    None if start.gain > 0.0 => {
                        let is_hot = rules.room.rules.flight().lasers.heat > 1;
                        self.best_hop(
                            start,
                            SimpleShip {
                                is_hot,
                                ..after_shot
                            },
                        )
                        .gaining(start.gain)
                    }
                    None => plain,
                };
                let is_torpedo = is_approach && steady_turns.is_some();
                let first = guess.index(self.turn, ship);
                self.table[first..first + 4].copy_from_slice(&[
                    plain.better(firing),
                    if is_torpedo {
                        shot_here.better(firing)
                    } else {
                        shot_here
                    },
                    if is_torpedo {
                        plain.better(firing)
                    } else {
                        plain
                    },
                    if is_torpedo {
                        shot_here.better(firing)
                    } else {
                        shot_here
                    },
                ]);
            }
        }
    }

    /// The worth of firing the torpedo now.
    fn torpedo(&self, start: &Start, ship: SimpleShip, steady_turns: u8) -> Estimate {
        let guess = self.guess;
        let chance = guess
            .rules
            .torpedo_chance(steady_turns, guess.root.hero.cockpit.targets_hit);
        let miss = self.best_hop(
            start,
            SimpleShip {
                steady_turns: None,
                ..ship
            },
        );
        miss.mixed(self.at_exit.gaining(guess.prize), f32::from(chance) / 100.0)
    }

    /// The worth of the best move. `next` has the heat and the shot that he carries into the next turn.
    fn best_hop(&self, start: &Start, next: SimpleShip) -> Estimate {
        let guess = self.guess;
        let loadout = guess.rules.loadout;
        let worth = |hop: &Hop| {
            let crash = f32::from(loadout.crash_chance.unwrap_or(100)) * f32::from(hop.is_crash);
            let ground = guess.rules.room.ground[hop.to];
            if ground.is_exit() {
                return self.at_exit.after_roll(crash / 100.0);
            }
            let is_on_approach = ground.rule == GroundRule::Approach;
            let is_steady = is_on_approach && hop.way == Direction::Stay;
            let steady_turns = next
                .steady_turns
                .map(|turns| u8::from(is_on_approach) * turns + u8::from(is_steady));
            let pursued = match next.steady_turns.filter(|_| is_steady) {
                Some(turns) => PURSUED_WHILE_STEADY + self.lock * f32::from(turns + 1),
                None => PURSUED[usize::from(hop.speed - 1)],
            };
            let ship = SimpleShip {
                square: hop.to,
                speed: hop.speed,
                is_hot: next.is_hot,
                has_shot_here: next.has_shot_here && hop.to.row == next.square.row && !hop.is_crash,
                steady_turns,
            };
            let chance = (self.chances[hop.to] + pursued).min(loadout.cap.into()) + crash;
            self.table[guess.index(self.turn + 1, ship)].after_roll(chance.min(100.0) / 100.0)
        };
        start
            .hops
            .iter()
            .map(worth)
            .fold(Estimate::default(), Estimate::better)
    }
}

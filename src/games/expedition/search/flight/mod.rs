//! The quick guess for a ship with a throttle.
//!
//! It is the exact worth of a simpler stretch, in which nothing moves but the hero. Pylons, guns and targets are where
//! they really are. Pursuers only add a flat risk to each turn, and an ace adds his lock to each turn held steady.

mod filling;
mod starts;

use starts::{Start, start};

use super::{
    Horizon, Leaving, Worths, after_hit,
    guess::{Estimate, Guesser},
};
use crate::{
    engine::{Grid, Position},
    games::expedition::{
        room::{Foe, RoomRules, RoomState, TorpedoState},
        table::{GroundRule, LootId, RuleEffect, TOP_SPEED, Temper},
    },
};

/// A pursuer that is in the stretch now costs this share of a hit.
const HITS_FOR_A_PURSUER: f32 = 0.03;
/// Pursuers that are still to be called pay about this much loot, for each turn that is left.
const LOOT_FOR_A_TURN: f32 = 1.1;
/// The share of its bounty that a diving pursuer is likely to pay, if its dive can end in a crash, and if not.
const LURED: f32 = 0.5;
const DIVING: f32 = 0.25;
/// The chance that a friend gets through, for each heart that it has left.
const FRIEND_SURVIVES: f32 = 0.4;
/// Each turn that is left adds these shares of a hit and of the worth to the doubt about a position.
const DOUBT_FOR_A_TURN: (f32, f32) = (0.04, 0.01);
/// The simpler stretch stops changing this many turns after stray fire starts.
const TURNS_IN_STRAY_FIRE: usize = 4;
/// A player who looks only one turn ahead counts this share of a target that he has lined up.
const LINED_UP: f32 = 0.6;

/// The hero, in the simpler stretch.
#[derive(Clone, Copy)]
struct SimpleShip {
    square: Position,
    speed: u8,
    is_hot: bool,
    /// Whether he has already fired at what is ahead in his lane.
    has_shot_here: bool,
    /// The turns that he has held steady, if he still has a torpedo to fire.
    steady_turns: Option<u8>,
}

/// The guess for every position that can follow from one.
pub struct FlightGuess<'a> {
    rules: RoomRules<'a>,
    leaving: Leaving<'a>,
    root: RoomState,
    starts: Grid<[Start; TOP_SPEED as usize]>,
    /// The worth of the prize, or zero if there is none.
    prize: f32,
    first_column: i32,
    /// The number of turns, and of lanes, that a table has. A lane is repeated for each state of the torpedo.
    turns: usize,
    lanes: usize,
    /// The stretch as it is, and as it would be with no ace and no power to the guns. The second may be empty. Both are
    /// empty for a player who looks only one turn ahead.
    tables: [Vec<Estimate>; 2],
}

impl<'a> FlightGuess<'a> {
    pub fn new(
        rules: RoomRules<'a>,
        root: &RoomState,
        leaving: Leaving<'a>,
        horizon: Horizon,
    ) -> Self {
        let table = rules.room.rules;
        let size = root.ground.size();
        let mut fixed = root.clone();
        fixed.foes.retain(|foe| !table.foe(foe.row).is_ship());
        fixed
            .foes
            .iter_mut()
            .for_each(|foe| foe.intent.exposure = 0);
        fixed.hero.supplies.exposure = 0;
        let prize = root.loot.iter().find(|loot| table.is_prize(loot.row));
        // A second pass starts on the approach, which may be behind the hero.
        let approach = (root.ground)
            .squares_where(|ground| ground.rule == GroundRule::Approach)
            .next();
        let first_column = root
            .hero
            .square
            .col
            .min(approach.map_or(size.cols, |square| square.col));
        let obstacles = rules.obstacles(&fixed);
        let wakes_at = table.wrath.as_ref().map_or(0, |wrath| wrath.wakes_at);
        let mut guess = Self {
            rules,
            leaving,
            root: root.clone(),
            starts: Grid::from_fn(size, |square| {
                let is_flown_from = square.col >= first_column
                    && obstacles.is_in_trench(square)
                    && !rules.room.is_cleared_on(square);
                std::array::from_fn(|slower| match is_flown_from {
                    true => start(rules, &fixed, &obstacles, square, slower as u8 + 1),
                    false => Start::default(),
                })
            }),
            prize: prize.map_or(0.0, |loot| {
                rules.loadout.worth_of(table.item(loot.row)).into()
            }),
            first_column,
            turns: usize::from(wakes_at.saturating_sub(root.clock.wrath)) + TURNS_IN_STRAY_FIRE,
            lanes: match prize {
                Some(_) => 2 * size.rows as usize + table.flight().torpedo.range as usize,
                None => size.rows as usize,
            },
            tables: Default::default(),
        };
        if matches!(horizon, Horizon::OneTurn) {
            return guess;
        }
        let ace = root.foes.iter().find(|foe| table.foe(foe.row).is_ace());
        guess.tables[0] = guess.work_back(&fixed, ace.map_or(0, |ace| table.foe(ace.row).lock));
        if guess.can_be_relieved(root) {
            let cuts_power = fixed.loot.iter().any(|loot| cuts_power(rules, loot.row));
            fixed
                .foes
                .iter_mut()
                .for_each(|foe| foe.intent.is_resting |= cuts_power);
            guess.tables[1] = guess.work_back(&fixed, 0);
        }
        guess
    }

    /// Whether there is an ace to get rid of, or a target that cuts the power to the guns.
    fn can_be_relieved(&self, state: &RoomState) -> bool {
        let table = self.rules.room.rules;
        state.foes.iter().any(|foe| table.foe(foe.row).is_ace())
            || state
                .loot
                .iter()
                .any(|loot| cuts_power(self.rules, loot.row))
    }

    fn index(&self, turn: usize, ship: SimpleShip) -> usize {
        let size = self.starts.size();
        let rows = size.rows as usize;
        let lane = match ship.steady_turns {
            None => ship.square.row as usize - 1,
            Some(0) => rows + ship.square.row as usize - 1,
            Some(turns) => (2 * rows + usize::from(turns) - 1).min(self.lanes - 1),
        };
        let columns = (size.cols - self.first_column + 1) as usize;
        let column =
            turn.min(self.turns - 1) * columns + (ship.square.col - self.first_column) as usize;
        let flying =
            (column * self.lanes + lane) * usize::from(TOP_SPEED) + usize::from(ship.speed - 1);
        flying * 4 + usize::from(ship.is_hot) * 2 + usize::from(ship.has_shot_here)
    }

    /// The loot that is likely to come from shots that are under way, from other ships and from a friend.
    fn likely_loot(&self, state: &RoomState) -> f32 {
        let rules = self.rules;
        let table = rules.room.rules;
        let targets = state
            .loot
            .iter()
            .filter(|loot| loot.shot.0 > 0 && !table.is_prize(loot.row));
        let shots = targets.map(|loot| {
            f32::from(loot.shot.0) / 100.0 * f32::from(rules.loadout.worth_of(table.item(loot.row)))
        });
        let hero = state.hero;
        let divers = state.foes.iter().filter(|foe| foe.intent.is_diving).count();
        let share_of_bounty = |foe: &Foe| {
            let row = table.foe(foe.row);
            let is_in_sights = row.is_ship()
                && hero.cockpit.heat == 0
                && foe.square.row == hero.square.row
                && foe.square.col > hero.square.col;
            match row.temper {
                Temper::Friendly => FRIEND_SURVIVES * f32::from(foe.hearts.0),
                _ if rules.loadout.is_meek || row.bounty == 0 => 0.0,
                _ if foe.intent.is_diving
                    && (divers > 1
                        || (!row.is_ace()
                            && rules
                                .obstacles(state)
                                .first_on(foe.intent.course, foe.square, true)
                                .is_some())) =>
                {
                    LURED
                }
                _ if row.is_ace() => 0.0,
                _ if foe.intent.exposure > 0 => {
                    f32::from(foe.intent.exposure.min(100)) / 100.0 / f32::from(foe.hearts.0)
                }
                _ if foe.intent.is_diving => DIVING,
                _ if is_in_sights => {
                    f32::from(
                        rules.laser_chance(foe.square.col - hero.square.col, hero.cockpit.speed),
                    ) / 100.0
                        / f32::from(foe.hearts.0)
                }
                Temper::Fixed | Temper::Wary | Temper::Careless | Temper::Lifeless => 0.0,
            }
        };
        let bounties = state
            .foes
            .iter()
            .map(|foe| share_of_bounty(foe) * f32::from(table.foe(foe.row).bounty));
        shots.chain(bounties).sum()
    }

    /// A run at the prize ends before many pursuers can be called.
    fn later_bounties(&self, state: &RoomState) -> f32 {
        match self.rules.loadout.is_meek || self.prize > 0.0 {
            true => 0.0,
            false => LOOT_FOR_A_TURN * (self.turns_left(state) - 1) as f32,
        }
    }

    /// The guess of a player who sees only what the board shows of his next move.
    fn at_a_glance(&self, state: &RoomState) -> Worths {
        let hero = state.hero;
        let mut lined_up = self
            .rules
            .torpedo_sight(state)
            .map_or(0.0, |prize| f32::from(prize.chance) / 100.0 * self.prize);
        let start = &self.starts[hero.square][usize::from(hero.cockpit.speed - 1)];
        if hero.cockpit.heat == 0
            && start
                .sighted
                .is_some_and(|piece| state.square_of(piece).is_some())
        {
            lined_up += start.gain;
        }
        let worths = (self.leaving)(
            f32::from(hero.supplies.loot) + self.likely_loot(state) + LINED_UP * lined_up,
        );
        match self.rules.is_crash_certain(state) {
            true => after_hit(worths),
            false => worths,
        }
    }
}

impl Guesser for FlightGuess<'_> {
    fn worths_and_doubts(&self, state: &RoomState, _: u32) -> (Worths, Worths) {
        if self.tables[0].is_empty() {
            return (self.at_a_glance(state), Worths::ZERO);
        }
        let table = self.rules.room.rules;
        let hero = state.hero;
        let cockpit = hero.cockpit;
        let sighted = self.starts[hero.square][usize::from(cockpit.speed - 1)].sighted;
        let ship = SimpleShip {
            square: hero.square,
            speed: cockpit.speed,
            is_hot: cockpit.heat > 0 || cockpit.has_fired,
            has_shot_here: cockpit.has_fired
                || sighted.is_some_and(|piece| state.square_of(piece).is_none()),
            steady_turns: (self.prize > 0.0 && cockpit.torpedo == TorpedoState::Loaded)
                .then_some(cockpit.steady_turns),
        };
        let is_relieved = !self.tables[1].is_empty() && !self.can_be_relieved(state);
        let turn = usize::from(state.clock.wrath.saturating_sub(self.root.clock.wrath));
        let estimate = self.tables[usize::from(is_relieved)][self.index(turn, ship)];

        let more_loot = f32::from(hero.supplies.loot) - f32::from(self.root.hero.supplies.loot)
            + self.likely_loot(state)
            + self.later_bounties(state);
        let mut worths = estimate.with_more_loot(more_loot);
        if let Some(prize) = state
            .loot
            .iter()
            .find(|loot| loot.shot.0 > 0 && table.is_prize(loot.row))
        {
            let hit = (self.leaving)(f32::from(hero.supplies.loot) + self.prize);
            worths = worths.lerp(hit, f32::from(prize.shot.0) / 100.0);
        }
        let hit = worths - after_hit(worths);
        let turns_left = self.turns_left(state) as f32;
        let pursuers = state
            .foes
            .iter()
            .filter(|foe| table.foe(foe.row).is_pursuer());
        let menace = HITS_FOR_A_PURSUER * pursuers.count() as f32 * (turns_left / 4.0).min(1.0);
        (
            (worths - hit * menace).max(Worths::ZERO),
            (hit * DOUBT_FOR_A_TURN.0 + worths * DOUBT_FOR_A_TURN.1).max(Worths::ZERO) * turns_left,
        )
    }

    /// There is time to fly the stretch at the lowest speed, and then a second pass.
    fn last_turn(&self) -> u32 {
        let second_pass = self.rules.room.rules.flight().torpedo.range;
        (self.starts.size().cols - self.root.hero.square.col + second_pass) as u32
    }

    fn turns_left(&self, state: &RoomState) -> usize {
        let last_column = self.starts.size().cols - self.rules.room.rules.exit_columns();
        (last_column - state.hero.square.col).max(0) as usize / 2 + 1
    }
}

fn cuts_power(rules: RoomRules, target: LootId) -> bool {
    let mut effects = rules.room.rules.item(target).effects.iter();
    effects.any(|effect| matches!(effect, RuleEffect::Daze(_)))
}

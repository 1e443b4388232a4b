//! A quick guess at what a position is worth, which tells the search where to look.
//!
//! The guess is the exact worth of a simpler room. In that room the hero only takes his own steps and picks up loot.
//! Foes that ignore him move as they really would, and he dodges aimed fire as he really could. Foes that follow him
//! only add a flat risk to each turn.
//!
//! Where foes can be felled, that risk differs from one position to another. So the simpler room is solved twice, once
//! calm and once crowded, and a position's guess lies between the two.

use arrayvec::ArrayVec;

use super::{
    Horizon, Leaving, Worths,
    guess::{Estimate, Guesser},
    menace,
    timing::Timing,
};
use crate::{
    engine::{Direction, Grid, Position},
    games::expedition::{
        level::MOST_LOOT_ON_FOOT,
        room::{AssumedDice, Foe, MOST_AIMS, PieceId, RoomRules, RoomState, SquareThreat},
        table::{LootRow, RuleEffect, Trigger},
    },
};

/// The hero can usually step away from a follower, so he runs only this share of its chance.
const UNDODGED: f32 = 0.1;
/// The points of chance on each turn of the calm room, which stand for the foes that have yet to be called.
const CALM: f32 = 0.5;
/// A player who looks only one turn ahead walks into attacks, so he allows this many more.
const UNFORESEEN: f32 = 20.0;
/// The crowded room has this many more.
const CROWDED: f32 = 10.0;
/// A foe that a theft calls is a menace for about this many turns.
const TURNS_AFTER_THEFT: f32 = 3.0;
/// A hero with a heavy load dodges badly, so foes are this many times the menace.
const HAMPERED: f32 = 3.0;
/// Each turn that is left adds this share of a position's worth to the doubt about it.
const DOUBT_FOR_A_TURN: f32 = 0.01;

/// The rough value of every position that can follow from one.
pub struct RoughValue<'a> {
    rules: RoomRules<'a>,
    /// One estimate for each turn, each set of the tracked loot that has been taken, and each open square.
    estimates: Vec<Estimate>,
    /// The same for a crowded room. There are none if foes can't be felled by the die.
    crowded: Vec<Estimate>,
    places: Grid<usize>,
    squares: usize,
    /// The loot that the hero could come back to. A set has one bit for each of these. In flight there is none.
    tracked: ArrayVec<PieceId, MOST_LOOT_ON_FOOT>,
    /// What the hero carries once he has taken each set.
    carried: Vec<f32>,
    timing: Timing<'a>,
}

/// What never changes about an open square.
struct OpenSquare {
    square: Position,
    /// The steps from here, for each way that fire may be aimed. With no aimed fire there is one list.
    steps: ArrayVec<ArrayVec<RoughStep, 9>, MOST_AIMS>,
    /// The same, for a hero who carries something heavy.
    heavy_steps: ArrayVec<ArrayVec<RoughStep, 9>, MOST_AIMS>,
    /// The bit of the tracked loot that lies here, or zero.
    bit: usize,
    /// The worth of the loot that lies here, if it isn't tracked.
    untracked: f32,
    /// The points of chance that stand for the foe that taking the loot here would call.
    called: f32,
    /// The points of chance that stand for the foes that stand guard over it.
    guarded: f32,
}

/// A step in the simpler room.
#[derive(Clone, Copy)]
struct RoughStep {
    /// The place of the square that it leads to.
    place: usize,
    /// The place in [`aimed_points`] of the aimed fire on that square.
    fire: usize,
}

impl<'a> RoughValue<'a> {
    pub fn new(rules: RoomRules<'a>, root: &RoomState, leaving: Leaving, horizon: Horizon) -> Self {
        let room = rules.room;
        let is_open =
            |&square: &Position| root.ground.is_open(square) || room.is_cleared_on(square);
        let open = Vec::from_iter(room.map.size().squares().filter(is_open));
        let worths = Vec::from_iter(
            root.loot
                .iter()
                .map(|loot| f32::from(rules.loadout.worth_of(room.rules.item(loot.row)))),
        );
        let tracked = if room.rules.is_flown() {
            0
        } else {
            root.loot.len().min(MOST_LOOT_ON_FOOT)
        };
        let taken = |set: usize| {
            (0..tracked)
                .filter(|bit| set >> bit & 1 == 1)
                .map(|bit| worths[bit])
                .sum::<f32>()
        };
        let mut rough = Self {
            rules,
            crowded: Vec::new(),
            estimates: Vec::new(),
            places: Grid::from_fn(room.map.size(), |square| {
                // A pillar may be broken later. Its square is then taken to be as good as one beside it.
                let mut near = [square].into_iter().chain(square.neighbours());
                near.find_map(|near| open.binary_search(&near).ok())
                    .unwrap_or(0)
            }),
            squares: open.len(),
            tracked: root.loot[..tracked].iter().map(|loot| loot.id).collect(),
            carried: (0..1 << tracked)
                .map(|set| f32::from(root.hero.supplies.loot) + taken(set))
                .collect(),
            timing: Timing::new(rules, root, tracked),
        };

        let describe = |&square: &Position| {
            let loot = root.loot.iter().position(|loot| loot.square == square);
            let effects = loot.into_iter().flat_map(|place| {
                rules
                    .loadout
                    .effects_of_taking(room.rules.item(root.loot[place].row))
            });
            let called = effects.filter_map(|effect| room.rules.foe_id(effect.called()?));
            OpenSquare {
                square,
                called: called
                    .map(|row| menace::of_kind(rules, row) * TURNS_AFTER_THEFT)
                    .sum(),
                guarded: menace::of_sentries(rules, root, square),
                steps: rough.steps_from(root, square, false),
                heavy_steps: rough.steps_from(root, square, true),
                bit: loot
                    .filter(|&place| place < tracked)
                    .map_or(0, |place| 1 << place),
                untracked: loot
                    .filter(|&place| place >= tracked)
                    .map_or(0.0, |place| worths[place]),
            }
        };
        let open = Vec::from_iter(open.iter().map(describe));
        // Leaving isn't worth a fixed amount for each piece of gold, so we take its slope half way through the rest.
        let half = worths[tracked..].iter().sum::<f32>() / 2.0;
        let at_exit = |&carried: &f32| {
            let worth = leaving(carried + half);
            let per_loot = leaving(carried + half + 1.0) - worth;
            Estimate {
                worth: worth - per_loot * half,
                per_loot,
            }
        };
        let at_exit = Vec::from_iter(rough.carried.iter().map(at_exit));
        let states = forecast(rules, root, rough.timing.last_turn);
        let mut risk = flat_risk(rules, root);
        if room.rules.die_strikes_foes {
            risk += match horizon {
                Horizon::Positions(_) => CALM,
                Horizon::OneTurn => CALM + UNFORESEEN,
            };
            rough.crowded = rough.work_back(root, &states, &open, &at_exit, risk + CROWDED);
        }
        rough.estimates = rough.work_back(root, &states, &open, &at_exit, risk);
        rough
    }

    fn steps_from(
        &self,
        root: &RoomState,
        square: Position,
        is_burdened: bool,
    ) -> ArrayVec<ArrayVec<RoughStep, 9>, MOST_AIMS> {
        let rules = self.rules;
        let mut state = root.clone();
        state.hero.square = square;
        let points = aimed_points(rules, root);
        let steps = |aim: Option<_>| {
            let ways = rules
                .room
                .rules
                .first_hero()
                .steps
                .iter()
                .map(|step| step.direction());
            let is_allowed = |way: &Direction| !(is_burdened && way.is_diagonal());
            let squares = ways.filter(is_allowed).map(|way| square + way);
            let step = |next| {
                let fire = aim.map_or(0, |aim| rules.aimed_threat(&state, aim, next));
                RoughStep {
                    place: self.places[next],
                    fire: points
                        .iter()
                        .position(|&points| points == fire)
                        .unwrap_or(0),
                }
            };
            squares
                .filter(|&next| {
                    root.ground.is_open(next)
                        || rules
                            .room
                            .ground
                            .get(next)
                            .is_some_and(|ground| ground.is_exit())
                })
                .map(step)
                .collect()
        };
        match rules.possible_aims(&state) {
            aims if aims.is_empty() => [None].into_iter().map(steps).collect(),
            aims => aims.into_iter().map(Some).map(steps).collect(),
        }
    }

    fn work_back(
        &self,
        root: &RoomState,
        states: &[RoomState],
        open: &[OpenSquare],
        at_exit: &[Estimate],
        flat_risk: f32,
    ) -> Vec<Estimate> {
        let rules = self.rules;
        let bits_of = |suits: fn(&LootRow) -> bool| {
            let loot = root.loot[..self.tracked.len()].iter().rev();
            loot.fold(0, |bits, loot| {
                bits << 1 | usize::from(suits(rules.room.rules.item(loot.row)))
            })
        };
        let needed = bits_of(|loot| loot.is_needed);
        let heavy = bits_of(|loot| loot.is_heavy);
        let waking = bits_of(|loot| loot.effects.contains(&RuleEffect::Wake));
        let wakes_at = rules
            .room
            .rules
            .wrath
            .as_ref()
            .map_or(0, |wrath| wrath.wakes_at);
        let giants = menace::of_giants(rules, root);

        let theft_wrath = theft_wrath(rules);
        let mut estimates = vec![Estimate::default(); self.index(self.timing.last_turn + 1, 0, 0)];
        let aimed_points = aimed_points(rules, root);
        let mut on_entering = vec![[Estimate::default(); 3]; open.len()];
        // This keeps `on_entering` for each set, as it is on the turn when stray fire starts.
        let mut on_waking = Vec::new();
        for (turn, state) in states.iter().enumerate().rev() {
            let turn = turn as u32;
            let threats = Vec::from_iter(open.iter().map(|open| rules.threat(state, open.square)));
            for (set, &at_exit) in at_exit.iter().enumerate() {
                let is_shut = set & needed != needed
                    || u32::from(root.clock.turn) + turn < rules.room.turns_shut().into();
                let is_burdened = root.hero.supplies.is_burdened || set & heavy != 0;
                let wrath = state
                    .clock
                    .wrath
                    .saturating_add(theft_wrath.saturating_mul(set.count_ones() as u8));
                let flat_risk = flat_risk * if is_burdened { HAMPERED } else { 1.0 }
                    + if wrath >= wakes_at { giants } else { 0.0 };
                for (place, open) in open.iter().enumerate() {
                    if rules.room.is_cleared_on(open.square) {
                        // In flight, the way out may have loot on it.
                        let leaving = at_exit.gaining(open.untracked);
                        on_entering[place] = [if is_shut {
                            Estimate::default()
                        } else {
                            leaving
                        }; 3];
                        continue;
                    }
                    if open.bit & waking & !set != 0 && turn < self.timing.waking_turn {
                        // This theft starts stray fire at once, as if the turns until then had passed.
                        on_entering[place] = on_waking[set * self.squares + place];
                        continue;
                    }
                    let mut threat = threats[place];
                    let mut flat_risk = flat_risk + open.guarded;
                    match set & open.bit {
                        0 => flat_risk += open.called,
                        _ => threat.loot_risk = 0,
                    }

                    let after = estimates[self.index(turn + 1, set | open.bit, place)]
                        .gaining(open.untracked);
                    for (estimate, &fire) in on_entering[place].iter_mut().zip(&aimed_points) {
                        let threat = SquareThreat {
                            points: threat.points + fire,
                            ..threat
                        };
                        let chance = f32::from(rules.total(threat, wrath).0) + flat_risk;
                        *estimate = after.after_roll(chance.min(rules.loadout.cap.into()) / 100.0);
                    }
                }
                if turn == self.timing.waking_turn && waking != 0 {
                    on_waking.extend(&on_entering);
                }
                let first = self.index(turn, set, 0);
                for (estimate, open) in estimates[first..].iter_mut().zip(open) {
                    let best_step = |steps: &ArrayVec<RoughStep, 9>| {
                        let worths = steps.iter().map(|step| on_entering[step.place][step.fire]);
                        worths.fold(Estimate::default(), Estimate::better)
                    };
                    let steps = if is_burdened {
                        &open.heavy_steps
                    } else {
                        &open.steps
                    };
                    *estimate = Estimate::mean(steps.iter().map(best_step));
                }
            }
        }
        estimates
    }

    fn index(&self, turn: u32, set: usize, place: usize) -> usize {
        (turn as usize * self.carried.len() + set) * self.squares + place
    }
}

impl Guesser for RoughValue<'_> {
    fn worths_and_doubts(&self, state: &RoomState, turn: u32) -> (Worths, Worths) {
        let turn = self.timing.turn_by_wrath(state, turn);
        let is_taken = |id| state.loot.iter().all(|loot| loot.id != id);
        let set = self
            .tracked
            .iter()
            .rev()
            .fold(0, |set, &id| set << 1 | usize::from(is_taken(id)));
        let index = self.index(turn, set, self.places[state.hero.square]);
        let turns_left = self.timing.turns_left(state);
        let bounties = menace::likely_bounties(self.rules, state, turns_left);
        let more_loot = f32::from(state.hero.supplies.loot) - self.carried[set] + bounties;
        let calm = self.estimates[index].with_more_loot(more_loot);
        let Some(crowded) = self.crowded.get(index) else {
            return (calm.max(Worths::ZERO), Worths::ZERO);
        };
        let crowded = crowded.with_more_loot(more_loot);
        let crowding = menace::in_room(self.rules, state) / CROWDED;
        let worths = calm.lerp(crowded, crowding).max(Worths::ZERO);
        let cost_of_crowd = (calm - crowded).max(Worths::ZERO);
        (
            worths,
            cost_of_crowd + worths * DOUBT_FOR_A_TURN * turns_left as f32,
        )
    }

    fn last_turn(&self) -> u32 {
        self.timing.last_turn
    }

    fn turns_left(&self, state: &RoomState) -> usize {
        self.timing.turns_left(state)
    }
}

fn follows_hero(rules: RoomRules, foe: &Foe) -> bool {
    rules.room.rules.foe(foe.row).follows_hero()
}

/// The room at the start of each turn, without the foes that follow the hero.
fn forecast(rules: RoomRules, root: &RoomState, turns: u32) -> Vec<RoomState> {
    let mut state = root.clone();
    let next_state = |_| {
        state.foes.retain(|foe| !follows_hero(rules, foe));
        let before = state.clone();
        let mut turn = rules.quiet_turn(&mut state);
        turn.spread_fire();
        turn.move_foes(&AssumedDice::KIND);
        turn.pass_time(&AssumedDice::KIND);
        before
    };
    (0..turns).map(next_state).collect()
}

/// Each number of points that aimed fire can put on a square, starting with none.
fn aimed_points(rules: RoomRules, root: &RoomState) -> ArrayVec<u16, 3> {
    let points = rules
        .aimed_fire(root)
        .into_iter()
        .filter(|&points| points > 0);
    [0].into_iter().chain(points).map(u16::from).collect()
}

/// The points of chance that stand for the foes that follow the hero without taking aim.
fn flat_risk(rules: RoomRules, root: &RoomState) -> f32 {
    let followers = root
        .foes
        .iter()
        .filter(|foe| follows_hero(rules, foe) && !rules.room.rules.foe(foe.row).takes_aim());
    let beside = followers.filter_map(|foe| {
        foe.square
            .neighbours()
            .map(|square| rules.threat_of(root, foe, square))
            .max()
    });

    UNDODGED * f32::from(beside.sum::<u16>())
}

/// The wrath that the hero adds by taking any piece of loot.
fn theft_wrath(rules: RoomRules) -> u8 {
    let added = |pair: &(Trigger, RuleEffect)| {
        if let (Trigger::LootTaken, RuleEffect::Wrath(more)) = *pair {
            more
        } else {
            0
        }
    };
    rules.loadout.triggered.iter().map(added).sum::<i8>().max(0) as u8
}

//! The hero's move: one step of the throttle, one change of lane, or both.

use arrayvec::ArrayVec;

use super::{Course, Obstacles, TorpedoState};
use crate::{
    engine::{Action, Direction, Move, Position},
    games::expedition::{
        room::{Pay, Payer, PieceId, RoomDice, RoomEvent, RoomRules, RoomState, RoomTurn},
        table::{GroundRule, Objective, TOP_SPEED, Temper, Trigger},
    },
};

impl RoomRules<'_> {
    /// The course that a step gives at this speed. Left and right are the throttle.
    pub fn course_of(self, way: Direction, speed: u8) -> Course {
        let (lanes, throttle) = way.offset();
        Course {
            lanes: lanes as i8,
            squares: speed as i8 + throttle as i8,
        }
    }

    /// Why the ship can't take this step from a square at this speed. It can always choose to crash.
    pub fn refusal_to_fly(
        self,
        obstacles: &Obstacles,
        (from, speed): (Position, u8),
        way: Direction,
    ) -> Option<&'static str> {
        let course = self.course_of(way, speed);
        let towards = |wanted: u8| speed as i8 + (wanted as i8 - speed as i8).signum();
        if course.squares < 1 {
            Some("You can't fly any slower.")
        } else if course.squares > TOP_SPEED as i8 {
            Some("You can't fly any faster.")
        } else if !obstacles.is_in_trench(course.end(from)) {
            Some("The wall of the trench is there.")
        } else if self.loadout.is_sluggish && way.is_diagonal() {
            Some("This ship can't change its speed and its lane in one move.")
        } else {
            let wanted = self.loadout.fixed_speed?;
            (course.squares != towards(wanted)).then_some("This pilot keeps to one speed.")
        }
    }

    /// Why an action that is not a tool's can't be taken now, if it can't.
    pub fn refusal_in_flight(self, state: &RoomState, action: &Action) -> Option<&'static str> {
        let hero = state.hero;
        match action.step {
            Some(way) => self.refusal_to_fly(
                &self.obstacles(state),
                (hero.square, hero.cockpit.speed),
                way,
            ),
            None if *action == self.room.rules.flight().lasers.control.actions[0] => {
                self.refusal_to_fire(state)
            }
            None if hero.cockpit.torpedo != TorpedoState::Fired || hero.cockpit.has_fired => {
                Some("You can go round again only after your torpedo has missed.")
            }
            None => (hero.cockpit.is_on_second_pass || self.start_of_approach(state).is_none())
                .then_some("You can't make another pass."),
        }
    }

    /// Whether every move from this position is a crash.
    pub fn is_crash_certain(self, state: &RoomState) -> bool {
        let obstacles = self.obstacles(state);
        let from = state.hero.square;
        let speed = state.hero.cockpit.speed;
        let is_clear = |way| {
            self.refusal_to_fly(&obstacles, (from, speed), way)
                .is_none()
                && obstacles
                    .first_on(self.course_of(way, speed), from, self.loadout.turns_early)
                    .is_none()
        };
        !self.room.is_cleared_on(from) && !Direction::ALL.into_iter().any(is_clear)
    }

    /// Where a second pass starts.
    pub fn start_of_approach(self, state: &RoomState) -> Option<Position> {
        let obstacles = self.obstacles(state);
        let mut approach =
            (state.ground).squares_where(|ground| ground.rule == GroundRule::Approach);
        approach.find(|&square| !obstacles.blocks(square))
    }
}

impl RoomTurn<'_> {
    /// The hero flies, and smashes through whatever is in his way.
    pub(in super::super) fn fly_hero(&mut self, played: Move, dice: &impl RoomDice) {
        let from = self.state.hero.square;
        let Some(way) = played.action().and_then(|action| action.step) else {
            if played.destination(from) != from {
                // The cheat spoils the approach, and any shot at a target that is under way.
                self.state.hero.cockpit.steady_turns = 0;
                self.end_shots();
                self.put_hero(played.destination(from));
            }
            return;
        };
        let course = self.rules.course_of(way, self.state.hero.cockpit.speed);
        let obstacles = self.rules.obstacles(self.state);
        let path = course.path(from, self.rules.loadout.turns_early);
        let blocked: ArrayVec<_, { TOP_SPEED as usize }> =
            path.filter(|&square| obstacles.blocks(square)).collect();
        let to = course.end(from);
        self.put_hero(to);
        self.state.hero.cockpit.last_flown = course.squares as u8;
        self.set_speed(course.squares as u8);
        if !blocked.is_empty() {
            self.crash_hero();
        }
        for square in blocked {
            self.demolish(square, Pay::Half, dice);
        }

        let is_on_approach = self.state.ground[to].rule == GroundRule::Approach;
        let cockpit = &mut self.state.hero.cockpit;
        cockpit.steady_turns = match is_on_approach && cockpit.torpedo == TorpedoState::Loaded {
            true => cockpit.steady_turns + u8::from(way == Direction::Stay),
            false => 0,
        };
        if cockpit.speed == TOP_SPEED {
            self.trigger(Trigger::FlewFastest, dice);
        }
        if self.rules.room.is_cleared_on(to) {
            self.pay_for_objective();
        }
    }

    pub(in super::super) fn set_speed(&mut self, speed: u8) {
        let before = std::mem::replace(&mut self.state.hero.cockpit.speed, speed);
        if speed != before {
            self.report(RoomEvent::SpeedChanged);
        }
    }

    /// A crash costs a heart at once. It also shields him, so that one move never costs two.
    pub(super) fn crash_hero(&mut self) {
        let hero = &mut self.state.hero;
        let square = hero.square;
        match self.rules.loadout.crash_chance {
            _ if hero.supplies.shield > 0 => {}
            Some(chance) => hero.supplies.exposure = chance,
            None => {
                hero.supplies.shield = 1;
                // Moves are still previewed after he has fallen.
                hero.hearts.0 = hero.hearts.0.saturating_sub(1);
                self.report(RoomEvent::Hurt {
                    piece: PieceId::HERO,
                    square,
                });
            }
        }
        self.report(RoomEvent::HeroCrashed);
    }

    fn pay_for_objective(&mut self) {
        let table = self.rules.room.rules;
        for foe in self.state.foes.clone() {
            let row = table.foe(foe.row);
            if row.temper == Temper::Friendly {
                self.reward(row.bounty, Payer::Foe(foe));
            }
        }
        if let Objective::Race { turns, reward } = self.rules.room.objective
            && self.state.clock.turn < turns.into()
        {
            self.reward(reward, Payer::Race);
        }
    }

    /// The hero loops back to the start of the approach with a new torpedo. The other ships fly on, but an ace returns.
    pub(super) fn go_round(&mut self) {
        let room = self.rules.room;
        for foe in self.state.foes.clone() {
            let row = room.rules.foe(foe.row);
            if row.is_ship() {
                self.remove(foe.id);
            }
        }
        for arrival in self.state.arrivals.clone() {
            self.remove(arrival.id);
        }
        let start = self.rules.start_of_approach(self.state);
        self.put_hero(start.expect("the action is refused if there is no approach"));
        let cockpit = &mut self.state.hero.cockpit;
        cockpit.torpedo = TorpedoState::Loaded;
        cockpit.is_on_second_pass = true;
        self.set_speed(1);
        self.report(RoomEvent::WentRound);
        self.wake();
        // However many have been called so far, there are more for a second pass.
        self.state.clock.calls = 0;
        let ace = self.rules.missing_ace(self.state);
        for row in ace.into_iter().chain([room.reserve]) {
            self.call(row, self.state.hero.square);
        }
        self.make_arrivals_due();
    }
}

//! One turn of a room: its phases, and the step that puts them in order.
//!
//! Each phase changes the state and reports events. `systems.rs` runs each as a system of its own.

use arrayvec::ArrayVec;

use super::{MOST_FOES, PieceId, RoomDice, RoomEvent, RoomRules, RoomState, TorpedoState, strikes};
use crate::{
    engine::{Move, Percent, Position},
    games::expedition::table::{NEAR_MISS, Trigger},
};

/// A roll can hurt the hero, every foe, and the three targets that wide lasers reach.
pub const MOST_EXPOSED: usize = 1 + MOST_FOES + 3;

/// How play in a room has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomEnd {
    Cleared,
    Fallen,
}

/// A room's state while a turn is changing it.
pub struct RoomTurn<'a> {
    pub rules: RoomRules<'a>,
    pub state: &'a mut RoomState,
    /// The search has no use for events, and passes nothing.
    pub events: Option<&'a mut Vec<RoomEvent>>,
}

impl<'a> RoomRules<'a> {
    /// Plays an accepted move, and gives what happened.
    pub fn step(self, state: &mut RoomState, played: Move, dice: &impl RoomDice) -> Vec<RoomEvent> {
        let before = state.clone();
        let mut events = Vec::new();
        let mut turn = RoomTurn {
            rules: self,
            state,
            events: Some(&mut events),
        };
        if turn.play_hero(played, dice) {
            let warnings = self.warnings(self.rolled_against(&before, turn.state));
            turn.play_world(&warnings, dice);
        }
        events
    }

    /// Of the states before and after the hero's move, the one whose chances the die is rolled against.
    pub fn rolled_against<'b>(self, before: &'b RoomState, after: &'b RoomState) -> &'b RoomState {
        if self.room.rules.die_strikes_foes {
            after
        } else {
            before
        }
    }

    /// Changes a state without reporting any events.
    pub fn quiet_turn(self, state: &'a mut RoomState) -> RoomTurn<'a> {
        RoomTurn {
            rules: self,
            state,
            events: None,
        }
    }

    pub fn end_of(self, state: &RoomState) -> Option<RoomEnd> {
        if state.hero.hearts.0 == 0 {
            return Some(RoomEnd::Fallen);
        }
        // A shot that is under way is still rolled for.
        let cockpit = state.hero.cockpit;
        let has_left = self.room.is_cleared_on(state.hero.square) && !cockpit.has_fired;
        (has_left || cockpit.torpedo == TorpedoState::Hit).then_some(RoomEnd::Cleared)
    }

    /// The pieces that a roll can hurt, with their squares.
    pub fn exposed_pieces(self, state: &RoomState) -> ArrayVec<(PieceId, Position), MOST_EXPOSED> {
        let mut pieces = ArrayVec::new();
        let has_fired = state.hero.cockpit.has_fired;
        if !(has_fired && self.room.is_cleared_on(state.hero.square)) {
            pieces.push((PieceId::HERO, state.hero.square));
        }
        if has_fired {
            let targets = state.loot.iter().filter(|loot| loot.shot.0 > 0);
            pieces.extend(targets.map(|loot| (loot.id, loot.square)));
        }
        if self.room.rules.die_strikes_foes && !self.loadout.is_meek {
            let mortal = state.foes.iter().filter(|foe| foe.hearts.0 > 0);
            pieces.extend(mortal.map(|foe| (foe.id, foe.square)));
        }
        pieces
    }
}

impl RoomTurn<'_> {
    /// The hero's half of a turn. It says whether the world's half follows.
    pub fn play_hero(&mut self, played: Move, dice: &impl RoomDice) -> bool {
        self.move_hero(played, dice);
        self.use_tool(played, dice);
        if played.takes_time() {
            self.fly_ships(dice);
        }
        self.collide(dice);
        self.judge().is_none() && played.takes_time()
    }

    /// The world's half of a turn. `warnings` need only have the squares of the exposed pieces.
    pub fn play_world(&mut self, warnings: &[(Position, Percent)], dice: &impl RoomDice) {
        let roll = self.roll_die(warnings, dice);
        let is_on_fire = |square| {
            let mut warned = warnings.iter();
            warned.any(|&(warned, chance)| warned == square && strikes(roll, chance))
        };
        self.spread_fire();
        self.burn(is_on_fire, dice);
        self.move_foes(dice);
        self.pass_time(dice);
        self.judge();
    }

    /// If the move is a tool's, this spends a charge and carries out the tool's effects.
    pub fn use_tool(&mut self, played: Move, dice: &impl RoomDice) {
        if let Some(action) = played
            .action()
            .filter(|_| self.rules.room.rules.has_throttle())
        {
            self.use_control(action, dice);
        }
        let Some(slot) = played
            .action()
            .and_then(|action| self.rules.slot_for(action))
        else {
            return;
        };
        let tool = self.rules.tool_in(slot);
        let charges = &mut self.state.hero.supplies.charges[slot];
        let works = tool.success.0 == 100 || dice.tool_works(tool.success, *charges);
        *charges -= 1;
        if !works {
            return self.report(RoomEvent::Missed);
        }
        for effect in tool.effects_of_use() {
            self.apply(effect, self.state.hero.square, dice);
        }
        if !played.takes_time() {
            self.make_arrivals_due();
        }
    }

    /// The hero meets whatever shares his square.
    pub fn collide(&mut self, dice: &impl RoomDice) {
        self.trigger(Trigger::AfterMove, dice);
    }

    /// Rolls the turn's one die, and brings fire down on every square that it strikes.
    pub fn roll_die(&mut self, warnings: &[(Position, Percent)], dice: &impl RoomDice) -> u8 {
        let state = &mut *self.state;
        let hero = state.hero.square;
        let known_roll = state.omens.known_roll.take();
        let roll = known_roll.unwrap_or_else(|| dice.roll(state.clock.turn));
        let on_hero = warnings
            .iter()
            .find(|&&(square, _)| square == hero)
            .filter(|_| !self.rules.room.is_cleared_on(hero));
        let chance = on_hero.map_or(Percent(0), |&(_, chance)| chance);
        // A known roll shows every square as safe or certain, but an escape is near all the same.
        let risk = known_roll.map_or(chance, |_| self.rules.chance_on(state, hero));
        state.omens.is_near_miss = risk.0 >= NEAR_MISS && !strikes(roll, chance);
        state.omens.last_roll = Some(roll);
        state.clock.turn = state.clock.turn.saturating_add(1);
        state.hero.supplies.exposure = 0;
        for foe in &mut state.foes {
            foe.intent.exposure = 0;
        }
        self.report(RoomEvent::Rolled { roll, chance });
        for &(square, chance) in warnings {
            if strikes(roll, chance) {
                self.report(RoomEvent::FireFell(square));
            }
        }
        roll
    }

    /// Every exposed piece on a square that is on fire loses a heart.
    pub fn burn(&mut self, is_on_fire: impl Fn(Position) -> bool, dice: &impl RoomDice) {
        let shield = &mut self.state.hero.supplies.shield;
        *shield = shield.saturating_sub(1);
        for (piece, square) in self.rules.exposed_pieces(self.state) {
            if is_on_fire(square) {
                self.hurt(piece, dice);
            }
        }
        self.end_shots();
        self.trigger_foes(Trigger::ItAttacked, dice);
        self.state.hero.supplies.has_torn_web = false;
        if std::mem::take(&mut self.state.omens.is_near_miss) {
            self.trigger(Trigger::NearMiss, dice);
        }
    }

    /// Foes that were called arrive. Then each foe takes its step, and shows its next attack. A ship shows its next course.
    pub fn move_foes(&mut self, dice: &impl RoomDice) {
        self.land_arrivals();
        if !self.rules.room.rules.has_throttle() {
            self.advance_foes();
        }
        self.choose_intents(dice);
    }

    pub(super) fn choose_intents(&mut self, dice: &impl RoomDice) {
        match self.rules.room.rules.has_throttle() {
            true => self.plan_courses(dice),
            false => self.direct_foes(dice),
        }
    }

    fn advance_foes(&mut self) {
        let hero = self.state.hero.square;
        let mut place = 0;
        while let Some(&foe) = self.state.foes.get(place) {
            if self.rules.room.rules.foe(foe.row).takes_aim() {
                place += 1;
                continue;
            }
            let Some(moved) = self.rules.room.advance(foe, hero) else {
                self.remove(foe.id);
                continue;
            };
            self.state.foes[place] = moved;
            place += 1;
            if moved.square != foe.square {
                self.report(RoomEvent::Moved {
                    piece: foe.id,
                    to: moved.square,
                });
            }
        }
    }

    /// Whatever happens at the end of each turn does so, and then fire is aimed for the next.
    pub fn pass_time(&mut self, dice: &impl RoomDice) {
        self.trigger(Trigger::TurnEnds, dice);
        self.trigger_foes(Trigger::TurnEnds, dice);
        self.make_arrivals_due();
        if self.state.clock.turn == self.rules.room.turns_shut() {
            self.work_gates();
        }
        self.take_aim(dice);
    }

    pub fn take_aim(&mut self, dice: &impl RoomDice) {
        let lines = self.rules.possible_aims(self.state);
        let line = dice.aim(lines.len()).and_then(|place| lines.get(place));
        self.state.omens.aim = line.copied();
    }

    /// Checks whether the room has been won or lost.
    pub fn judge(&mut self) -> Option<RoomEnd> {
        let end = self.rules.end_of(self.state)?;
        self.report(RoomEvent::Ended(end));
        Some(end)
    }

    pub(super) fn report(&mut self, event: RoomEvent) {
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }
}

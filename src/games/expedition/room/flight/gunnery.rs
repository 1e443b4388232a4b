//! The hero's shots. Firing takes no turn: it puts a chance on a piece, and the turn's one roll decides it.

use arrayvec::ArrayVec;

use super::{ShotChance, TorpedoState};
use crate::{
    engine::{Action, Position},
    games::expedition::{
        room::{Pay, PieceId, RoomDice, RoomEvent, RoomRules, RoomState, RoomTurn},
        table::{GroundRule, Trigger},
    },
};

/// A piece that the hero's shot would put a chance on.
#[derive(Clone, Copy)]
pub struct Sighted {
    pub piece: PieceId,
    pub square: Position,
    pub chance: u8,
}

impl RoomRules<'_> {
    /// The lasers' chance at this range and speed.
    pub fn laser_chance(self, range: i32, speed: u8) -> u8 {
        let lasers = &self.room.rules.flight().lasers;
        let Some(&chance) = lasers.chances.get(range as usize - 1) else {
            return 0;
        };
        let blur = if self.loadout.is_steadied {
            0
        } else {
            lasers.blur
        };
        (chance + self.loadout.aim_bonus)
            .saturating_sub(blur * (speed - 1))
            .min(100)
    }

    pub fn torpedo_chance(self, steady_turns: u8, targets_hit: u8) -> u8 {
        let torpedo = &self.room.rules.flight().torpedo;
        let parts = [
            (1, torpedo.first_chance),
            (1, self.loadout.aim_bonus),
            (steady_turns, torpedo.for_steady_turn),
            (targets_hit, torpedo.for_target),
        ];
        let points = parts.map(|(number, each)| u16::from(number) * u16::from(each));
        points.into_iter().sum::<u16>().min(100) as u8
    }

    /// The first square within this range to the right of `from` that has a pylon, a target or a foe on it.
    pub fn first_ahead(self, state: &RoomState, from: Position, range: i32) -> Option<Position> {
        let mut ahead = (1..=range).map(|cols| Position::new(from.row, from.col + cols));
        let is_target = |square| {
            let mut loot = state.loot.iter();
            loot.any(|loot| loot.square == square && !self.room.rules.is_prize(loot.row))
        };
        ahead.find(|&square| {
            state.ground.is_solid(square) || is_target(square) || state.foe_on(square).is_some()
        })
    }

    /// What the lasers would fire at from this square and speed, whatever their heat.
    pub fn laser_sights(
        self,
        state: &RoomState,
        from: Position,
        speed: u8,
    ) -> ArrayVec<Sighted, 3> {
        let table = self.room.rules;
        let sides = self
            .loadout
            .side_shot_penalty
            .map(|less| [(-1, less), (1, less)]);
        let sighted = |(lane, less): (i32, u8)| {
            let range = table.flight().lasers.chances.len() as i32;
            let square =
                self.first_ahead(state, Position::new(from.row + lane, from.col), range)?;
            let target = state.loot.iter().find(|loot| loot.square == square);
            let foe = state
                .foe_on(square)
                .filter(|foe| self.can_be_attacked(foe) && !self.loadout.is_meek);
            Some(Sighted {
                piece: target.map(|loot| loot.id).or(foe.map(|foe| foe.id))?,
                square,
                chance: self
                    .laser_chance(square.col - from.col, speed)
                    .saturating_sub(less),
            })
        };
        std::iter::once((0, 0))
            .chain(sides.into_iter().flatten())
            .filter_map(sighted)
            .filter(|sighted| sighted.chance > 0)
            .collect()
    }

    /// The prize, if firing now would launch the torpedo at it.
    pub fn torpedo_sight(self, state: &RoomState) -> Option<Sighted> {
        let hero = state.hero;
        let is_ready = hero.cockpit.torpedo == TorpedoState::Loaded
            && state.ground[hero.square].rule == GroundRule::Approach;
        let mut loot = is_ready.then_some(&state.loot)?.iter();
        let prize = loot.find(|loot| self.room.rules.is_prize(loot.row))?;
        Some(Sighted {
            piece: prize.id,
            square: prize.square,
            chance: self.torpedo_chance(hero.cockpit.steady_turns, hero.cockpit.targets_hit),
        })
    }

    /// What firing now would put a chance on. On the approach, the torpedo takes the lasers' place.
    pub fn sights(self, state: &RoomState) -> ArrayVec<Sighted, 3> {
        let hero = state.hero;
        match self.torpedo_sight(state) {
            Some(prize) => ArrayVec::from_iter([prize]),
            None => self.laser_sights(state, hero.square, hero.cockpit.speed),
        }
    }

    pub fn refusal_to_fire(self, state: &RoomState) -> Option<&'static str> {
        let cockpit = state.hero.cockpit;
        if cockpit.has_fired {
            Some("You have fired. Now move, and the roll decides the shot.")
        } else if cockpit.heat > 0 && self.torpedo_sight(state).is_none() {
            Some("The lasers are too hot. They cool as you fly.")
        } else {
            self.sights(state)
                .is_empty()
                .then_some("Nothing is in your sights.")
        }
    }
}

impl RoomTurn<'_> {
    /// Fires or goes round again, if that is the action.
    pub(in super::super) fn use_control(&mut self, action: &Action, dice: &impl RoomDice) {
        let flight = self.rules.room.rules.flight();
        if flight.lasers.control.actions.contains(action) {
            self.fire(dice);
        } else if flight.torpedo.second_pass.actions.contains(action) {
            self.go_round();
        }
    }

    fn fire(&mut self, dice: &impl RoomDice) {
        let sights = self.rules.sights(self.state);
        let is_torpedo = self.rules.torpedo_sight(self.state).is_some();
        let cockpit = &mut self.state.hero.cockpit;
        cockpit.has_fired = true;
        match is_torpedo {
            true => cockpit.torpedo = TorpedoState::Fired,
            false => cockpit.heat = self.rules.room.rules.flight().lasers.heat,
        }
        self.report(RoomEvent::Shot);
        for Sighted { piece, chance, .. } in sights {
            for loot in self.state.loot.iter_mut().filter(|loot| loot.id == piece) {
                loot.shot = ShotChance(chance);
            }
            self.expose(piece, chance);
            if let Some(&foe) = self.state.foe(piece) {
                self.trigger_about(foe, Trigger::FiredAtFoe, dice);
            }
        }
    }

    /// Destroys the first pylon or target ahead, or takes a heart from the first foe.
    pub(in super::super) fn blast(&mut self, range: u8, dice: &impl RoomDice) {
        let from = self.state.hero.square;
        let Some(square) = self.rules.blast_square(self.state, range) else {
            return;
        };
        match self.state.foe_on(square) {
            Some(&foe) => self.strike(foe, 0, from, dice),
            None => {
                self.report(RoomEvent::Shot);
                self.demolish(square, Pay::Full, dice);
            }
        }
    }

    /// The roll has decided every shot.
    pub(in super::super) fn end_shots(&mut self) {
        let cockpit = &mut self.state.hero.cockpit;
        cockpit.heat = cockpit.heat.saturating_sub(1);
        if !std::mem::take(&mut cockpit.has_fired) {
            return;
        }
        let mut has_missed = false;
        for loot in &mut self.state.loot {
            has_missed |= std::mem::take(&mut loot.shot).0 > 0;
        }
        if has_missed {
            self.report(RoomEvent::Missed);
        }
    }
}

impl RoomRules<'_> {
    /// The square that a blast of this range would hit, if it would do anything there.
    pub fn blast_square(self, state: &RoomState, range: u8) -> Option<Position> {
        let square = self.first_ahead(state, state.hero.square, range.into())?;
        let is_breakable = state
            .foe_on(square)
            .is_none_or(|foe| self.can_be_attacked(foe));
        (is_breakable && state.ground.size().contains(square)).then_some(square)
    }
}

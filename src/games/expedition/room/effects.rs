//! Carries out the effects that abilities are built from.

use super::{AssumedDice, Foe, Loot, Payer, PieceId, RoomDice, RoomEvent, RoomTurn, TorpedoState};
use crate::{
    engine::{Kind, Position},
    games::expedition::table::{Area, FoeId, Foretelling, RuleEffect, Target, Temper, Trigger},
};

/// How much of a piece's worth the hero gains when it is taken or felled.
#[derive(Clone, Copy)]
pub enum Pay {
    Full,
    /// A crash pays this, rounded up.
    Half,
}

impl Pay {
    pub fn of(self, worth: u16) -> u16 {
        match self {
            Self::Full => worth,
            Self::Half => worth.div_ceil(2),
        }
    }
}

impl RoomTurn<'_> {
    /// Lets the hero and his tools react to a moment of the turn.
    pub(super) fn trigger(&mut self, moment: Trigger, dice: &impl RoomDice) {
        self.trigger_at(moment, self.state.hero.square, dice);
    }

    /// The same, for something that has happened to a foe. Nothing reacts to a friend or to a mere thing.
    pub(super) fn trigger_about(&mut self, foe: Foe, moment: Trigger, dice: &impl RoomDice) {
        if self.rules.room.rules.foe(foe.row).is_hostile() {
            self.trigger_at(moment, foe.square, dice);
        }
    }

    fn trigger_at(&mut self, moment: Trigger, square: Position, dice: &impl RoomDice) {
        for (trigger, effect) in &self.rules.loadout.triggered {
            if trigger.acts_at(moment, self.state.clock.turn) {
                self.apply(*effect, square, dice);
            }
        }
    }

    /// Lets each foe that is not resting react to a moment of the turn.
    pub(super) fn trigger_foes(&mut self, moment: Trigger, dice: &impl RoomDice) {
        let table = self.rules.room.rules;
        // The foes are counted first, so that one which arrives now doesn't react as well.
        for place in 0..self.state.foes.len() {
            if let Some(&foe) = self.state.foes.get(place)
                && !foe.intent.is_resting
                && !table.foe(foe.row).abilities.is_empty()
            {
                self.trigger_foe(foe, moment, dice);
            }
        }
    }

    fn trigger_foe(&mut self, foe: Foe, moment: Trigger, dice: &impl RoomDice) {
        let abilities = self.rules.room.rules.foe(foe.row).abilities.iter();
        let turn = self.state.clock.turn;
        for effect in abilities.filter_map(|ability| ability.effect_on(moment, turn)) {
            self.apply(effect, foe.square, dice);
        }
    }

    /// Carries out an effect that starts on the square `from`.
    pub(super) fn apply(&mut self, effect: RuleEffect, from: Position, dice: &impl RoomDice) {
        match effect {
            RuleEffect::Shield(moves) => {
                self.state.hero.supplies.shield = moves;
                self.report(RoomEvent::Shielded);
            }
            RuleEffect::Foretell(how) => self.foretell(how, dice),
            RuleEffect::Wrath(change) => self.change_wrath(change),
            RuleEffect::Gain(gain) => self.reward(gain, Payer::Tool),
            RuleEffect::Heal => self.heal(),
            RuleEffect::Recharge => self.recharge(),
            RuleEffect::Take(target) => self.take(target, from, dice),
            RuleEffect::Strike { target, reward } => self.for_foes(target, from, |turn, foe| {
                turn.strike(foe, reward, from, dice);
            }),
            RuleEffect::Push(target) => self.for_foes(target, from, |turn, foe| {
                turn.fling(foe, foe.square, from.direction_to(foe.square), dice);
            }),
            RuleEffect::Pull(target) => self.for_foes(target, from, |turn, foe| {
                turn.fling(foe, foe.square, foe.square.direction_to(from), dice);
            }),
            RuleEffect::Daze(target) => self.for_foes(target, from, Self::daze),
            RuleEffect::Quarrel(target) => self.for_foes(target, from, Self::quarrel),
            RuleEffect::Expose(target, points) => {
                self.for_foes(target, from, |turn, foe| turn.expose(foe.id, points))
            }
            RuleEffect::Lay(kind, area) => self.lay_area(kind, area, from),
            RuleEffect::Smash => {
                if let Some(&foe) = self.state.foe_on(from) {
                    self.smash(&foe);
                }
            }
            RuleEffect::Spawn(kind) => self.spawn_beside(self.row_of(kind), from),
            RuleEffect::Call(kind) => self.call(self.row_of(kind), from),
            RuleEffect::Wake => self.wake(),
            RuleEffect::Throttle(speed) => self.set_speed(speed),
            RuleEffect::Cool => self.state.hero.cockpit.heat = 0,
            RuleEffect::Bait(target) => {
                self.for_foes(target, from, |turn, foe| turn.dive(foe, dice))
            }
            RuleEffect::Blind(target) => self.for_foes(target, from, Self::blind),
            RuleEffect::Tow(target) => self.for_foes(target, from, |turn, foe| turn.tow(foe, dice)),
            RuleEffect::Blast(range) => self.blast(range, dice),
        }
    }

    fn row_of(&self, kind: Kind) -> FoeId {
        let row = self.rules.room.rules.foe_id(kind);
        row.expect("a foe that an effect brings is in its table")
    }

    /// An effect on one foe may fell another, so each is looked up again when its turn comes.
    fn for_foes(&mut self, target: Target, from: Position, mut act: impl FnMut(&mut Self, Foe)) {
        for id in self.rules.targets(self.state, target, from) {
            if let Some(&foe) = self.state.foe(id) {
                act(self, foe);
            }
        }
    }

    pub(super) fn expose(&mut self, id: PieceId, points: u8) {
        if let Some(foe) = self.state.foe_mut(id) {
            foe.intent.exposure = foe.intent.exposure.saturating_add(points);
            foe.intent.is_shot_at = self.rules.room.rules.has_throttle();
        }
    }

    pub(super) fn replace(&mut self, changed: Foe) {
        if let Some(foe) = self.state.foe_mut(changed.id) {
            *foe = changed;
        }
    }

    fn foretell(&mut self, how: Foretelling, dice: &impl RoomDice) {
        let omens = &mut self.state.omens;
        let unseen = AssumedDice::UNSEEN;
        omens.known_roll = Some(match how {
            Foretelling::Peek => omens
                .known_roll
                .unwrap_or_else(|| dice.next_roll(self.state.clock.turn)),
            Foretelling::Set(shown) => shown - 1,
            Foretelling::Repeat => omens.last_roll.unwrap_or(unseen),
            Foretelling::TurnOver => {
                let showing = omens.known_roll.or(omens.last_roll);
                showing
                    .and_then(|roll| 99u8.checked_sub(roll))
                    .unwrap_or(unseen)
            }
        });
        self.report(RoomEvent::RollShown);
    }

    fn change_wrath(&mut self, change: i8) {
        let before = self.state.clock.wrath;
        let after = before.saturating_add_signed(change);
        self.state.clock.wrath = after;
        let Some(wrath) = &self.rules.room.rules.wrath else {
            return;
        };
        if after >= wrath.wakes_at && wrath.stray_fire(after) > wrath.stray_fire(before) {
            self.report(RoomEvent::StrayFireGrew);
            self.wake();
        }
        if wrath
            .reinforcements
            .is_some_and(|calls| after / calls.every > before / calls.every)
        {
            let row = self
                .rules
                .missing_ace(self.state)
                .unwrap_or(self.rules.room.reserve);
            self.call(row, self.state.hero.square);
        }
    }

    /// Wrath jumps to where stray fire starts, unless it is already past there.
    pub(super) fn wake(&mut self) {
        if let Some(wrath) = &self.rules.room.rules.wrath {
            self.state.clock.wrath = self.state.clock.wrath.max(wrath.wakes_at);
        }
        for place in 0..self.state.foes.len() {
            if std::mem::take(&mut self.state.foes[place].intent.is_asleep) {
                self.report(RoomEvent::Woke(self.state.foes[place]));
            }
        }
    }

    fn heal(&mut self) {
        let hearts = &mut self.state.hero.hearts.0;
        if *hearts < self.rules.room.most_hearts {
            *hearts += 1;
            self.report(RoomEvent::Healed);
        }
    }

    fn recharge(&mut self) {
        let before = self.state.hero.supplies.charges;
        let charges = self.state.hero.supplies.charges.iter_mut();
        for (left, &tool) in charges.zip(&self.rules.loadout.tools) {
            *left = (*left + 1).min(self.rules.room.rules.tool(tool).charges);
        }
        if self.state.hero.supplies.charges != before {
            self.report(RoomEvent::Recharged);
        }
    }

    fn take(&mut self, target: Target, from: Position, dice: &impl RoomDice) {
        for id in self.rules.targets(self.state, target, from) {
            let Some(&loot) = self.state.loot.iter().find(|loot| loot.id == id) else {
                continue;
            };
            if loot.square != from {
                self.report(RoomEvent::Reached);
            }
            self.take_for(loot, Pay::Full, dice);
        }
    }

    pub(super) fn take_for(&mut self, loot: Loot, pay: Pay, dice: &impl RoomDice) {
        let table = self.rules.room.rules;
        let row = table.item(loot.row);
        let gain = pay.of(self.rules.loadout.worth_of(row));
        self.gain(gain);
        let hero = &mut self.state.hero;
        if table.has_throttle() {
            hero.cockpit.targets_hit += 1;
            if table.is_prize(loot.row) {
                hero.cockpit.torpedo = TorpedoState::Hit;
            }
        } else if table.die_strikes_foes && loot.square == hero.square {
            hero.supplies.exposure = row.risk;
        }
        hero.supplies.is_burdened |= row.is_heavy;
        let scene = if table.has_throttle() {
            loot.square
        } else {
            hero.square
        };
        self.report(RoomEvent::LootTaken {
            row: loot.row,
            square: loot.square,
            gain,
        });
        self.remove(loot.id);
        if row.is_needed {
            self.work_gates();
        }
        for effect in self.rules.loadout.effects_of_taking(row) {
            self.apply(effect, loot.square, dice);
        }
        // A target that a crash destroys is not one that the hero has hit.
        if matches!(pay, Pay::Full) {
            self.trigger_at(Trigger::LootTaken, scene, dice);
        }
    }

    fn gain(&mut self, gain: u16) {
        let loot = &mut self.state.hero.supplies.loot;
        *loot = loot.saturating_add(gain);
    }

    pub(super) fn reward(&mut self, gain: u16, payer: Payer) {
        if gain > 0 {
            self.gain(gain);
            self.report(RoomEvent::Gained(gain, payer));
        }
    }

    pub(super) fn strike(&mut self, foe: Foe, reward: u16, from: Position, dice: &impl RoomDice) {
        // In flight, a blast that a crash sets off is the enemy's own doing.
        let is_a_shot = self.rules.room.rules.has_throttle() && from == self.state.hero.square;
        if foe.square != from {
            self.report(RoomEvent::Shot);
        }
        if let Some(struck) = self.state.foe_mut(foe.id).filter(|_| is_a_shot) {
            struck.intent.is_shot_at = true;
        }
        self.hurt(foe.id, dice);
        if self.state.foe(foe.id).is_none() {
            self.reward(reward, Payer::Tool);
        }
    }

    pub(super) fn daze(&mut self, mut foe: Foe) {
        foe.intent.is_resting = true;
        foe.intent.is_staggered = true;
        self.replace(foe);
        self.report(RoomEvent::Distracted(foe));
    }

    fn quarrel(&mut self, mut foe: Foe) {
        let room = self.rules.room;
        let others = self
            .state
            .foes
            .iter()
            .filter(|other| other.id != foe.id && other.hearts.0 > 0);
        let Some(nearest) = others.min_by_key(|other| foe.steps_to(other.square)) else {
            return;
        };
        foe.intent.heading = room.facings(&foe, nearest.square)[0];
        foe.intent.is_resting = false;
        foe.intent.is_cramped = false;
        self.replace(foe);
        self.report(RoomEvent::Distracted(foe));
    }

    fn lay_area(&mut self, kind: Kind, area: Area, from: Position) {
        match area {
            Area::Block => [from]
                .into_iter()
                .chain(from.neighbours())
                .for_each(|square| self.lay(kind, square)),
            Area::Under(target) => {
                self.for_foes(target, from, |turn, foe| turn.lay(kind, foe.square))
            }
            Area::HardestHit => {
                let Some(&foe) = self.state.foe_on(from) else {
                    return;
                };
                let room = self.rules.room;
                let before = self.state.ground.clone();
                let strongest = room.rules.strongest_chance(foe.row);
                for square in room.line_of_attack(&foe) {
                    if room.points_from(&before, &foe, square) == strongest {
                        self.lay(kind, square);
                    }
                }
            }
        }
    }

    /// A piece loses a heart, and a foe that has none left falls. A target is the hero's.
    pub(super) fn hurt(&mut self, piece: PieceId, dice: &impl RoomDice) {
        if piece == PieceId::HERO {
            self.state.hero.hearts.0 -= 1;
            let square = self.state.hero.square;
            return self.report(RoomEvent::Hurt { piece, square });
        }
        let Some(foe) = self.state.foe_mut(piece) else {
            if let Some(square) = self.state.square_of(piece) {
                self.take(Target::LootHere, square, dice);
            }
            return;
        };
        foe.hearts.0 -= 1;
        match *foe {
            foe if foe.hearts.0 == 0 => self.fell(foe, Pay::Full, dice),
            Foe { square, .. } => self.report(RoomEvent::Hurt { piece, square }),
        }
    }

    pub(super) fn fell(&mut self, foe: Foe, pay: Pay, dice: &impl RoomDice) {
        if self.rules.loadout.is_meek {
            return;
        }
        let row = self.rules.room.rules.foe(foe.row);
        self.report(RoomEvent::FoeFell(foe));
        self.remove(foe.id);
        // A hero on foot could stay to fell foes for ever, so stray fire ends their bounties.
        let is_calm = self.rules.stray_fire(self.state.clock.wrath) == 0;
        if (is_calm || self.rules.room.rules.is_flown()) && row.temper != Temper::Friendly {
            self.reward(pay.of(row.bounty), Payer::Foe(foe));
        }
        self.trigger_foe(foe, Trigger::ItFalls, dice);
        self.trigger_about(foe, Trigger::FoeFalls, dice);
    }

    pub(super) fn remove(&mut self, piece: PieceId) {
        self.state.foes.retain(|foe| foe.id != piece);
        self.state.loot.retain(|loot| loot.id != piece);
        self.state.arrivals.retain(|arrival| arrival.id != piece);
        self.report(RoomEvent::Removed(piece));
    }
}

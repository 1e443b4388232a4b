//! Carries out the effects that abilities are built from.

use super::{Foe, PieceId, RoomDice, RoomEvent, RoomTurn};
use crate::{
    engine::{Kind, Position},
    games::expedition::table::{RuleEffect, Target, Trigger},
};

impl RoomTurn<'_> {
    /// Lets the hero, his tools and then each foe react to a moment of the turn.
    pub(super) fn trigger(&mut self, moment: Trigger, dice: &impl RoomDice) {
        for &(trigger, effect) in &self.rules.loadout.triggered {
            if trigger == moment {
                self.apply(effect, self.state.hero.square, dice);
            }
        }
        let table = self.rules.room.rules;
        let can_react =
            |foe: &Foe| !table.foe(foe.row).abilities.is_empty() && !foe.intent.is_resting;
        if !self.state.foes.iter().any(can_react) {
            return;
        }
        // The list is copied, so that a foe which arrives now doesn't react as well.
        for foe in self.state.foes.clone().into_iter().filter(can_react) {
            let abilities = table.foe(foe.row).abilities.iter();
            for effect in abilities.filter_map(|ability| ability.effect_on(moment)) {
                if let Some(square) = self.state.square_of(foe.id) {
                    self.apply(effect, square, dice);
                }
            }
        }
    }

    /// Carries out an effect that starts on the square `from`.
    pub(super) fn apply(&mut self, effect: RuleEffect, from: Position, dice: &impl RoomDice) {
        match effect {
            RuleEffect::Shield(moves) => {
                self.state.hero.supplies.shield = moves;
                self.report(RoomEvent::Shielded);
            }
            RuleEffect::ShowRoll => {
                self.state.omens.known_roll = Some(dice.next_roll());
                self.report(RoomEvent::RollShown);
            }
            RuleEffect::Wrath(change) => self.change_wrath(change),
            RuleEffect::Take(target) => self.take(target, from, dice),
            RuleEffect::Strike { target, reward } => self.strike(target, reward, from, dice),
            RuleEffect::Push(target) => self.push(target, from),
            RuleEffect::Spawn(kind) => self.spawn(kind, from),
        }
    }

    fn change_wrath(&mut self, change: i8) {
        let before = self.state.clock.wrath;
        let after = before.saturating_add_signed(change);
        self.state.clock.wrath = after;
        if self.events.is_some() && self.rules.stray_fire(after) > self.rules.stray_fire(before) {
            self.report(RoomEvent::StrayFireGrew);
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
            let gain = self
                .rules
                .loadout
                .worth_of(self.rules.room.rules.item(loot.row));
            self.gain(gain);
            self.report(RoomEvent::LootTaken {
                row: loot.row,
                square: loot.square,
                gain,
            });
            self.remove(id);
            self.trigger(Trigger::LootTaken, dice);
        }
    }

    fn gain(&mut self, gain: u16) {
        let loot = &mut self.state.hero.supplies.loot;
        *loot = loot.saturating_add(gain);
    }

    /// Only a roll can hurt the hero, so a strike passes him by.
    fn strike(&mut self, target: Target, reward: u16, from: Position, dice: &impl RoomDice) {
        for id in self.rules.targets(self.state, target, from) {
            let Some(&foe) = self.state.foe(id) else {
                continue;
            };
            if foe.square != from {
                self.report(RoomEvent::Shot);
            }
            self.hurt(id, dice);
            if self.state.foe(id).is_none() {
                self.gain(reward);
            }
        }
    }

    /// A piece loses a heart, and a foe that has none left falls.
    pub(super) fn hurt(&mut self, piece: PieceId, dice: &impl RoomDice) {
        if piece == PieceId::HERO {
            self.state.hero.hearts.0 -= 1;
            let square = self.state.hero.square;
            self.report(RoomEvent::Hurt { piece, square });
            return self.trigger(Trigger::HeroHurt, dice);
        }
        let Some(foe) = self.state.foes.iter_mut().find(|foe| foe.id == piece) else {
            return;
        };
        foe.hearts.0 -= 1;
        let Foe { hearts, square, .. } = *foe;
        if hearts.0 > 0 {
            return self.report(RoomEvent::Hurt { piece, square });
        }
        self.report(RoomEvent::FoeFell(square));
        self.remove(piece);
        self.trigger(Trigger::FoeFalls, dice);
    }

    fn push(&mut self, target: Target, from: Position) {
        for piece in self.rules.targets(self.state, target, from) {
            let state = &mut *self.state;
            let foe = state.foes.iter_mut().find(|foe| foe.id == piece);
            let loot = state.loot.iter_mut().find(|loot| loot.id == piece);
            let square = foe
                .map(|foe| &mut foe.square)
                .or(loot.map(|loot| &mut loot.square));
            let square = square.unwrap_or(&mut state.hero.square);
            let to = *square + from.direction_to(*square);
            if self.rules.room.is_inside(to) {
                *square = to;
                self.report(RoomEvent::Pushed(to));
                self.report(RoomEvent::Moved { piece, to });
            }
        }
    }

    /// Nothing arrives in a room that has all the foes that it can hold.
    fn spawn(&mut self, kind: Kind, from: Position) {
        let room = self.rules.room;
        let row = room
            .rules
            .foe_id(kind)
            .expect("a foe that is spawned is in its table");
        let state = &mut *self.state;
        let is_empty = |&square: &Position| {
            room.is_inside(square)
                && square != state.hero.square
                && state.foes.iter().all(|foe| foe.square != square)
        };
        if let Some(square) = from
            .neighbours()
            .find(is_empty)
            .filter(|_| !state.foes.is_full())
        {
            let foe = Foe::new(room, state.next_id(), row, square);
            state.foes.push(foe);
            self.report(RoomEvent::Spawned(foe));
        }
    }

    pub(super) fn remove(&mut self, piece: PieceId) {
        self.state.foes.retain(|foe| foe.id != piece);
        self.state.loot.retain(|loot| loot.id != piece);
        self.report(RoomEvent::Removed(piece));
    }
}

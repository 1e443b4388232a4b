//! How the ground changes: floors fall, fire spreads, webs tear, pillars break and gates open.

use super::{Foe, RoomEvent, RoomRules, RoomState, RoomTurn};
use crate::{
    engine::{Direction, Kind, Position},
    games::expedition::table::{GroundRow, GroundRule, LootRow},
};

impl RoomRules<'_> {
    /// A piece of loot that the hero must still take before he can leave.
    pub fn needed_loot(self, state: &RoomState) -> Option<&'static LootRow> {
        let mut rows = state.loot.iter().map(|loot| self.room.rules.item(loot.row));
        rows.find(|row| row.is_needed)
    }
}

impl RoomTurn<'_> {
    /// A foe that flames come upon is too startled to step.
    pub(super) fn change_ground(&mut self, square: Position, ground: &'static GroundRow) {
        let from = self.state.ground[square].kind;
        self.state.ground.set(square, ground);
        for foe in self.state.foes.iter_mut().filter(|foe| foe.hearts.0 > 0) {
            foe.intent.is_staggered |= foe.square == square && ground.rule == GroundRule::Flames;
        }
        self.report(RoomEvent::GroundChanged {
            square,
            from,
            to: ground.kind,
        });
    }

    /// Cracked floor falls when a piece leaves it, unless a piece or some loot is still there.
    pub(super) fn leave(&mut self, square: Position) {
        if self.state.ground[square].rule == GroundRule::Crumbling
            && square != self.state.hero.square
            && self.state.foe_on(square).is_none()
            && self.state.loot.iter().all(|loot| loot.square != square)
        {
            self.change_ground(square, self.rules.room.rules.ground_with(GroundRule::Hole));
        }
    }

    /// Says whether there was a web to tear.
    pub(super) fn tear_web(&mut self, square: Position) -> bool {
        let is_web = self.state.ground[square].rule == GroundRule::Sticky;
        if is_web {
            self.change_ground(square, self.rules.room.rules.floor());
        }
        is_web
    }

    /// Flames catch on the flammable ground around them, and die down to embers. Embers go out.
    pub fn spread_fire(&mut self) {
        if !self.state.ground.has_fire() {
            return;
        }
        let table = self.rules.room.rules;
        let before = self.state.ground.clone();
        for square in before.squares_where(GroundRow::is_burning) {
            if before[square].rule == GroundRule::Embers {
                self.change_ground(square, table.floor());
                continue;
            }
            self.change_ground(square, table.ground_with(GroundRule::Embers));
            for next in square.neighbours() {
                if self
                    .state
                    .ground
                    .get(next)
                    .is_some_and(|ground| ground.is_flammable)
                {
                    self.change_ground(next, before[square]);
                }
            }
        }
    }

    /// Only bare floor, embers and flammable ground can be covered.
    pub(super) fn lay(&mut self, kind: Kind, square: Position) {
        let table = self.rules.room.rules;
        let can_be_covered = |old: &&GroundRow| {
            std::ptr::eq(*old, table.floor()) || old.is_flammable || old.rule == GroundRule::Embers
        };
        let ground = table.ground_of(kind);
        let is_torn_at_once = ground.rule == GroundRule::Sticky
            && self.state.hero.supplies.has_torn_web
            && square == self.state.hero.square;
        let would_cut_off = || ground.rule == GroundRule::Crumbling && self.is_narrow(square);
        if self.state.ground.get(square).is_some_and(can_be_covered)
            && !is_torn_at_once
            && !would_cut_off()
        {
            self.change_ground(square, ground);
        }
    }

    /// Whether a hole on this square might cut the room in two. It can't if the floor around it is all in one piece,
    /// both now and after all cracked floor has fallen.
    fn is_narrow(&self, square: Position) -> bool {
        use Direction::*;
        let ring = [
            Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft, Up,
        ];
        let pieces = |is_floor: fn(&GroundRow) -> bool| {
            let around = ring.map(|way| {
                let ground = self.state.ground.get(square + way);
                ground.is_some_and(|ground| is_floor(ground) || ground.rule == GroundRule::Gate)
            });
            around
                .windows(2)
                .filter(|pair| *pair == [false, true])
                .count()
        };
        pieces(GroundRow::is_open) > 1 || pieces(GroundRow::is_firm) > 1
    }

    pub(super) fn smash(&mut self, foe: &Foe) {
        let room = self.rules.room;
        let before = self.state.ground.clone();
        for pillar in before.squares_where(|ground| ground.rule == GroundRule::Pillar) {
            if room.points_from(&before, foe, pillar) > 0 {
                self.change_ground(pillar, room.rules.floor());
            }
        }
    }

    /// Shuts each exit while the room's objective is not met, and opens it once it is.
    pub(super) fn work_gates(&mut self) {
        let room = self.rules.room;
        let is_shut = self.state.clock.turn < room.turns_shut()
            || self.rules.needed_loot(self.state).is_some();
        for exit in room.exits() {
            if is_shut == self.state.ground[exit].is_exit() {
                let rule = if is_shut {
                    GroundRule::Gate
                } else {
                    GroundRule::Exit
                };
                self.change_ground(exit, room.rules.ground_with(rule));
            }
        }
    }
}

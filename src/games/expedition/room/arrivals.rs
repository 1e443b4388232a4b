//! Foes that come into a room after the hero does.

use super::{Arrival, Call, Foe, RoomEvent, RoomRules, RoomState, RoomTurn};
use crate::{
    engine::{Direction, Position},
    games::expedition::table::{FoeId, GroundRule, Reinforcements},
};

impl RoomRules<'_> {
    /// An ace that started in this room, and is neither here nor on his way. The next call brings him back.
    pub(super) fn missing_ace(self, state: &RoomState) -> Option<FoeId> {
        let mut rows = self.room.foes.iter().map(|&(_, row)| row);
        rows.find(|&row| {
            self.room.rules.foe(row).is_ace()
                && state.foes.iter().all(|foe| foe.row != row)
                && state.arrivals.iter().all(|arrival| arrival.call.row != row)
        })
    }

    /// The foes that wrath may still call. Nobody comes once the room's reserves are spent, or to a stretch that began with no pursuer.
    pub fn reinforcements(self, state: &RoomState) -> Option<Reinforcements> {
        let table = self.room.rules;
        let mut first_foes = self.room.foes.iter();
        let has_reserves =
            !table.has_throttle() || first_foes.any(|&(_, row)| table.foe(row).is_pursuer());
        let reinforcements = table.wrath.as_ref()?.reinforcements;
        reinforcements.filter(|calls| has_reserves && state.clock.calls < calls.most)
    }

    /// Where a foe that is called from this square would arrive: on the nearest hatch that no other foe is coming to.
    /// In a room with no hatch, foes come in the way that the hero did. In flight they come in behind him.
    pub fn arrival_square(self, state: &RoomState, from: Position) -> Option<Position> {
        if self.reinforcements(state).is_none() || state.arrivals.is_full() {
            return None;
        }
        if self.room.rules.has_throttle() {
            return self.square_behind_hero(state);
        }
        let hatches = state
            .ground
            .squares_where(|ground| ground.rule == GroundRule::Hatch);
        let is_taken = |square| {
            state
                .arrivals
                .iter()
                .any(|arrival| arrival.square == square)
        };
        let nearest = hatches.min_by_key(|&square| (is_taken(square), square.steps_to(from)));
        Some(nearest.unwrap_or(self.room.start))
    }
}

impl RoomTurn<'_> {
    pub(super) fn call(&mut self, row: FoeId, from: Position) {
        let Some(square) = self.rules.arrival_square(self.state, from) else {
            return;
        };
        let arrival = Arrival {
            id: self.state.next_id(),
            call: Call { row, is_due: false },
            square,
        };
        self.state.clock.calls += 1;
        self.state.arrivals.push(arrival);
        self.report(RoomEvent::Called(arrival));
    }

    /// The player is about to see each mark, so each foe arrives after the next roll.
    pub(super) fn make_arrivals_due(&mut self) {
        for arrival in &mut self.state.arrivals {
            arrival.call.is_due = true;
        }
    }

    /// A foe whose square is taken waits for another turn. A ship can't wait, and turns back.
    pub(super) fn land_arrivals(&mut self) {
        for arrival in self.state.arrivals.clone() {
            if arrival.call.is_due && self.can_spawn_on(arrival.square) {
                self.remove(arrival.id);
                self.spawn(arrival.call.row, arrival.square);
            } else if arrival.call.is_due && self.rules.room.rules.has_throttle() {
                self.remove(arrival.id);
            }
        }
    }

    /// Puts a foe on the empty square alongside `from` that is nearest to another foe. In flight it goes on `from`
    /// itself, or just behind if the hero is there.
    pub(super) fn spawn_beside(&mut self, row: FoeId, from: Position) {
        if self.rules.room.rules.has_throttle() {
            let is_hero_there = from == self.state.hero.square;
            let square = if is_hero_there {
                from + Direction::Left
            } else {
                from
            };
            if self.can_spawn_on(square) {
                self.spawn(row, square);
            }
            return;
        }
        let to_nearest_foe = |square| self.state.foes.iter().map(|foe| foe.steps_to(square)).min();
        let empty = from
            .neighbours()
            .filter(|&square| self.can_spawn_on(square));
        if let Some(square) = empty.min_by_key(|&square| to_nearest_foe(square)) {
            self.spawn(row, square);
        }
    }

    fn can_spawn_on(&self, square: Position) -> bool {
        let state = &self.state;
        let is_blocked =
            || self.rules.room.rules.has_throttle() && self.rules.obstacles(state).blocks(square);
        state.ground.is_inside(square)
            && state.is_empty(square)
            && !state.foes.is_full()
            && !is_blocked()
    }

    fn spawn(&mut self, row: FoeId, square: Position) {
        let foe = Foe::new(self.rules.room, self.state.next_id(), row, square);
        self.state.foes.push(foe);
        self.report(RoomEvent::Spawned(foe));
    }
}

//! Foes that come into a room after the hero does.

use super::{Arrival, Call, Foe, RoomEvent, RoomRules, RoomState, RoomTurn};
use crate::{
    engine::Position,
    games::expedition::table::{FoeId, GroundRule},
};

impl RoomRules<'_> {
    /// Where a foe that is called from this square would arrive: on the nearest hatch that no other foe is coming to.
    /// In a room with no hatch, foes come in the way that the hero did. Nobody comes once the room's reserves are spent.
    pub fn arrival_square(self, state: &RoomState, from: Position) -> Option<Position> {
        let reinforcements = self.room.rules.wrath.as_ref()?.reinforcements?;
        if state.clock.calls >= reinforcements.most || state.arrivals.is_full() {
            return None;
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

    /// A foe whose square is taken waits for another turn.
    pub(super) fn land_arrivals(&mut self) {
        for arrival in self.state.arrivals.clone() {
            if arrival.call.is_due && self.can_spawn_on(arrival.square) {
                self.remove(arrival.id);
                self.spawn(arrival.call.row, arrival.square);
            }
        }
    }

    /// Puts a foe on the empty square alongside `from` that is nearest to another foe.
    pub(super) fn spawn_beside(&mut self, row: FoeId, from: Position) {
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
        state.ground.is_inside(square) && state.is_empty(square) && !state.foes.is_full()
    }

    fn spawn(&mut self, row: FoeId, square: Position) {
        let foe = Foe::new(self.rules.room, self.state.next_id(), row, square);
        self.state.foes.push(foe);
        self.report(RoomEvent::Spawned(foe));
    }
}

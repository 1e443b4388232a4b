//! How well the X-wing stands against the hunters alone.
//!
//! Hunters roll no dice, so a position against them alone is either won or lost. But a fighter may
//! drift into the planned route. So a won position scores higher if it leaves more winning moves.

use bevy::platform::collections::HashMap;

use crate::{
    engine::{Effort, Position},
    games::trench::{
        flight::FlightState,
        model::{SquareOutcome, TrenchModel},
    },
};

/// The assumed chance that a drifting fighter blocks any one move.
const SPOILT: f32 = 0.08;

/// A cache of how good each position is for the X-wing, counting only the hunters.
pub struct HunterOdds {
    worths: HashMap<FlightState, f32>,
    /// The space left in the cache, counted in ships over all positions. Once it runs out, a new
    /// position is given a worth of 0.5.
    room: usize,
}

impl HunterOdds {
    pub fn new(effort: Effort) -> Self {
        let room = match effort {
            Effort::Quick => 100_000,
            Effort::Full => 400_000,
        };
        Self {
            worths: HashMap::new(),
            room,
        }
    }

    /// The worth of arriving on `square`. Positions that aren't in `known` are worked out and
    /// cached in `self`.
    pub fn worth(
        &mut self,
        known: &Self,
        model: &TrenchModel,
        state: &FlightState,
        square: Position,
    ) -> f32 {
        let (state, no_paths) = state.hunters_only();
        let Some(next) = state.after(model, square, &no_paths) else {
            return 0.0;
        };
        let next = next.without_those_behind();
        if next.ships.is_empty() || model.outcomes[square] == SquareOutcome::Wins {
            return 1.0;
        }
        if let Some(&worth) = known.worths.get(&next).or_else(|| self.worths.get(&next)) {
            return worth;
        }
        if self.room == 0 {
            return 0.5;
        }
        self.room = self.room.saturating_sub(next.ships.len());
        let mut onward: Vec<_> = model
            .flights(square)
            .map(|(_, onward)| self.worth(known, model, &next, onward))
            .collect();
        onward.sort_by(f32::total_cmp);
        let worth = onward.iter().fold(0.0, |fallback, worth| {
            (1.0 - SPOILT) * worth + SPOILT * fallback
        });
        self.worths.insert(next, worth);
        worth
    }
}

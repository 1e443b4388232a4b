//! How well the X-wing stands against the hunters alone.
//!
//! They roll no dice, so a position against them is simply won or lost. But a fighter may drift into
//! the way, so of two won positions, the one that leaves more choices is worth more.

use bevy::platform::collections::HashMap;

use crate::{
    engine::{Effort, Position},
    games::trench::{
        flight::FlightState,
        model::{SquareOutcome, TrenchModel},
    },
};

/// The chance, for this purpose, that a fighter spoils any one move.
const SPOILT: f32 = 0.08;

pub struct HunterOdds {
    worths: HashMap<FlightState, f32>,
    /// How many more ships may be remembered, over all positions. Any further position is taken to be even.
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

    /// The worth of arriving on `square`. What `known` lacks is worked out, and kept here.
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

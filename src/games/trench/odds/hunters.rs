//! How well the X-wing stands against the hunters alone.
//!
//! They roll no dice, so a position against them is simply won or lost. But a fighter may drift into
//! the way, so of two won positions, the one that leaves more choices is worth more.

use bevy::platform::collections::HashMap;

use crate::{
    engine::Position,
    games::trench::{
        flight::FlightState,
        model::{SquareOutcome, TrenchModel},
    },
};

/// The chance, for this purpose, that a fighter spoils any one move.
const SPOILT: f32 = 0.08;
/// The most ships to remember, over all positions. Any further position is taken to be even.
const MOST_SHIPS: usize = 400_000;

#[derive(Default)]
pub struct HunterOdds {
    worths: HashMap<FlightState, f32>,
    ships: usize,
}

impl HunterOdds {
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
        if self.ships > MOST_SHIPS {
            return 0.5;
        }
        self.ships += next.ships.len();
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

//! A game on a bare `World`, with no app, window or frames.

use bevy::prelude::*;

use super::{Ending, Level, Move, Outcome, Refusal, Seed, StateLine, TurnEvent};

pub struct Headless {
    pub world: World,
    /// What the last move brought about, or the opening before any move.
    pub last: Result<Vec<TurnEvent>, Refusal>,
}

impl Headless {
    pub fn start(level: &Level, seed: Seed) -> Self {
        let mut world = World::new();
        let last = Ok(super::start(&mut world, level, seed));
        Self { world, last }
    }

    pub fn play(&mut self, played: Move) {
        self.last = super::play(&mut self.world, played);
        // An app does this each frame. Without it, the record of despawned fires grows for ever.
        self.world.clear_trackers();
    }

    pub fn ending(&self) -> Option<Ending> {
        self.world.resource::<Outcome>().0
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.last.as_ref().err().copied()
    }

    pub fn state(&mut self) -> StateLine {
        let refused = self.refusal();
        StateLine::read(&mut self.world, refused)
    }
}

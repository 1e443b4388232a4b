//! A game on a bare `World`, with no app, window or frames.

use bevy::prelude::*;

use super::{Ending, Level, Move, Outcome, Refusal, Seed, StateLine, TurnEvent};

/// A game in progress that has its own `World` and needs no window.
pub struct Headless {
    pub world: World,
    /// The events of the last move, or the reason that it was refused. Before any move, these are
    /// the events of the world's opening move.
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
        // A Bevy app does this each frame. Without it, Bevy's record of despawned entities, such as
        // fires, would grow for ever.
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

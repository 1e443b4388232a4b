mod archive;
mod files;
mod home;
mod merging;
mod practice;
mod released;
mod released_expeditions;
mod robustness;
mod store;
mod undo;

use bevy::prelude::*;

use super::Run;
use crate::{
    engine::{Level, Move, Seed, StateLine},
    games::testing::classic,
};

struct TestRun {
    world: World,
    run: Run,
}

impl TestRun {
    fn new(level: &Level, seed: u64) -> Self {
        let mut world = World::new();
        let (run, _) = Run::begin(&mut world, level, Seed(seed));
        Self { world, run }
    }

    fn played(name: &str, words: &str) -> Self {
        let mut game = Self::new(&classic(name), 12);
        game.play(words);
        game
    }

    fn of(mut run: Run) -> Self {
        let mut world = World::new();
        run.seek(&mut world, run.cursor());
        Self { world, run }
    }

    /// Move words, with `undo` and `redo` among them.
    fn play(&mut self, words: &str) -> &Run {
        for word in words.split_whitespace() {
            match word {
                "undo" => assert!(self.run.undo(&mut self.world)),
                "redo" => assert!(self.run.redo(&mut self.world).is_some()),
                _ => drop(self.run.play(
                    &mut self.world,
                    Move::parse(word, self.run.level.game).unwrap(),
                )),
            }
        }
        &self.run
    }

    fn state(&mut self) -> StateLine {
        StateLine::read(&mut self.world, None)
    }
}

//! What the game on the board is played for.

use bevy::prelude::*;

use crate::{
    campaign::Sequel,
    engine::{LevelId, Turn},
    history::{Run, Stars},
};

#[derive(Resource)]
pub struct Stakes {
    pub level: LevelId,
    /// In a level that deals fair seeds, unless no win was found with this one.
    pub par: Option<Turn>,
    pub sequel: Option<Sequel>,
    /// Those of this game alone.
    pub stars: Stars,
}

impl Stakes {
    pub fn new(Run { level, seed, .. }: &Run, is_trial: bool) -> Self {
        Self {
            level: level.id(),
            par: level.fair.then(|| level.par(*seed)).flatten(),
            sequel: Sequel::of(level).filter(|_| !is_trial),
            stars: Stars::default(),
        }
    }
}

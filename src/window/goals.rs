//! What the game on the board is played for.

use bevy::prelude::*;

use crate::{
    campaign::NextLevel,
    engine::{LevelId, Turn},
    history::{Run, Stars},
    platform::Progress,
};

#[derive(Resource)]
pub struct LevelGoals {
    pub level: LevelId,
    /// In a level that deals fair seeds, unless no win was found with this one.
    pub par: Option<Turn>,
    pub next_level: Option<NextLevel>,
    /// Those of this game alone.
    pub stars: Stars,
}

impl LevelGoals {
    pub fn new(Run { level, seed, .. }: &Run, is_trial: bool) -> Self {
        Self {
            level: level.id(),
            par: level
                .fair
                .then(|| Progress::unwatched(|progress| level.par(*seed, progress)))
                .flatten(),
            next_level: NextLevel::of(level).filter(|_| !is_trial),
            stars: Stars::default(),
        }
    }
}

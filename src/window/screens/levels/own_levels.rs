//! Finds the player's own levels.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    editor::UserLevels,
    platform::{Cancelled, Job, Progress},
    window::{features::records::GamesFolder, jobs},
};

/// The player's levels, as of the last time that the level screen was opened.
#[derive(Resource, Default, Deref)]
pub struct OwnLevels(UserLevels);

pub fn survey(world: &mut World) {
    if let Some(home) = world.resource::<GamesFolder>().0.clone() {
        jobs::start(world, FindLevels(home), |world, levels| {
            world.insert_resource(OwnLevels(levels))
        });
    }
}

struct FindLevels(PathBuf);

impl Job for FindLevels {
    type State = ();
    type Answer = UserLevels;

    fn run(self, (): &mut (), _: &Progress) -> Result<UserLevels, Cancelled> {
        Ok(UserLevels::survey(&self.0))
    }
}

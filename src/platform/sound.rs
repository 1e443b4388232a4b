//! Sound output.

use std::{sync::mpsc::Sender, time::Duration};

use bevy::prelude::*;

#[cfg(test)]
pub use super::host::{
    music::measure_music,
    speaker::{KEPT_OPEN, measure},
};

/// A command for the [`Speaker`].
#[derive(Debug, PartialEq)]
pub enum Sound {
    Play {
        /// The name of a file in `assets/sounds`.
        name: &'static str,
        loudness: f32,
    },
    /// Starts a piece of music, or goes on with it at new levels. It fades out if this isn't sent again in time.
    Music(Music),
    StopMusic,
    Hush,
}

/// Music fades out this long after the game last asked for it. A resting game draws no frames, so it can't ask for that.
pub const MUSIC_LASTS: Duration = Duration::from_secs(60);

/// A looping piece of music, in two layers that play in step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    /// The name of a file in `assets/music`.
    pub name: &'static str,
    pub loudness: f32,
    /// The loudness of the second layer, `NAME-danger`, as a share of the first's. A piece may have no such layer.
    pub danger: Option<f32>,
}

/// The channel to whatever plays sounds on this platform.
#[derive(Resource)]
pub struct Speaker(pub Sender<Sound>);

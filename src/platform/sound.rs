//! Sound output.

use std::sync::mpsc::Sender;

use bevy::prelude::*;

#[cfg(test)]
pub use super::host::speaker::{KEPT_OPEN, measure};

/// A command for the [`Speaker`].
#[derive(Debug, PartialEq)]
pub enum Sound {
    Play {
        /// The name of a file in `assets/sounds`.
        name: &'static str,
        loudness: f32,
    },
    Hush,
}

/// The channel to whatever plays sounds on this platform.
#[derive(Resource)]
pub struct Speaker(pub Sender<Sound>);

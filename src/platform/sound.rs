//! Sound output.

use std::sync::mpsc::Sender;

use bevy::prelude::*;

#[cfg(test)]
pub use super::host::speaker::{KEPT_OPEN, measure};

#[derive(Debug, PartialEq)]
pub enum Sound {
    Play {
        /// That of a file in `assets/sounds`.
        name: &'static str,
        loudness: f32,
    },
    Hush,
}

#[derive(Resource)]
pub struct Speaker(pub Sender<Sound>);

//! The features that work behind every screen, such as saving, sound and hints.
//!
//! Each is a Bevy plugin. Most of them observe the `TurnPlayed` event.

pub mod advice;
mod backup;
pub mod career;
pub mod clipboard;
pub mod cues;
pub mod expedition;
mod feats;
pub mod files;
pub mod goals;
pub mod grading;
mod links;
pub mod loading;
pub mod loading_cover;
mod music;
mod narration;
pub mod picking;
pub mod progress;
pub mod puzzles;
pub mod records;
pub mod resuming;
pub mod rival;
pub mod saving;
mod sound;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        advice::plugin,
        backup::plugin,
        clipboard::plugin,
        cues::plugin,
        expedition::staging::plugin,
        files::plugin,
        goals::plugin,
        links::plugin,
        music::plugin,
        narration::plugin,
        records::plugin,
        resuming::plugin,
        saving::plugin,
        sound::plugin,
        loading_cover::plugin,
    ))
    .add_plugins((
        career::plugin,
        feats::plugin,
        grading::plugin,
        puzzles::plugin,
        rival::plugin,
    ));
}

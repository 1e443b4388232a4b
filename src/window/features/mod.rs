//! What goes on behind every screen. Most of these observe `TurnPlayed`.

pub mod advice;
mod backup;
pub mod clipboard;
pub mod cues;
pub mod files;
pub mod goals;
mod links;
pub mod loading;
pub mod loading_cover;
mod narration;
pub mod picking;
pub mod progress;
pub mod records;
pub mod resuming;
pub mod saving;
mod sound;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        advice::plugin,
        backup::plugin,
        clipboard::plugin,
        cues::plugin,
        files::plugin,
        goals::plugin,
        links::plugin,
        narration::plugin,
        records::plugin,
        resuming::plugin,
        saving::plugin,
        sound::plugin,
        loading_cover::plugin,
    ));
}

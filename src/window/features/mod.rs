//! What goes on behind every screen. Most of these observe `TurnPlayed`.

pub mod advice;
pub mod cues;
pub mod files;
pub mod goals;
mod links;
pub mod loading;
mod narration;
pub mod records;
pub mod saving;
mod sound;
pub mod warm_up;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        advice::plugin,
        cues::plugin,
        files::plugin,
        goals::plugin,
        links::plugin,
        narration::plugin,
        records::plugin,
        saving::plugin,
        sound::plugin,
        warm_up::plugin,
    ));
}

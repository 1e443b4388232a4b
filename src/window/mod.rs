//! The game in a window.
//!
//! A frame runs one way: keys, clicks and pads become intents; intents play moves; then the panels
//! and the board show what the entities now are.

mod access;
mod archive;
mod art;
mod board;
mod clock;
mod editor;
mod goals;
mod input;
mod intent;
mod launch;
mod log;
mod odds_worker;
mod panels;
mod preview;
mod save_worker;
mod session;
mod settings;
mod snapshot;
mod sound;
#[cfg(test)]
mod tests;
mod viewer;

use bevy::{camera::CameraUpdateSystems, prelude::*, transform::TransformSystems};
use bevy_egui::EguiPostUpdateSet;
pub use launch::{WindowError, open};

use crate::{
    editor::EditSession,
    engine::{Level, Seed},
    history::{Resumed, Run, Store},
};

/// What the command line asks of the window.
pub struct Launch {
    pub opening: Opening,
    pub store: Store,
    pub debug: bool,
    /// Print a state line for each position.
    pub json: bool,
}

pub enum Opening {
    Title,
    New(Level, Seed),
    Resumed(Resumed),
    Replay(Run),
    Editor(Box<EditSession>),
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Title,
    Game,
    Editor,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum FrameStep {
    /// In `Update`: devices are read into one queue.
    Listen,
    /// In `Update`: what the player asked for is done.
    Act,
    /// In `Update`: sounds and effects start.
    React,
    /// In `PostUpdate`, once the panels have said how much room is left: the board is drawn.
    Draw,
}

/// Everything that needs no display, graphics driver or sound device.
fn controls(app: &mut App) {
    app.init_state::<Screen>()
        .configure_sets(
            Update,
            (FrameStep::Listen, FrameStep::Act, FrameStep::React).chain(),
        )
        .add_plugins((
            clock::plugin,
            session::plugin,
            intent::plugin,
            input::plugin,
            settings::plugin,
            save_worker::plugin,
            odds_worker::plugin,
            archive::plugin,
            viewer::plugin,
        ));
}

/// Everything that the player sees and hears.
fn presentation(app: &mut App) {
    let draw = FrameStep::Draw
        .after(EguiPostUpdateSet::EndPass)
        .before(bevy::asset::AssetEventSystems)
        .before(CameraUpdateSystems)
        .before(TransformSystems::Propagate)
        .before(bevy::camera::visibility::VisibilitySystems::VisibilityPropagate)
        .before(bevy::camera::visibility::VisibilitySystems::CalculateBounds);
    app.configure_sets(PostUpdate, draw)
        .init_resource::<art::Art>()
        .add_plugins((panels::plugin, board::plugin, sound::plugin, access::plugin));
}

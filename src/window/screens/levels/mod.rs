//! The level screen: a game's campaign, its daily run, endless play and the player's own levels.

mod expeditions;
mod own_levels;
mod panel;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::window::{
    features::records::refresh,
    input::{KeyMapApp, Scope},
    session::show_levels,
    settings::Shortcut,
    state::{Dialog, PanelLayer},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<own_levels::OwnLevels>()
        .add_systems(OnEnter(Dialog::Levels), (refresh, own_levels::survey))
        .add_systems(
            EguiPrimaryContextPass,
            panel::draw
                .in_set(PanelLayer::Dialogs)
                .run_if(in_state(Dialog::Levels)),
        )
        .add_shortcut(Shortcut::Levels, Scope::Anywhere, |world| {
            show_levels(world, None)
        });
}

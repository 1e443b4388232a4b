//! The screen on which a game is played, for real or as the editor's trial.

mod autopilot;
mod buttons;
mod cheats;
mod keys;
mod marks;
mod menus;
mod panel;
mod requests;
mod result;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::window::{
    input::KeyMapApp,
    state::{FrameStep, Menu, PanelLayer, Playing, Screen},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((autopilot::plugin, menus::plugin))
        .init_resource::<cheats::SquareField>()
        .add_key_map(Screen::Play, keys::KEY_MAP)
        .add_key_map(Screen::Trial, keys::KEY_MAP)
        .add_systems(
            OnExit(Menu::Cheat),
            |mut field: ResMut<cheats::SquareField>| *field = default(),
        )
        .add_systems(
            Update,
            requests::mark_shown_hint
                .in_set(FrameStep::Continue)
                .run_if(in_state(Playing)),
        )
        .add_observer(requests::hear_click.run_if(in_state(Playing)))
        .add_systems(
            EguiPrimaryContextPass,
            (
                marks::draw.in_set(PanelLayer::Moves),
                panel::draw.in_set(PanelLayer::Panels),
            )
                .run_if(in_state(Playing)),
        );
}

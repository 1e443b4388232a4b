//! The screen on which a game is played, for real, as the editor's trial or as a puzzle.

mod autopilot;
mod buttons;

mod cheats;
mod confirm;
mod expedition;
mod keys;
mod marks;
mod menus;
mod panel;
mod puzzle;
mod requests;
mod result;
mod sheet;

mod taps;

mod tools;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    platform::page::Page,
    window::{
        input::KeyMapApp,
        state::{FrameStep, Menu, PanelLayer, Playing, Screen},
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        autopilot::plugin,
        confirm::plugin,
        menus::plugin,
        puzzle::plugin,
        sheet::plugin,
        taps::plugin,
    ))
    .init_resource::<cheats::SquareField>()
    .add_key_map(Screen::Play, keys::KEY_MAP)
    .add_key_map(Screen::Trial, keys::KEY_MAP)
    .add_key_map(Screen::Puzzle, keys::KEY_MAP)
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
    .add_observer(cheats::hear_answer)
    .add_observer(requests::hear_click.run_if(in_state(Playing)))
    .add_systems(
        EguiPrimaryContextPass,
        (
            marks::draw.in_set(PanelLayer::Moves),
            taps::name_squares
                .in_set(PanelLayer::Moves)
                .run_if(resource_exists::<Page>),
            (
                expedition::camp::draw,
                expedition::ending::draw,
                panel::draw.run_if(not(in_state(Screen::Puzzle))),
            )
                .chain()
                .in_set(PanelLayer::Panels),
        )
            .run_if(in_state(Playing)),
    );
}

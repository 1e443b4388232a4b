//! Lets the player choose at a camp, with its cards or its keys.

use bevy::prelude::*;

use crate::{
    engine::Action,
    window::{
        parts::{
            expedition::{CampScreen, key_of},
            side_panel::BAR_HEIGHT,
        },
        screens::play::requests,
        session::BoardSnapshot,
        state::Menu,
        ui::{layout::PanelPlace, panel::PanelContext},
    },
};

/// Whether the camp's cards are shown. They are hidden while the player cheats or looks around the board.
pub fn is_shown(snapshot: &BoardSnapshot, menu: Menu) -> bool {
    snapshot.is_at_camp() && !matches!(menu, Menu::Cheat | Menu::Looking)
}

pub fn draw(mut panel: PanelContext, camp: CampScreen, menu: Res<State<Menu>>) {
    if !is_shown(&camp.snapshot, **menu) {
        return;
    }
    let layout = *panel.layout;
    // The cards cover a panel that is below the board, except for its bar of buttons.
    let covers_panel = layout.panel_place == PanelPlace::Below;
    let stage = match covers_panel {
        true => layout
            .window
            .with_max_y(layout.window.bottom() - BAR_HEIGHT),
        false => layout.split().stage,
    };
    if let Some(action) = camp.draw(&mut panel, stage, covers_panel, None) {
        panel.ask(requests::act(action));
    }
}

/// The choice that a key makes just now.
pub fn action_with_key(snapshot: &BoardSnapshot, letter: char) -> Option<&'static Action> {
    let camp = snapshot.expedition_view.as_ref()?.camp.as_ref()?;
    let choice = camp
        .choices
        .iter()
        .find(|&&choice| key_of(camp, choice) == letter)?;
    Some(choice.action(camp.rules))
}

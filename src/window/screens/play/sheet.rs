//! The menu with a button for everything that can be done during a game. It is for players who have no
//! keyboard.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{autopilot::Autopilot, expedition::kit, tools};
use crate::window::{
    board::view::View,
    parts::side_panel::SidePanel,
    session::DebugSwitch,
    state::{Dialog, PanelLayer, Playing},
    ui::panel::PanelContext,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(PanelLayer::Dialogs)
            .run_if(in_state(Dialog::Menu).and_then(in_state(Playing))),
    );
}

fn draw(
    mut panel: PanelContext,
    side: SidePanel,
    view: Res<View>,
    autopilot: Res<Autopilot>,
    debug: Res<DebugSwitch>,
) {
    panel.dialog("Menu", 480.0, |panel, ui| {
        tools::all(panel, ui, &side.run, &view, autopilot.is_solver(), debug.0);
        side.facts(ui);
        kit::explain(panel, ui, &side.snapshot);
    });
}

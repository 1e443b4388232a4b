//! The menu with a button for everything that can be done during a game. It is for players who have no
//! keyboard.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{RichText, Ui},
};

use super::{autopilot::Autopilot, tools};
use crate::{
    games::expedition::Sight,
    history::Run,
    window::{
        art::Picture,
        board::view::View,
        parts::journey::WRATH_RULE,
        session::{BoardSnapshot, DebugSwitch},
        state::{Dialog, PanelLayer, Playing},
        ui::{panel::PanelContext, widgets},
    },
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
    run: Res<Run>,
    snapshot: Res<BoardSnapshot>,
    view: Res<View>,
    autopilot: Res<Autopilot>,
    debug: Res<DebugSwitch>,
) {
    panel.dialog("Menu", 480.0, |panel, ui| {
        tools::all(panel, ui, &run, &view, autopilot.is_solver(), debug.0);
        if let Some(sight) = &snapshot.sight {
            explain_kit(panel, ui, &snapshot, sight);
        }
    });
}

/// Explains each tool. A player with a mouse would see this by hovering.
fn explain_kit(panel: &mut PanelContext, ui: &mut Ui, snapshot: &BoardSnapshot, sight: &Sight) {
    if sight.wrath.is_some() {
        ui.label(RichText::new(WRATH_RULE).size(14.0));
    }
    for tool in sight.tools.iter().map(|held| held.tool) {
        ui.horizontal(|ui| {
            panel.icon(ui, Picture::of(snapshot.game, tool.id), 34.0);
            let about = format!("{}: {}", widgets::capitalised(tool.name), tool.about);
            ui.add(bevy_egui::egui::Label::new(RichText::new(about).size(14.0)).wrap());
        });
    }
}

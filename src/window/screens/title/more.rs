//! The title screen's menu of things that a player seldom wants.

use bevy_egui::egui::{Align, Layout};

use crate::{
    platform::System,
    window::{
        request::exit,
        session::EditRequested,
        settings::Shortcut,
        state::{Dialog, close_dialog},
        ui::panel::PanelContext,
    },
};

pub fn draw(mut panel: PanelContext) {
    panel.dialog("More", 360.0, |panel, ui| {
        ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
            panel.dialog_button(ui, "Open a code or a link", Shortcut::Seed, Dialog::Share);
            panel.shortcut_button(ui, "Make a level of your own", Shortcut::Editor, |world| {
                close_dialog(world);
                EditRequested::Toggle.request()(world)
            });
            if System::THIS != System::Browser {
                panel.shortcut_button(ui, "Quit", Shortcut::Quit, exit);
            }
        });
    });
}

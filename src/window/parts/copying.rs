//! A button that copies text.

use bevy::prelude::World;
use bevy_egui::egui::{self, Id, Ui};

use crate::{
    platform::page::PageGesture,
    window::{
        features::clipboard::{copy, share},
        ui::{panel::PanelContext, widgets},
    },
};

/// Draws a button that copies `text`, and is disabled while that is `None`. Its label changes to "Copied"
/// only once the text is really on the clipboard.
pub fn button(panel: &mut PanelContext, ui: &mut Ui, label: &str, text: Option<String>) {
    draw(panel, ui, label, text, PageGesture::Copy, copy);
}

/// The same, but on a phone it opens the system's share sheet.
pub fn share_button(panel: &mut PanelContext, ui: &mut Ui, text: Option<String>) {
    let label = panel.layout.wording("Share result", "Copy result");
    draw(panel, ui, label, text, PageGesture::Share, share);
}

fn draw(
    panel: &mut PanelContext,
    ui: &mut Ui,
    label: &str,
    text: Option<String>,
    gesture: fn(String) -> PageGesture,
    send: fn(&mut World, String),
) {
    let is_copied = text.is_some() && text == panel.copied.0;
    // The button keeps its width, so that its neighbours stay put.
    let width_id = Id::new(("copy button", label));
    let width = ui
        .data(|data| data.get_temp(width_id))
        .filter(|_| is_copied);
    let shown = egui::Button::new(if is_copied { "Copied" } else { label })
        .min_size(egui::vec2(width.unwrap_or(0.0), 0.0));
    let button = ui.add_enabled(text.is_some(), shown);
    ui.data_mut(|data| data.insert_temp(width_id, button.rect.width()));
    if let Some(text) = text
        && widgets::with_gesture(button, gesture(text.clone())).clicked()
    {
        panel.ask(move |world| send(world, text));
    }
}

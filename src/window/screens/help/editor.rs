//! The editor's page of help.

use bevy_egui::egui::RichText;

use crate::{
    platform::System,
    window::{
        settings::Shortcut,
        ui::{
            panel::PanelContext,
            theme,
            widgets::{first_key, readable},
        },
    },
};

const PAINT_BY_MOUSE: &str = "Pick a brush by a click, or by its number. Drag to paint. Drag with the right button to clear, and click with Shift held to fill an area.";
const PAINT_BY_KEYS: &str =
    "Steer the cursor with the direction keys, and press Space or Enter to paint under it.";
const PAINT_BY_TOUCH: &str = "Tap a brush. One finger paints, and two fingers pan and zoom.";
const PROBLEMS: &str = "The box under the brushes says what the map still needs, and marks the square. Once it can be played, the box shows how well best play and greedy play do. A wide gap between them means that skill decides.";
const EXPEDITIONS: &str =
    "The map is the first room, and the seed deals the rest. Set Rooms to 1 to play only your own.";

pub fn draw(mut panel: PanelContext) {
    let key = |shortcut| {
        let key = first_key(&panel.settings.keys, shortcut);
        panel.layout.key_label(format!(" ({key})"))
    };
    let copy = match System::THIS {
        System::Browser => "Save as a file downloads a copy.",
        _ => "Save as puts it in any folder.",
    };
    let trying = format!(
        "Play{} starts a trial, which is neither saved nor counted.",
        key(Shortcut::Editor)
    );
    let saving = format!(
        "Save{} keeps the level among your own, under Levels. {copy}",
        key(Shortcut::Save)
    );
    let undoing = format!(
        "Undo{} takes back a whole stroke, and Redo{} puts it back.",
        key(Shortcut::Undo),
        key(Shortcut::Redo)
    );
    let painting = panel.layout.wording(
        PAINT_BY_TOUCH.to_owned(),
        format!("{PAINT_BY_MOUSE} {PAINT_BY_KEYS}"),
    );
    panel.dialog("How to make a level", 620.0, |_, ui| {
        for (subject, text) in [
            ("Painting", &*painting),
            ("Undoing", &undoing),
            ("Problems and odds", PROBLEMS),
            ("Trying it", &trying),
            ("Saving", &saving),
            ("Expeditions", EXPEDITIONS),
        ] {
            ui.label(RichText::new(subject).font(theme::strong(16.0)));
            readable(ui, |ui| ui.label(RichText::new(text).weak()));
        }
    });
}

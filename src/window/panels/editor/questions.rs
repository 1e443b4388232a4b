//! What the editor asks before anyone's work is lost.

use bevy::prelude::*;

use crate::window::{
    editor::{Edit, Editor},
    intent::{Dialog, Intent},
    panels::{picker::Picker, widgets::PanelContext},
};

pub fn draw(
    mut panel: PanelContext,
    mut picker: ResMut<Picker>,
    dialog: Res<Dialog>,
    editor: Res<Editor>,
) {
    let path = editor.edit_session.path();
    let (heading, question, answers) = match (*dialog, path) {
        (Dialog::Unsaved, _) => (
            "Unsaved changes",
            "The level in the editor has changes that aren't saved.",
            vec![("Save them", Edit::Save), ("Discard them", Edit::Discard)],
        ),
        (Dialog::ChangedElsewhere, Some(path)) => (
            "The file has changed",
            "Another program has changed this level's file since it was opened here.",
            vec![("Write over it", Edit::SaveAs(path.to_owned()))],
        ),
        _ => return,
    };
    panel.dialog(heading, 480.0, |panel, ui| {
        ui.label(question);
        ui.horizontal_wrapped(|ui| {
            for (label, edit) in answers {
                if ui.button(label).clicked() {
                    panel.ask(Intent::Edit(edit));
                }
            }
            if *dialog == Dialog::ChangedElsewhere && ui.button("Save mine as…").clicked() {
                picker.save_level(panel, path);
            }
            if ui.button("Cancel").clicked() {
                panel.ask(Intent::CloseDialog);
            }
        });
    });
}

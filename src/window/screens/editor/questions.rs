//! What the editor asks before anyone's work is lost.

use std::path::Path;

use bevy::prelude::*;

use super::{files, state::Editor};
use crate::window::{
    request::Request,
    state::{Dialog, close_dialog},
    ui::panel::PanelContext,
};

pub fn draw(mut panel: PanelContext, dialog: Res<State<Dialog>>, editor: Res<Editor>) {
    let path = editor.edit_session.path();
    let (heading, question, answers) = match (**dialog, path.map(Path::to_owned)) {
        (Dialog::Unsaved, _) => (
            "Unsaved changes",
            "The level in the editor has changes that aren't saved.",
            [
                ("Save them", files::save.boxed()),
                ("Discard them", files::go_on.boxed()),
            ],
        ),
        (Dialog::ChangedElsewhere, Some(own)) => (
            "The file has changed",
            "Another program has changed this level's file since it was opened here.",
            [
                (
                    "Write over it",
                    (|world: &mut World| files::save_as(world, own)).boxed(),
                ),
                ("Save mine as…", files::pick_to_save(path).boxed()),
            ],
        ),
        _ => return,
    };
    panel.dialog(heading, 480.0, |panel, ui| {
        ui.label(question);
        ui.horizontal_wrapped(|ui| {
            for (label, request) in answers
                .into_iter()
                .chain([("Cancel", close_dialog.boxed())])
            {
                if ui.button(label).clicked() {
                    panel.ask(request);
                }
            }
        });
    });
}

//! The questions that the editor asks before any work would be lost.

use std::path::Path;

use bevy::prelude::*;

use super::{files, recovery, recovery::Recovery, state::Editor};
use crate::{
    engine::printable,
    window::{
        request::Request,
        state::{Dialog, close_dialog},
        ui::panel::PanelContext,
    },
};

pub fn draw(mut panel: PanelContext, dialog: Res<State<Dialog>>, editor: Res<Editor>) {
    let path = editor.edit_session.path();
    let (heading, question, answers) = match (**dialog, path.map(Path::to_owned)) {
        (Dialog::Unsaved, _) => (
            "Unsaved changes",
            "The level in the editor has changes that aren't saved.",
            [
                ("Save them", files::save.boxed()),
                ("Discard them", files::discard.boxed()),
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
    ask(&mut panel, heading, question, answers, "Cancel");
}

pub fn offer_recovered(mut panel: PanelContext, recovery: Res<Recovery>) {
    let Some((_, edit_session)) = &recovery.found else {
        return;
    };
    let title = edit_session
        .draft()
        .get("title")
        .and_then(|title| title.as_str());
    let question = format!(
        "Long Odds ended while \"{}\" had unsaved changes in the editor. They have been kept.",
        printable(title.unwrap_or("a level"))
    );
    let answers = [
        ("Open it", files::open_recovered.boxed()),
        ("Discard it", recovery::discard_found.boxed()),
    ];
    ask(
        &mut panel,
        "An unsaved level",
        &question,
        answers,
        "Ask me next time",
    );
}

fn ask(
    panel: &mut PanelContext,
    heading: &str,
    question: &str,
    answers: [(&str, Box<dyn Request>); 2],
    way_out: &str,
) {
    panel.dialog(heading, 480.0, |panel, ui| {
        ui.label(question);
        ui.horizontal_wrapped(|ui| {
            for (label, request) in answers.into_iter().chain([(way_out, close_dialog.boxed())]) {
                if ui.button(label).clicked() {
                    panel.ask(request);
                }
            }
        });
    });
}

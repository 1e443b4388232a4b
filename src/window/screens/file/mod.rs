//! The file dialog, for replays and levels.

use std::task::Poll;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    platform::{Waker, file_picker::FilePicker},
    window::{
        features::picking::FileQuestion,
        state::{Dialog, PanelLayer, close_dialog},
        ui::panel::PanelContext,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Dialog::File),
        || trace!(target: "long_odds::files", "choosing a file"),
    );
    app.init_resource::<Picker>()
        .add_systems(OnEnter(Dialog::File), ask)
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(PanelLayer::Dialogs)
                .run_if(in_state(Dialog::File)),
        );
}

#[derive(Resource, Default)]
struct Picker(Option<FilePicker>);

fn ask(mut picker: ResMut<Picker>, question: Res<FileQuestion>, waker: Res<Waker>) {
    picker
        .0
        .get_or_insert_default()
        .ask(question.title, &question.wanted, &waker);
}

fn draw(mut panel: PanelContext, mut picker: ResMut<Picker>, question: Res<FileQuestion>) {
    let context = panel.context();
    let then = question.then;
    let picker = picker.0.as_mut();
    if let Poll::Ready(path) = picker.map_or(Poll::Ready(None), |picker| picker.poll(&context)) {
        panel.ask(close_dialog);
        if let Some(path) = path {
            panel.ask(move |world| then(world, path));
        }
    }
}

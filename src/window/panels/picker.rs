//! The file dialog, for opening and exporting replays.

use bevy::prelude::*;
use bevy_egui::egui;
use egui_file_dialog::{DialogMode, DialogState, FileDialog};

use super::widgets::Kit;
use crate::{
    history::Run,
    window::{
        archive::Errand,
        intent::{Dialog, Intent},
    },
};

/// Made when first needed, since making it looks at the disks. It then remembers its folder.
#[derive(Resource, Default)]
pub struct Picker(Option<FileDialog>);

impl Picker {
    pub fn open(&mut self, kit: &mut Kit) {
        self.show(kit, "Open a replay").pick_file();
    }

    pub fn export(&mut self, kit: &mut Kit, run: &Run) {
        let dialog = self.show(kit, "Export this replay");
        dialog.config_mut().default_file_name =
            format!("{}-{}.toml", run.level.game.id(), run.seed);
        dialog.save_file();
    }

    fn show(&mut self, kit: &mut Kit, title: &str) -> &mut FileDialog {
        kit.ask(Intent::Toggle(Dialog::File));
        let new = || {
            FileDialog::new()
                .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0])
                .default_size([720.0, 440.0])
        };
        let dialog = self.0.get_or_insert_with(new);
        dialog.config_mut().title = Some(title.to_owned());
        dialog
    }
}

pub fn draw(mut kit: Kit, mut picker: ResMut<Picker>) {
    let context = kit.context();
    let fits = context.content_rect().size().min_elem() >= 300.0;
    let Some(dialog) = picker.0.as_mut().filter(|_| fits) else {
        return kit.ask(Intent::CloseDialog);
    };
    dialog.update(&context);
    if *dialog.state() != DialogState::Open {
        kit.ask(Intent::CloseDialog);
    }
    if let Some(path) = dialog.take_picked() {
        let saving = dialog.mode() == DialogMode::SaveFile;
        kit.ask(Intent::Archive(if saving {
            Errand::Export(path)
        } else {
            Errand::Watch(path)
        }));
    }
}

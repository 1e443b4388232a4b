//! The file dialog, for replays and levels.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog, OpeningMode};

use super::widgets::PanelContext;
use crate::{
    history::Run,
    window::{
        archive::FileCommand,
        editor::Edit,
        intent::{Dialog, Intent},
    },
};

/// What to do with the file that is picked.
type Purpose = fn(PathBuf) -> Intent;

/// Made when first needed, since making it looks at the disks. It then remembers its folder.
#[derive(Resource, Default)]
pub struct Picker(Option<(FileDialog, Purpose)>);

impl Picker {
    pub fn open(&mut self, panel: &mut PanelContext) {
        self.show(panel, "Open a replay or a level", |path| {
            Intent::Archive(FileCommand::Open(path))
        })
        .pick_file();
    }

    pub fn export(&mut self, panel: &mut PanelContext, run: &Run) {
        let dialog = self.show(panel, "Export this replay", |path| {
            Intent::Archive(FileCommand::Export(path))
        });
        dialog.config_mut().default_file_name =
            format!("{}-{}.toml", run.level.game.id(), run.seed);
        dialog.save_file();
    }

    pub fn save_level(&mut self, panel: &mut PanelContext, old: Option<&Path>) {
        let dialog = self.show(panel, "Save this level as", |path| {
            Intent::Edit(Edit::SaveAs(path))
        });
        let name = old
            .and_then(Path::file_name)
            .map_or("level.toml".into(), |name| name.to_string_lossy());
        let config = dialog.config_mut();
        config.default_file_name = name.into_owned();
        if let Some(folder) = old.and_then(Path::parent).filter(|folder| folder.is_dir()) {
            config.initial_directory = folder.to_owned();
            config.opening_mode = OpeningMode::AlwaysInitialDir;
        }
        dialog.save_file();
    }

    fn show(&mut self, panel: &mut PanelContext, title: &str, purpose: Purpose) -> &mut FileDialog {
        panel.ask(Intent::Toggle(Dialog::File));
        let new = || {
            FileDialog::new()
                .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0])
                .default_size([720.0, 440.0])
        };
        let mut dialog = self.0.take().map_or_else(new, |(dialog, _)| dialog);
        dialog.config_mut().title = Some(title.to_owned());
        dialog.config_mut().opening_mode = OpeningMode::LastPickedDir;
        &mut self.0.insert((dialog, purpose)).0
    }
}

pub fn draw(mut panel: PanelContext, mut picker: ResMut<Picker>) {
    let context = panel.context();
    let fits = context.content_rect().size().min_elem() >= 300.0;
    let Some((dialog, purpose)) = picker.0.as_mut().filter(|_| fits) else {
        return panel.ask(Intent::CloseDialog);
    };
    dialog.update(&context);
    if *dialog.state() != DialogState::Open {
        panel.ask(Intent::CloseDialog);
    }
    if let Some(path) = dialog.take_picked() {
        panel.ask(purpose(path));
    }
}

//! A file dialog that is drawn in the window.

use std::{
    path::{Path, PathBuf},
    task::Poll,
};

use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog, OpeningMode};

use crate::platform::file_picker::FileWanted;

const SMALLEST_WINDOW: f32 = 300.0;

/// It remembers its folder from one question to the next.
pub struct FilePicker(FileDialog);

/// Making one looks at the disks, so don't until it is needed.
impl Default for FilePicker {
    fn default() -> Self {
        Self(
            FileDialog::new()
                .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0])
                .default_size([720.0, 440.0]),
        )
    }
}

impl FilePicker {
    pub fn ask(&mut self, title: &str, wanted: &FileWanted) {
        let config = self.0.config_mut();
        (config.title, config.opening_mode) = (Some(title.to_owned()), OpeningMode::LastPickedDir);
        let FileWanted::ToSave(suggested) = wanted else {
            return self.0.pick_file();
        };
        config.default_file_name = suggested
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        if let Some(folder) = suggested.parent().filter(|&folder| Path::is_dir(folder)) {
            (config.initial_directory, config.opening_mode) =
                (folder.to_owned(), OpeningMode::AlwaysInitialDir);
        }
        self.0.save_file();
    }

    /// Draws the dialog. It is ready, with no file, if the player has closed it.
    pub fn poll(&mut self, context: &egui::Context) -> Poll<Option<PathBuf>> {
        if context.content_rect().size().min_elem() < SMALLEST_WINDOW {
            return Poll::Ready(None);
        }
        self.0.update(context);
        match self.0.state() {
            DialogState::Open => Poll::Pending,
            _ => Poll::Ready(self.0.take_picked()),
        }
    }
}

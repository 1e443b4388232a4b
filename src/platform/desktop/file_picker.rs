//! A file dialog. It is drawn in the window, except in a Flatpak, where only the desktop's own dialog can
//! reach the player's folders.

use std::{
    env,
    path::{Path, PathBuf},
    sync::{
        Mutex,
        mpsc::{self, Receiver, TryRecvError},
    },
    task::Poll,
    thread,
};

use bevy_egui::egui;
use directories::UserDirs;
use egui_file_dialog::{DialogState, FileDialog, OpeningMode};

use crate::platform::{Waker, file_picker::FileWanted};

const SMALLEST_WINDOW: f32 = 300.0;

/// Asks for a file. It remembers the last folder from one use to the next.
pub struct FilePicker {
    folder: PathBuf,
    dialog: Option<OpenDialog>,
}

enum OpenDialog {
    InWindow(Box<FileDialog>),
    /// The desktop's portal is showing its dialog, and a thread waits for the answer.
    Portal(Mutex<Receiver<Option<PathBuf>>>),
}

impl Default for FilePicker {
    fn default() -> Self {
        let user = UserDirs::new();
        let places = user
            .iter()
            .flat_map(|user| [user.document_dir(), Some(user.home_dir())]);
        Self {
            folder: first_folder(places.flatten()),
            dialog: None,
        }
    }
}

/// The folder that the program started in is the last resort, since an app's may be read-only.
fn first_folder<'a>(mut places: impl Iterator<Item = &'a Path>) -> PathBuf {
    let found = places.find(|place| place.is_dir()).map(Path::to_owned);
    found
        .or_else(|| env::current_dir().ok())
        .unwrap_or_default()
}

impl FilePicker {
    pub fn ask(&mut self, title: &str, wanted: &FileWanted, waker: &Waker) {
        let suggested = match wanted {
            FileWanted::ToOpen => None,
            FileWanted::ToSave(path) => Some(path),
        };
        let folder = first_folder(
            suggested
                .and_then(|path| path.parent())
                .into_iter()
                .chain([&*self.folder]),
        );
        let name = suggested.map(|path| {
            path.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        });
        self.dialog = Some(match env::var_os("FLATPAK_ID") {
            Some(_) => ask_portal(title, &folder, name, waker.clone()),
            None => ask_in_window(title, folder, name),
        });
    }

    /// Draws the dialog. It is ready, with no file, if the player has closed it.
    pub fn poll(&mut self, context: &egui::Context) -> Poll<Option<PathBuf>> {
        let picked = match &mut self.dialog {
            Some(OpenDialog::InWindow(dialog))
                if context.content_rect().size().min_elem() >= SMALLEST_WINDOW =>
            {
                dialog.update(context);
                if *dialog.state() == DialogState::Open {
                    return Poll::Pending;
                }
                dialog.take_picked()
            }
            Some(OpenDialog::Portal(answer)) => {
                match answer.get_mut().map(|answer| answer.try_recv()) {
                    Ok(Err(TryRecvError::Empty)) => return Poll::Pending,
                    answer => answer.ok().and_then(Result::ok).flatten(),
                }
            }
            _ => None,
        };
        if let Some(folder) = picked.as_deref().and_then(Path::parent) {
            self.folder = folder.to_owned();
        }
        Poll::Ready(picked)
    }
}

/// With a `name`, the dialog is for saving.
fn ask_in_window(title: &str, folder: PathBuf, name: Option<String>) -> OpenDialog {
    let mut dialog = FileDialog::new()
        .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0])
        .default_size([720.0, 440.0])
        .title(title)
        .initial_directory(folder)
        .opening_mode(OpeningMode::AlwaysInitialDir);
    match name {
        Some(name) => {
            dialog.config_mut().default_file_name = name;
            dialog.save_file();
        }
        None => dialog.pick_file(),
    }
    OpenDialog::InWindow(Box::new(dialog))
}

fn ask_portal(title: &str, folder: &Path, name: Option<String>, waker: Waker) -> OpenDialog {
    let dialog = rfd::FileDialog::new()
        .set_title(title)
        .set_directory(folder);
    let (sender, answer) = mpsc::channel();
    thread::spawn(move || {
        let picked = match name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        };
        sender.send(picked).ok();
        waker.wake();
    });
    OpenDialog::Portal(Mutex::new(answer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dialog_starts_in_the_first_of_its_places_that_exists() {
        let home = tempfile::tempdir().unwrap();
        let documents = home.path().join("Documents");
        let start = || first_folder([&*documents, home.path()].into_iter());
        assert_eq!(start(), home.path());
        std::fs::create_dir(&documents).unwrap();
        assert_eq!(start(), documents);
    }
}

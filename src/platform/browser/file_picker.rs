//! The browser's own dialogs. A file that is saved is a download.

use std::{path::PathBuf, task::Poll};

use bevy_egui::egui;
use wasm_bindgen::prelude::*;

use crate::platform::{Waker, file_picker::FileWanted};

#[wasm_bindgen(raw_module = "./picker.js")]
extern "C" {
    fn pickToOpen();
    fn pickToSave(name: &str);
    fn isPicking() -> bool;
    fn takePicked() -> Option<String>;
}

/// Asks for a file through the browser's dialog.
#[derive(Default)]
pub struct FilePicker;

impl FilePicker {
    pub fn ask(&mut self, _title: &str, wanted: &FileWanted, _: &Waker) {
        match wanted {
            FileWanted::ToOpen => pickToOpen(),
            FileWanted::ToSave(path) => {
                pickToSave(&path.file_name().unwrap_or_default().to_string_lossy())
            }
        }
    }

    pub fn poll(&mut self, _: &egui::Context) -> Poll<Option<PathBuf>> {
        if isPicking() {
            Poll::Pending
        } else {
            Poll::Ready(takePicked().map(PathBuf::from))
        }
    }
}

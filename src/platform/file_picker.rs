//! Asks the player for a file.

use std::path::PathBuf;

pub use super::host::file_picker::FilePicker;

/// Whether the player is choosing a file to open or a place to save.
pub enum FileWanted {
    ToOpen,
    /// A place to save in. The dialog suggests this name, and its folder if it has one.
    ToSave(PathBuf),
}

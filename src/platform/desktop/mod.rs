//! Linux, Windows and macOS.

pub mod console;
pub mod disk;
pub mod failure;
pub mod file_picker;
pub mod fonts;

pub(super) mod monitors;
pub mod music;
mod placement;
pub mod speaker;
mod threads;

pub mod window;

pub use disk as files;
pub use threads::{Worker, on_cores};

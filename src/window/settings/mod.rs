//! The player's settings, kept between starts.

mod bindings;
mod file;
mod keeping;
mod reading;
mod values;

pub use bindings::{Bindings, KeyName, Shortcut};
pub use file::SettingsFile;
pub use keeping::load;
pub use values::{Settings, Style};

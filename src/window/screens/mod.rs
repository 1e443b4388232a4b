//! The screens and dialogs.
//!
//! Each is a folder with one `plugin` function, which adds its systems, panels and keys. No screen imports
//! another.

mod calendar;
mod editor;
mod file;
mod games;
mod help;
mod levels;
mod play;
mod puzzles;
mod replay;
mod rival;
mod settings;
mod share;
mod title;

use bevy::prelude::*;
#[cfg(test)]
pub use editor::Editor;
pub use editor::open as open_editor;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        calendar::plugin,
        editor::plugin,
        file::plugin,
        games::plugin,
        help::plugin,
        levels::plugin,
        play::plugin,
        puzzles::plugin,
        replay::plugin,
        rival::plugin,
        settings::plugin,
        share::plugin,
        title::plugin,
    ));
}

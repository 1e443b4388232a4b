//! What holds for every game.

mod level_files;
mod properties;

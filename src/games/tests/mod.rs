//! What holds for every game.

mod devices;
mod level_files;
mod looking_ahead;
mod properties;
mod typing;

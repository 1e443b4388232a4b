//! Making levels: a draft, its undo, and the player's level files. Nothing here draws.

mod bench;
mod draft;
mod shelf;
#[cfg(test)]
mod tests;

pub use bench::{Bench, SaveError};
pub use draft::{Change, Draft};
pub use shelf::Shelf;

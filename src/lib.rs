//! Long Odds: two turn-based grid games whose rules are Bevy systems.
//!
//! This library is the `long-odds` program. To read it, start at `engine/turn.rs`, then either
//! game's `rules.rs`; `docs/architecture.md` has the map.

// Each module uses only those listed above it.
mod platform;

mod engine;

mod look;

mod games;

mod history;

mod odds;

mod campaign;

mod editor;

mod window;

mod cli;

#[cfg(test)]
mod tests;

pub use cli::main;

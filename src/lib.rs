//! Long Odds: two turn-based grid games whose rules are Bevy systems.
//!
//! This library is the `long-odds` program. To read it, start at `engine/turn.rs`, then either
//! game's `rules.rs`; `docs/architecture.md` has the map.

// A page has no command line, which is all that uses some of the rest.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

// Each module uses only those listed above it.
mod platform;

mod engine;

mod look;

mod games;

mod history;

mod odds;

mod campaign;

mod career;

mod editor;

mod window;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(target_family = "wasm")]
mod web;

#[cfg(test)]
mod tests;

#[cfg(not(target_family = "wasm"))]
pub use cli::main;
#[cfg(target_family = "wasm")]
pub use web::main;

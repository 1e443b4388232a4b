//! The game in a window.
//!
//! Data flows one way through a frame. First, keys, clicks and gamepad buttons become requests (`input`,
//! `request`). A request may play a move (`session`). The move triggers one event, `TurnPlayed`, which
//! saving, sound and the log each observe (`features`). Last, the panels and the board draw what the
//! entities now hold (`screens`, `board`).
//!
//! If you are new here, read `state.rs`, `request.rs` and `session/turn.rs` first.

// Each module uses only those listed above it, and a test checks that.
mod state;

mod clock;

mod messages;

mod request;

mod question;

mod computations;

mod jobs;

mod settings;

pub mod art;

mod input;

mod ui;

mod session;

mod features;

mod board;

mod parts;

mod screens;

#[cfg(any(test, target_family = "wasm"))]
mod job_list;

mod launch;

#[cfg(test)]
mod tests;

#[cfg(target_family = "wasm")]
pub use job_list::job_runner;
pub use launch::{Launch, Opening, open};
#[cfg(test)]
pub use settings::Style;

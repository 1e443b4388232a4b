//! Workarounds for Bevy, bevy_egui and the crates under them.
//!
//! Each file's header gives the reason for it. After upgrading one of those crates, check whether
//! the reason still holds, and delete the file if it doesn't.

pub mod frame_time;
pub mod idle_egui_events;
pub mod modifiers;
pub mod screen_reader_requests;

#[cfg(not(target_family = "wasm"))]
pub(super) mod gamepad_waking;
#[cfg(not(target_family = "wasm"))]
pub(super) mod graphics_driver;
#[cfg(not(target_family = "wasm"))]
pub(super) mod monitor_link;
#[cfg(not(target_family = "wasm"))]
pub(super) mod one_thread;
#[cfg(not(target_family = "wasm"))]
pub(super) mod screen_reader_waking;

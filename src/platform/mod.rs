//! The one folder that reaches the system: files, the clock, background work, sound and the window.
//!
//! A browser has none of the desktop's ways of doing these, so nothing outside this folder and
//! `cli` may use them directly. A test checks that. `desktop` and `browser` give the same names.

#[cfg(target_family = "wasm")]
mod browser;
pub mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
pub mod file_picker;

pub mod fonts;

pub mod page;
mod portable;
mod progress;
pub mod sound;
pub mod storage;
mod system;
#[cfg(test)]
pub mod testing;
pub mod window;
mod work;
pub mod workarounds;

#[cfg(target_family = "wasm")]
use browser as host;
#[cfg(not(target_family = "wasm"))]
use desktop as host;
#[cfg(not(target_family = "wasm"))]
pub use desktop::failure;
pub use host::{Worker, console, on_cores};
#[cfg(any(test, target_family = "wasm"))]
pub use portable::JobRunner;
pub use portable::PortableJob;
pub use progress::{Cancelled, Progress};
pub use system::System;
pub use work::{Job, Lasting, Task, Waker};

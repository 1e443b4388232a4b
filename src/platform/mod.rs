//! Everything that touches the operating system or the browser: files, the clock, background work, sound and
//! the window.
//!
//! A browser does each of these differently from a desktop. So no code outside this folder and `cli` may do
//! them directly, and a test checks that. The `desktop` and `browser` folders export the same names, and
//! each build compiles one of them.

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

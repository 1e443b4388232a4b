//! The one folder that reaches the system: files, the clock, background work, sound and the window.
//!
//! A browser has none of the desktop's ways of doing these, so nothing outside this folder and
//! `cli` may use them directly. A test checks that.

pub mod clock;
pub mod console;
pub mod failure;
pub mod file_picker;
pub mod fonts;
mod graphics;
pub mod modifiers;
mod placement;
mod progress;
pub mod sound;
pub mod storage;
mod system;
#[cfg(test)]
pub mod testing;
mod waking;
pub mod window;
mod work;

pub use progress::{Cancelled, Progress};
pub use system::System;
pub use work::{Job, Lasting, Task, Waker, Worker, on_cores};

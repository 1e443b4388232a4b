//! The one folder that reaches the system: files, the clock, background work, sound and the window.
//!
//! A browser has none of the desktop's ways of doing these, so nothing outside this folder and
//! `cli` may use them directly. A test checks that.

pub mod clock;
mod progress;
pub mod storage;
#[cfg(test)]
pub mod testing;
mod work;

pub use progress::{Cancelled, Progress};
pub use work::on_cores;

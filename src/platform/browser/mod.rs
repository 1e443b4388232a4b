//! A web page. Each file here has a script in `web/site` that does its part of the work.

pub mod console;
pub mod file_picker;
pub mod files;
pub mod fonts;
mod speaker;
pub mod window;
mod workers;

pub use workers::{Worker, on_cores};

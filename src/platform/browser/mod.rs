//! A web page. Each file here has a script in `web/site` that does its part of the work.

pub mod console;
pub mod file_picker;
pub mod files;
mod speaker;
pub mod window;
mod workers;

pub use workers::{Worker, on_cores};

/// A page may not read the system's fonts.
pub mod fonts {
    use crate::platform::{Cancelled, Progress, fonts::SystemFont};

    pub fn find(_: Vec<char>, _: &Progress) -> Result<Vec<SystemFont>, Cancelled> {
        Ok(Vec::new())
    }
}

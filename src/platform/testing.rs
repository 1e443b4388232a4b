//! The access to the system that tests need, to set files up and to check them afterwards.

use std::path::{Path, PathBuf};

/// The real disk, without the care that [`storage`](super::storage) takes.
pub mod disk {
    pub use std::fs::*;
}

/// Every file under this folder of the project.
pub fn project_files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    match disk::read_dir(&path) {
        Ok(entries) => entries
            .flat_map(|entry| project_files(entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path],
    }
}

/// Sleeps briefly, so that the workers can make progress.
pub fn pause() {
    std::thread::sleep(std::time::Duration::from_micros(200));
}

#[cfg(unix)]
pub use std::os::unix::fs::symlink;

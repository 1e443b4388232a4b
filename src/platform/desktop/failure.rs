//! Reports a failed start or a crash to a player who has no terminal.

use std::{
    io::{self, IsTerminal},
    panic,
    path::PathBuf,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use bevy::prelude::Resource;

use super::threads::WORKER;
use crate::platform::{Waker, clock, storage, storage::Home};

/// The first panic, on any thread.
#[derive(Resource, Clone, Default)]
pub struct FirstPanic {
    message: Arc<OnceLock<String>>,
    waker: Arc<OnceLock<Waker>>,
    has_worker_died: Arc<AtomicBool>,
}

impl FirstPanic {
    /// Starts recording panics. They are printed only once the window is open, because before that a panic
    /// is just how Bevy reports a missing display or driver.
    pub fn watch() -> Self {
        let first = Self::default();
        let usual_hook = panic::take_hook();
        let Self {
            message,
            waker,
            has_worker_died,
        } = first.clone();
        panic::set_hook(Box::new(move |panic| {
            message.set(panic.to_string()).ok();
            has_worker_died.fetch_or(thread::current().name() == Some(WORKER), Relaxed);
            if let Some(waker) = waker.get() {
                usual_hook(panic);
                waker.wake();
            }
        }));
        first
    }

    pub fn wake_with(&self, waker: Waker) {
        self.waker.set(waker).ok();
    }

    /// Whether a worker's thread has panicked. The game can go on without its other threads, such as those
    /// for sound and gamepads.
    pub fn has_worker_died(&self) -> bool {
        self.has_worker_died.load(Relaxed)
    }

    pub fn message(&self) -> Option<&str> {
        self.message.get().map(String::as_str)
    }
}

/// Keeps the latest failure beside the player's games, and gives the file's path.
pub fn log(message: &str, details: &str) -> Option<PathBuf> {
    let path = Home::find().games?.join("failure.log");
    let version = env!("CARGO_PKG_VERSION");
    let system = std::env::consts::OS;
    let text = format!(
        "Long Odds {version} on {system}, {}\n{message}\n{details}\n",
        clock::now()
    );
    storage::write(&path, &text).ok().map(|()| path)
}

/// Shows a dialog and waits for it, unless the message can be read in a terminal. On Linux the dialog
/// is Zenity's, and without that there is none.
pub fn show(message: &str) {
    if !io::stderr().is_terminal() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Long Odds")
            .set_description(message)
            .show();
    }
}

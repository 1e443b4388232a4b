//! Lets long work be watched, counted and cancelled.

use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};

/// Shared between long work and whoever is waiting for it.
#[derive(Default)]
pub struct Progress {
    cancelled: AtomicBool,
    thousandths: AtomicU32,
    spent: AtomicU64,
}

/// The error that a job returns when it was cancelled before it finished.
#[derive(Debug, PartialEq)]
pub struct Cancelled;

impl Progress {
    /// Runs work to its end, with no way to watch or cancel it.
    pub fn unwatched<T>(work: impl FnOnce(&Self) -> Result<T, Cancelled>) -> T {
        work(&Self::default()).expect("nobody else has this progress")
    }

    /// Records the share of the work that is done, and says whether to go on.
    pub fn report(&self, done: f64) -> Result<(), Cancelled> {
        self.thousandths.store((done * 1000.0) as u32, Relaxed);
        self.go_on()
    }

    /// Counts some work, and says whether to go on. A limit on this count, unlike one on the time
    /// taken, gives the same answer on every machine.
    pub fn spend(&self, work: u64) -> Result<(), Cancelled> {
        self.spent.fetch_add(work, Relaxed);
        self.go_on()
    }

    pub fn go_on(&self) -> Result<(), Cancelled> {
        if self.cancelled.load(Relaxed) {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }

    pub fn thousandths(&self) -> u32 {
        self.thousandths.load(Relaxed)
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

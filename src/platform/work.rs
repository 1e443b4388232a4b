//! Background work.

use std::{num::NonZero, panic, thread};

/// Does the same work on this many cores at once, and gives each one's result.
pub fn on_cores<T: Send>(cores: NonZero<usize>, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let others: Vec<_> = (1..cores.get()).map(|_| scope.spawn(&work)).collect();
        let own = work();
        let join = |other: thread::ScopedJoinHandle<T>| {
            other.join().unwrap_or_else(|why| panic::resume_unwind(why))
        };
        others.into_iter().map(join).chain([own]).collect()
    })
}

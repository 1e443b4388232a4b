//! Background work: what a job is, and how its answer comes back.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    task::Poll,
    time::Duration,
};

use bevy::prelude::*;

use super::{Cancelled, Progress, storage::Wanted};

/// A [`Lasting`] worker whose write failed tries again after this long.
pub const RETRY: Duration = Duration::from_secs(2);

/// A piece of background work, as plain data. Neither a job nor its answer refers to the window's `World`,
/// so it can run on another thread or in a Web Worker.
pub trait Job: Send + 'static {
    /// What its worker keeps from one job to the next.
    type State: Send + 'static;
    type Answer: Send + 'static;

    /// The player's files that this job reads. A page must fetch them before it runs the job.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    fn wants(&self, _state: &Self::State) -> Vec<Wanted> {
        Vec::new()
    }

    /// This is called even if the job was cancelled while it waited, so that it can tidy up.
    fn run(self, state: &mut Self::State, progress: &Progress) -> Result<Self::Answer, Cancelled>;
}

/// The state of a worker that writes the player's files, and that retries when a write fails.
pub trait Lasting {
    /// Whether it holds anything that it has failed to write.
    fn is_behind(&self) -> bool;

    /// Tries the failed writes again.
    fn catch_up(&mut self);
}

/// Makes Bevy run a frame, even while the game is at rest. A worker uses it when a job has finished.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub fn wake(&self) {
        (self.0)();
    }
}

/// A job that has been started. A frame can check whether it has finished, but has no way to wait for it.
pub struct Task<T> {
    answer: Mutex<Receiver<Result<T, Cancelled>>>,
    pub progress: Arc<Progress>,
}

impl<T> Task<T> {
    pub(super) fn new(waker: Waker) -> (Self, Reply<T>) {
        let (sender, answer) = mpsc::channel();
        let progress = Arc::<Progress>::default();
        let task = Self {
            answer: Mutex::new(answer),
            progress: progress.clone(),
        };
        (
            task,
            Reply {
                sender,
                waker,
                progress,
            },
        )
    }

    pub fn poll(&mut self) -> Poll<Result<T, Cancelled>> {
        match self.answer.get_mut().map(|answer| answer.try_recv()) {
            Ok(Ok(answer)) => Poll::Ready(answer),
            Ok(Err(TryRecvError::Empty)) => Poll::Pending,
            Ok(Err(TryRecvError::Disconnected)) | Err(_) => Poll::Ready(Err(Cancelled)),
        }
    }
}

/// The worker's end of a [`Task`].
pub(super) struct Reply<T> {
    sender: Sender<Result<T, Cancelled>>,
    waker: Waker,
    pub progress: Arc<Progress>,
}

impl<T> Reply<T> {
    pub fn send(&self, answer: Result<T, Cancelled>) {
        self.sender.send(answer).ok();
        self.waker.wake();
    }
}

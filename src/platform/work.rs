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

/// A [`Lasting`] worker that is behind tries again after this long.
pub const RETRY: Duration = Duration::from_secs(2);

/// A piece of work, as plain data. Neither it nor its answer refers to the window's `World`, so it
/// can be carried to wherever a platform does such work.
pub trait Job: Send + 'static {
    /// What its worker keeps from one job to the next.
    type State: Send + 'static;
    type Answer: Send + 'static;

    /// The replays, notes and lists of the player's that this job reads.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    fn wants(&self, _state: &Self::State) -> Vec<Wanted> {
        Vec::new()
    }

    /// This is called even if the job was cancelled while it waited, so that it can tidy up.
    fn run(self, state: &mut Self::State, progress: &Progress) -> Result<Self::Answer, Cancelled>;
}

/// The state of a worker that writes the player's files.
pub trait Lasting {
    /// Whether it holds anything that the disk has refused.
    fn is_behind(&self) -> bool;

    fn catch_up(&mut self);
}

/// Brings about a frame, even while the game is at rest.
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

/// A job that has been started. There is no way to wait for it: a frame can only ask.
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

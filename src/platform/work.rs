//! Background work. On a desktop each worker is a thread.

use std::{
    num::NonZero,
    panic,
    sync::{
        Arc, Mutex,
        mpsc::{
            Receiver, RecvTimeoutError, Sender, TryRecvError, {self},
        },
    },
    task::Poll,
    thread::{
        JoinHandle, {self},
    },
    time::Duration,
};

use bevy::prelude::*;

use super::{Cancelled, Progress};

const RETRY: Duration = Duration::from_secs(2);

/// A piece of work, as plain data. Neither it nor its answer refers to the window's `World`, so it
/// can be carried to wherever a platform does such work.
pub trait Job: Send + 'static {
    /// What its worker keeps from one job to the next.
    type State: Send + 'static;
    type Answer: Send + 'static;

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

/// Does jobs one at a time, in the order that they were given.
#[derive(Resource)]
pub struct Worker<S: Send + 'static> {
    queue: Option<Sender<Box<dyn FnOnce(&mut S) + Send>>>,
    thread: Option<JoinHandle<()>>,
}

impl<S: Send + 'static> Worker<S> {
    /// The program may end while this worker still has jobs.
    pub fn spawn(mut state: S) -> Self {
        let (queue, jobs) = mpsc::channel::<Box<dyn FnOnce(&mut S) + Send>>();
        spawn_worker(move || jobs.into_iter().for_each(|job| job(&mut state)));
        Self {
            queue: Some(queue),
            thread: None,
        }
    }

    /// While this worker is behind, it tries again every so often. The program doesn't end until it
    /// has done every job, and tried once more.
    pub fn spawn_lasting(mut state: S) -> Self
    where
        S: Lasting,
    {
        let (queue, jobs) = mpsc::channel::<Box<dyn FnOnce(&mut S) + Send>>();
        let thread = spawn_worker(move || {
            loop {
                match jobs.recv_timeout(if state.is_behind() {
                    RETRY
                } else {
                    Duration::MAX
                }) {
                    Ok(job) => job(&mut state),
                    Err(RecvTimeoutError::Timeout) => state.catch_up(),
                    Err(RecvTimeoutError::Disconnected) => return state.catch_up(),
                }
            }
        });
        Self {
            queue: Some(queue),
            thread: Some(thread),
        }
    }

    pub fn start<J: Job<State = S>>(&self, job: J, waker: Waker) -> Task<J::Answer> {
        let ((sender, answer), progress) = (mpsc::channel(), Arc::<Progress>::default());
        let task = Task {
            answer: Mutex::new(answer),
            progress: progress.clone(),
        };
        let run = move |state: &mut S| {
            sender.send(job.run(state, &progress)).ok();
            waker.wake();
        };
        self.queue.as_ref().map(|queue| queue.send(Box::new(run)));
        task
    }
}

impl<S: Send + 'static> Drop for Worker<S> {
    fn drop(&mut self) {
        self.queue = None;
        self.thread.take().map(JoinHandle::join);
    }
}

/// The name of every worker's thread.
pub const WORKER: &str = "worker";

fn spawn_worker(work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    thread::Builder::new()
        .name(WORKER.to_owned())
        .spawn(work)
        .expect("the system gives a thread")
}

/// A job that has been started. There is no way to wait for it: a frame can only ask.
pub struct Task<T> {
    answer: Mutex<Receiver<Result<T, Cancelled>>>,
    pub progress: Arc<Progress>,
}

impl<T> Task<T> {
    pub fn poll(&mut self) -> Poll<Result<T, Cancelled>> {
        match self.answer.get_mut().map(|answer| answer.try_recv()) {
            Ok(Ok(answer)) => Poll::Ready(answer),
            Ok(Err(TryRecvError::Empty)) => Poll::Pending,
            Ok(Err(TryRecvError::Disconnected)) | Err(_) => Poll::Ready(Err(Cancelled)),
        }
    }
}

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

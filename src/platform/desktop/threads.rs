//! Background work. On a desktop each worker is a thread.

use std::{
    num::NonZero,
    panic,
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::prelude::*;

use crate::platform::{Job, Lasting, PortableJob, Task, Waker, work::RETRY};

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

    /// Starts a worker that retries failed writes every so often. Before the program ends, it waits for this
    /// worker to finish its jobs and to retry once more.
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
        let (task, reply) = Task::new(waker);
        let run = move |state: &mut S| reply.send(job.run(state, &reply.progress));
        self.queue.as_ref().map(|queue| queue.send(Box::new(run)));
        task
    }

    /// A thread shares the program's memory, so such a job is like any other here.
    pub fn start_portable<J: PortableJob<State = S>>(
        &self,
        job: J,
        waker: Waker,
    ) -> Task<J::Answer> {
        self.start(job, waker)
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

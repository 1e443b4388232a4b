//! Runs slow work in the background, so that no frame has to wait for it.
//!
//! You start a job with a closure, `then`. When the job finishes, a later frame calls `then` with the
//! `World` and the job's answer. There are three ways to start one. [`start`] is for a job that keeps no
//! state. [`queue`] is for a job that shares a worker, such as saving. [`compute`] is for a long
//! calculation, which a browser runs in a Web Worker.

use std::{
    any::TypeId,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    task::Poll,
    time::Duration,
};

use bevy::prelude::*;

use super::{clock::FrameClock, request::Request, state::FrameStep};
use crate::platform::{Job, PortableJob, Progress, Task, Waker, Worker};

/// We tell the player about a wait only once it has lasted this long.
const NOTICEABLE_SECONDS: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.init_resource::<Unanswered>()
        .init_resource::<Awaited>()
        .add_systems(Update, collect.in_set(FrameStep::Listen));
}

/// A handle on a job that has been started, with which it can be cancelled.
#[derive(Clone, Default)]
pub struct Ticket {
    progress: Arc<Progress>,
    is_dropped: Arc<AtomicBool>,
}

impl Ticket {
    /// Stops the job as soon as it can be stopped. Whatever it answers is dropped.
    pub fn cancel(&self) {
        self.is_dropped.store(true, Relaxed);
        self.skip_if_waiting();
    }

    /// Records the share of the work that is done, and says whether the work is still wanted.
    pub fn report(&self, done: f64) -> bool {
        self.progress.report(done).is_ok()
    }

    /// Stops the job if it can still be stopped. Unlike with [`Self::cancel`], an answer that it gives
    /// anyway is still used.
    pub fn skip_if_waiting(&self) {
        self.progress.cancel();
    }
}

/// Holds one job's ticket, and cancels that job when a newer one replaces it.
#[derive(Default)]
pub struct LatestJob(Option<Ticket>);

impl LatestJob {
    pub fn replace(&mut self, ticket: Option<Ticket>) {
        std::mem::replace(&mut self.0, ticket).inspect(Ticket::cancel);
    }
}

/// The job that the player is waiting for, if any. Frames are still drawn during the wait, but new input
/// stays in its queue until the job ends, so that it is handled in order.
#[derive(Resource, Default)]
pub struct Awaited(Option<(Ticket, &'static str, Duration)>);

impl Awaited {
    pub fn is_waiting(&self) -> bool {
        self.0.is_some()
    }

    /// What to tell the player, once the wait is long enough to notice.
    pub fn notice(&self, clock: &FrameClock) -> Option<String> {
        let (ticket, what, since) = self.0.as_ref()?;
        (clock.since(*since) >= NOTICEABLE_SECONDS).then(|| {
            match ticket.progress.thousandths() / 10 {
                0 => what.to_string(),
                percent => format!("{what} {percent}%"),
            }
        })
    }

    pub fn cancel(&mut self) {
        self.0.take().inspect(|(ticket, ..)| ticket.cancel());
    }
}

struct StartedJob {
    ticket: Ticket,
    /// The type of the state that the job's worker holds. Tests use it to wait for some workers and not others.
    #[cfg_attr(not(test), expect(dead_code))]
    worker: TypeId,
    /// Checks for the answer. Once there is one, this returns the request that passes it to `then`.
    poll: Box<dyn FnMut() -> Poll<Option<Box<dyn Request>>> + Send + Sync>,
}

#[derive(Resource, Default)]
struct Unanswered(Vec<StartedJob>);

/// Starts a job that needs no state. The job gets a worker of its own, so no other job can delay it.
pub fn start<J: Job<State = ()>>(
    world: &mut World,
    job: J,
    then: impl FnOnce(&mut World, J::Answer) + Send + Sync + 'static,
) -> Ticket
where
    J::Answer: Sync,
{
    let task = Worker::spawn(()).start(job, world.resource::<Waker>().clone());
    track::<J>(world, task, then)
}

/// Gives a job to the worker that holds its state. The worker runs its jobs one at a time, in order.
pub fn queue<J: Job>(
    world: &mut World,
    job: J,
    then: impl FnOnce(&mut World, J::Answer) + Send + Sync + 'static,
) -> Ticket
where
    J::Answer: Sync,
{
    let task = world
        .resource::<Worker<J::State>>()
        .start(job, world.resource::<Waker>().clone());
    track::<J>(world, task, then)
}

/// Starts a long calculation. If a worker holds the job's state, the job joins that worker's queue.
pub fn compute<J: PortableJob>(
    world: &mut World,
    job: J,
    then: impl FnOnce(&mut World, J::Answer) + Send + Sync + 'static,
) -> Ticket
where
    J::Answer: Sync,
{
    let waker = world.resource::<Waker>().clone();
    let task = match world.get_resource::<Worker<J::State>>() {
        Some(worker) => worker.start_portable(job, waker),
        None => Worker::spawn(default()).start_portable(job, waker),
    };
    track::<J>(world, task, then)
}

/// Starts a long job that the player must wait for. `what` tells them what it is.
pub fn compute_awaited<J: PortableJob>(
    world: &mut World,
    what: &'static str,
    job: J,
    then: impl FnOnce(&mut World, J::Answer) + Send + Sync + 'static,
) where
    J::Answer: Sync,
{
    let ticket = compute(world, job, then);
    hold_input(world, ticket, what);
}

/// Holds the player's input back until this job is answered or cancelled.
pub fn hold_input(world: &mut World, ticket: Ticket, what: &'static str) {
    let now = world.resource::<FrameClock>().now();
    let mut awaited = world.resource_mut::<Awaited>();
    awaited.cancel();
    awaited.0 = Some((ticket, what, now));
}

/// Holds the player's input back through a series of jobs, until [`end_wait`].
pub fn begin_wait(world: &mut World, what: &'static str) -> Ticket {
    let ticket = Ticket::default();
    hold_input(world, ticket.clone(), what);
    ticket
}

/// Ends the wait for this ticket, so that input is handled again. Returns whether the player was still
/// waiting for it.
pub fn end_wait(world: &mut World, ticket: &Ticket) -> bool {
    let is_this =
        |(awaited, ..): &mut (Ticket, _, _)| Arc::ptr_eq(&awaited.progress, &ticket.progress);
    let was_waiting = world.resource_mut::<Awaited>().0.take_if(is_this).is_some();
    if was_waiting {
        world.resource_mut::<FrameClock>().keep_awake();
    }
    was_waiting
}

/// Starts a job that the player must wait for. `what` tells them what it is.
pub fn start_awaited<J: Job<State = ()>>(
    world: &mut World,
    what: &'static str,
    job: J,
    then: impl FnOnce(&mut World, J::Answer) + Send + Sync + 'static,
) where
    J::Answer: Sync,
{
    let ticket = start(world, job, then);
    hold_input(world, ticket, what);
}

fn track<J: Job>(
    world: &mut World,
    mut task: Task<J::Answer>,
    then: impl FnOnce(&mut World, J::Answer) + Send + Sync + 'static,
) -> Ticket
where
    J::Answer: Sync,
{
    let ticket = Ticket {
        progress: task.progress.clone(),
        is_dropped: default(),
    };
    let mut then = Some(then);
    let poll = move || {
        task.poll().map(|answer| {
            let answer = answer.ok()?;
            let then = then.take()?;
            Some((move |world: &mut World| then(world, answer)).boxed())
        })
    };
    world.resource_mut::<Unanswered>().0.push(StartedJob {
        ticket: ticket.clone(),
        worker: TypeId::of::<J::State>(),
        poll: Box::new(poll),
    });
    ticket
}

/// Passes the answer of each finished job to its `then` closure.
pub fn collect(world: &mut World) {
    let mut answered = Vec::new();
    world.resource_mut::<Unanswered>().0.retain_mut(|job| {
        let poll = (job.poll)().map(|then| answered.push((job.ticket.clone(), then)));
        poll.is_pending()
    });
    for (ticket, then) in answered {
        end_wait(world, &ticket);
        if let Some(then) = then.filter(|_| !ticket.is_dropped.load(Relaxed)) {
            then(world);
        }
    }
    // Keep drawing frames during a wait. Otherwise we couldn't show the player that the game is working.
    if world.resource::<Awaited>().is_waiting() {
        world.resource_mut::<FrameClock>().keep_awake();
    }
}

/// Whether any job is still unanswered, not counting the jobs of the workers whose states are `S` and `T`.
#[cfg(test)]
pub fn is_busy_besides<S: 'static, T: 'static>(world: &World) -> bool {
    world
        .resource::<Unanswered>()
        .0
        .iter()
        .any(|job| ![TypeId::of::<S>(), TypeId::of::<T>()].contains(&job.worker))
}

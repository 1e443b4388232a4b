//! Background work in a page. Only the page can reach its storage, so jobs for that, which are short,
//! are done between frames. Portable jobs go to Web Workers.

use std::{
    any::type_name,
    num::NonZero,
    rc::Rc,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::platform::{Cancelled, Job, JobRunner, Lasting, PortableJob, Task, Waker, work::RETRY};

#[wasm_bindgen]
extern "C" {
    fn setTimeout(then: JsValue, milliseconds: u32);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn runInTurn(state: Option<&str>, wants: JsValue, run: JsValue);
}

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    fn start(state: Option<&str>, name: &str, job: Vec<u8>, is_cancelled: JsValue, then: JsValue);
}

/// Does jobs one at a time, in the order that they were given.
#[derive(Resource)]
pub struct Worker<S: Send + 'static> {
    state: Arc<Mutex<S>>,
    after_job: fn(Arc<Mutex<S>>, Arc<()>),
    /// Each waiting retry holds a clone of this, so its reference count tells how many there are.
    retry: Arc<()>,
}

impl<S: Send + 'static> Worker<S> {
    pub fn spawn(state: S) -> Self {
        Self {
            state: Arc::new(Mutex::new(state)),
            after_job: |_, _| {},
            retry: default(),
        }
    }

    /// While this worker is behind, it tries again every so often.
    pub fn spawn_lasting(state: S) -> Self
    where
        S: Lasting,
    {
        Self {
            after_job: retry_later,
            ..Self::spawn(state)
        }
    }

    pub fn start<J: Job<State = S>>(&self, job: J, waker: Waker) -> Task<J::Answer> {
        let (task, reply) = Task::new(waker);
        let state = self.state.clone();
        let after_job = self.after_job;
        let retry = self.retry.clone();
        let job = Rc::new(job);
        let wants = {
            let job = job.clone();
            let state = state.clone();
            move || serde_json::to_string(&with(&state, |state| job.wants(state))).ok()
        };
        let run = move || {
            let job =
                Rc::into_inner(job).expect("the page asks what a job wants before it runs the job");
            let answer = with(&state, |state| job.run(state, &reply.progress));
            after_job(state, retry);
            reply.send(answer);
        };
        runInTurn(
            queue_name::<S>(),
            Closure::once_into_js(wants),
            Closure::once_into_js(run),
        );
        task
    }

    /// Jobs with the same state share a Web Worker, which has a state of its own. Any other has one to itself.
    pub fn start_portable<J: PortableJob<State = S>>(
        &self,
        job: J,
        waker: Waker,
    ) -> Task<J::Answer> {
        let (task, reply) = Task::new(waker);
        let Some((name, job)) = JobRunner::pack(&job) else {
            reply.send(Err(Cancelled));
            return task;
        };
        let progress = reply.progress.clone();
        let is_cancelled = Closure::<dyn Fn() -> bool>::new(move || progress.go_on().is_err());
        let then = Closure::once_into_js(move |answer: Option<Vec<u8>>| {
            reply.send(
                answer
                    .and_then(|answer| JobRunner::unpack::<J>(&answer))
                    .ok_or(Cancelled),
            );
        });
        start(
            queue_name::<S>(),
            name,
            job,
            is_cancelled.into_js_value(),
            then,
        );
        task
    }
}

/// Jobs with the same state keep their order. One with no state waits for no other.
fn queue_name<S>() -> Option<&'static str> {
    (size_of::<S>() > 0).then(type_name::<S>)
}

fn with<S, T>(state: &Mutex<S>, work: impl FnOnce(&mut S) -> T) -> T {
    work(&mut state.lock().expect("a panic ends the program"))
}

fn retry_later<S: Lasting + 'static>(state: Arc<Mutex<S>>, retry: Arc<()>) {
    // The worker holds one reference, and this call holds another.
    let is_only_retry = Arc::strong_count(&retry) <= 2;
    if is_only_retry && with(&state, |state| state.is_behind()) {
        let again = move || {
            with(&state, S::catch_up);
            retry_later(state, retry);
        };
        setTimeout(Closure::once_into_js(again), RETRY.as_millis() as u32);
    }
}

/// A Web Worker has one core.
pub fn on_cores<T>(_: NonZero<usize>, work: impl Fn() -> T) -> Vec<T> {
    vec![work()]
}

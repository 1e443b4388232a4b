//! Jobs that can be sent as bytes to another copy of the program.
//!
//! A web page does its long work in this way, in Web Workers. Real threads would need HTTP headers that many
//! hosts can't send.

use std::any::{Any, type_name};

use bevy::{platform::collections::HashMap, utils::TypeIdMap};
use serde::{Serialize, de::DeserializeOwned};

use super::{Job, Progress};

/// A job that touches no file, and that can be written as bytes, as can its answer.
pub trait PortableJob:
    Job<State: Default, Answer: Serialize + DeserializeOwned> + Serialize + DeserializeOwned
{
}

impl<J> PortableJob for J where
    J: Job<State: Default, Answer: Serialize + DeserializeOwned> + Serialize + DeserializeOwned
{
}

type WorkerStates = TypeIdMap<Box<dyn Any>>;

/// Runs the jobs that arrive in a Web Worker. The sender is the same build of the program, so a job's type
/// name is enough to identify it.
#[derive(Default)]
pub struct JobRunner {
    known: HashMap<&'static str, fn(&mut WorkerStates, &[u8]) -> Option<Vec<u8>>>,
    states: WorkerStates,
}

#[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
impl JobRunner {
    pub fn with<J: PortableJob>(mut self) -> Self {
        self.known.insert(type_name::<J>(), |states, job| {
            let state = states
                .entry(std::any::TypeId::of::<J::State>())
                .or_insert_with(|| Box::<J::State>::default());
            let job: J = postcard::from_bytes(job).ok()?;
            let answer = job.run(state.downcast_mut()?, &Progress::default()).ok()?;
            postcard::to_allocvec(&answer).ok()
        });
        self
    }

    /// The name and the bytes that [`Self::run`] takes.
    pub fn pack<J: PortableJob>(job: &J) -> Option<(&'static str, Vec<u8>)> {
        Some((type_name::<J>(), postcard::to_allocvec(job).ok()?))
    }

    pub fn run(&mut self, name: &str, job: &[u8]) -> Option<Vec<u8>> {
        let run = self
            .known
            .get(name)
            .unwrap_or_else(|| panic!("{name} is not listed"));
        run(&mut self.states, job)
    }

    pub fn unpack<J: PortableJob>(answer: &[u8]) -> Option<J::Answer> {
        postcard::from_bytes(answer).ok()
    }
}

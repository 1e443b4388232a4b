//! Wakes a resting game when a gamepad is used.
//!
//! Bevy reads gamepads only during a frame, and a resting game draws no frames. So a thread of our own
//! waits for the pads' events, and wakes the event loop for each.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use crate::platform::Waker;

const SECOND_LOOK: Duration = Duration::from_millis(30);
/// No device reports this often.
const INSTANT: Duration = Duration::from_micros(100);
const MOST_INSTANT_ANSWERS: u32 = 1000;

pub fn plugin(app: &mut App) {
    wake_on_gamepad(app.world().resource::<Waker>().clone());
}

fn wake_on_gamepad(waker: Waker) {
    thread::spawn(move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new()
            .with_force_feedback(false)
            .build()
        else {
            return;
        };
        follow_pads(
            |wait| pads.next_event_blocking(wait).is_some(),
            || waker.wake(),
        );
    });
}

/// Calls `wake` for each gamepad event. `has_event` waits for the next event, for at most the time that it
/// is given.
///
/// If the system's thread for gamepads has ended, `has_event` returns false at once, for ever. It also
/// returns false for an event that it ignores. So we stop only after many instant answers in a row.
fn follow_pads(mut has_event: impl FnMut(Option<Duration>) -> bool, wake: impl Fn()) {
    let mut instant_answers = 0;
    while instant_answers < MOST_INSTANT_ANSWERS {
        // Bevy reads the pads for itself, and on Windows may not have the event yet. So it is woken once
        // more when the events stop.
        let asked = Instant::now();
        let mut wait = None;
        while has_event(wait) {
            wake();
            wait = Some(SECOND_LOOK);
        }
        if wait.is_some() {
            wake();
        }
        let was_instant = wait.is_none() && asked.elapsed() < INSTANT;
        instant_answers = if was_instant { instant_answers + 1 } else { 0 };
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn the_watch_on_pads_ends_when_their_thread_has() {
        let (sender, events) = std::sync::mpsc::channel();
        sender.send(()).unwrap();
        drop(sender);
        let wakes = Cell::new(0);
        follow_pads(|_| events.recv().is_ok(), || wakes.set(wakes.get() + 1));
        assert_eq!(wakes.get(), 2);
    }
}

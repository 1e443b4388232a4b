//! Wakes a resting game when a screen reader asks for something.
//!
//! Bevy queues a screen reader's requests without waking the event loop, and it offers no callback.
//! So a thread of our own checks the queue a few times a second, once a reader has connected.

use std::{thread, time::Duration};

use bevy::{
    a11y::AccessibilityRequested, prelude::*, window::WindowCreated,
    winit::accessibility::WinitActionRequestHandlers,
};

use crate::platform::Waker;

const POLL: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        wake_on_screen_reader.run_if(on_message::<WindowCreated>),
    );
}

fn wake_on_screen_reader(
    handlers: Res<WinitActionRequestHandlers>,
    listening: Res<AccessibilityRequested>,
    waker: Res<Waker>,
) {
    let queues: Vec<_> = handlers.values().cloned().collect();
    let listening = listening.clone();
    let waker = waker.clone();
    thread::spawn(move || {
        while !listening.get() {
            thread::sleep(POLL);
        }
        waker.wake();
        loop {
            thread::sleep(POLL);
            if queues
                .iter()
                .any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()))
            {
                waker.wake();
            }
        }
    });
}

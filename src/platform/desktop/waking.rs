//! Wakes a resting game for the devices that don't do so themselves.

use std::{thread, time::Duration};

use bevy::{
    a11y::AccessibilityRequested, prelude::*, window::WindowCreated,
    winit::accessibility::WinitActionRequestHandlers,
};

use crate::platform::Waker;

const POLL: Duration = Duration::from_millis(200);

const SECOND_LOOK: Duration = Duration::from_millis(30);

pub fn plugin(app: &mut App) {
    wake_on_gamepad(app.world().resource::<Waker>().clone());
    app.add_systems(
        Update,
        wake_on_screen_reader.run_if(on_message::<WindowCreated>),
    );
}

fn wake_on_gamepad(waker: Waker) {
    thread::spawn(move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new()
            .with_force_feedback(false)
            .build()
        else {
            return;
        };
        loop {
            // Bevy reads the pads for itself, and on Windows may not have the event yet. So it is woken once
            // more when the events stop.
            let mut wait = None;
            while pads.next_event_blocking(wait).is_some() {
                waker.wake();
                wait = Some(SECOND_LOOK);
            }
            if wait.is_some() {
                waker.wake();
            }
        }
    });
}

/// Bevy queues a screen reader's requests without waking the event loop, and offers no callback.
fn wake_on_screen_reader(
    handlers: Res<WinitActionRequestHandlers>,
    listening: Res<AccessibilityRequested>,
    waker: Res<Waker>,
) {
    let queues: Vec<_> = handlers.values().cloned().collect();
    let (listening, waker) = (listening.clone(), waker.clone());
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

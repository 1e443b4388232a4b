//! Lets a screen reader press the panels' buttons. bevy_egui only lets it read them.

use std::{thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, AccessibilitySystems, ActionRequest},
    prelude::*,
    window::{RequestRedraw, WindowCreated},
    winit::{EventLoopProxyWrapper, WinitUserEvent, accessibility::WinitActionRequestHandlers},
};
use bevy_egui::{EguiInput, egui};

const POLL: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, wake_on_request.run_if(on_message::<WindowCreated>))
        .add_systems(
            PostUpdate,
            pass_on_requests.after(AccessibilitySystems::Update),
        );
}

fn pass_on_requests(
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        input
            .events
            .push(egui::Event::AccessKitActionRequest(request.0.clone()));
        redraw.write(RequestRedraw);
    }
}

/// Bevy queues a screen reader's requests without waking the event loop, and offers no callback.
fn wake_on_request(
    handlers: Res<WinitActionRequestHandlers>,
    listening: Res<AccessibilityRequested>,
    event_loop: Res<EventLoopProxyWrapper>,
) {
    let queues: Vec<_> = handlers.values().cloned().collect();
    let (listening, event_loop) = (listening.clone(), (**event_loop).clone());
    thread::spawn(move || {
        while !listening.get() {
            thread::sleep(POLL);
        }
        while event_loop.send_event(WinitUserEvent::WakeUp).is_ok() {
            thread::sleep(POLL);
            while !queues
                .iter()
                .any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()))
            {
                thread::sleep(POLL);
            }
        }
    });
}

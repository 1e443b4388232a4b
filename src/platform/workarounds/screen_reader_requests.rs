//! Lets a screen reader press the panels' buttons.
//!
//! bevy_egui tells a screen reader what the panels hold, but it doesn't pass the reader's requests
//! back to egui. So we pass them on.

use bevy::{
    a11y::{AccessibilitySystems, ActionRequest},
    prelude::*,
    window::RequestRedraw,
};
use bevy_egui::{EguiInput, egui};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        pass_screen_reader_requests.after(AccessibilitySystems::Update),
    );
}

fn pass_screen_reader_requests(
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

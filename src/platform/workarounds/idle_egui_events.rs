//! Stops bevy_egui from keeping a resting game awake.
//!
//! bevy_egui reports the modifier keys to egui in every frame, and egui answers any event by asking
//! for another frame. So we drop each report that is the same as the one before.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        drop_idle_events.after(EguiPreUpdateSet::ProcessInput),
    );
}

fn drop_idle_events(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, now) != now,
        _ => true,
    });
}

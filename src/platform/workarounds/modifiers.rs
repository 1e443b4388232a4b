//! Reports which modifier keys were held at each press, as the system sees them.
//!
//! Bevy drops winit's report of the modifiers, and works them out from key presses instead. That goes
//! wrong in two cases. Sticky Keys releases a modifier while it still applies, and Windows sends only one
//! release when both Shift keys were held.

use bevy::{prelude::*, winit::RawWinitWindowEvent};
use winit::event::WindowEvent;
pub use winit::keyboard::ModifiersState;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pass_on);
}

/// There is one of these for each press of a key or a mouse button, in the same order.
#[derive(Message, Clone, Copy)]
pub struct HeldAtPress(pub ModifiersState);

fn pass_on(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut presses: MessageWriter<HeldAtPress>,
    mut held: Local<ModifiersState>,
) {
    for event in events.read() {
        match &event.event {
            WindowEvent::ModifiersChanged(modifiers) => *held = modifiers.state(),
            WindowEvent::KeyboardInput {
                event: winit::event::KeyEvent { state, .. },
                is_synthetic: false,
                ..
            }
            | WindowEvent::MouseInput { state, .. }
                if state.is_pressed() =>
            {
                presses.write(HeldAtPress(*held));
            }
            _ => {}
        }
    }
}

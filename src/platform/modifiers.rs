//! Passes on the system's own word on the modifier keys, which Bevy leaves out.
//!
//! Guessing from presses goes wrong: Sticky Keys releases a modifier before it stops applying, and
//! Windows sends one release for two Shifts.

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

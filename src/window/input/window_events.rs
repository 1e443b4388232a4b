//! Reads keys and the pointer from the window's one stream of events, so that they keep their order.

use bevy::{
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    platform::collections::HashSet,
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{
    EguiZoomFactor,
    egui::{self, Modifiers, PointerButton},
};

use super::{
    keyboard,
    queue::{Input, Inputs, Source},
    touch::Fingers,
};
use crate::{
    platform::{
        System,
        workarounds::modifiers::{HeldAtPress, ModifiersState},
    },
    window::clock::FrameClock,
};

/// If a click comes this soon after the window regains the focus, we assume that the click gave it the focus.
const FOCUSING_SECONDS: f32 = 0.15;

/// What we remember about the keyboard, the pointer and the window's focus from one event to the next.
#[derive(Default)]
pub struct DeviceState {
    held: HashSet<KeyCode>,
    pointer: egui::Pos2,
    fingers: Fingers,
    /// The modifiers as of the last press.
    modifiers: Modifiers,
    is_unfocused: bool,
    refocused: Option<std::time::Duration>,
}

pub fn listen(
    mut events: MessageReader<WindowEvent>,
    mut modifiers: MessageReader<HeldAtPress>,
    mut inputs: ResMut<Inputs>,
    mut state: Local<DeviceState>,
    window: Single<&Window>,
    zoom: Single<&EguiZoomFactor>,
    clock: Res<FrameClock>,
) {
    let mut modifiers = modifiers.read();
    let mut next_modifiers = || {
        modifiers
            .next()
            .map_or_else(ModifiersState::empty, |held| held.0)
    };
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => {
                state.held.insert(key.key_code);
                inputs
                    .extend(keyboard::press(key, next_modifiers(), System::THIS).map(Input::Press));
            }
            WindowEvent::KeyboardInput(key) => {
                state.held.remove(&key.key_code);
                inputs.push_back(Input::Release(Source::Key(key.key_code)));
            }
            WindowEvent::WindowFocused(change) => {
                state.refocused = (change.focused && state.is_unfocused).then(|| clock.now());
                state.is_unfocused = !change.focused;
                // Release every key when the focus is lost, because the real releases will go to another
                // window. Bevy does this too, but not if the focus comes back within the same frame.
                inputs.extend(
                    state
                        .held
                        .drain()
                        .filter(|_| !change.focused)
                        .map(|key| Input::Release(Source::Key(key))),
                );
            }
            WindowEvent::CursorMoved(moved) => {
                state.pointer = egui::pos2(moved.position.x, moved.position.y) / zoom.zoom_factor;
                inputs.push_back(Input::Pointer(egui::Event::PointerMoved(state.pointer)));
            }
            WindowEvent::CursorLeft(_) => {
                inputs.push_back(Input::Pointer(egui::Event::PointerGone))
            }
            WindowEvent::MouseButtonInput(input) => {
                let pressed = input.state.is_pressed();
                if pressed {
                    state.modifiers = keyboard::for_egui(next_modifiers(), System::THIS);
                    let is_focusing = state
                        .refocused
                        .take()
                        .is_some_and(|then| clock.since(then) < FOCUSING_SECONDS);
                    inputs.push_back(Input::ClickBegins {
                        is_focusing,
                        is_tap: false,
                    });
                }
                let click = |button| egui::Event::PointerButton {
                    pos: state.pointer,
                    button,
                    pressed,
                    modifiers: state.modifiers,
                };
                inputs.extend(button(input.button).map(click).map(Input::Pointer));
            }
            WindowEvent::MouseWheel(wheel) => {
                // A touchpad reports pixels, and egui wants points.
                let (unit, scale) = match wheel.unit {
                    MouseScrollUnit::Line => (egui::MouseWheelUnit::Line, 1.0),
                    MouseScrollUnit::Pixel => (
                        egui::MouseWheelUnit::Point,
                        window.scale_factor() * zoom.zoom_factor,
                    ),
                };
                let delta = egui::vec2(wheel.x, wheel.y) / scale;
                inputs.push_back(Input::Pointer(egui::Event::MouseWheel {
                    unit,
                    delta,
                    modifiers: Modifiers::NONE,
                    phase: egui::TouchPhase::Move,
                }));
            }
            WindowEvent::TouchInput(touch) => {
                let at = egui::pos2(touch.position.x, touch.position.y) / zoom.zoom_factor;
                if touch.phase == TouchPhase::Ended {
                    inputs.push_back(Input::ClickBegins {
                        is_focusing: false,
                        is_tap: true,
                    });
                }
                inputs.extend(
                    state
                        .fingers
                        .follow(touch.id, touch.phase, at)
                        .into_iter()
                        .map(Input::Pointer),
                );
            }
            WindowEvent::PinchGesture(pinch) => {
                inputs.push_back(Input::Pointer(egui::Event::Zoom(pinch.0.exp())))
            }
            _ => {}
        }
    }
}

fn button(button: MouseButton) -> Option<PointerButton> {
    match button {
        MouseButton::Left => Some(PointerButton::Primary),
        MouseButton::Right => Some(PointerButton::Secondary),
        MouseButton::Middle => Some(PointerButton::Middle),
        _ => None,
    }
}

//! Keys and pad buttons, taken one at a time and in order. Each goes to the game or to the panels,
//! never both.

mod autopilot;
mod gamepad;
mod keyboard;
mod meaning;

use std::collections::VecDeque;

pub use autopilot::Autopilot;
use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui;
pub use gamepad::{Aim, wake_on_gamepad};
use meaning::Meaning;

use super::{
    FrameStep,
    intent::{
        Dialog, Intent, Intents, {self},
    },
    session::Menu,
    settings::{KeyName, Settings, Shortcut},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Inputs>()
        .init_resource::<PanelInput>()
        .init_resource::<Autopilot>()
        .init_resource::<Aim>()
        .add_systems(
            Update,
            (keyboard::listen, gamepad::listen)
                .chain()
                .in_set(FrameStep::Listen),
        )
        .add_systems(
            Update,
            (act, autopilot::drive).chain().in_set(FrameStep::Act),
        );
}

/// A physical key or button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Key(KeyCode),
    Pad(GamepadButton),
    Stick,
}

struct Press {
    source: Source,
    /// A keyboard key's name.
    name: Option<KeyName>,
    /// What a pad button does. A key's action depends on the bindings when its turn comes.
    shortcut: Option<Shortcut>,
    /// What it is to the panels: a key, and any text that it types.
    key: Option<(egui::Key, egui::Modifiers)>,
    text: Option<String>,
    /// Sent by the system because the key is being held.
    repeat: bool,
}

enum Input {
    Press(Press),
    Release(Source),
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Inputs(VecDeque<Input>);

/// What passes between the input and the panels.
#[derive(Resource, Default)]
pub struct PanelInput {
    /// For the panels' next pass.
    pub events: Vec<egui::Event>,
    /// As of the panels' last pass.
    pub focus: Focus,
    /// Asks the cheat panel to focus its text field.
    pub wants_square: bool,
    pub rebinding: Rebinding,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Focus {
    #[default]
    Nothing,
    Widget,
    TextField,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Rebinding {
    #[default]
    Idle,
    /// The next key is for this action.
    Waiting(Shortcut),
    Refused(String),
}

fn act(world: &mut World) {
    for intent in std::mem::take(&mut **world.resource_mut::<Intents>()) {
        intent::perform(world, intent);
    }
    while let Some(input) = world.resource_mut::<Inputs>().pop_front() {
        match input {
            Input::Release(source) => world.resource_mut::<Autopilot>().release(source),
            Input::Press(press) => {
                let before = panels_shown(world);
                let for_panels = obey(world, press);
                // Where the next key goes may depend on what the panels make of this one.
                if for_panels || panels_shown(world) != before {
                    world.write_message(RequestRedraw);
                    return;
                }
            }
        }
    }
}

fn panels_shown(world: &World) -> (Dialog, bool, bool) {
    let playing = world.contains_resource::<super::snapshot::BoardSnapshot>();
    (
        *world.resource(),
        world.resource::<Menu>().is_cheat(),
        playing,
    )
}

/// Does what a press means, and says whether the panels have yet to see it.
fn obey(world: &mut World, press: Press) -> bool {
    match meaning::of(&press, world) {
        Meaning::Nothing => return false,
        Meaning::Intent(intent) => {
            let steered = if let Intent::Steer(direction) = intent {
                Some(direction)
            } else {
                None
            };
            intent::perform(world, intent);
            if let Some(direction) = steered {
                autopilot::hold(world, press.source, direction);
            }
            return false;
        }
        Meaning::Panels(key) => {
            let strokes = key.into_iter().flat_map(|(key, modifiers)| {
                [true, false].map(|pressed| egui::Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                })
            });
            let mut panels = world.resource_mut::<PanelInput>();
            panels
                .events
                .extend(press.text.map(egui::Event::Text).into_iter().chain(strokes));
        }
        Meaning::TypeSquare => world.resource_mut::<PanelInput>().wants_square = true,
        Meaning::Bind(binding) => {
            let bound = binding.map_or(Ok(()), |(shortcut, key)| {
                world.resource_mut::<Settings>().keys.bind(shortcut, key)
            });
            world.resource_mut::<PanelInput>().rebinding =
                bound.map_or_else(Rebinding::Refused, |()| Rebinding::Idle);
        }
    }
    true
}

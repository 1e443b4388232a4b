//! The queue that holds the input from every device, in the order that it arrived.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::{
    engine::Direction,
    window::settings::{Bindings, KeyName, Shortcut},
};

/// A physical key or button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Key(KeyCode),
    Pad(GamepadButton),
    Stick,
    /// A web page sent the press. It is either a key that the page forwarded, or the browser's Back button,
    /// which we treat as Escape.
    Page,
}

/// One press of a key or a gamepad button, or one tilt of a stick.
pub struct Press {
    pub source: Source,
    /// The name of the key, if the press came from a keyboard.
    pub name: Option<KeyName>,
    /// The name of the US keyboard's key in the same place. It stands in for a symbol that this layout lacks.
    pub place: Option<KeyName>,
    /// The shortcut that the press is bound to. For a key, we look this up only when the press is handled.
    pub shortcut: Option<Shortcut>,
    /// The key that egui sees if the press goes to the panels.
    pub key: Option<(egui::Key, egui::Modifiers)>,
    /// The text that it types.
    pub text: Option<String>,
    /// Whether the system sent it because the key is being held.
    pub repeat: bool,
}

impl Press {
    /// Makes a press that has no key name, such as that of a gamepad button.
    pub fn of(
        source: Source,
        shortcut: Option<Shortcut>,
        key: Option<(egui::Key, egui::Modifiers)>,
    ) -> Self {
        Self {
            source,
            name: None,
            place: None,
            shortcut,
            key,
            text: None,
            repeat: false,
        }
    }

    pub fn bound_to(&self, bindings: &Bindings) -> Option<Shortcut> {
        let mut names = self.name.iter().chain(&self.place);
        self.shortcut
            .or_else(|| names.find_map(|name| bindings.shortcut(name)))
    }

    pub fn letter(&self) -> Option<char> {
        self.name.as_ref()?.letter()
    }

    pub fn is(&self, key: egui::Key) -> bool {
        self.key.is_some_and(|(pressed, _)| pressed == key)
    }

    /// The direction that the press steers in. The digits always steer, laid out as on a number pad.
    pub fn direction(&self) -> Option<Direction> {
        match self.shortcut {
            Some(Shortcut::Steer(direction)) => Some(direction),
            _ => Some(Direction::ALL["789456123".find(self.letter()?)?]),
        }
    }
}

/// One entry in the input queue: a press, a release or something that the pointer did.
pub enum Input {
    Press(Press),
    Release(Source),
    /// An event from the pointer or from a page's element. egui gets all of these, even clicks on the board.
    Pointer(egui::Event),
    /// Announces that the next input is a click. `is_focusing` says whether that click gave the window the
    /// focus.
    ClickBegins {
        is_focusing: bool,
        /// Whether the click is a tap of a finger.
        is_tap: bool,
    },
}

/// The queue of input that hasn't been handled yet, with the oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Inputs(VecDeque<Input>);

/// Triggered when the release of a key or a button is handled.
#[derive(Event)]
pub struct Released(pub Source);

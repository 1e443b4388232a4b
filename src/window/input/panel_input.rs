//! The state that the input systems share with egui's panels.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::window::settings::Shortcut;

/// The events that are waiting for egui, and what the input systems need to know about the panels.
#[derive(Resource, Default)]
pub struct PanelInput {
    /// The events for the panels' next pass.
    pub events: Vec<egui::Event>,
    /// What had the keyboard focus after the panels were last drawn.
    pub focus: Focus,
    /// Whether the panels must be drawn again before the next key is handled. A request may set this.
    pub needs_pass: bool,
    pub rebinding: Rebinding,
    /// Whether the latest click is the one that gave the window the focus. The board ignores it.
    pub is_focusing_click: bool,
    /// Whether the latest click was a tap of a finger.
    pub is_tap: bool,
    is_using_touch: bool,
}

/// What kind of widget has egui's keyboard focus, if any.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Focus {
    #[default]
    Nothing,
    Widget,
    TextField,
    /// A drop-down is open.
    Popup,
}

/// How far the player has got in binding a key to a shortcut in the settings dialog.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Rebinding {
    #[default]
    Idle,
    /// The next key that is pressed will be bound to this shortcut.
    Waiting(Shortcut),
    /// This shortcut can't have the key, for this reason.
    Refused(Shortcut, String),
    /// `taker` has been given the only key that `loser` had.
    Taken { taker: Shortcut, loser: Shortcut },
}

impl PanelInput {
    /// Whether the player is using a finger. This is true from a tap until a letter key is pressed.
    ///
    /// Only `ui/layout.rs` may call this. All other code reads the `Layout` resource instead.
    pub fn is_using_touch(&self) -> bool {
        self.is_using_touch
    }

    pub fn switch_to_touch(&mut self) {
        self.is_using_touch = true;
    }

    pub fn switch_to_keys(&mut self) {
        self.is_tap = false;
        self.is_using_touch = false;
    }
}

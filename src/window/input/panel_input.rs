//! The state that the input systems share with egui's panels.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::window::settings::Shortcut;

#[derive(Resource, Default)]
pub struct PanelInput {
    /// The events for the panels' next pass.
    pub events: Vec<egui::Event>,
    /// What had the focus after their last pass.
    pub focus: Focus,
    /// A request sets this if the panels must be drawn before the next key means anything.
    pub needs_pass: bool,
    pub rebinding: Rebinding,
    /// Whether the latest click is the one that gave the window the focus. The board ignores it.
    pub is_focusing_click: bool,
    /// Whether the latest click was a tap of a finger.
    pub is_tap: bool,
    is_using_touch: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Focus {
    #[default]
    Nothing,
    Widget,
    TextField,
    /// A drop-down is open.
    Popup,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Rebinding {
    #[default]
    Idle,
    /// The next key is for this shortcut.
    Waiting(Shortcut),
    /// This shortcut can't have the key, for this reason.
    Refused(Shortcut, String),
    /// `taker` has been given the only key that `loser` had.
    Taken { taker: Shortcut, loser: Shortcut },
}

impl PanelInput {
    /// Whether the player is using a finger. This is true from a tap until a letter key is pressed.
    ///
    /// Only `ui/layout.rs` may ask. Everything else reads the `Layout`.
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

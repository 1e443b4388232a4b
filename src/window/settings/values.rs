//! What the player can set.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::bindings::Bindings;

/// The player's preferences, which are saved in `settings.toml`.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The volume of everything, in percent.
    pub volume: u16,
    /// The music's share of that volume, in percent.
    pub music_volume: u16,
    pub muted: bool,
    /// The size of the panels, in percent.
    pub interface_size: u16,
    pub reduced_motion: bool,
    /// The speed of animation, in percent.
    pub animation_speed: u16,
    pub fullscreen: bool,
    /// Whether to show the win meter, and the chances of danger on the board.
    pub show_odds: bool,
    /// Whether a step onto certain death takes a second press.
    pub confirm_deadly: bool,
    /// Whether the menu panel shows the move buttons, and the tools that are seldom needed.
    pub all_buttons: bool,
    pub look: Style,
    /// The name that friends see on the player's challenges.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_deserializing)]
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 70,
            music_volume: 80,
            muted: false,
            interface_size: 100,
            reduced_motion: false,
            fullscreen: false,
            animation_speed: 100,
            show_odds: true,
            confirm_deadly: true,
            all_buttons: false,
            look: Style::Painted,
            name: String::new(),
            keys: default(),
        }
    }
}

impl Settings {
    pub const VOLUMES: RangeInclusive<u16> = 0..=100;
    pub const INTERFACE_SIZES: RangeInclusive<u16> = 70..=200;
    pub const ANIMATION_SPEEDS: RangeInclusive<u16> = 50..=300;

    /// How loudly to play sounds, from 0 to 1.
    pub fn loudness(&self) -> f32 {
        if self.muted {
            0.0
        } else {
            gain_of(self.volume)
        }
    }

    pub fn music_loudness(&self) -> f32 {
        self.loudness() * gain_of(self.music_volume)
    }

    pub fn animates(&self) -> bool {
        !self.reduced_motion && self.look != Style::Classic
    }
}

/// We square a volume setting, so that its steps sound even.
fn gain_of(volume: u16) -> f32 {
    (f32::from(volume) / 100.0).powi(2)
}

/// The visual style in which the board and the panels are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    Painted,
    HighContrast,
    /// Shows the board as text characters, as the original games did.
    Classic,
}

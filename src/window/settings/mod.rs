//! The player's settings, kept between starts.

mod bindings;
mod file;

use std::ops::RangeInclusive;

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};
pub use bindings::{Bindings, KeyName, Shortcut};
pub use file::SettingsFile;
use serde::{Deserialize, Serialize};

use super::FrameStep;

pub fn plugin(app: &mut App) {
    let (settings, notice) = app.world_mut().resource_mut::<SettingsFile>().load();
    app.insert_resource(settings)
        .insert_resource(Notice(notice))
        .add_systems(Update, (save, follow_fullscreen).in_set(FrameStep::React));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// In percent.
    pub volume: u16,
    pub muted: bool,
    /// In percent.
    pub interface_size: u16,
    pub reduced_motion: bool,
    pub fullscreen: bool,
    /// The win meter, and danger on the board.
    pub show_odds: bool,
    pub look: Style,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 70,
            muted: false,
            interface_size: 100,
            reduced_motion: false,
            fullscreen: false,
            show_odds: true,
            look: Style::Painted,
            keys: default(),
        }
    }
}

impl Settings {
    pub const VOLUMES: RangeInclusive<u16> = 0..=100;
    pub const INTERFACE_SIZES: RangeInclusive<u16> = 70..=200;

    /// Squared, so that the steps sound even.
    pub fn loudness(&self) -> f32 {
        if self.muted {
            0.0
        } else {
            (f32::from(self.volume) / 100.0).powi(2)
        }
    }

    pub fn animates(&self) -> bool {
        !self.reduced_motion && self.look != Style::Classic
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    Painted,
    HighContrast,
    /// The characters of the original games.
    Classic,
}

/// Something that went wrong with a file, shown until the player dismisses it.
#[derive(Resource, Default)]
pub struct Notice(pub Option<String>);

fn save(settings: Res<Settings>, mut file: ResMut<SettingsFile>, mut notice: ResMut<Notice>) {
    if let Err(problem) = file.save(&settings) {
        notice.0 = Some(problem);
    }
}

fn follow_fullscreen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let mode = match settings.fullscreen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

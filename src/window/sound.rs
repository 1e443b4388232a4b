//! Plays the sound of each cue.
//!
//! This uses rodio directly. Bevy's audio plugin keeps the device open and mixes silence for ever,
//! which would be most of what a resting game costs.

use std::{
    io::Cursor,
    sync::mpsc::{
        Receiver, Sender, {self},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use rodio::{Decoder, DeviceSinkBuilder, Source};

use super::{FrameStep, intent::Dialog, session::Cue, settings::Settings};

static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

/// The device is let go this long after the last sound began. No sound is longer.
pub const KEPT_OPEN: Duration = Duration::from_secs(4);
/// A device that has just been opened may swallow this much.
const WARM_UP: Duration = Duration::from_millis(50);
/// With no device, play is silent for this long before another is looked for.
const RETRY: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_cues.in_set(FrameStep::React));
}

#[derive(Debug, PartialEq)]
pub enum Sound {
    Play { name: &'static str, loudness: f32 },
    Hush,
}

#[derive(Resource)]
pub struct Speaker(pub Sender<Sound>);

impl Speaker {
    /// Opening a device can be slow, so it is done on a thread of its own.
    pub fn on_default_device() -> Self {
        let (sender, sounds) = mpsc::channel();
        thread::spawn(move || serve(&sounds));
        Self(sender)
    }
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    speaker: Res<Speaker>,
    settings: Res<Settings>,
    dialog: Res<Dialog>,
) {
    let mut names: Vec<_> = cues
        .read()
        .filter_map(|Cue(feedback, _)| feedback.sound)
        .collect();
    // Also a sample of a new volume.
    if !settings.is_added() && (settings.is_changed() || dialog.is_changed()) {
        names.push("click");
    }
    // Copies of a sound that start together only make it louder.
    names.sort_unstable();
    names.dedup();

    let loudness = settings.loudness();
    for name in names {
        let sound = if loudness > 0.0 {
            Sound::Play { name, loudness }
        } else {
            Sound::Hush
        };
        speaker.0.send(sound).ok();
    }
}

fn serve(sounds: &Receiver<Sound>) {
    let mut next_try = Instant::now();
    for first in sounds {
        if first == Sound::Hush || Instant::now() < next_try {
            continue;
        }
        let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else {
            next_try = Instant::now() + RETRY;
            continue;
        };
        device.log_on_drop(false);
        thread::sleep(WARM_UP);
        let mut next = Some(first);
        while let Some(Sound::Play { name, loudness }) = next {
            device.mixer().add(decode(name).amplify(loudness));
            next = sounds.recv_timeout(KEPT_OPEN).ok();
        }
    }
}

/// The files are compiled in, and a test decodes every sound that a game names.
pub fn decode(name: &str) -> impl Source + use<> {
    let file = SOUNDS.get_file(format!("{name}.wav"));
    let sound = file.and_then(|file| Decoder::new(Cursor::new(file.contents())).ok());
    sound.unwrap_or_else(|| panic!("no sound {name}"))
}

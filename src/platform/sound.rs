//! Sound output.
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
use rodio::{Decoder, DeviceSinkBuilder, Source};

/// The device is let go this long after the last sound began. No sound is longer.
pub const KEPT_OPEN: Duration = Duration::from_secs(4);

/// A device that has just been opened may swallow this much.
const WARM_UP: Duration = Duration::from_millis(50);

/// With no device, play is silent for this long before another is looked for.
const RETRY: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq)]
pub enum Sound {
    Play {
        name: &'static str,
        wav: &'static [u8],
        loudness: f32,
    },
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
        while let Some(Sound::Play { wav, loudness, .. }) = next {
            device.mixer().add(decode(wav).amplify(loudness));
            next = sounds.recv_timeout(KEPT_OPEN).ok();
        }
    }
}

/// The files are compiled in, and a test decodes every one.
fn decode(wav: &'static [u8]) -> impl Source {
    Decoder::new(Cursor::new(wav)).expect("a built-in sound is a WAV file")
}

/// A sound's length, and the size of its largest sample.
#[cfg(test)]
pub fn measure(wav: &'static [u8]) -> (Duration, f32) {
    (
        decode(wav).total_duration().unwrap(),
        decode(wav).map(f32::abs).fold(0.0, f32::max),
    )
}

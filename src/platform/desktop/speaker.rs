//! Plays sounds on a device.
//!
//! This uses rodio directly. Bevy's audio plugin keeps the device open and mixes silence for ever,
//! which would be most of what a resting game costs.

use std::{
    io::Cursor,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use include_dir::{Dir, include_dir};
use rodio::{
    Decoder, DeviceSinkBuilder, MixerDeviceSink, Source,
    cpal::{
        self,
        traits::{DeviceTrait, HostTrait},
    },
};

use super::{console::complain, music::PlayingMusic};
use crate::platform::sound::{Sound, Speaker};

static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

/// We close the device this long after the last sound began or the music stopped. No sound lasts longer.
pub const KEPT_OPEN: Duration = Duration::from_secs(4);

/// We wait this long after opening a device, because it may drop the first sound that it is given.
const WARM_UP: Duration = Duration::from_millis(50);

/// With no device, play is silent for this long before another is looked for.
const RETRY: Duration = Duration::from_secs(10);
const FAILURE_CHECK: Duration = Duration::from_millis(100);

impl Speaker {
    /// Opening a device can be slow, so it is done on a thread of its own.
    pub fn on_default_device() -> Self {
        let (sender, sounds) = mpsc::channel();
        thread::spawn(move || serve(&sounds));
        Self(sender)
    }
}

fn serve(sounds: &Receiver<Sound>) {
    // ALSA would print dozens of lines at each failure to open a device.
    #[cfg(target_os = "linux")]
    let _muffled = alsa::Output::local_error_handler();
    let mut next_try = Instant::now();
    let mut has_complained = false;
    for first in sounds {
        if matches!(first, Sound::Hush | Sound::StopMusic) || Instant::now() < next_try {
            continue;
        }
        let has_failed = Arc::<AtomicBool>::default();
        match open(&has_failed) {
            Some(device) => play(first, sounds, &device, &has_failed),
            None => {
                if !std::mem::replace(&mut has_complained, true) {
                    complain(
                        "long-odds: no sound device was found, so play is silent until there is one",
                    );
                }
                next_try = Instant::now() + RETRY;
            }
        }
    }
}

/// Opens the default device, or else the first other that works.
fn open(has_failed: &Arc<AtomicBool>) -> Option<MixerDeviceSink> {
    let host = cpal::default_host();
    let has_failed = has_failed.clone();
    let on_error = move |error| {
        if !matches!(error, cpal::StreamError::BufferUnderrun) {
            has_failed.store(true, Relaxed)
        }
    };
    let is_real = |device: &cpal::Device| {
        device
            .description()
            .is_ok_and(|about| about.driver().is_some_and(|driver| driver != "null"))
    };
    let others = std::iter::once_with(|| host.output_devices())
        .flatten()
        .flatten()
        .filter(is_real);
    let mut device = host
        .default_output_device()
        .into_iter()
        .chain(others)
        .find_map(|device| {
            DeviceSinkBuilder::from_device(device)
                .ok()?
                .with_error_callback(on_error.clone())
                .open_sink_or_fallback()
                .ok()
        })?;
    device.log_on_drop(false);
    Some(device)
}

/// Plays until there is a long silence or the device fails. A failed one must be let go at once,
/// since cpal's thread would go on trying it as fast as it can.
fn play(first: Sound, sounds: &Receiver<Sound>, device: &MixerDeviceSink, has_failed: &AtomicBool) {
    thread::sleep(WARM_UP);
    let mut next = Some(first);
    let mut last_began = Instant::now();
    let mut music = None::<PlayingMusic>;
    while !has_failed.load(Relaxed) && last_began.elapsed() < KEPT_OPEN {
        match next {
            Some(Sound::Play { name, loudness }) => {
                device.mixer().add(decode(name).amplify(loudness));
                last_began = Instant::now();
            }
            Some(Sound::Music(wanted)) => match &mut music {
                Some(playing) if playing.name == wanted.name => playing.go_on(wanted),
                _ => music = Some(PlayingMusic::start(wanted, device.mixer())),
            },
            Some(Sound::StopMusic) => music = None,
            Some(Sound::Hush) => return,
            None => {}
        }
        music.take_if(|playing| playing.is_forgotten());
        if music.is_some() {
            last_began = Instant::now();
        }
        next = sounds.recv_timeout(FAILURE_CHECK).ok();
    }
}

/// The files are compiled in, and a test decodes every one.
fn decode(name: &str) -> impl Source + use<> {
    let file = SOUNDS
        .get_file(format!("{name}.wav"))
        .unwrap_or_else(|| panic!("no sound {name}"));
    Decoder::new(Cursor::new(file.contents())).expect("a built-in sound is a WAV file")
}

/// A sound's length, and the size of its largest sample.
#[cfg(test)]
pub fn measure(name: &str) -> (Duration, f32) {
    (
        decode(name).total_duration().unwrap(),
        decode(name).map(f32::abs).fold(0.0, f32::max),
    )
}

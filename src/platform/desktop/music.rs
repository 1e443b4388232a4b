//! Plays a looping piece of music on a device that is open.

use std::{
    io::Cursor,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use include_dir::{Dir, include_dir};
use rodio::{Decoder, Source, mixer::Mixer};

use crate::platform::sound::{MUSIC_LASTS, Music};

static MUSIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/music");

/// This often, each layer's loudness goes this share of the way to the one that is wanted.
const FADE_STEP: Duration = Duration::from_millis(10);
const FADE_SHARE: f32 = 0.015;
const INAUDIBLE: f32 = 0.001;

/// The loudness that is wanted of each layer. It is `None` once the piece is to fade out and end.
type Levels = Arc<Mutex<Option<[f32; 2]>>>;

/// A piece that is playing. It fades out when this is dropped.
pub struct PlayingMusic {
    pub name: &'static str,
    levels: Levels,
    last_asked_for: Instant,
}

impl PlayingMusic {
    pub fn start(music: Music, mixer: &Mixer) -> Self {
        let mut playing = Self {
            name: music.name,
            levels: Levels::default(),
            last_asked_for: Instant::now(),
        };
        playing.go_on(music);
        let first = playing.layer(0, music.name);
        match music.danger {
            // Layers that were added one by one could start out of step.
            Some(_) => mixer.add(first.mix(playing.layer(1, &format!("{}-danger", music.name)))),
            None => mixer.add(first),
        }
        playing
    }

    pub fn go_on(&mut self, music: Music) {
        let danger = music.danger.unwrap_or(0.0);
        self.set_levels(Some([music.loudness, music.loudness * danger]));
        self.last_asked_for = Instant::now();
    }

    pub fn is_forgotten(&self) -> bool {
        self.last_asked_for.elapsed() > MUSIC_LASTS
    }

    fn set_levels(&self, levels: Option<[f32; 2]>) {
        *self.levels.lock().expect("nothing panics with the lock") = levels;
    }

    fn layer(&self, number: usize, name: &str) -> impl Source + use<> {
        let levels = self.levels.clone();
        let mut loudness = 0.0;
        let looped = Decoder::new_looped(file(name)).expect("built-in music is an MP3 file");
        let source = looped.amplify(loudness).stoppable();
        source.periodic_access(FADE_STEP, move |source| {
            let wanted = *levels.lock().expect("nothing panics with the lock");
            loudness += (wanted.map_or(0.0, |levels| levels[number]) - loudness) * FADE_SHARE;
            source.inner_mut().set_factor(loudness);
            if wanted.is_none() && loudness < INAUDIBLE {
                source.stop();
            }
        })
    }
}

impl Drop for PlayingMusic {
    fn drop(&mut self) {
        self.set_levels(None);
    }
}

/// The files are compiled in, and a test decodes every one.
fn file(name: &str) -> Cursor<&'static [u8]> {
    let file = MUSIC.get_file(format!("{name}.mp3"));
    Cursor::new(file.unwrap_or_else(|| panic!("no music {name}")).contents())
}

/// The number of samples in a layer, as the game decodes it.
#[cfg(test)]
pub fn measure_music(name: &str) -> usize {
    Decoder::new(file(name)).unwrap().count()
}

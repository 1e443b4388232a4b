//! Plays sounds through the browser.

use std::sync::mpsc::{self, Receiver};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::platform::sound::{MUSIC_LASTS, Sound, Speaker};

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    fn play(name: &str, loudness: f32);
    fn hush();
}

#[wasm_bindgen(raw_module = "./music.js")]
extern "C" {
    #[wasm_bindgen(js_name = playMusic)]
    fn play_music(name: &str, loudness: f32, danger: Option<f32>, seconds: f32);
    #[wasm_bindgen(js_name = stopMusic)]
    fn stop_music();
}

pub fn plugin(app: &mut App) {
    let (sender, sounds) = mpsc::channel();
    app.insert_resource(Speaker(sender))
        .insert_non_send(sounds)
        .add_systems(Last, pass_on);
}

fn pass_on(sounds: NonSend<Receiver<Sound>>) {
    for sound in sounds.try_iter() {
        match sound {
            Sound::Play { name, loudness } => play(name, loudness),
            Sound::Music(music) => play_music(
                music.name,
                music.loudness,
                music.danger,
                MUSIC_LASTS.as_secs_f32(),
            ),
            Sound::StopMusic => stop_music(),
            Sound::Hush => hush(),
        }
    }
}

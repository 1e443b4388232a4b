//! Plays sounds through the browser.

use std::sync::mpsc::{self, Receiver};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::platform::sound::{Sound, Speaker};

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    fn play(name: &str, loudness: f32);
    fn hush();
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
            Sound::Hush => hush(),
        }
    }
}

//! Plays the sound of each cue.

use bevy::prelude::*;

use super::cues::Cue;
use crate::{
    platform::sound::{Sound, Speaker},
    window::{
        input::{KeyMapApp, Scope},
        settings::{Settings, Shortcut},
        state::{Dialog, FrameStep},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_cues.in_set(FrameStep::React))
        .add_shortcut(Shortcut::Mute, Scope::Anywhere, |world| {
            world.resource_mut::<Settings>().muted ^= true
        });
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    speaker: Res<Speaker>,
    settings: Res<Settings>,
    dialog: Res<State<Dialog>>,
    mut last_dialog: Local<Dialog>,
) {
    let mut names: Vec<_> = cues
        .read()
        .filter_map(|Cue(feedback, _)| feedback.sound)
        .collect();
    let dialog_changed = std::mem::replace(&mut *last_dialog, **dialog) != **dialog;
    // The click also lets the player hear a new volume setting.
    if !settings.is_added() && (settings.is_changed() || dialog_changed) {
        names.push("click");
    }
    // Play each sound once. Copies that start together would only be louder.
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

//! Plays the sound of each cue.

use bevy::{audio::Volume, platform::collections::HashMap, prelude::*};
use include_dir::{Dir, include_dir};

use super::{FrameStep, intent::Dialog, session::Cue, settings::Settings};

static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_cues.in_set(FrameStep::React))
        .add_systems(
            Last,
            (
                drop_unplayed,
                follow_volume.run_if(resource_changed::<Settings>),
            ),
        );
}

/// The files are compiled in, and a test decodes every sound that a game names.
pub fn source(name: &str) -> AudioSource {
    let file = SOUNDS
        .get_file(format!("{name}.wav"))
        .unwrap_or_else(|| panic!("no sound {name}"));
    AudioSource {
        bytes: file.contents().into(),
    }
}

fn play_cues(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut loaded: Local<HashMap<&'static str, Handle<AudioSource>>>,
    settings: Res<Settings>,
    dialog: Res<Dialog>,
) {
    // Copies of a sound that start together only make it louder.
    let mut names: Vec<_> = cues
        .read()
        .filter_map(|Cue(moment, _)| moment.sound)
        .collect();
    // Also a sample of a new volume.
    if !settings.is_added() && (settings.is_changed() || dialog.is_changed()) {
        names.push("click");
    }
    names.sort_unstable();
    names.dedup();
    if settings.loudness() == 0.0 {
        return;
    }
    for name in names {
        let sound = loaded
            .entry(name)
            .or_insert_with(|| sources.add(source(name)));
        let playback = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(settings.loudness()));
        commands.spawn((AudioPlayer(sound.clone()), playback));
    }
}

/// With no sound device, Bevy neither plays these nor ever despawns them.
fn drop_unplayed(
    mut commands: Commands,
    unplayed: Query<Entity, (With<AudioPlayer>, Without<AudioSink>)>,
) {
    for sound in &unplayed {
        commands.entity(sound).despawn();
    }
}

fn follow_volume(mut playing: Query<&mut AudioSink>, settings: Res<Settings>) {
    for mut sink in &mut playing {
        sink.set_volume(Volume::Linear(settings.loudness()));
    }
}

//! Chooses the music for what is on the screen, and makes it rise with the danger.

use std::time::Duration;

use bevy::{prelude::*, window::WindowOccluded};

use crate::{
    platform::{
        page::Page,
        sound::{Music, Sound, Speaker},
    },
    window::{
        clock::FrameClock,
        session::BoardSnapshot,
        settings::Settings,
        state::{FrameStep, Screen},
    },
};

/// While the player is doing something, we ask for the same music again this often. Otherwise it would fade out.
const ASK_EVERY_SECONDS: f32 = 1.0;
/// The danger layer is at full strength if the moves on offer have this chance of harm on average.
const GRAVE: f32 = 0.35;
/// On his last heart, the hero hears at least this much of that layer.
const ON_LAST_HEART: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, conduct.in_set(FrameStep::React));
}

/// What was last asked of the speaker, and when.
#[derive(Default)]
struct Asked {
    music: Option<Music>,
    at: Duration,
}

fn conduct(
    speaker: Res<Speaker>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    snapshot: Option<Res<BoardSnapshot>>,
    clock: Res<FrameClock>,
    window: Single<&Window>,
    page: Option<Res<Page>>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut is_covered: Local<bool>,
    mut asked: Local<Asked>,
) {
    if let Some(occlusion) = occlusions.read().last() {
        *is_covered = occlusion.occluded;
    }
    // Not every desktop says when a window is hidden, but a hidden window has lost the focus. A page knows for itself.
    let is_hidden = page.is_none() && (*is_covered || !window.focused);
    let piece = match (**screen, snapshot) {
        (Screen::Title, _) => Some(("title", None)),
        (Screen::Editor, _) | (_, None) => None,
        (_, Some(snapshot)) => snapshot.music.map(|name| (name, Some(danger(&snapshot)))),
    };
    let loudness = settings.music_loudness();
    let music = piece
        .filter(|_| loudness > 0.0 && !is_hidden)
        .map(|(name, danger)| Music {
            name,
            loudness,
            danger,
        });
    let is_due =
        music.is_some() && clock.liveliness() > 0.0 && clock.since(asked.at) >= ASK_EVERY_SECONDS;
    if music != asked.music || is_due {
        *asked = Asked {
            music,
            at: clock.now(),
        };
        speaker
            .0
            .send(music.map_or(Sound::StopMusic, Sound::Music))
            .ok();
    }
}

/// How tense the position is, from 0 to 1.
fn danger(snapshot: &BoardSnapshot) -> f32 {
    if snapshot.ending.is_some() || snapshot.is_at_camp() {
        return 0.0;
    }
    let total: f64 = snapshot.steps().map(|(_, danger)| danger).sum();
    let mean = total as f32 / snapshot.steps().count().max(1) as f32;
    let is_on_last_heart = snapshot
        .standing
        .is_some_and(|standing| standing.hearts == 1);
    (mean / GRAVE).clamp(ON_LAST_HEART * f32::from(is_on_last_heart), 1.0)
}

//! Fills the stage with a picture for a moment, at a great event such as Smaug's waking. Any move ends it.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};

use crate::window::{
    art::Picture,
    clock::FrameClock,
    features::cues::Cue,
    session::BoardSnapshot,
    settings::Settings,
    ui::panel::{Crop, PanelContext},
};

const SECONDS: f32 = 2.4;
const FADE_IN_SECONDS: f32 = 0.15;
const FADE_OUT_SECONDS: f32 = 0.5;
/// The picture starts this many times too large, and settles.
const FIRST_ZOOM: f32 = 1.25;

/// The picture that is filling the stage, and when it began to.
#[derive(Resource, Default)]
pub struct CutIn(Option<(&'static str, Duration)>);

pub fn start(
    mut cut_in: ResMut<CutIn>,
    mut cues: MessageReader<Cue>,
    snapshot: Res<BoardSnapshot>,
    settings: Res<Settings>,
    clock: Res<FrameClock>,
) {
    let scene = cues.read().filter_map(|cue| cue.0.scene).last();
    if scene.is_some() || snapshot.is_changed() {
        let shown = scene.filter(|_| settings.animates());
        cut_in.0 = shown.map(|scene| (scene, clock.animation_time()));
    }
}

pub fn draw(
    mut panel: PanelContext,
    cut_in: Res<CutIn>,
    snapshot: Res<BoardSnapshot>,
    clock: Res<FrameClock>,
) {
    let playing = cut_in.0.map(|(scene, began)| (scene, clock.age(began)));
    let Some((scene, age)) = playing.filter(|&(_, age)| age < SECONDS) else {
        return;
    };
    let opacity = (age / FADE_IN_SECONDS).min((SECONDS - age) / FADE_OUT_SECONDS);
    let zoom = FIRST_ZOOM.lerp(1.0, EaseFunction::CubicOut.sample_clamped(age / SECONDS));
    let painter = panel.context().layer_painter(egui::LayerId::background());
    let stage = panel.layout.split().stage;
    let tint = Color32::WHITE.gamma_multiply(opacity.min(1.0));
    panel.paint_scene(
        &painter,
        Picture::of(snapshot.game, scene),
        stage,
        Crop::middle(zoom),
        tint,
    );
}

//! Draws Smaug below the board, in his current pose, and the fire that he sends onto it.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, emath::GuiRounding, pos2, vec2};

use super::{stage, stage::StageOptions, view::View};
use crate::{
    engine::{Kind, Layer, Level, Position},
    window::{
        art::Picture, clock::FrameClock, features::cues::Cue, session::BoardSnapshot,
        settings::Settings, ui::panel::PanelContext,
    },
};

const ASPECT: f32 = 6.0;
const TALLEST: f32 = 140.0;
/// Where Smaug's jaws are, as fractions of his picture's width and height.
const JAWS: egui::Vec2 = vec2(0.667, 0.08);
const POSE_SECONDS: f32 = 0.5;
const FLIGHT_SECONDS: f32 = 0.26;
const MOST_MISSILES: usize = 24;

/// A brief action by the character who is drawn below the board, such as Smaug's roar.
#[derive(Resource, Default)]
pub struct Gesture {
    pose: Option<&'static str>,
    missile: Option<&'static str>,
    targets: Vec<Position>,
    began: Duration,
}

pub fn start_gesture(
    mut gesture: ResMut<Gesture>,
    mut cues: MessageReader<Cue>,
    new_pieces: Query<(&Position, &Kind), Added<Position>>,
    level: Res<Level>,
    view: Res<View>,
    settings: Res<Settings>,
    clock: Res<FrameClock>,
) {
    let feedbacks: Vec<_> = cues.read().map(|cue| cue.0).collect();
    let pose = feedbacks.iter().find_map(|feedback| feedback.pose);
    if pose.is_some() && settings.animates() {
        let threats = new_pieces
            .iter()
            .filter(|&(&square, kind)| kind.layer == Layer::Threat && view.shows(square));
        let threats: Vec<_> = threats.map(|(&square, _)| square).collect();
        let spacing = threats.len().div_ceil(MOST_MISSILES).max(1);
        *gesture = Gesture {
            pose,
            missile: feedbacks.iter().find_map(|feedback| feedback.missile),
            targets: threats.into_iter().step_by(spacing).collect(),
            began: clock.animation_time(),
        };
    } else if level.is_changed() {
        *gesture = default();
    }
}

pub fn draw(
    mut panel: PanelContext,
    snapshot: Res<BoardSnapshot>,
    gesture: Res<Gesture>,
    options: Res<StageOptions>,
    view: Res<View>,
    clock: Res<FrameClock>,
    mut shown: Local<Option<Picture>>,
) {
    let context = panel.context();
    let stage = stage::stage_rect(&panel.layout, &options);
    let board = stage::points(&context, view.visible());
    let Some(resting) = snapshot
        .figure
        .filter(|_| stage::has_room_for_figure(stage, &panel.settings))
    else {
        return;
    };
    let height = (stage.bottom() - board.bottom() - 1.0)
        .min(stage.width() / ASPECT)
        .min(TALLEST)
        .floor();
    let corner = pos2(
        stage.center().x - height * ASPECT / 2.0,
        board.bottom() + 1.0,
    )
    .round_to_pixels(context.pixels_per_point());
    let rect = egui::Rect::from_min_size(corner, vec2(height * ASPECT, height));
    let painter = context.layer_painter(egui::LayerId::background());
    let age = clock.age(gesture.began);
    let pose = gesture
        .pose
        .filter(|_| age < POSE_SECONDS)
        .unwrap_or(resting);
    // Keep showing Smaug's previous pose until the picture of the new one has been painted.
    let mut poses = [Picture::of(snapshot.game, pose)]
        .into_iter()
        .chain(shown.take());
    *shown = poses.find(|pose| panel.paint(&painter, pose.clone(), rect, Color32::WHITE));

    let Some(missile) = gesture.missile.filter(|_| age < FLIGHT_SECONDS) else {
        return;
    };
    let jaws = rect.lerp_inside(JAWS);
    let flown = EaseFunction::QuadraticOut.sample_clamped(age / FLIGHT_SECONDS);
    for &target in &gesture.targets {
        let target = stage::points(&context, view.square_rect(target));
        let at = jaws.lerp(target.center(), flown);
        let tail = jaws.lerp(target.center(), (flown - 0.2).max(0.0) * flown);
        let fade = 1.0 - flown.powi(4);
        painter.line_segment(
            [tail, at],
            (
                target.width() * 0.1,
                Color32::from_rgb(255, 150, 50).gamma_multiply(0.55 * fade),
            ),
        );
        let ball = egui::Rect::from_center_size(at, (target.size() * 0.6).round());
        panel.paint(
            &painter,
            Picture::of(snapshot.game, missile),
            ball,
            Color32::WHITE.gamma_multiply(fade),
        );
    }
}

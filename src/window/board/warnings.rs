//! Marks the threatened squares, in the same way in every game.
//!
//! A tint goes under the pieces. A frame and the chance of a hit go over them, so that a piece on the square
//! can't hide the warning.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Stroke, StrokeKind, vec2};

use super::{
    marks::{Marker, Marks},
    squares::centre,
    stage::Pointed,
    z_order,
};
use crate::{
    engine::{Layer, Position},
    window::{
        clock::FrameClock, features::expedition::staging::Staging, session::BoardSnapshot,
        settings::Settings, state::OnBoard, ui::widgets,
    },
};

const HOT: Color32 = Color32::from_rgb(255, 120, 64);
const COOL: Color32 = Color32::from_rgb(150, 235, 255);
/// A warning is drawn at full strength for this chance or any higher one.
const GRAVE: f64 = 0.4;
/// This share of stray fire is left out of the tints.
const MUTED_SHARE: f64 = 0.7;
/// We write no number on a square that is narrower than this many points.
const ROOM_FOR_NUMBER: f32 = 22.0;

/// Marks a sprite that colours a threatened square.
#[derive(Component)]
#[require(DespawnOnExit<OnBoard> = DespawnOnExit(OnBoard))]
pub struct Tint;

/// The squares to mark, each with its danger. If any move is dangerous, the safe moves are marked too.
fn shown(snapshot: &BoardSnapshot, settings: &Settings) -> Vec<(Position, f64)> {
    if snapshot.ending.is_some() {
        return Vec::new();
    }
    let mut shown: Vec<_> = snapshot.steps().collect();
    if shown.iter().all(|&(_, danger)| danger == 0.0) {
        shown.clear();
    }
    // Where foes aim anew each turn, a far square's chance says nothing of what the hero will find there.
    if !snapshot.does_die_strike_foes() {
        shown.extend(&snapshot.far_dangers);
    }
    // An expedition always shows its chances, because they are part of its rules.
    if !settings.show_odds && !snapshot.is_expedition() {
        shown.retain(|&(_, danger)| danger >= 1.0);
    }
    shown
}

/// The squares to tint. Where a move can change the chances, they are those of the move that is pointed at.
fn tinted(
    snapshot: &BoardSnapshot,
    settings: &Settings,
    pointed: Option<Position>,
) -> Vec<(Position, f64)> {
    let Some(markings) = snapshot
        .markings
        .as_ref()
        .filter(|markings| markings.strikes_foes)
    else {
        // Don't tint something that is certain to kill. It has its own picture, and a tint would only dim that.
        let is_tinted = |&(square, danger): &(Position, f64)| {
            danger > 0.0
                && (danger < 1.0 || snapshot.kinds[square].glyph == ' ' || square == snapshot.hero)
        };
        return shown(snapshot, settings)
            .into_iter()
            .filter(is_tinted)
            .collect();
    };
    let after = markings
        .after_moving_foe
        .iter()
        .chain(&markings.after_flying)
        .find(|&&(foe, _)| Some(foe) == pointed);
    let warnings = after.map_or(&markings.warnings, |(_, warnings)| warnings);
    let mut tints = Vec::from_iter(
        warnings
            .iter()
            .map(|&(square, chance)| (square, chance.share())),
    );
    // A ship's fire depends on where the hero flies. So each square that he can reach has the tint of its own number.
    if snapshot.has_momentum() && after.is_none() {
        tints.retain(|&(square, _)| !snapshot.can_step_to(square));
        tints.extend(snapshot.steps().filter(|&(_, danger)| danger > 0.0));
    }
    tints
}

fn gravity(danger: f64) -> f32 {
    (danger / GRAVE).min(1.0) as f32
}

pub fn lay_tints(
    mut commands: Commands,
    old: Query<Entity, With<Tint>>,
    snapshot: Res<BoardSnapshot>,
    settings: Res<Settings>,
    pointed: Res<Pointed>,
    staging: Res<Staging>,
    clock: Res<FrameClock>,
    mut tinted_for: Local<Option<Position>>,
    mut is_stale: Local<bool>,
) {
    *is_stale |= snapshot.is_changed() || settings.is_changed();
    // The tints that the die is rolled against stay until foes take their steps.
    if staging.is_holding(&clock) {
        return;
    }
    let pointed = pointed.0.filter(|&square| {
        snapshot.moves_foe_on(square) || (snapshot.has_momentum() && snapshot.can_step_to(square))
    });
    let has_moved = std::mem::replace(&mut *tinted_for, pointed) != pointed;
    if !std::mem::take(&mut *is_stale) && !has_moved {
        return;
    }
    old.iter().for_each(|tint| commands.entity(tint).despawn());
    // Stray fire is on every square, so at full strength it would hide each foe's own attack.
    let muted = snapshot.stray_fire() * MUTED_SHARE;
    for (square, danger) in tinted(&snapshot, &settings, pointed) {
        let danger = (danger - muted).max(danger * (1.0 - MUTED_SHARE));
        // The tint goes from amber to red. It also gets lighter, so that a colour-blind player can read it.
        let heat = Srgba::new(1.0, 0.55, 0.1, 0.05)
            .mix(&Srgba::new(1.0, 0.2, 0.08, 0.4), gravity(danger).powf(1.5));
        let place = Transform::from_translation(centre(square).extend(z_order::FORECAST));
        commands.spawn((Tint, Sprite::from_color(heat, Vec2::splat(0.94)), place));
    }
}

pub fn draw(marks: Marks, pointed: Res<Pointed>) {
    let marker = &marks.marker();
    let snapshot = marker.snapshot;
    let in_view = marker.view.squares(0.0);
    let mut shown = shown(snapshot, marker.settings);
    shown.retain(|&(square, _)| in_view.contains(square));
    for &(square, danger) in &shown {
        let is_near = snapshot.can_step_to(square);
        let rect = marker.rect(square).shrink(marker.side * 0.03);
        if danger > 0.0 && square != snapshot.hero && !snapshot.does_die_strike_foes() {
            let stroke = match is_near {
                true => Stroke::new(marker.side * 0.04.lerp(0.07, gravity(danger)), HOT),
                false => Stroke::new(1.0, HOT.gamma_multiply(0.4.lerp(1.0, gravity(danger)))),
            };
            marker
                .painter
                .rect_stroke(rect, marker.side * 0.08, stroke, StrokeKind::Inside);
        }
        let has_cross = snapshot.kinds[square].layer < Layer::Threat && !is_crash(marker, square);
        if danger >= 1.0 && is_near && has_cross {
            for stroke in [
                (marker.side * 0.14, Color32::BLACK),
                (marker.side * 0.07, Color32::WHITE),
            ] {
                widgets::cross(
                    &marker.painter,
                    rect.center() - vec2(0.0, marker.side * 0.14),
                    marker.side * 0.15,
                    stroke.into(),
                );
            }
        }
    }
    if shown.iter().any(|&(square, _)| square == snapshot.hero) || marker.view.is_overview() {
        frame_hero(marker);
    }
    for &(square, danger) in shown.iter().filter(|_| marker.side >= ROOM_FOR_NUMBER) {
        let is_near = snapshot.can_step_to(square);
        // A far square's chance may change before the hero gets there, so it is given only on request.
        let has_tag = match is_near {
            true => danger > 0.0 || snapshot.is_expedition(),
            false => pointed.0 == Some(square),
        };
        if has_tag {
            tag(marker, square, danger, is_near);
        }
    }
}

fn is_crash(marker: &Marker, square: Position) -> bool {
    let outcome = marker.snapshot.outcome_on(square);
    outcome.is_some_and(|outcome| outcome.is_crash)
}

/// Draws a frame around the hero, in a cool colour. He is otherwise hard to find among warnings or on a
/// whole map.
fn frame_hero(marker: &Marker) {
    let rect = marker
        .rect(marker.snapshot.hero)
        .expand((8.0 - marker.side / 2.0).max(0.0));
    for stroke in [(6.0, Color32::BLACK), (3.0, COOL)] {
        marker
            .painter
            .rect_stroke(rect, marker.side * 0.2, stroke, StrokeKind::Middle);
    }
}

/// Writes a square's chance on it. The number is larger on a square that the hero can reach, because the
/// player must weigh that one now.
fn tag(marker: &Marker, square: Position, danger: f64, is_near: bool) {
    let (ink, fill) = match danger {
        _ if !is_near => (
            Color32::from_rgb(255, 205, 180),
            Color32::from_black_alpha(220),
        ),
        0.0 => (marker.palette.good, Color32::from_black_alpha(220)),
        ..0.2 => (Color32::BLACK, Color32::from_rgb(255, 200, 110)),
        _ => (Color32::BLACK, Color32::from_rgb(255, 140, 96)),
    };
    // Show a whole percentage, but never round a chance to 0% or to 100%.
    let whole = if danger > 0.0 && danger < 1.0 {
        (danger * 100.0).round().clamp(1.0, 99.0)
    } else {
        danger * 100.0
    };
    let font = marker.font(if is_near {
        (12.0 / marker.side).max(0.25)
    } else {
        0.2
    });
    let words = match is_near {
        true if danger >= 1.0 && is_crash(marker, square) => "crash".to_owned(),
        true => format!("{whole}%"),
        false => format!("{whole}% now"),
    };
    let text = marker.painter.layout_no_wrap(words, font, ink);
    let tag = Align2::CENTER_BOTTOM.anchor_size(
        marker.rect(square).center_bottom() - vec2(0.0, marker.side * 0.02),
        text.size(),
    );
    marker.painter.rect(
        tag.expand2(vec2(2.0, -1.5)),
        3,
        fill,
        (1.0, Color32::BLACK),
        StrokeKind::Outside,
    );
    marker.painter.galley(tag.min, text, ink);
}

//! Shows an expedition's chances: a tint under the pieces, and a number over them.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Shape, Stroke, StrokeKind, vec2};

use super::{
    depth,
    marks::{Marker, Marks},
    view::centre,
};
use crate::{
    engine::{Percent, Position},
    games::expedition::Sight,
    window::{
        session::BoardSnapshot,
        state::OnBoard,
        ui::{theme, widgets},
    },
};

#[derive(Component)]
pub struct Tint;

/// The warnings worth showing. Stray fire is on every square, so it is shown only within reach.
fn shown<'a>(
    snapshot: &'a BoardSnapshot,
    sight: &'a Sight,
) -> impl Iterator<Item = (Position, Percent)> + 'a {
    let is_ahead = |square: Position| !sight.theme.is_flown() || square.col > snapshot.hero.col;
    sight
        .warnings
        .iter()
        .copied()
        .filter(move |&(square, chance)| {
            snapshot.can_step_to(square) || (chance.0 > sight.everywhere && is_ahead(square))
        })
}

/// From amber to red, and ever lighter against the floor, so that it reads without colour too.
fn heat(chance: Percent) -> Srgba {
    let share = (f32::from(chance.0) / 40.0).min(1.0);
    Srgba::new(1.0, 0.55, 0.1, 0.02).mix(&Srgba::new(1.0, 0.1, 0.08, 0.24), share * share.sqrt())
}

pub fn lay_tints(
    mut commands: Commands,
    old: Query<Entity, With<Tint>>,
    snapshot: Res<BoardSnapshot>,
) {
    if !snapshot.is_changed() {
        return;
    }
    old.iter().for_each(|tint| commands.entity(tint).despawn());
    for (square, chance) in snapshot
        .sight
        .iter()
        .flat_map(|sight| shown(&snapshot, sight))
    {
        let place = Transform::from_translation(centre(square).extend(depth::FORECAST));
        commands.spawn((
            Tint,
            Sprite::from_color(heat(chance), Vec2::splat(0.94)),
            place,
            DespawnOnExit(OnBoard),
        ));
    }
}

pub fn draw_numbers(marks: Marks) {
    let marker = &marks.marker();
    let Some(sight) = marker
        .snapshot
        .sight
        .as_ref()
        .filter(|sight| !sight.is_at_camp() && marker.snapshot.ending.is_none())
    else {
        return;
    };
    for &square in &sight.brewing {
        let rect = marker.rect(square).shrink(marker.side * 0.04);
        let corners = [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
            rect.left_top(),
        ];
        marker.painter.extend(Shape::dashed_line(
            &corners,
            (1.5, marker.palette.bad.gamma_multiply(0.6)),
            marker.side * 0.08,
            marker.side * 0.1,
        ));
    }
    for &(from, to) in sight.courses.iter().filter(|(from, to)| from != to) {
        let at = marker
            .rect(from)
            .center()
            .lerp(marker.rect(to).center(), 0.47)
            + vec2(
                if from.col == to.col {
                    marker.side * 0.36
                } else {
                    0.0
                },
                0.0,
            );
        marker
            .painter
            .circle_filled(at, marker.side * 0.125, marker.palette.backdrop);
        widgets::arrow(
            &marker.painter,
            at,
            marker.side * 0.095,
            from.direction_to(to),
            marker.palette.bad,
        );
    }
    for &(square, worth) in &sight.prizes {
        if sight.theme.is_flown()
            && square.col <= marker.snapshot.hero.col
            && !marker.snapshot.can_step_to(square)
        {
            // It has been passed, and is lost.
            marker.painter.rect_filled(
                marker.rect(square).shrink(2.0),
                6,
                marker.palette.backdrop.gamma_multiply(0.6),
            );
        } else {
            badge(marker, square, worth);
        }
    }
    for (square, chance) in shown(marker.snapshot, sight) {
        tag(marker, square, chance);
    }
    for held in &sight.tools {
        let Some((square, action)) = held.target.zip(held.tool.actions.first()) else {
            continue;
        };
        let corner = marker.rect(square).left_top() + vec2(0.16, 0.16) * marker.side;
        marker.painter.circle(
            corner,
            marker.side * 0.15,
            marker.palette.backdrop,
            (1.5, marker.palette.debug),
        );
        marker.painter.text(
            corner,
            Align2::CENTER_CENTER,
            action.key.to_ascii_uppercase(),
            font(marker, 0.2),
            marker.palette.debug,
        );
    }
    if sight.shield > 0 {
        marker.painter.circle_stroke(
            marker.rect(marker.snapshot.hero).center(),
            marker.side * 0.58,
            (3.0, marker.palette.debug),
        );
    }
}

fn font(marker: &Marker, share: f32) -> bevy_egui::egui::FontId {
    theme::strong((marker.side * share).clamp(9.0, 28.0).round())
}

fn badge(marker: &Marker, square: Position, worth: u16) {
    let at = marker.rect(square).right_top() + vec2(-0.17, 0.17) * marker.side;
    marker.painter.circle(
        at,
        marker.side * 0.16,
        marker.palette.accent,
        (1.5, Color32::BLACK),
    );
    marker.painter.text(
        at,
        Align2::CENTER_CENTER,
        worth,
        font(marker, 0.23),
        Color32::BLACK,
    );
}

/// The chance of a square in reach is the one to be weighed now, so it is the larger.
fn tag(marker: &Marker, square: Position, chance: Percent) {
    let is_near = marker.snapshot.can_step_to(square);
    let (size, colour) = if is_near {
        (0.26, Color32::WHITE)
    } else {
        (0.2, Color32::from_rgb(255, 205, 180))
    };
    let text = marker
        .painter
        .layout_no_wrap(format!("{}%", chance.0), font(marker, size), colour);
    let tag = Align2::CENTER_BOTTOM.anchor_size(
        marker.rect(square).center_bottom() - vec2(0.0, marker.side * 0.04),
        text.size(),
    );
    let (fill, outline) = match chance.0 {
        _ if !is_near => (Color32::from_black_alpha(235), Stroke::NONE),
        ..20 => (
            Color32::from_rgb(120, 62, 8),
            Stroke::new(1.0, marker.palette.accent),
        ),
        _ => (
            Color32::from_rgb(176, 20, 24),
            Stroke::new(1.5, Color32::WHITE),
        ),
    };
    marker.painter.rect(
        tag.expand2(vec2(3.5, -0.5)),
        4,
        fill,
        outline,
        StrokeKind::Outside,
    );
    marker.painter.galley(tag.min, text, colour);
}

//! Draws the whole of a stretch in a strip under the board, so that a pilot can plan for what is still out of view.

use bevy::prelude::Res;
use bevy_egui::egui::{Color32, Rect, Shape, StrokeKind, Vec2, pos2, vec2};

use super::{
    flight::{OWN_PATH, flying},
    foes::ATTACK,
};
use crate::{
    engine::Position,
    window::board::{marks::Marks, stage},
};

/// A square of the strip is at least and at most this many points wide.
const SMALLEST: f32 = 6.0;
const LARGEST: f32 = 12.0;
const MARGIN: f32 = 4.0;
/// A target of this worth fills its square.
const RICH: f32 = 25.0;

/// There is no strip if the whole stretch is in view, or if the board leaves no room for one.
pub fn draw(marks: Marks, options: Res<stage::StageOptions>) {
    let marker = marks.unfaded_marker();
    let Some((view, flight)) = flying(&marker).filter(|_| marker.view.is_cropped()) else {
        return;
    };
    let context = marks.panel.context();
    let board = stage::points(&context, marker.view.visible());
    let free = stage::stage_rect(&marks.panel.layout, &options).with_min_y(board.bottom());
    let lanes = &flight.lanes;
    let squares = vec2(marker.snapshot.kinds.size().cols as f32, lanes.len() as f32);
    let side = (free.shrink(MARGIN).size() / squares)
        .min_elem()
        .min(LARGEST)
        .floor();
    if side < SMALLEST {
        return;
    }
    let strip = Rect::from_center_size(free.center(), squares * side);
    let centre = |square: Position| {
        strip.min
            + vec2(
                square.col as f32 - 0.5,
                (square.row - lanes.start) as f32 + 0.5,
            ) * side
    };
    let palette = marker.palette;
    let painter = context.layer_painter(marker.painter.layer_id());
    painter.rect_filled(strip.expand(2.0), 3, palette.card);
    let block = |square, colour: Color32| {
        painter.rect_filled(
            Rect::from_center_size(centre(square), Vec2::splat(side - 2.0)),
            1,
            colour,
        )
    };
    for &pylon in &flight.pylons {
        block(pylon, palette.faint);
    }
    for foe in &view.tactics.foes {
        block(foe.start, if foe.is_friend { palette.good } else { ATTACK });
    }
    for prize in view.marks.prizes.iter().filter(|prize| !prize.is_passed) {
        let size = (f32::from(prize.worth) / RICH).min(1.0).sqrt();
        painter.circle_filled(centre(prize.square), side * 0.6 * size, palette.accent);
    }
    let nose = centre(marker.snapshot.hero);
    let corners = [(0.6, 0.0), (-0.5, 0.5), (-0.5, -0.5)].map(|(x, y)| nose + vec2(x, y) * side);
    painter.add(Shape::convex_polygon(
        corners.to_vec(),
        OWN_PATH,
        (0.0, OWN_PATH),
    ));

    let first = marker.rect(Position::new(1, 1));
    let across = |x: f32| strip.left() + (x - first.left()) / marker.side * side;
    let in_view = Rect::from_two_pos(
        pos2(across(board.left()), strip.top()),
        pos2(across(board.right()), strip.bottom()),
    );
    painter.rect_stroke(in_view, 2, (1.0, palette.faint), StrokeKind::Outside);
}

//! Draws brackets around the goal. At the board's edge, it draws arrows towards the goal and any threats
//! that are out of view.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Shape, Stroke, vec2};

use super::{marks::Marks, stage, view::View};
use crate::{
    engine::Position,
    window::{art::picture_of, session::BoardSnapshot, ui::panel::PanelContext},
};

/// A goal with more squares than this is a finishing line, so we draw no brackets around it.
const MOST_BRACKETED: usize = 3;
/// How far outside the board's edge an arrow is drawn, in points.
const OUTSIDE: f32 = 10.0;
/// The distance from an arrow's centre to its tip, in points.
const TIP: f32 = 16.0;

pub fn bracket_goal(marks: Marks) {
    let marker = marks.marker();
    let goals = marker.snapshot.destinations();
    if marker.snapshot.goal.is_none() || goals.len() > MOST_BRACKETED {
        return;
    }
    for &goal in goals {
        // Keep the brackets large enough to find, however small the squares are.
        let rect = marker
            .rect(goal)
            .expand((8.0 - marker.side / 2.0).max(-1.0));
        for corner in [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
        ] {
            let arm = (rect.center() - corner) * 0.55;
            let points = vec![corner + vec2(arm.x, 0.0), corner, corner + vec2(0.0, arm.y)];
            marker.painter.add(Shape::line(
                points,
                Stroke::new((marker.side * 0.06).max(2.0), marker.palette.good),
            ));
        }
    }
}

pub fn point_beyond(mut panel: PanelContext, view: Res<View>, snapshot: Res<BoardSnapshot>) {
    let context = panel.context();
    let palette = panel.palette();
    let painter = context.layer_painter(egui::LayerId::background());
    let board = stage::points(&context, view.visible());
    let inside = panel.layout.split().stage.shrink(TIP);
    let place = |square: Position| {
        let there = stage::points(&context, view.square_rect(square)).center();
        let nearest = |margin: f32| {
            there
                .min(board.expand(margin).max)
                .max(board.expand(margin).min)
        };
        (!view.shows(square)).then(|| (nearest(OUTSIDE), (there - nearest(-OUTSIDE)).normalized()))
    };
    let threats = snapshot
        .reaches
        .iter()
        .map(|reach| (reach.threat, snapshot.kinds[reach.threat], palette.bad));
    for (square, kind, colour) in threats.chain(
        snapshot
            .goal
            .map(|(square, kind)| (square, kind, palette.good)),
    ) {
        let Some((at, way)) = place(square) else {
            continue;
        };
        let at = (at - way * 3.0).min(inside.max).max(inside.min);
        pointer(&painter, at, way, colour);
        let picture = picture_of(kind, snapshot.game, panel.settings.look, 0);
        panel.paint(
            &painter,
            picture,
            egui::Rect::from_center_size(at, egui::Vec2::splat(15.0)),
            Color32::WHITE,
        );
    }
}

fn pointer(painter: &egui::Painter, at: Pos2, way: egui::Vec2, colour: Color32) {
    let tip = vec![
        at + way * TIP,
        at + way * 5.0 - way.rot90() * 8.0,
        at + way * 5.0 + way.rot90() * 8.0,
    ];
    painter.add(Shape::convex_polygon(tip, colour, Stroke::NONE));
    painter.circle_filled(at, 10.0, colour);
}

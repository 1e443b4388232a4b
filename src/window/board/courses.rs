//! Draws arrows that show where fighters are going, and how hunters would respond to a move.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Shape, Stroke};

use super::{stage, stage::Pointed, view::View};
use crate::{
    engine::Position,
    window::{session::BoardSnapshot, ui::panel::PanelContext},
};

const NEXT: Color32 = Color32::from_rgb(0xff, 0x8f, 0x7a);
const AFTER_THAT: Color32 = Color32::from_rgb(0xe0, 0xa8, 0x48);
const PURSUIT: Color32 = Color32::from_rgb(0xf0, 0x9c, 0xff);

pub fn draw(
    panel: PanelContext,
    view: Res<View>,
    snapshot: Res<BoardSnapshot>,
    pointed: Res<Pointed>,
) {
    if snapshot.ending.is_some() || view.is_overview() {
        return;
    }
    let context = panel.context();
    let painter = stage::painter(&context, &view);
    let side = view.square_pixels() / context.pixels_per_point();
    let centre = |square| stage::points(&context, view.square_rect(square)).center();
    let arrow = |from: Position, to: Position, colour, is_certain: bool| {
        let stroke = Stroke::new((side * 0.06).max(1.5), colour);
        if from == to {
            painter.circle_stroke(
                centre(to),
                side * if is_certain { 0.5 } else { 0.2 },
                stroke,
            );
            return;
        }
        let along = (centre(to) - centre(from)).normalized() * side;
        let tail = centre(from) + along * 0.36;
        let neck = centre(to) - along * 0.14;
        match is_certain {
            true => drop(painter.line_segment([tail, neck], stroke)),
            false => painter.extend(Shape::dashed_line(
                &[tail, neck],
                stroke,
                side * 0.12,
                side * 0.09,
            )),
        }
        let head = vec![
            neck + along * 0.24,
            neck - along.rot90() * 0.15,
            neck + along.rot90() * 0.15,
        ];
        painter.add(Shape::convex_polygon(
            head,
            colour,
            Stroke::new(1.0, egui::Color32::BLACK),
        ));
    };

    for forecast in snapshot.forecasts.iter().rev() {
        if let Some(from) = forecast.from {
            let is_next = forecast.turns == 1;
            arrow(
                from,
                forecast.square,
                if is_next { NEXT } else { AFTER_THAT },
                is_next,
            );
        }
    }

    // Show how the hunters would respond to the move that the player is pointing at. If the player isn't
    // pointing at a move, show their responses to every move.
    let pointed_at = pointed
        .0
        .filter(|&square| snapshot.action_reaching(square).is_some());
    let pursuits: Vec<_> = snapshot
        .pursuits
        .iter()
        .filter(|&&(square, _)| pointed_at.is_none_or(|pointed_at| pointed_at == square))
        .collect();
    let mut answers: Vec<_> = pursuits.iter().flat_map(|(_, answers)| answers).collect();
    answers.sort_unstable();
    for same in answers.chunk_by(|a, b| a == b) {
        let &(from, to) = same[0];
        arrow(from, to, PURSUIT, same.len() == pursuits.len());
    }
}

//! Explains on the board whatever the player points at.
//!
//! For a threat, it shows where that can move and strike. For a move, it shows where the hero would land and
//! what is certain to happen.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Stroke};

use super::{marks::Marks, stage, stage::Pointed, view::View};
use crate::{
    engine::Certainty,
    window::{
        art::picture_of,
        session::BoardSnapshot,
        settings::Style,
        ui::{panel::PanelContext, widgets},
    },
};

pub fn draw_ghost(
    mut panel: PanelContext,
    pointed: Res<Pointed>,
    snapshot: Res<BoardSnapshot>,
    view: Res<View>,
) {
    let is_move = |&square: &_| {
        snapshot.can_step_to(square)
            && !snapshot.moves_foe_on(square)
            && square != snapshot.hero
            && snapshot.ending.is_none()
    };
    if let Some(square) = pointed
        .0
        .filter(is_move)
        .filter(|_| panel.settings.look != Style::Classic)
    {
        let context = panel.context();
        let hero = picture_of(
            snapshot.kinds[snapshot.hero],
            snapshot.game,
            panel.settings.look,
            0,
        );
        let rect = stage::points(&context, view.square_rect(square));
        panel.paint(
            &stage::painter(&context, &view),
            hero,
            rect,
            Color32::WHITE.gamma_multiply(0.55),
        );
    }
}

pub fn draw_prospects(marks: Marks, pointed: Res<Pointed>) {
    let (marker, Some(square)) = (marks.marker(), pointed.0) else {
        return;
    };
    let snapshot = marker.snapshot;
    let painter = &marker.painter;
    // A shove and a flight each have marks of their own for what would follow.
    if snapshot.moves_foe_on(square) {
        return;
    }
    if let Some(reach) = snapshot.reach_of(square) {
        for &struck in &reach.strikes {
            marker.dashes(struck, Stroke::new(2.0, Color32::WHITE));
        }
        for &next in reach.moves.iter().filter(|&&next| next != square) {
            let centre = marker.rect(next).center();
            painter.circle(
                centre,
                marker.side * 0.26,
                marker.palette.backdrop,
                (1.5, Color32::WHITE),
            );
            widgets::arrow(
                painter,
                centre,
                marker.side * 0.17,
                square.direction_to(next),
                Color32::WHITE,
            );
        }
        marker.outline(square, Color32::WHITE);
    }
    if snapshot.has_momentum() {
        return;
    }
    for consequence in snapshot.consequences_of(square) {
        let centre = marker.rect(consequence.square).center();
        match consequence.certainty {
            Certainty::Win => {
                painter.circle_stroke(centre, marker.side * 0.7, (3.0, marker.palette.good));
            }
            // Don't mark an event on the square where the hero would land.
            Certainty::Event(_) if consequence.square == square => {}
            Certainty::Event(_) => {
                painter.circle(
                    centre,
                    marker.side * 0.36,
                    marker.palette.backdrop,
                    (2.0, marker.palette.accent),
                );
                widgets::cross(
                    painter,
                    centre,
                    marker.side * 0.17,
                    Stroke::new(marker.side * 0.08, marker.palette.accent),
                );
            }
        }
    }
}

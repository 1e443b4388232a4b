//! Marks where the hero can go, the route to the pointer, and the cursor.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, StrokeKind};

use super::{autopilot::Autopilot, confirm::FatalStep, menus::AimedAction};
use crate::{
    engine::Direction,
    window::{
        board::{
            marks::{Marker, Marks},
            stage::{Hovered, StageOptions},
        },
        input::Aim,
        session::SquareSafety,
        state::Menu,
    },
};

pub fn draw(
    marks: Marks,
    hovered: Res<Hovered>,
    options: Res<StageOptions>,
    menu: Res<State<Menu>>,
    aimed: Option<Res<AimedAction>>,
    aim: Res<Aim>,
    autopilot: Res<Autopilot>,
    fatal: Res<FatalStep>,
) {
    let marker = &marks.marker();
    let snapshot = marker.snapshot;
    let palette = marker.palette;
    match (options.cursor, &*autopilot) {
        _ if snapshot.ending.is_some() || snapshot.is_at_camp() => {}
        (Some(cursor), _) => {
            let aimed = aimed.filter(|_| **menu == Menu::Aiming);
            for target in aimed.iter().flat_map(|aimed| snapshot.targets(aimed.0)) {
                marker.outline(target, palette.accent.gamma_multiply(0.3));
            }
            marker.outline(
                cursor,
                if **menu == Menu::Cheat {
                    palette.debug
                } else {
                    palette.accent
                },
            );
            hovered
                .0
                .inspect(|&square| marker.outline(square, palette.text));
        }
        (None, Autopilot::Walking(walk)) => route(marker, walk.route.iter().copied()),
        (None, _) => {
            moves(
                marker,
                marks.panel.layout.shows_keys
                    && (**menu == Menu::Directions || !snapshot.can_walk())
                    && !snapshot.has_momentum(),
            );
            if let Some(square) = fatal.0 {
                marker.painter.circle_stroke(
                    marker.rect(square).center(),
                    marker.side * 0.8,
                    (3.0, palette.bad),
                );
            }
            match snapshot.aimed(*aim).or(hovered.0).or(options.tapped) {
                Some(square) if snapshot.action_reaching(square).is_some() => {
                    marker.outline(square, palette.accent)
                }
                Some(square) => route(marker, snapshot.route(square).unwrap_or_default()),
                None => {}
            }
        }
    }
}

/// Draws a frame on each square that the hero can move to. The marks for danger are drawn separately, by
/// `board/warnings.rs`.
fn moves(marker: &Marker, with_keys: bool) {
    let snapshot = marker.snapshot;
    for action in snapshot
        .game
        .actions()
        .iter()
        .filter(|action| snapshot.square_after(action) != snapshot.hero)
    {
        let square = snapshot.square_after(action);
        if snapshot.safety(square) != SquareSafety::Open
            || snapshot.action_reaching(square) != Some(action)
        {
            continue;
        }
        let rect = marker.rect(square).shrink(marker.side * 0.08);
        marker.painter.rect_stroke(
            rect,
            marker.side * 0.12,
            (1.5, marker.palette.text.gamma_multiply(0.5)),
            StrokeKind::Inside,
        );
        if with_keys {
            let key = action.key.to_ascii_uppercase();
            let font = marker.font(0.3);
            let at = rect.left_top() + egui::Vec2::splat(font.size * 0.45);
            marker
                .painter
                .circle_filled(at, font.size * 0.6, marker.palette.backdrop);
            marker
                .painter
                .text(at, Align2::CENTER_CENTER, key, font, marker.palette.text);
        }
    }
}

fn route(marker: &Marker, steps: impl IntoIterator<Item = Direction>) {
    let mut at = marker.snapshot.hero;
    for (number, step) in steps.into_iter().enumerate() {
        at = at + step;
        // In an expedition only the first step's chance is known, so the later steps are hollow.
        let (fill, rim) = match number > 0 && marker.snapshot.is_expedition() {
            true => (marker.palette.backdrop, marker.palette.text),
            false => (marker.palette.text, marker.palette.backdrop),
        };
        let centre = marker.rect(at).center();
        marker
            .painter
            .circle(centre, marker.side * 0.12, fill, (1.5, rim));
    }
    if at != marker.snapshot.hero {
        marker.outline(at, marker.palette.accent);
    }
}

//! Marks where the hero can go, the route to the pointer, and the cursor.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Stroke, StrokeKind};

use super::{autopilot::Autopilot, menus::AimedAction};
use crate::{
    engine::{Direction, Layer},
    window::{
        board::{
            marks::{Marker, Marks},
            stage::{Hovered, StageLayout},
        },
        input::Aim,
        session::SquareSafety,
        state::Menu,
        ui::{theme, widgets},
    },
};

pub fn draw(
    marks: Marks,
    hovered: Res<Hovered>,
    layout: Res<StageLayout>,
    menu: Res<State<Menu>>,
    aimed: Option<Res<AimedAction>>,
    aim: Res<Aim>,
    autopilot: Res<Autopilot>,
) {
    let marker = &marks.marker();
    let (snapshot, palette) = (marker.snapshot, marker.palette);
    match (layout.cursor, &*autopilot) {
        _ if snapshot.ending.is_some() || snapshot.is_at_camp() => {}
        (Some(cursor), _) => {
            let aimed = aimed.filter(|_| **menu == Menu::Aiming);
            for target in aimed.iter().flat_map(|aimed| snapshot.targets(aimed.0)) {
                marker.outline(target, palette.accent.gamma_multiply(0.3));
            }
            marker.outline(
                cursor,
                if aimed.is_some() {
                    palette.accent
                } else {
                    palette.debug
                },
            );
            hovered
                .0
                .inspect(|&square| marker.outline(square, palette.text));
        }
        (None, Autopilot::Walking { route: steps, .. }) => route(marker, steps.iter().copied()),
        (None, _) => {
            moves(
                marker,
                **menu == Menu::Directions || (!snapshot.can_walk() && marks.has_room_for_keys()),
            );
            match snapshot.aimed(*aim).or(hovered.0) {
                Some(square) if snapshot.action_reaching(square).is_some() => {
                    marker.outline(square, palette.accent)
                }
                Some(square) => route(marker, snapshot.route(square).unwrap_or_default()),
                None => {}
            }
        }
    }
}

fn moves(marker: &Marker, with_keys: bool) {
    for action in marker
        .snapshot
        .game
        .actions()
        .iter()
        .filter(|action| action.direction() != Direction::Stay)
    {
        let square = marker.snapshot.hero + action.direction();
        if marker.snapshot.sight.is_some() && !marker.snapshot.can_step_to(square) {
            continue;
        }
        let rect = marker.rect(square).shrink(marker.side * 0.09);
        let colour = match marker.snapshot.safety(square) {
            SquareSafety::Refused => continue,
            SquareSafety::Open => marker.palette.text,
            SquareSafety::Deadly => marker.palette.bad,
        };
        marker.painter.rect_stroke(
            rect,
            marker.side * 0.12,
            if marker.snapshot.sight.is_some() {
                (2.0, colour.gamma_multiply(0.55))
            } else {
                (1.0, colour.gamma_multiply(0.42))
            },
            StrokeKind::Inside,
        );

        let bare = marker.snapshot.kinds[square].layer == Layer::Ground;
        if marker.snapshot.safety(square) == SquareSafety::Deadly && bare {
            widgets::cross(
                &marker.painter,
                rect.center(),
                marker.side * 0.16,
                Stroke::new(marker.side * 0.07, colour),
            );
        } else if with_keys && bare && marker.snapshot.is_walkable(square) {
            let font = theme::strong((marker.side * 0.36).clamp(12.0, 28.0).round());
            marker
                .painter
                .circle_filled(rect.center(), font.size * 0.7, marker.palette.backdrop);
            marker.painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                action.key.to_ascii_uppercase(),
                font,
                marker.palette.accent,
            );
        }
    }
}

fn route(marker: &Marker, steps: impl IntoIterator<Item = Direction>) {
    let mut at = marker.snapshot.hero;
    for step in steps {
        at = at + step;
        marker.painter.circle(
            marker.rect(at).center(),
            marker.side * 0.12,
            marker.palette.text,
            (1.0, marker.palette.backdrop),
        );
    }
    if at != marker.snapshot.hero {
        marker.outline(at, marker.palette.accent);
    }
}

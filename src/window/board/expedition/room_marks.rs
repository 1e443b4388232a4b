//! Draws where foes are going, what loot is worth, and what each tool
//! would do.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, vec2};

use crate::{
    engine::Position,
    games::expedition::ExpeditionView,
    window::{
        art::Picture,
        board::marks::{Marker, Marks},
        ui::widgets,
    },
};

/// The expedition on the board, while the hero is in a room.
pub fn playing<'a>(marker: &Marker<'a>) -> Option<&'a ExpeditionView> {
    let view = marker.snapshot.expedition_view.as_ref();
    view.filter(|view| view.camp.is_none() && marker.snapshot.ending.is_none())
}

pub fn draw(marks: Marks) {
    let marker = &marks.marker();
    let Some(room) = playing(marker).map(|view| &view.marks) else {
        return;
    };
    for &square in &room.next_flares {
        marker.dashes(
            square,
            Stroke::new(1.5, marker.palette.accent.gamma_multiply(0.6)),
        );
    }
    for &(from, to) in room.courses.iter().filter(|(from, to)| from != to) {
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
    for prize in &room.prizes {
        let square = prize.square;
        if prize.is_passed {
            marker.painter.rect_filled(
                marker.rect(square).shrink(2.0),
                6,
                marker.palette.backdrop.gamma_multiply(0.6),
            );
        } else {
            badge(marker, square, prize.worth);
        }
    }
    if room.is_shielded {
        marker.painter.circle_stroke(
            marker.rect(marker.snapshot.hero).center(),
            marker.side * 0.58,
            (3.0, marker.palette.debug),
        );
    }
}

/// Marks the square that each tool would act on. The mark shows the tool's key, or its picture on a touch screen.
pub fn draw_targets(mut marks: Marks) {
    let marker = marks.marker();
    let tools = playing(&marker).into_iter().flat_map(|view| &view.tools);
    // Where the die strikes foes, the top of a square has a foe's chance on it.
    let has_tags = playing(&marker).is_some_and(|view| view.rules.die_strikes_foes);
    let highest = if has_tags { 0.46 } else { 0.16 };
    let mut pictures = Vec::new();
    let mut marked = Vec::new();
    for (held, &square) in
        tools.flat_map(|held| held.targets.iter().map(move |square| (held, square)))
    {
        let Some(action) = held.actions.first() else {
            continue;
        };
        // The marks of several tools go down the square's side.
        let above = marked.iter().filter(|&&other| other == square).count() as f32;
        marked.push(square);
        let corner =
            marker.rect(square).left_top() + vec2(0.16, highest + 0.26 * above) * marker.side;
        let radius = marker.side * marks.panel.layout.tool_badge_radius;
        marker.painter.circle(
            corner,
            radius,
            marker.palette.backdrop,
            (1.5, marker.palette.debug),
        );
        if !marks.panel.layout.shows_keys {
            let rect = Rect::from_center_size(corner, vec2(1.6, 1.6) * radius);
            pictures.push((Picture::of(marker.snapshot.game, held.tool.row.id), rect));
        } else {
            marker.painter.text(
                corner,
                Align2::CENTER_CENTER,
                action.key.to_ascii_uppercase(),
                marker.font(0.2),
                marker.palette.debug,
            );
        }
    }
    let painter = marker.painter;
    for (picture, rect) in pictures {
        marks.panel.paint(&painter, picture, rect, Color32::WHITE);
    }
}

fn badge(marker: &Marker, square: Position, worth: u16) {
    let text = marker
        .painter
        .layout_no_wrap(worth.to_string(), marker.font(0.23), Color32::BLACK);
    let height = marker.side * 0.32;
    let size = vec2((text.size().x + 3.0).max(height), height);
    let corner = marker.rect(square).right_top() + vec2(-1.0, 1.0);
    let rect = Align2::RIGHT_TOP.anchor_size(corner, size);
    let edge = (1.5, Color32::BLACK);
    marker.painter.rect(
        rect,
        height / 2.0,
        marker.palette.accent,
        edge,
        StrokeKind::Middle,
    );
    marker
        .painter
        .galley(rect.center() - text.size() / 2.0, text, Color32::BLACK);
}

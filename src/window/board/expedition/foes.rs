//! Draws what foes are about to do, and what the die may do to them.
//!
//! While the player points at a move, everything here shows the room as it would be after that move.

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::room_marks::playing;
use crate::{
    engine::{Direction, Kind, Position, Span},
    games::expedition::{FoeView, MoveOutcome, Tactics},
    window::{
        art::picture_of,
        board::{
            marks::{Marker, Marks},
            stage::Pointed,
        },
        ui::widgets,
    },
};

pub(super) const ATTACK: Color32 = Color32::from_rgb(255, 104, 72);
const STEEL: Color32 = Color32::from_rgb(200, 215, 235);
/// A foe's risk is good news, so its colour is far from that of the hero's.
pub(super) const FOE_RISK: Color32 = Color32::from_rgb(120, 225, 255);

/// The outcome of the move that the player is pointing at.
pub(super) fn pointed_outcome<'a>(
    marker: &Marker<'a>,
    pointed: &Pointed,
) -> Option<&'a MoveOutcome> {
    marker.snapshot.outcome_on(pointed.0?)
}

fn body(marker: &Marker, foe: &FoeView) -> Rect {
    let corner = marker.rect(foe.square);
    Rect::from_min_size(corner.min, corner.size() * f32::from(foe.span))
}

fn unit(way: Direction) -> Vec2 {
    let (rows, cols) = way.offset();
    vec2(cols as f32, rows as f32)
}

/// Draws each attack as a shape that leads back to its attacker, and each foe that is on its way.
pub fn draw_attacks(mut marks: Marks, pointed: Res<Pointed>) {
    if marks.is_holding() {
        let marker = marks.unfaded_marker();
        return marks
            .staging
            .foes
            .iter()
            .for_each(|foe| attack(&marker, foe));
    }
    let marker = marks.marker();
    let Some(tactics) = playing(&marker).map(|view| &view.tactics) else {
        return;
    };
    let outcome = pointed_outcome(&marker, &pointed);
    for foe in outcome.map_or(&tactics.foes, |outcome| &outcome.foes) {
        attack(&marker, foe);
    }
    let mut ghosts: Vec<(Kind, Rect, f32)> = Vec::new();
    let mut badged = Vec::from_iter(&tactics.called_by_loot);
    for foe in &tactics.arrivals {
        marker.dashes(foe.square, Stroke::new(2.0, marker.palette.accent));
        let is_taken = foe.square == marker.snapshot.hero
            || tactics.foes.iter().any(|other| other.square == foe.square);
        match is_taken {
            true => badged.push(foe),
            false => ghosts.push((
                foe.kind,
                marker.rect(foe.square).shrink(marker.side * 0.12),
                0.6,
            )),
        }
    }
    for foe in badged {
        let centre = marker.rect(foe.square).left_top() + vec2(0.2, 0.2) * marker.side;
        marker.painter.circle(
            centre,
            marker.side * 0.2,
            marker.palette.backdrop,
            (1.5, ATTACK),
        );
        ghosts.push((
            foe.kind,
            Rect::from_center_size(centre, Vec2::splat(marker.side * 0.34)),
            1.0,
        ));
    }
    let foes = outcome.map_or(&tactics.foes, |outcome| &outcome.foes);
    for foe in foes.iter().filter(|foe| foe.start != foe.square) {
        if !foe.path.is_empty() {
            // A ship is drawn faintly where it will be, unless it will crash there or another ship is there now.
            let is_free = foe.square != marker.snapshot.hero
                && foes.iter().all(|other| other.start != foe.square);
            ghosts.extend(
                (foe.stays && is_free)
                    .then(|| (foe.kind, body(&marker, foe).shrink(marker.side * 0.1), 0.5)),
            );
            continue;
        }
        marker.painter.rect_filled(
            marker.rect(foe.start).shrink(1.0),
            4,
            marker.palette.backdrop.gamma_multiply(0.7),
        );
        ghosts.push((foe.kind, body(&marker, foe), 0.95));
    }
    let (game, painter) = (marker.snapshot.game, marker.painter);
    for (kind, rect, opacity) in ghosts {
        let picture = picture_of(kind, game, marks.panel.settings.look, 0);
        marks.panel.paint(
            &painter,
            picture,
            rect,
            Color32::WHITE.gamma_multiply(opacity),
        );
    }
}

fn attack(marker: &Marker, foe: &FoeView) {
    let Some(facing) = foe.facing else {
        return;
    };
    let body = body(marker, foe);
    let ahead = unit(facing);
    let front = body.center() + ahead * (body.width() / 2.0 - marker.side * 0.1);
    if foe.has_shield {
        let half = ahead.rot90() * marker.side * 0.36;
        for stroke in [
            (marker.side * 0.13, Color32::BLACK),
            (marker.side * 0.08, STEEL),
        ] {
            marker
                .painter
                .line_segment([front - half, front + half], stroke);
        }
    }
    let along =
        |&square: &Position| (marker.rect(square).center() - front).dot(ahead) / ahead.length_sq();
    let Some(length) = foe.attack.iter().map(along).max_by(f32::total_cmp) else {
        return;
    };
    let is_line = foe.attack.iter().all(|&square| {
        foe.square.direction_to(square) == facing
            && foe.square.steps_to(square) as usize <= foe.attack.len()
    });
    // In flight an arrow stands for a course, so every attack is an outline.
    let is_in_flight = marker.snapshot.has_momentum();
    if !is_line || is_in_flight {
        outline(marker, foe);
    }
    if is_in_flight || foe.attack.contains(&(foe.square + facing.opposite())) {
        return;
    }
    // An arrow that would cross the hero stops at him, and goes on from his other side.
    let tip = front + ahead * (length - marker.side * 0.12);
    let hero = marker.snapshot.hero;
    let to_hero = along(&hero);
    let is_crossed = foe.attack.contains(&hero)
        && (front + ahead * to_hero).distance(marker.rect(hero).center()) < 1.0;
    if !is_crossed {
        return pointer(marker, front, tip, ATTACK);
    }
    let gap = marker.side * 0.3;
    pointer(marker, front, front + ahead * (to_hero - gap), ATTACK);
    if length > to_hero + gap {
        pointer(marker, front + ahead * (to_hero + gap * 1.5), tip, ATTACK);
    }
}

/// Draws a line around the attacked squares, which stays open towards the attacker.
fn outline(marker: &Marker, foe: &FoeView) {
    let own = Vec::from_iter(Span(foe.span).squares(foe.square));
    for &square in &foe.attack {
        let centre = marker.rect(square).center();
        for way in [
            Direction::Up,
            Direction::Left,
            Direction::Right,
            Direction::Down,
        ] {
            if !foe.attack.contains(&(square + way)) && !own.contains(&(square + way)) {
                let edge = centre + unit(way) * (marker.side / 2.0 - 1.0);
                let half = unit(way).rot90() * marker.side / 2.0;
                marker.painter.line_segment(
                    [edge - half, edge + half],
                    (2.0, ATTACK.gamma_multiply(0.85)),
                );
            }
        }
    }
}

/// Draws an arrow with a dark edge.
pub(super) fn pointer(marker: &Marker, from: Pos2, to: Pos2, colour: Color32) {
    let head = (to - from).normalized() * marker.side * 0.2;
    let width = marker.side * 0.05;
    marker
        .painter
        .line_segment([from, to - head], (width + 2.0, Color32::BLACK));
    let corners = vec![
        to,
        to - head + head.rot90() * 0.65,
        to - head - head.rot90() * 0.65,
    ];
    marker.painter.add(Shape::convex_polygon(
        corners,
        colour,
        (1.0, Color32::BLACK),
    ));
    marker
        .painter
        .line_segment([from, to - head * 0.8], (width, colour));
}

/// Writes each foe's chance of being hurt on it. With no move pointed at, a foe that is worth moving shows what that
/// would do instead.
pub fn draw_risks(marks: Marks, pointed: Res<Pointed>) {
    let marker = &marks.marker();
    let Some(tactics) = playing(marker).map(|view| &view.tactics) else {
        return;
    };
    for step in &tactics.moves {
        let square = step.played.destination(marker.snapshot.hero);
        let centre = marker.rect(square).center();
        match step.is_trap() {
            // A ship's traps are marked with its courses.
            _ if marker.snapshot.has_momentum() => {}
            _ if square == marker.snapshot.hero || marker.snapshot.moves_foe_on(square) => {}
            _ if step.is_held => label(marker, centre, "web", STEEL),
            true => label(marker, centre, "trap", ATTACK),
            false => {}
        }
    }
    let outcome = pointed_outcome(marker, &pointed);
    for foe in outcome.iter().flat_map(|outcome| &outcome.foes) {
        next_step(marker, foe);
    }
    for foe in outcome.map_or(&tactics.foes, |outcome| &outcome.foes) {
        // A ship's marks stay on the ship itself, since the square that it is flying to may hold another.
        let rect = match foe.path.is_empty() {
            true => body(marker, foe),
            false => marker.rect(foe.start),
        };
        if foe.is_silenced {
            marker
                .painter
                .rect_filled(rect.shrink(1.0), 4, Color32::from_black_alpha(150));
            label(marker, rect.center(), "off", STEEL);
        }
        for heart in (0..foe.hearts).filter(|_| foe.hearts > 1) {
            let centre = rect.right_center() + vec2(-0.1, 0.17 * f32::from(heart)) * marker.side;
            marker.painter.circle(
                centre,
                marker.side * 0.07,
                marker.palette.bad,
                (1.0, Color32::BLACK),
            );
        }
        let place = rect.center_top() + vec2(0.0, marker.side * 0.14);
        match gain_from_moving(marker, tactics, foe).filter(|_| outcome.is_none()) {
            Some((way, chance)) => risk_tag(marker, place, chance, Some(way)),
            None if shows_risk(marker, foe, outcome) => risk_tag(marker, place, foe.risk.0, None),
            None => {}
        }
    }
}

/// A gun that happens to be straight ahead shows no chance for being rammed, unless the player points at that move.
pub(super) fn shows_risk(marker: &Marker, foe: &FoeView, pointed: Option<&MoveOutcome>) -> bool {
    let is_in_the_way = marker.snapshot.has_momentum() && foe.is_smashed();
    foe.risk.0 > 0 && (pointed.is_some() || !is_in_the_way)
}

/// Draws footprints from a foe to the square that it would step to after the roll.
fn next_step(marker: &Marker, foe: &FoeView) {
    let Some(next) = foe.next_square else {
        return;
    };
    let from = body(marker, foe).center();
    let way = marker.rect(next).center() - marker.rect(foe.square).center();
    for (share, size) in [(0.45, 0.035), (0.7, 0.05), (1.0, 0.075)] {
        let edge = (1.0, Color32::BLACK);
        marker
            .painter
            .circle(from + way * share, marker.side * size, STEEL, edge);
    }
}

/// The way that stepping into a foe would send it, and the highest chance that this would raise on any foe.
fn gain_from_moving(marker: &Marker, tactics: &Tactics, foe: &FoeView) -> Option<(Direction, u8)> {
    let outcome = tactics.outcome_of(marker.snapshot.action_reaching(foe.square)?.into())?;
    let pairs = tactics.foes.iter().zip(&outcome.foes);
    let raised = pairs.filter(|(now, then)| then.risk.0 > now.risk.0);
    let towards_foe = marker.snapshot.hero.direction_to(foe.square);
    let way = playing(marker)?.hero.verb?.sends(towards_foe);
    Some((way, raised.map(|(_, then)| then.risk.0).max()?))
}

pub(super) fn risk_tag(marker: &Marker, centre: Pos2, chance: u8, way: Option<Direction>) {
    let font = marker.font((12.0 / marker.side).max(0.24));
    let text = marker
        .painter
        .layout_no_wrap(format!("{chance}%"), font, Color32::BLACK);
    let arrow = way.map_or(0.0, |_| text.size().y * 0.75);
    let tag = Align2::CENTER_CENTER.anchor_size(centre, text.size() + vec2(arrow, 0.0));
    let edge = (1.0, Color32::BLACK);
    marker.painter.rect(
        tag.expand2(vec2(3.0, -1.0)),
        9,
        FOE_RISK,
        edge,
        StrokeKind::Outside,
    );
    if let Some(way) = way {
        widgets::arrow(
            &marker.painter,
            tag.left_center() + vec2(arrow * 0.4, 0.0),
            arrow * 0.48,
            way,
            Color32::BLACK,
        );
    }
    marker
        .painter
        .galley(tag.min + vec2(arrow, 0.0), text, Color32::BLACK);
}

/// Writes a word on the board.
pub(super) fn label(marker: &Marker, centre: Pos2, words: &str, colour: Color32) {
    let font = marker.font((11.0 / marker.side).max(0.21));
    let text = marker
        .painter
        .layout_no_wrap(words.to_owned(), font, colour);
    let rect = Align2::CENTER_CENTER.anchor_size(centre, text.size());
    marker.painter.rect_filled(
        rect.expand2(vec2(3.0, -1.0)),
        4,
        Color32::from_black_alpha(230),
    );
    marker.painter.galley(rect.min, text, colour);
}

//! Draws the courses of a stretch with a throttle: the hero's path, each ship's path, and his line of fire.

use bevy::prelude::Res;
use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, vec2};

use super::{
    foes::{ATTACK, label, pointed_outcome, pointer, risk_tag, shows_risk},
    room_marks::playing,
};
use crate::{
    engine::Position,
    games::expedition::{ExpeditionView, FlightView, FoeView},
    window::board::{
        marks::{Marker, Marks},
        stage::Pointed,
    },
};

pub(super) const OWN_PATH: Color32 = Color32::from_rgb(150, 235, 255);
const CAREFUL_PATH: Color32 = Color32::from_rgb(190, 195, 210);
const LASER: Color32 = Color32::from_rgb(120, 255, 140);
const CRASH: Color32 = Color32::from_rgb(255, 220, 90);

/// The expedition on the board and its ship's instruments, while the hero is in a stretch with a throttle.
pub(super) fn flying<'a>(marker: &Marker<'a>) -> Option<(&'a ExpeditionView, &'a FlightView)> {
    let view = playing(marker)?;
    Some((view, view.flight.as_ref()?))
}

/// With no move pointed at, the paths are those of flying straight on.
pub fn draw_paths(marks: Marks, pointed: Res<Pointed>) {
    let marker = &marks.marker();
    let Some((view, flight)) = flying(marker) else {
        return;
    };
    let snapshot = marker.snapshot;
    line_of_fire(marker, flight);
    let pointed = pointed_outcome(marker, &pointed);
    let Some(outcome) = pointed.or(snapshot.outcome_on(snapshot.pivot)) else {
        return;
    };
    for ship in outcome.foes.iter().filter(|foe| !foe.path.is_empty()) {
        ship_path(marker, ship);
    }
    let points = points(marker, snapshot.hero, &outcome.path);
    match pointed {
        Some(_) => arrow_along(marker, &points, OWN_PATH),
        None => {
            let stroke = Stroke::new(2.0, OWN_PATH.gamma_multiply(0.7));
            marker
                .painter
                .extend(Shape::dashed_line(&points, stroke, 5.0, 5.0));
        }
    }
    for square in view.tactics.foes.iter().filter_map(|foe| foe.dive) {
        crosshair(marker, square, ATTACK);
    }
}

/// Writes the chance of each shot and what holding steady would add. It also flags each move that is a trap.
pub fn draw_tags(marks: Marks, pointed: Res<Pointed>) {
    let marker = &marks.marker();
    let Some((view, flight)) = flying(marker) else {
        return;
    };
    // A target's worth is in its top right corner, and it may have "crash" at its foot.
    let beside_worth = |square| marker.rect(square).left_top() + vec2(0.25, 0.16) * marker.side;
    for &(square, chance) in &flight.shots {
        risk_tag(marker, beside_worth(square), chance.0, None);
    }
    let outcome = pointed_outcome(marker, &pointed);
    let foes = outcome.map_or(&view.tactics.foes, |outcome| &outcome.foes);
    for &(square, chance) in &flight.sights {
        // The shot adds to any chance that a foe already shows.
        let is_at_risk = foes
            .iter()
            .any(|foe| foe.start == square && shows_risk(marker, foe, outcome));
        let plus = if is_at_risk && chance.0 < 100 {
            "+"
        } else {
            ""
        };
        let place = match is_at_risk {
            true => marker.rect(square).center_top() - vec2(0.0, 0.16 * marker.side),
            false => beside_worth(square) - vec2(0.25 * marker.side, 0.0),
        };
        label(marker, place, &format!("fire {plus}{}%", chance.0), LASER);
    }
    if let Some(points) = flight.for_holding_steady {
        let place = marker.rect(marker.snapshot.pivot).center_top() + vec2(0.0, 0.16 * marker.side);
        label(marker, place, &format!("aim +{points}%"), LASER);
    }
    let traps = view
        .tactics
        .moves
        .iter()
        .filter(|outcome| outcome.is_trap() && outcome.danger.0 < 100);
    for &square in traps.filter_map(|outcome| outcome.path.last()) {
        label(marker, marker.rect(square).center(), "trap", CRASH);
    }
}

/// The line from the edge of a piece's own square, through the middle of each square of its path.
fn points(marker: &Marker, start: Position, path: &[Position]) -> Vec<Pos2> {
    let squares = [&start].into_iter().chain(path);
    let mut points = Vec::from_iter(squares.map(|&square| marker.rect(square).center()));
    if let [first, second, ..] = &mut points[..] {
        *first += (*second - *first).normalized() * marker.side * 0.42;
    }
    points
}

fn arrow_along(marker: &Marker, points: &[Pos2], colour: Color32) {
    let [.., before, last] = *points else {
        return;
    };
    let shaft = points[..points.len() - 1].to_vec();
    marker.painter.add(Shape::line(
        shaft.clone(),
        (marker.side * 0.05 + 2.0, Color32::BLACK),
    ));
    marker
        .painter
        .add(Shape::line(shaft, (marker.side * 0.05, colour)));
    let tip = last - (last - before).normalized() * marker.side * 0.25;
    pointer(marker, before, tip, colour);
}

fn ship_path(marker: &Marker, ship: &FoeView) {
    let colour = match ship {
        _ if ship.dive.is_some() => ATTACK,
        _ if ship.is_friend => marker.palette.good,
        _ => CAREFUL_PATH,
    };
    // A ship's path runs a little above the middle, so that it doesn't hide the hero's.
    let above = vec2(0.0, marker.side * 0.12);
    let points = points(marker, ship.start, &ship.path).into_iter();
    arrow_along(
        marker,
        &Vec::from_iter(points.map(|point| point - above)),
        colour,
    );
    if !ship.stays {
        burst(marker, marker.rect(ship.square).center());
    }
}

/// Marks a crash.
fn burst(marker: &Marker, centre: Pos2) {
    let corner = |number: u8| {
        let radius = if number.is_multiple_of(2) { 0.42 } else { 0.22 };
        let angle = f32::from(number) * std::f32::consts::TAU / 16.0;
        centre + bevy_egui::egui::Vec2::angled(angle) * radius * marker.side
    };
    for stroke in [(4.5, Color32::BLACK), (2.5, CRASH)] {
        marker
            .painter
            .add(Shape::closed_line((0..16).map(corner).collect(), stroke));
    }
}

fn crosshair(marker: &Marker, square: Position, colour: Color32) {
    let centre = marker.rect(square).center();
    let radius = marker.side * 0.3;
    // The dark edge keeps a red cross visible on a red square.
    for stroke in [(5.0, Color32::BLACK), (2.5, colour)] {
        marker
            .painter
            .circle_stroke(centre, radius - stroke.0 / 2.0, stroke);
        for way in [
            vec2(1.0, 0.0),
            vec2(-1.0, 0.0),
            vec2(0.0, 1.0),
            vec2(0.0, -1.0),
        ] {
            let ends = [0.5, 1.4].map(|share| centre + way * radius * share);
            marker.painter.line_segment(ends, stroke);
        }
    }
}

fn line_of_fire(marker: &Marker, flight: &FlightView) {
    let nose = marker.rect(marker.snapshot.hero).right_center() + vec2(0.0, marker.side * 0.1);
    for &(square, _) in &flight.sights {
        crosshair(marker, square, LASER);
    }
    for &(square, _) in &flight.shots {
        let end = marker.rect(square).left_center() + vec2(0.0, marker.side * 0.1);
        marker.painter.line_segment([nose, end], (3.0, LASER));
    }
}

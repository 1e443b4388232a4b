//! Shows each amount that a move has paid, rising from the square that it came from.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, vec2};

use crate::window::{board::marks::Marks, clock::FrameClock, ui::theme};

const SECONDS: f32 = 1.1;
/// An amount rises by this many squares.
const RISE: f32 = 0.7;
/// An amount of at least this much is written larger.
const RICH: u16 = 10;

/// With reduced motion nothing is drawn, and the panel gives the amounts in words.
pub fn draw(marks: Marks, clock: Res<FrameClock>) {
    let marker = marks.unfaded_marker();
    let age = marks.staging.since_strike(&clock) / SECONDS;
    let is_shown = marks.staging.is_move && marker.settings.animates() && (0.0..1.0).contains(&age);
    let Some(view) = marker
        .snapshot
        .expedition_view
        .as_ref()
        .filter(|_| is_shown)
    else {
        return;
    };
    let risen = RISE * EaseFunction::CubicOut.sample_clamped(age);
    let opacity = 1.0 - age.powi(4);
    for (place, gain) in view.gains.iter().enumerate() {
        let earlier = view.gains[..place].iter();
        let below = earlier.filter(|other| other.square == gain.square).count() as f32;
        let centre =
            marker.rect(gain.square).center() + vec2(0.0, 0.45 * below - risen) * marker.side;
        let font = theme::display(if gain.amount >= RICH { 32.0 } else { 21.0 });
        let outline = [(-1.5, -1.5), (1.5, -1.5), (-1.5, 1.5), (1.5, 1.5)]
            .map(|(x, y)| (vec2(x, y), Color32::BLACK));
        for (offset, colour) in outline
            .into_iter()
            .chain([(vec2(0.0, 0.0), marker.palette.accent)])
        {
            marker.painter.text(
                centre + offset,
                Align2::CENTER_CENTER,
                format!("+{}", gain.amount),
                font.clone(),
                colour.gamma_multiply(opacity),
            );
        }
    }
}

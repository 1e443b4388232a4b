//! Draws the classic look, which shows the board as the text characters of the original games.

use bevy_egui::egui::{Align2, Color32, FontId};

use super::marks::Marks;
use crate::{
    engine::{Layer, Map},
    window::{art::has_pictures, settings::Style},
};

/// Draws each square's character. A game without pictures gets characters in every look, written over its
/// plain shapes.
pub fn draw(marks: Marks) {
    let marker = marks.marker();
    let snapshot = marker.snapshot;
    let palette = marker.palette;
    let painter = &marker.painter;
    let is_classic = marker.settings.look == Style::Classic;
    if !is_classic && has_pictures(snapshot.game) {
        return;
    }
    let font = FontId::monospace((marker.side * 0.8).clamp(1.0, 160.0).round());
    let small = FontId::monospace((font.size * 0.55).max(1.0).round());
    let in_view = marker.view.squares(0.0);
    for forecast in snapshot
        .forecasts
        .iter()
        .rev()
        .filter(|forecast| in_view.contains(forecast.square))
    {
        let rect = marker.rect(forecast.square).shrink(1.0);
        let (corner, colour) = match forecast.turns {
            1 => {
                let strength = if snapshot.condition.is_some() {
                    0.12
                } else {
                    0.45
                };
                painter.rect_filled(rect, 0, palette.bad.gamma_multiply(strength));
                (Align2::RIGHT_TOP, Color32::WHITE)
            }
            _ => (Align2::RIGHT_BOTTOM, palette.accent),
        };
        painter.text(
            corner.pos_in_rect(&rect),
            corner,
            forecast.mark(snapshot.game).glyph,
            small.clone(),
            colour,
        );
    }
    let raised = FontId::monospace((font.size * 0.75).max(1.0).round());
    for square in in_view
        .iter()
        .filter(|&square| snapshot.kinds[square].glyph != ' ')
    {
        let kind = snapshot.kinds[square];
        let rect = marker.rect(square);
        let colour = match kind.layer {
            Layer::Ground if kind.glyph == Map::WALL => palette.faint,
            Layer::Ground | Layer::Item => palette.accent,
            // Threats are drawn in reverse video, so that they stand out even without colour.
            Layer::Threat if is_classic => {
                painter.rect_filled(rect.shrink(1.0), 0, palette.bad);
                Color32::BLACK
            }
            Layer::Threat => palette.bad,
            Layer::Hero => Color32::WHITE,
        };
        // If the hero can step here, the square's chance may be written along its bottom edge. So we draw the
        // character smaller and higher.
        match is_classic
            && snapshot.can_step_to(square)
            && snapshot.steps().any(|(_, danger)| danger > 0.0)
        {
            true => painter.text(
                rect.center_top(),
                Align2::CENTER_TOP,
                kind.glyph,
                raised.clone(),
                colour,
            ),
            false => painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                kind.glyph,
                font.clone(),
                colour,
            ),
        };
    }
}

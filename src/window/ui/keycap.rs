//! Draws a key's name so that it looks like a key.

use std::sync::Arc;

use bevy_egui::egui::{Galley, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};

use super::theme::{self, Palette};

const HEIGHT: f32 = 17.0;
const PADDING: f32 = 4.0;

/// A key's name, laid out and ready to paint.
pub struct Keycap {
    name: Arc<Galley>,
    palette: &'static Palette,
}

impl Keycap {
    pub fn new(painter: &Painter, key: &str, palette: &'static Palette) -> Self {
        let name = painter.layout_no_wrap(key.to_owned(), theme::strong(11.5), palette.text);
        Self { name, palette }
    }

    pub fn size(&self) -> Vec2 {
        vec2((self.name.size().x + 2.0 * PADDING).max(HEIGHT), HEIGHT)
    }

    pub fn paint(self, painter: &Painter, centre: Pos2) {
        let whole = Rect::from_center_size(centre, self.size());
        let top = whole.with_max_y(whole.bottom() - 2.0);
        let edge = self.palette.faint;
        painter.rect_filled(whole, 4, edge);
        painter.rect(
            top,
            4,
            self.palette.backdrop,
            (1.0, edge),
            StrokeKind::Inside,
        );
        let corner = top.center() - self.name.size() / 2.0;
        painter.galley(corner, self.name, self.palette.text);
    }
}

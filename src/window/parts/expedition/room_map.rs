//! A still picture of a room that is not on the board.

use std::sync::Arc;

use bevy_egui::egui::{self, Ui, vec2};

use crate::{
    engine::{Game, Grid, Kind},
    games,
    look::Backdrop,
    window::{
        art::{MapPreview, Picture},
        board::stage,
        settings::Style,
        ui::panel::PanelContext,
    },
};

/// A room as its hero finds it.
pub struct RoomMap<'a> {
    pub game: &'static dyn Game,
    pub name: &'a str,
    pub map: Arc<Grid<char>>,
    pub hero: Option<Kind>,
}

impl RoomMap<'_> {
    /// Draws it as large as the width allows, up to this height. Returns where it is.
    pub fn draw(self, panel: &mut PanelContext, ui: &mut Ui, tallest: f32) -> egui::Rect {
        let size = self.map.size();
        let scale = ui.pixels_per_point();
        let squares = vec2(size.cols as f32, size.rows as f32);
        let side = (vec2(ui.available_width(), tallest) * scale / squares)
            .min_elem()
            .floor()
            .max(1.0);
        let (rect, _) = ui.allocate_exact_size(squares * side / scale, egui::Sense::hover());
        let backdrop = games::look(self.game).backdrop_of_room(self.name);
        let backdrop = backdrop.filter(|_| panel.settings.look == Style::Painted);
        if let Some(Backdrop {
            picture,
            size: painted,
        }) = backdrop
        {
            let width = painted.cols as f32 * side / scale;
            for copy in 0..size.cols / painted.cols {
                let corner = rect.min + vec2(width * copy as f32, 0.0);
                let part = egui::Rect::from_min_size(corner, vec2(width, rect.height()));
                panel.paint(
                    ui.painter(),
                    Picture::of(self.game, picture),
                    part,
                    egui::Color32::WHITE,
                );
            }
        }
        let preview = MapPreview {
            is_over_backdrop: backdrop.is_some(),
            game: self.game,
            map: self.map,
            hero: self.hero,
            style: panel.settings.look,
            rows: 1..=size.rows,
            cols: 1..=size.cols,
            side: side as u32,
        };
        stage::paint_preview(panel, ui.painter(), preview, rect);
        rect
    }
}

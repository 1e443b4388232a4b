//! The small picture that stands for a kind of room.

use bevy_egui::egui::{self, vec2};

use crate::{
    engine::Game,
    games::{self, expedition::RoomRow},
    window::{art::Picture, ui::panel::PanelContext},
};

/// This is the room's backdrop if it has one, and otherwise its chief foe or prize.
pub fn room_picture(
    panel: &mut PanelContext,
    game: &dyn Game,
    row: &RoomRow,
    height: f32,
) -> egui::Image<'static> {
    let (picture, shape) = match games::look(game).backdrop_of_room(row.name) {
        Some(backdrop) => (
            backdrop.picture,
            backdrop.size.cols as f32 / backdrop.size.rows as f32,
        ),
        None => (row.emblem().id, 1.0),
    };
    panel
        .image(Picture::of(game, picture), vec2(shape, 1.0) * height)
        .corner_radius(4)
}

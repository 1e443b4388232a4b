//! Names a picture.

use bevy::prelude::*;

use crate::{
    engine::{Game, Kind, Size},
    games,
    window::settings::Style,
};

/// One or more files of a folder, stacked with the first lowest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub(super) folder: &'static str,
    pub(super) high_contrast: bool,
    pub(super) layers: Vec<&'static str>,
    /// A tile to repeat under the layers, this many times across and down.
    pub(super) ground: Option<(&'static str, UVec2)>,
}

impl Picture {
    pub fn shared(name: &'static str) -> Self {
        Self {
            folder: "shared",
            high_contrast: false,
            layers: vec![name],
            ground: None,
        }
    }

    pub fn of(game: &dyn Game, name: &'static str) -> Self {
        Self::stack(game, vec![name])
    }

    pub fn stack(game: &dyn Game, layers: Vec<&'static str>) -> Self {
        Self {
            folder: folder_of(game),
            high_contrast: false,
            layers,
            ground: None,
        }
    }

    pub fn high_contrast(game: &dyn Game, name: &'static str) -> Self {
        Self {
            high_contrast: true,
            ..Self::of(game, name)
        }
    }

    pub fn under(mut self, name: &'static str) -> Self {
        self.layers.push(name);
        self
    }

    pub fn on_tiles(self, tile: &'static str, size: Size) -> Self {
        Self {
            ground: Some((tile, UVec2::new(size.cols as u32, size.rows as u32))),
            ..self
        }
    }

    pub(super) fn path(&self, name: &str) -> String {
        let set = if self.high_contrast { "/contrast" } else { "" };
        format!("{}{set}/{name}.svg", self.folder)
    }
}

/// The picture of a kind of thing, in a style and at a frame of its animation.
pub fn picture_of(kind: Kind, game: &dyn Game, style: Style, frame: usize) -> Picture {
    let frames = games::look(game).sprite_style(kind).frames;
    match style {
        Style::Painted => Picture::of(game, frames.get(frame).unwrap_or(&kind.id)),
        Style::HighContrast | Style::Classic => Picture::high_contrast(game, kind.id),
    }
}

pub fn folder_of(game: &dyn Game) -> &'static str {
    games::look(game).folder().unwrap_or(game.id())
}

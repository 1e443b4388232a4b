//! A still picture of a map, for where there is no game on the board to draw.

use std::{ops::RangeInclusive, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::*};
use resvg::tiny_skia::Pixmap;

use super::{
    painting::{Art, image_of_bytes},
    picture::{Picture, icon_of},
};
use crate::{
    engine::{Game, Glyph, Grid, Map, Position, Size},
    window::settings::Style,
};

#[derive(Clone)]
pub struct MapPreview {
    pub game: &'static dyn Game,
    pub map: Arc<Grid<char>>,
    pub style: Style,
    /// The part of the map to show.
    pub rows: RangeInclusive<i32>,
    pub cols: RangeInclusive<i32>,
    /// A square's side, in pixels.
    pub side: u32,
}

impl PartialEq for MapPreview {
    fn eq(&self, other: &Self) -> bool {
        let view = |preview: &Self| {
            (
                preview.game.id(),
                preview.style,
                preview.rows.clone(),
                preview.cols.clone(),
                preview.side,
            )
        };
        view(self) == view(other) && (Arc::ptr_eq(&self.map, &other.map) || self.map == other.map)
    }
}

/// The squares painted so far, at one size.
#[derive(Default)]
pub struct PaintedSquares {
    side: u32,
    painted: HashMap<Picture, Pixmap>,
}

impl MapPreview {
    pub fn pixels(&self) -> UVec2 {
        UVec2::new(
            self.cols.clone().count() as u32,
            self.rows.clone().count() as u32,
        ) * self.side
    }

    /// Gives nothing if the frame runs out of time. A later one goes on from the `squares` that are done.
    pub fn paint(&self, art: &mut Art, squares: &mut PaintedSquares) -> Option<Image> {
        if !art.find_time() {
            return None;
        }
        if std::mem::replace(&mut squares.side, self.side) != self.side {
            squares.painted.clear();
        }
        let pixels = self.pixels().max(UVec2::ONE);
        let mut canvas = Pixmap::new(pixels.x, pixels.y).expect("the size is not zero");
        let (side, width) = (self.side as usize, pixels.x as usize);
        for (down, row) in self.rows.clone().enumerate() {
            for (across, col) in self.cols.clone().enumerate() {
                let Some(picture) = self.picture(Position::new(row, col)) else {
                    continue;
                };
                if !squares.painted.contains_key(&picture) && !art.find_time() {
                    return None;
                }
                let square = squares
                    .painted
                    .entry(picture)
                    .or_insert_with_key(|picture| art.paint(picture, UVec2::splat(self.side)));
                for (line, pixels) in square.pixels().chunks(side).enumerate() {
                    canvas.pixels_mut()[(down * side + line) * width + across * side..][..side]
                        .copy_from_slice(pixels);
                }
            }
        }
        Some(image_of_bytes(pixels, canvas.take()))
    }

    /// A glyph that the game doesn't know has none.
    fn picture(&self, square: Position) -> Option<Picture> {
        let glyph = self
            .game
            .glyphs()
            .iter()
            .find(|glyph| glyph.character == self.map[square])?;
        Some(picture(self.game, *glyph, self.style, square, &self.map))
    }

    /// A glyph by itself. It is drawn amid its like, so that a wall isn't taken for a pillar.
    pub fn picture_of(game: &dyn Game, glyph: Glyph, style: Style) -> Picture {
        let map = Grid::from_fn(Size { rows: 3, cols: 3 }, |square| {
            if square.row < 3 {
                glyph.character
            } else {
                Map::FLOOR
            }
        });
        picture(game, glyph, style, Position::new(2, 2), &map)
    }
}

fn picture(
    game: &dyn Game,
    glyph: Glyph,
    style: Style,
    square: Position,
    map: &Grid<char>,
) -> Picture {
    let ground = Picture::ground(game, style, glyph.ground, square, map);
    glyph.piece.into_iter().fold(ground, |ground, piece| {
        ground.under_picture(icon_of(piece, game, style))
    })
}

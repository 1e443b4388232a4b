//! Paints a still picture of a map. This is how we show a map that is not being played on the board.

use std::{ops::RangeInclusive, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    canvas,
    painter::{Alpha, Painting},
    painting::{Art, image_of_bytes},
    picture::{Picture, icon_of},
};
use crate::{
    engine::{Game, Glyph, Grid, Kind, Layer, Map, Position, Size},
    window::settings::Style,
};

/// Describes a still picture of part of a map.
#[derive(Clone)]
pub struct MapPreview {
    pub game: &'static dyn Game,
    pub map: Arc<Grid<char>>,
    /// The hero to draw, in place of the one that the map's glyph stands for.
    pub hero: Option<Kind>,
    pub style: Style,
    /// Whether to leave out the floor and the walls, because a backdrop shows them.
    pub is_over_backdrop: bool,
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
                preview.hero,
                preview.style,
                preview.is_over_backdrop,
                preview.rows.clone(),
                preview.cols.clone(),
                preview.side,
            )
        };
        view(self) == view(other) && (Arc::ptr_eq(&self.map, &other.map) || self.map == other.map)
    }
}

/// A cache of painted squares, keyed by picture and by width in pixels. `None` means that one isn't ready.
#[derive(Default)]
pub struct PaintedSquares(HashMap<(Picture, u32), Option<Vec<u8>>>);

impl MapPreview {
    pub fn pixels(&self) -> UVec2 {
        UVec2::new(
            self.cols.clone().count() as u32,
            self.rows.clone().count() as u32,
        ) * self.side
    }

    /// Paints the map. A square whose picture isn't ready is left clear. Also returns whether every square
    /// was ready.
    pub fn paint(&self, art: &mut Art, squares: &mut PaintedSquares) -> (Image, bool) {
        let pixels = self.pixels().max(UVec2::ONE);
        let mut rgba = canvas::clear(pixels);
        let mut is_whole = true;
        let mut paint = |(picture, side): &(Picture, u32)| {
            art.rgba(&Painting::new(
                picture,
                UVec2::splat(*side),
                Alpha::Premultiplied,
            ))
        };
        for (down, row) in self.rows.clone().enumerate() {
            for (across, col) in self.cols.clone().enumerate() {
                let Some(picture) = self.picture(Position::new(row, col)) else {
                    continue;
                };
                let Some(square) = squares
                    .0
                    .entry((picture, self.side))
                    .or_insert_with_key(&mut paint)
                else {
                    is_whole = false;
                    continue;
                };
                let corner = UVec2::new(across as u32, down as u32) * self.side;
                canvas::paste(&mut rgba, pixels.x, square, self.side, corner);
            }
        }
        // Drop squares of other sizes only once this preview is complete. Until then, a preview of another
        // size may also be waiting for its squares.
        squares
            .0
            .retain(|&(_, side), square| square.is_some() && (side == self.side || !is_whole));
        (image_of_bytes(pixels, rgba), is_whole)
    }

    /// The picture of one square, or `None` if the game doesn't know the square's glyph.
    fn picture(&self, square: Position) -> Option<Picture> {
        let glyph = self
            .game
            .glyphs()
            .iter()
            .find(|glyph| glyph.character == self.map[square])?;
        let piece = glyph.piece.map(|piece| match self.hero {
            Some(hero) if piece.layer == Layer::Hero => hero,
            _ => piece,
        });
        if self.is_over_backdrop {
            let ground = Picture::over_backdrop(self.game, glyph.ground, square, &self.map);
            let pieces = piece.map(|piece| icon_of(piece, self.game, self.style));
            return Some(pieces.into_iter().fold(ground, Picture::under_picture));
        }
        let glyph = Glyph { piece, ..*glyph };
        Some(picture(self.game, glyph, self.style, square, &self.map))
    }

    /// The picture of one glyph. We draw it as if it were surrounded by the same glyph, so that a wall
    /// doesn't look like a pillar. The map is wide, because the last columns of a stretch are drawn as its way out.
    pub fn picture_of(game: &dyn Game, glyph: Glyph, style: Style) -> Picture {
        let map = Grid::from_fn(Size { rows: 3, cols: 6 }, |square| {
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

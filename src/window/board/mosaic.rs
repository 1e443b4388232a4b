//! Lays many squares' pictures side by side in one image, which is far cheaper to draw than a sprite
//! for each.

use bevy::{image::ImageSampler, prelude::*, sprite::Anchor};

use super::squares::{Squares, top_left};
use crate::{
    engine::Position,
    window::art::{self, canvas},
};

/// Builds one image of all the `squares`. `tile` returns a square's pixels, `side` wide and `side` high, or
/// `None` to leave that square transparent.
pub fn lay<'a>(squares: Squares, side: u32, tile: impl Fn(Position) -> Option<&'a [u8]>) -> Image {
    let pixels = (squares.count() * side).max(UVec2::ONE);
    let mut rgba = canvas::clear(pixels);
    for square in squares.iter() {
        let place = UVec2::new(
            (square.col - squares.first.col) as u32,
            (square.row - squares.first.row) as u32,
        );
        canvas::paste(
            &mut rgba,
            pixels.x,
            tile(square).unwrap_or_default(),
            side,
            place * side,
        );
    }
    Image {
        sampler: ImageSampler::nearest(),
        ..art::image_of_bytes(pixels, rgba)
    }
}

pub fn sprite(image: Handle<Image>, squares: Squares, depth: f32) -> impl Bundle {
    let sprite = Sprite {
        image,
        custom_size: Some(squares.count().as_vec2()),
        ..default()
    };
    (
        sprite,
        Anchor::TOP_LEFT,
        Transform::from_translation(top_left(squares.first).extend(depth)),
    )
}

//! Lays many squares' pictures side by side in one image, which is far cheaper to draw than a sprite
//! for each.

use bevy::{image::ImageSampler, prelude::*, sprite::Anchor};

use super::squares::{Squares, top_left};
use crate::{engine::Position, window::art};

const BYTES_A_PIXEL: usize = 4;

/// `tile` gives the pixels of a square, `side` by `side`, unless it is to be left clear.
pub fn lay<'a>(squares: Squares, side: u32, tile: impl Fn(Position) -> Option<&'a [u8]>) -> Image {
    let pixels = (squares.count() * side).max(UVec2::ONE);
    let (line, width) = (
        side as usize * BYTES_A_PIXEL,
        pixels.x as usize * BYTES_A_PIXEL,
    );
    let mut rgba = vec![0; width * pixels.y as usize];
    for square in squares.iter() {
        let (down, across) = (
            (square.row - squares.first.row) as usize,
            (square.col - squares.first.col) as usize,
        );
        for (y, pixels) in tile(square).unwrap_or_default().chunks(line).enumerate() {
            rgba[(down * side as usize + y) * width + across * line..][..line]
                .copy_from_slice(pixels);
        }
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

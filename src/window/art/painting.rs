//! The pictures in `assets/sprites`, drawn from SVG at the size in pixels at which they are shown.

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use super::{
    picture::{Picture, folder_of},
    tokens::token,
};
use crate::{engine::Game, games};

static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

pub enum Alpha {
    /// Sprites take this.
    Straight,
    /// egui takes this.
    Premultiplied,
}

/// The files that have been parsed so far.
#[derive(Resource, Default)]
pub struct Art(HashMap<String, usvg::Tree>);

/// An image that is kept only on the graphics card.
pub fn image(canvas: tiny_skia::Pixmap, alpha: Alpha) -> Image {
    let pixels = UVec2::new(canvas.width(), canvas.height());
    image_of_bytes(
        pixels,
        match alpha {
            Alpha::Straight => canvas.take_demultiplied(),
            Alpha::Premultiplied => canvas.take(),
        },
    )
}

pub fn image_of_bytes(pixels: UVec2, rgba: Vec<u8>) -> Image {
    let size = Extent3d {
        width: pixels.x,
        height: pixels.y,
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

impl Art {
    pub fn paint(&mut self, picture: &Picture, pixels: UVec2) -> tiny_skia::Pixmap {
        let pixels = pixels.max(UVec2::ONE);
        let mut canvas = tiny_skia::Pixmap::new(pixels.x, pixels.y).expect("the size is not zero");
        for layer in &picture.layers {
            let tree = self
                .0
                .entry(picture.path(layer))
                .or_insert_with_key(|path| parse(path, picture.folder, layer));
            let scale = pixels.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
            resvg::render(
                tree,
                tiny_skia::Transform::from_scale(scale.x, scale.y),
                &mut canvas.as_mut(),
            );
        }
        canvas
    }
}

/// A game with no folder of pictures is drawn in tokens.
pub fn has_pictures(game: &dyn Game) -> bool {
    SPRITES.get_dir(folder_of(game)).is_some()
}

/// The files are compiled in, and a test draws every picture that a game names.
fn parse(path: &str, folder: &str, name: &str) -> usvg::Tree {
    let token = games::with_id(folder)
        .filter(|&game| !has_pictures(game))
        .map(|game| token(game, name));
    let svg = token
        .as_ref()
        .map(String::as_bytes)
        .or_else(|| Some(SPRITES.get_file(path)?.contents()));
    usvg::Tree::from_data(
        svg.unwrap_or_else(|| panic!("no picture {path}")),
        &default(),
        &default(),
    )
    .unwrap_or_else(|error| panic!("{path}: {error}"))
}

//! The pictures in `assets/sprites`, drawn from SVG at the size in pixels at which they are shown.

use std::time::Duration;

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    window::RequestRedraw,
};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use super::{
    picture::{Picture, folder_of},
    tokens::token,
};
use crate::{
    engine::Game,
    games,
    platform::{System, clock},
};

static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

pub enum Alpha {
    /// Sprites take this.
    Straight,
    /// egui takes this.
    Premultiplied,
}

/// A file of more bytes than this is parsed anew for each painting.
const LARGEST_KEPT: usize = 8000;

/// A page stands still while a frame is made, so there a frame paints for only this long, and leaves the
/// rest to later ones.
const PAINTING_A_FRAME: Duration = match System::THIS {
    System::Browser => Duration::from_millis(8),
    System::Linux | System::Windows | System::Mac => Duration::MAX,
};

#[derive(Resource, Default)]
pub struct Art {
    /// The small files that have been parsed so far.
    trees: HashMap<String, usvg::Tree>,
    spent_this_frame: Duration,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Art>().add_systems(Last, end_frame);
}

fn end_frame(mut art: ResMut<Art>, mut redraw: MessageWriter<RequestRedraw>) {
    if !art.has_time() {
        redraw.write(RequestRedraw);
    }
    art.spent_this_frame = Duration::ZERO;
}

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
    /// For a frame that has had enough to do. A desktop paints all the same.
    pub fn wait_a_frame(&mut self) {
        self.spent_this_frame += Duration::from_secs(1);
    }

    /// Whether this frame may start on another picture.
    pub fn has_time(&self) -> bool {
        self.spent_this_frame < PAINTING_A_FRAME
    }

    pub fn paint(&mut self, picture: &Picture, pixels: UVec2) -> tiny_skia::Pixmap {
        let began = clock::instant();
        let pixels = pixels.max(UVec2::ONE);
        let mut canvas = tiny_skia::Pixmap::new(pixels.x, pixels.y).expect("the size is not zero");
        for layer in &picture.layers {
            let path = picture.path(layer);
            let tree = self
                .trees
                .remove(&path)
                .unwrap_or_else(|| parse(&path, picture.folder, layer));
            let scale = pixels.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
            resvg::render(
                &tree,
                tiny_skia::Transform::from_scale(scale.x, scale.y),
                &mut canvas.as_mut(),
            );
            // A large drawing is seldom painted twice, and takes more memory parsed than painted.
            if SPRITES
                .get_file(&path)
                .is_none_or(|file| file.contents().len() <= LARGEST_KEPT)
            {
                self.trees.insert(path, tree);
            }
        }
        self.spent_this_frame += began.elapsed();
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

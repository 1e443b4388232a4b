//! Draws the pictures in `assets/sprites` from SVG, at the size in pixels at which they are shown.

use bevy::{platform::collections::HashMap, prelude::*};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{
    picture::{Picture, folder_of},
    tokens::token,
};
use crate::{
    engine::Game,
    games,
    platform::{Cancelled, Job, Progress},
};

static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

/// An SVG file of more bytes than this takes more memory parsed than painted, so we don't keep it parsed.
const LARGE_FILE: usize = 8000;

/// Whether a picture's colours have already been multiplied by their opacity.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Alpha {
    /// The colours have not been multiplied. Bevy's sprites need this form.
    Straight,
    /// The colours have been multiplied. egui needs this form.
    Premultiplied,
}

/// Describes how to paint one picture: its files, its size in pixels and its form of alpha.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Painting {
    paths: Vec<String>,
    pixels: [u32; 2],
    alpha: Alpha,
}

impl Painting {
    pub fn new(picture: &Picture, pixels: UVec2, alpha: Alpha) -> Self {
        Self {
            paths: picture.paths(),
            pixels: pixels.max(UVec2::ONE).into(),
            alpha,
        }
    }

    pub fn pixels(&self) -> UVec2 {
        self.pixels.into()
    }
}

/// Turns SVG files into pixels.
#[derive(Default)]
pub struct Painter {
    /// The small files that have been parsed so far.
    trees: HashMap<String, usvg::Tree>,
}

impl Painter {
    pub fn canvas(&mut self, painting: &Painting) -> tiny_skia::Pixmap {
        let pixels = painting.pixels();
        let mut canvas = tiny_skia::Pixmap::new(pixels.x, pixels.y).expect("the size is not zero");
        for path in &painting.paths {
            let (path, tree) = self
                .trees
                .remove_entry(path)
                .unwrap_or_else(|| (path.clone(), parse(path)));
            let scale = pixels.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
            resvg::render(
                &tree,
                tiny_skia::Transform::from_scale(scale.x, scale.y),
                &mut canvas.as_mut(),
            );
            if !is_large(&path) {
                self.trees.insert(path, tree);
            }
        }
        canvas
    }

    pub fn rgba(&mut self, painting: &Painting) -> Vec<u8> {
        let canvas = self.canvas(painting);
        match painting.alpha {
            Alpha::Straight => canvas.take_demultiplied(),
            Alpha::Premultiplied => canvas.take(),
        }
    }
}

/// The job that paints a batch of pictures. Its answer is the RGBA bytes of each.
#[derive(Serialize, Deserialize)]
pub struct Paint(pub Vec<Painting>);

impl Job for Paint {
    type State = Painter;
    type Answer = Vec<ByteBuf>;

    fn run(self, painter: &mut Painter, _: &Progress) -> Result<Self::Answer, Cancelled> {
        let paint = |painting| ByteBuf::from(painter.rgba(painting));
        Ok(self.0.iter().map(paint).collect())
    }
}

/// Whether a game has a folder of pictures. A game without one is drawn in plain shapes, from `tokens.rs`.
pub fn has_pictures(game: &dyn Game) -> bool {
    SPRITES.get_dir(folder_of(game)).is_some()
}

fn is_large(path: &str) -> bool {
    SPRITES
        .get_file(path)
        .is_some_and(|file| file.contents().len() > LARGE_FILE)
}

/// Parses a picture's SVG, and panics if it is missing or invalid. A player can't cause that, because the
/// files are compiled in and a test draws every picture that a game names.
fn parse(path: &str) -> usvg::Tree {
    let stand_in = stand_in(path);
    let svg = stand_in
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

fn stand_in(path: &str) -> Option<String> {
    let mut parts = path.strip_suffix(".svg")?.split('/');
    let game = games::with_id(parts.next()?).filter(|&game| !has_pictures(game))?;
    Some(token(game, parts.next_back()?))
}

//! The pictures in `assets/sprites`, drawn from SVG at the size in pixels at which they are shown.

use bevy::{platform::collections::HashMap, prelude::*};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use crate::engine::Game;

static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

/// One or more files of a folder, stacked with the first lowest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    folder: &'static str,
    high_contrast: bool,
    layers: Vec<&'static str>,
}

impl Picture {
    pub fn shared(name: &'static str) -> Self {
        Self {
            folder: "shared",
            high_contrast: false,
            layers: vec![name],
        }
    }

    pub fn of(game: &dyn Game, name: &'static str) -> Self {
        Self::stack(game, vec![name])
    }

    pub fn stack(game: &dyn Game, layers: Vec<&'static str>) -> Self {
        Self {
            folder: game.id(),
            high_contrast: false,
            layers,
        }
    }

    pub fn high_contrast(game: &dyn Game, name: &'static str) -> Self {
        Self {
            high_contrast: true,
            ..Self::of(game, name)
        }
    }

    fn paths(&self) -> impl Iterator<Item = String> {
        let set = if self.high_contrast { "/contrast" } else { "" };
        self.layers
            .iter()
            .map(move |layer| format!("{}{set}/{layer}.svg", self.folder))
    }
}

/// The files that have been parsed so far.
#[derive(Resource, Default)]
pub struct Art(HashMap<String, usvg::Tree>);

impl Art {
    pub fn paint(&mut self, picture: &Picture, pixels: UVec2) -> tiny_skia::Pixmap {
        let pixels = pixels.max(UVec2::ONE);
        let mut canvas = tiny_skia::Pixmap::new(pixels.x, pixels.y).expect("the size is not zero");
        for path in picture.paths() {
            let tree = self.0.entry(path).or_insert_with_key(|path| parse(path));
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

/// The files are compiled in, and a test draws every picture that a game names.
fn parse(path: &str) -> usvg::Tree {
    let file = SPRITES
        .get_file(path)
        .unwrap_or_else(|| panic!("no picture {path}"));
    usvg::Tree::from_data(file.contents(), &default(), &default())
        .unwrap_or_else(|error| panic!("{path}: {error}"))
}

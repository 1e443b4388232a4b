//! Turns pictures into sprites that are exactly as many pixels as they cover.

use std::sync::Arc;

use bevy::{
    ecs::system::SystemParam,
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    platform::collections::HashMap,
    prelude::*,
};

use super::view::View;
use crate::window::{
    art::{Alpha, Art, Painting, Picture},
    settings::{Settings, Style},
};

/// A picture that covers more than this is stretched, to bound its memory.
const MAX_PIXELS: f32 = 1536.0;
const MAX_COARSE_PIXELS: f32 = 384.0;

/// The images drawn for the present size of square.
#[derive(Resource, Default)]
pub struct SpriteCache {
    drawn_for: Option<(f32, Style)>,
    images: HashMap<(Picture, UVec2), Handle<Image>>,
    tiles: HashMap<Picture, Arc<[u8]>>,
    /// A sprite is unseen until its image has left this list.
    unpainted: Vec<(Handle<Image>, Painting, Sampling)>,
    /// Whether every sprite needs a new image this frame.
    stale: bool,
}

pub fn follow_view(mut cache: ResMut<SpriteCache>, view: Res<View>, settings: Res<Settings>) {
    let wanted = Some((view.square_pixels(), settings.look));
    cache.stale = cache.drawn_for != wanted;
    if cache.stale {
        cache.drawn_for = wanted;
        cache.images.clear();
        cache.tiles.clear();
        cache.unpainted.clear();
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sampling {
    /// This suits what never leaves the pixel grid.
    Exact,
    /// This suits what glides, turns or grows.
    Smooth,
    /// This suits what is large and dim, and not worth the memory of every pixel.
    Coarse,
    /// This suits what is shown over and over, side by side.
    Repeated,
}

#[derive(SystemParam)]
pub struct Sprites<'w> {
    cache: ResMut<'w, SpriteCache>,
    art: ResMut<'w, Art>,
    images: ResMut<'w, Assets<Image>>,
    view: Res<'w, View>,
}

impl Sprites<'_> {
    pub fn stale(&self) -> bool {
        self.cache.stale
    }

    /// Rounds a length or offset in squares to whole pixels.
    pub fn snap(&self, squares: Vec2) -> Vec2 {
        (squares * self.view.square_pixels()).round() / self.view.square_pixels()
    }

    /// The pixels of a picture that is one square in size, once they have been painted.
    pub fn tile(&mut self, picture: &Picture) -> Option<Arc<[u8]>> {
        if !self.cache.tiles.contains_key(picture) {
            let side = UVec2::splat(self.view.square_pixels() as u32);
            let rgba = self
                .art
                .rgba(&Painting::new(picture, side, Alpha::Straight))?;
            self.cache.tiles.insert(picture.clone(), rgba.into());
        }
        self.cache.tiles.get(picture).cloned()
    }

    pub fn add(&mut self, image: Image) -> Handle<Image> {
        self.images.add(image)
    }

    /// Shows `picture` on `sprite`, about this many squares in size, and gives its size in pixels.
    pub fn dress(
        &mut self,
        sprite: &mut Sprite,
        picture: Picture,
        squares: Vec2,
        sampling: Sampling,
    ) -> UVec2 {
        // Overhanging a square by whole pixels on each side keeps a centred sprite on the grid.
        let whole = squares.round();
        let squares = whole + self.snap((squares - whole) / 2.0) * 2.0;
        let pixels = squares * self.view.square_pixels();
        let most = if sampling == Sampling::Coarse {
            MAX_COARSE_PIXELS
        } else {
            MAX_PIXELS
        };
        let pixels = (pixels * (most / pixels.max_element()).min(1.0))
            .round()
            .as_uvec2()
            .max(UVec2::ONE);

        let SpriteCache {
            images, unpainted, ..
        } = &mut *self.cache;
        let image = images
            .entry((picture, pixels))
            .or_insert_with_key(|(picture, _)| {
                let image = self.images.reserve_handle();
                let painting = Painting::new(picture, pixels, Alpha::Straight);
                unpainted.push((image.clone(), painting, sampling));
                image
            });
        sprite.image = image.clone();
        sprite.custom_size = Some(squares);
        pixels
    }
}

/// Paints the images that sprites have been dressed in.
pub fn paint(mut sprites: Sprites) {
    let unpainted = &mut sprites.cache.unpainted;
    unpainted.retain(|(handle, painting, sampling)| {
        let Some(mut image) = sprites.art.image(painting) else {
            return true;
        };
        image.sampler = match sampling {
            Sampling::Exact => ImageSampler::nearest(),
            Sampling::Smooth | Sampling::Coarse => ImageSampler::linear(),
            Sampling::Repeated => ImageSampler::Descriptor(ImageSamplerDescriptor {
                address_mode_u: ImageAddressMode::Repeat,
                address_mode_v: ImageAddressMode::Repeat,
                ..ImageSamplerDescriptor::nearest()
            }),
        };
        sprites
            .images
            .insert(handle, image)
            .expect("the handle keeps its place");
        false
    });
}

/// Marks a sprite that is dressed in every frame, and holds the last image of it that could be seen.
#[derive(Component, Default)]
pub struct LastSeen(Option<Handle<Image>>);

/// Keeps such a sprite from blinking while its next picture is painted.
pub fn hold_last_seen(mut sprites: Query<(&mut Sprite, &mut LastSeen)>, cache: Res<SpriteCache>) {
    for (mut sprite, mut last) in &mut sprites {
        if cache
            .unpainted
            .iter()
            .all(|(image, ..)| *image != sprite.image)
        {
            last.0 = Some(sprite.image.clone());
        } else if let Some(image) = &last.0 {
            sprite.image = image.clone();
        }
    }
}

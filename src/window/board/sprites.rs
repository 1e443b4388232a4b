//! Turns pictures into sprites. Each is painted with exactly as many pixels as it covers on the screen.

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

/// We paint a picture at most this large, to limit its memory. A larger sprite stretches it.
const MAX_PIXELS: f32 = 1536.0;
const MAX_COARSE_PIXELS: f32 = 384.0;

/// The images that have been painted for the current size of square.
#[derive(Resource, Default)]
pub struct SpriteCache {
    drawn_for: Option<(f32, Style)>,
    images: HashMap<(Picture, UVec2), Handle<Image>>,
    tiles: HashMap<Picture, Arc<[u8]>>,
    /// The images that are still to be painted. A sprite is invisible while its image is in this list.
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

/// How a sprite's image is mapped to the screen's pixels.
#[derive(Clone, Copy, PartialEq)]
pub enum Sampling {
    /// For a sprite that is always aligned with the screen's pixels.
    Exact,
    /// For a sprite that glides, turns or grows.
    Smooth,
    /// For a large, dim sprite. It is painted at a lower resolution to save memory.
    Coarse,
    /// For a picture that is repeated side by side.
    Repeated,
}

/// The system parameter for a system that gives sprites their pictures.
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

    /// Makes `sprite` show `picture`, at about the given size in squares. Returns the size in pixels.
    pub fn set_picture(
        &mut self,
        sprite: &mut Sprite,
        picture: Picture,
        squares: Vec2,
        sampling: Sampling,
    ) -> UVec2 {
        // A sprite must overhang its square by whole pixels on each side. Otherwise centring it would put it
        // between pixels.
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

/// Paints the images that sprites are waiting for.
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

/// Remembers the most recent image that a sprite was able to show. Use it only on a sprite whose picture is
/// set in every frame.
#[derive(Component, Default)]
pub struct LastSeen(Option<Handle<Image>>);

/// Shows a sprite's last image until its next one is painted, so that it doesn't blink.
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

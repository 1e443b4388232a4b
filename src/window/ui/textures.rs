//! The pictures on the panels. Each is painted once, and dropped when it is no longer wanted.

use bevy::{
    ecs::system::SystemParam,
    platform::collections::{HashMap, hash_map::Entry},
    prelude::*,
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};

use crate::window::{
    art,
    art::{Alpha, Art, MapPreview, PaintedSquares, Picture},
};

/// Up to this many pictures stay though they aren't shown, so that an animation paints none twice.
const KEPT_PICTURES: usize = 48;
/// Taller pictures, such as posters, take too much memory to keep.
const TALLEST_KEPT: u32 = 240;

/// No image has this id, so nothing is drawn for it.
const UNPAINTED: egui::TextureId = egui::TextureId::User(u64::MAX);

struct Texture {
    image: Handle<Image>,
    is_shown: bool,
}

#[derive(Resource, Default)]
pub struct Textures {
    pictures: HashMap<(Picture, UVec2), Texture>,
    previews: Vec<(MapPreview, Texture)>,
    squares: PaintedSquares,
}

#[derive(SystemParam)]
pub struct TextureCache<'w> {
    art: ResMut<'w, Art>,
    textures: ResMut<'w, Textures>,
    images: ResMut<'w, Assets<Image>>,
    known_to_egui: ResMut<'w, EguiUserTextures>,
}

impl TextureCache<'_> {
    pub fn picture(&mut self, picture: Picture, pixels: UVec2) -> egui::TextureId {
        let texture = match self.textures.pictures.entry((picture, pixels)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(_) if !self.art.has_time() => return UNPAINTED,
            Entry::Vacant(place) => {
                let canvas = self.art.paint(&place.key().0, pixels);
                place.insert(Texture::new(canvas, &mut self.images))
            }
        };
        texture.show(&mut self.known_to_egui)
    }

    pub fn preview(&mut self, preview: MapPreview) -> egui::TextureId {
        let Textures {
            previews, squares, ..
        } = &mut *self.textures;
        let index = match previews.iter().position(|(known, _)| *known == preview) {
            Some(index) => index,
            None if !self.art.has_time() => return UNPAINTED,
            None => {
                let texture = Texture::new(preview.paint(&mut self.art, squares), &mut self.images);
                previews.push((preview, texture));
                previews.len() - 1
            }
        };
        previews[index].1.show(&mut self.known_to_egui)
    }
}

impl Texture {
    fn new(canvas: resvg::tiny_skia::Pixmap, images: &mut Assets<Image>) -> Self {
        Self {
            image: images.add(art::image(canvas, Alpha::Premultiplied)),
            is_shown: false,
        }
    }

    fn show(&mut self, known_to_egui: &mut EguiUserTextures) -> egui::TextureId {
        self.is_shown = true;
        known_to_egui.add_image(EguiTextureHandle::Weak(self.image.id()))
    }
}

pub fn drop_unused(mut textures: ResMut<Textures>, mut known_to_egui: ResMut<EguiUserTextures>) {
    let mut is_kept = |texture: &mut Texture, is_spared: bool| {
        if !texture.is_shown {
            known_to_egui.remove_image(&texture.image);
        }
        std::mem::take(&mut texture.is_shown) || is_spared
    };
    let has_room = textures.pictures.len() <= KEPT_PICTURES;
    textures
        .pictures
        .retain(|(_, pixels), texture| is_kept(texture, has_room && pixels.y <= TALLEST_KEPT));
    textures
        .previews
        .retain_mut(|(_, texture)| is_kept(texture, false));
    if textures.previews.is_empty() {
        textures.squares = default();
    }
}

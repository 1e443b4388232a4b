//! The pictures on the panels. Each is painted once, and dropped when it is no longer wanted.

use bevy::{
    ecs::system::SystemParam,
    platform::collections::{HashMap, hash_map::Entry},
    prelude::*,
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};

use crate::window::art::{Alpha, Art, MapPreview, PaintedSquares, Painting, Picture};

/// While the cache holds no more than this many pictures, we keep those that aren't being shown. That saves
/// an animation from painting the same picture twice.
const KEPT_PICTURES: usize = 48;
/// We never keep an unused picture that is taller than this many pixels, such as a poster. It would take too
/// much memory.
const TALLEST_KEPT: u32 = 240;

/// No image has this id, so nothing is drawn for it.
pub const UNPAINTED: egui::TextureId = egui::TextureId::User(u64::MAX);

struct Texture {
    image: Handle<Image>,
    is_shown: bool,
}

/// The images that have been painted for the panels, kept from one frame to the next.
#[derive(Resource, Default)]
pub struct Textures {
    pictures: HashMap<(Picture, UVec2), Texture>,
    /// The pictures of maps. One with unpainted squares is stored with `None`, so that the next frame makes
    /// it again.
    previews: Vec<(Option<MapPreview>, Texture)>,
    squares: PaintedSquares,
    /// Whether any panel has asked for a picture of a map in this frame.
    is_preview_wanted: bool,
}

/// The system parameter that turns a picture into an egui texture, and paints it first if it isn't cached.
#[derive(SystemParam)]
pub struct TextureCache<'w> {
    art: ResMut<'w, Art>,
    textures: ResMut<'w, Textures>,
    images: ResMut<'w, Assets<Image>>,
    known_to_egui: ResMut<'w, EguiUserTextures>,
}

impl TextureCache<'_> {
    /// Returns a picture's texture, or `None` if the picture hasn't been painted yet.
    pub fn picture(&mut self, picture: Picture, pixels: UVec2) -> Option<egui::TextureId> {
        let texture = match self.textures.pictures.entry((picture, pixels)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let image =
                    self.art
                        .image(&Painting::new(&place.key().0, pixels, Alpha::Premultiplied))?;
                place.insert(Texture::new(self.images.add(image)))
            }
        };
        Some(texture.show(&mut self.known_to_egui))
    }

    pub fn preview(&mut self, preview: MapPreview) -> egui::TextureId {
        let Textures {
            previews,
            squares,
            is_preview_wanted,
            ..
        } = &mut *self.textures;
        *is_preview_wanted = true;
        let index = match previews
            .iter()
            .position(|(known, _)| known.as_ref() == Some(&preview))
        {
            Some(index) => index,
            None => {
                let (image, is_whole) = preview.paint(&mut self.art, squares);
                previews.push((
                    is_whole.then_some(preview),
                    Texture::new(self.images.add(image)),
                ));
                previews.len() - 1
            }
        };
        previews[index].1.show(&mut self.known_to_egui)
    }
}

impl Texture {
    fn new(image: Handle<Image>) -> Self {
        Self {
            image,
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
    if !std::mem::take(&mut textures.is_preview_wanted) {
        textures.squares = default();
    }
}

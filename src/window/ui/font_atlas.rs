//! Copies newly drawn letters into the image that holds the panels' fonts.
//!
//! bevy_egui would take each pixel through a floating-point colour, which adds milliseconds to a
//! page's busiest frames.

use bevy::{prelude::*, render::render_resource::Extent3d};
use bevy_egui::{EguiManagedTextures, EguiRenderOutput, egui};

use crate::window::art::canvas;

/// egui gives its fonts the first texture.
pub const FONT_TEXTURE: u64 = 0;

pub fn copy_letters(
    output: Single<(Entity, &mut EguiRenderOutput)>,
    textures: Res<EguiManagedTextures>,
    mut images: ResMut<Assets<Image>>,
) {
    let (context, mut output) = output.into_inner();
    // Making the image is left to bevy_egui.
    let Some(texture) = textures.get(&(context, FONT_TEXTURE)) else {
        return;
    };
    let changes = &mut output.textures_delta.set;
    if let Some(changes) = changes.remove(&egui::TextureId::Managed(FONT_TEXTURE))
        && let Some(mut atlas) = images.get_mut(&texture.handle)
    {
        changes.iter().for_each(|change| apply(change, &mut atlas));
    }
}

fn apply(change: &egui::epaint::ImageDelta, atlas: &mut Image) {
    let egui::ImageData::Color(patch) = &change.image;
    if change.is_whole() {
        atlas.resize(Extent3d {
            width: patch.width() as u32,
            height: patch.height() as u32,
            ..default()
        });
    }
    let corner = change.pos.unwrap_or_default().map(|at| at as u32).into();
    let width = atlas.width();
    if let Some(rgba) = &mut atlas.data {
        canvas::paste(rgba, width, patch.as_raw(), patch.width() as u32, corner);
    }
}

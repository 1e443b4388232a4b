//! Looks through the fonts that are installed.

use bevy_egui::egui::FontDefinitions;
use skrifa::{FontRef, MetadataProvider};

use crate::platform::{Cancelled, Progress, fonts::SystemFont};

pub fn fallbacks() -> FontDefinitions {
    FontDefinitions::default()
}

pub fn find(mut missing: Vec<char>, progress: &Progress) -> Result<Vec<SystemFont>, Cancelled> {
    let mut found = Vec::new();
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<_> = fonts.faces().collect();
    faces.sort_by_key(|face| {
        (
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(400),
            !face.post_script_name.contains("Sans"),
        )
    });
    for face in faces {
        progress.go_on()?;
        if missing.is_empty() {
            break;
        }
        fonts.with_face_data(face.id, |bytes, index| {
            let before = missing.len();
            let font = FontRef::from_index(bytes, index).ok()?;
            // egui draws outlines, and a font of colour emoji has none.
            font.outline_glyphs().format()?;
            let characters = font.charmap();
            missing.retain(|&character| characters.map(character).is_none());
            (missing.len() < before).then(|| {
                found.push(SystemFont {
                    name: face.post_script_name.clone(),
                    bytes: bytes.to_vec(),
                    index,
                })
            })
        });
    }
    Ok(found)
}

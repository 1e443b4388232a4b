//! The player's own fonts, for writing that the game's fonts lack.

use skrifa::{FontRef, MetadataProvider};

use super::{Cancelled, Job, Progress};

/// Finds system fonts that between them have these characters, plain ones first.
pub struct FindFonts(pub Vec<char>);

pub struct SystemFont {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Which face it is, in a file that holds several.
    pub index: u32,
}

impl Job for FindFonts {
    type State = ();
    type Answer = Vec<SystemFont>;

    fn run(self, (): &mut (), progress: &Progress) -> Result<Self::Answer, Cancelled> {
        let (Self(mut missing), mut found) = (self, Vec::new());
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
                let (before, font) = (missing.len(), FontRef::from_index(bytes, index).ok()?);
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
}

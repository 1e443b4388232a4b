//! Makes plain shapes for a game that has no pictures. The board writes each piece's glyph over its shape.

use crate::engine::{Game, Layer, Map};

/// The SVG of a plain shape for the kind with this id. Each layer has a shape of its own.
pub fn token(game: &dyn Game, id: &str) -> String {
    let on_maps = game
        .glyphs()
        .iter()
        .flat_map(|glyph| [glyph.ground, glyph.kind()]);
    let mut kinds = on_maps.chain(game.words().guide.iter().map(|&(kind, _)| kind));
    let shape = match kinds
        .find(|kind| kind.id == id)
        .map(|kind| (kind.layer, kind.glyph))
    {
        Some((Layer::Ground, Map::WALL)) => r##"<path d="M0 0H64V64H0Z" fill="#465066"/>"##,
        Some((Layer::Ground, ' ')) => {
            r##"<path d="M0 0H64V64H0Z" fill="#1b202b" stroke="#262d3c" stroke-width="2"/>"##
        }
        Some((Layer::Ground, _)) => {
            r##"<path d="M2 2H62V62H2Z" fill="#33301f" stroke="#f0b84a" stroke-width="3"/>"##
        }
        Some((Layer::Item, _)) | None => {
            r##"<circle cx="32" cy="32" r="20" fill="#33301f" stroke="#f0b84a" stroke-width="2"/>"##
        }
        Some((Layer::Threat, _)) => {
            r##"<path d="M32 2 62 32 32 62 2 32Z" fill="#4a1c18" stroke="#ff8570" stroke-width="3"/>"##
        }
        Some((Layer::Hero, _)) => {
            r##"<circle cx="32" cy="32" r="28" fill="#1f4a66" stroke="#ece6d8" stroke-width="3"/>"##
        }
    };
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{shape}</svg>"#)
}

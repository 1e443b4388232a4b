//! The fonts that a page has, besides the game's own.

use std::sync::Arc;

use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};
use epaint_default_fonts::{HACK_REGULAR, UBUNTU_LIGHT};

use crate::platform::{Cancelled, Progress, fonts::SystemFont};

/// These are egui's, less its emoji, which would be a twentieth of the download.
pub fn fallbacks() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (family, name, bytes) in [
        (FontFamily::Proportional, "Ubuntu-Light", UBUNTU_LIGHT),
        (FontFamily::Monospace, "Hack", HACK_REGULAR),
    ] {
        fonts
            .font_data
            .insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.to_owned()]);
    }
    fonts
}

/// A page may not read the system's fonts.
pub fn find(_: Vec<char>, _: &Progress) -> Result<Vec<SystemFont>, Cancelled> {
    Ok(Vec::new())
}

//! Loads a font from the player's computer when a panel shows a character that our fonts lack.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::{
    self,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};

use super::{theme, theme::EguiHandle};
use crate::{
    platform::fonts::{FindFonts, SystemFont},
    window::{clock::FrameClock, jobs},
};

/// The characters for which we have already checked the fonts. We check each only once, even if no font has it.
#[derive(Resource, Default)]
pub struct CheckedCharacters(BTreeSet<char>);

pub fn check(
    mut commands: Commands,
    context: Res<EguiHandle>,
    mut checked: ResMut<CheckedCharacters>,
) {
    let mut fresh = Vec::new();
    let layers: Vec<_> = context.memory(|memory| {
        memory
            .layer_ids()
            .chain([egui::LayerId::background()])
            .collect()
    });
    context.graphics(|graphics| {
        for painted in layers
            .into_iter()
            .filter_map(|layer| graphics.get(layer))
            .flat_map(|list| list.all_entries())
        {
            if let egui::Shape::Text(text) = &painted.shape
                && !text.galley.text().is_ascii()
            {
                fresh.extend(
                    text.galley
                        .text()
                        .chars()
                        .filter(|&c| !c.is_ascii() && checked.0.insert(c)),
                );
            }
        }
    });
    fresh.retain(|&c| {
        !context.fonts_mut(|fonts| fonts.has_glyph(&egui::FontId::proportional(15.0), c))
    });
    if !fresh.is_empty() {
        commands.queue(|world: &mut World| {
            jobs::start(world, FindFonts(fresh), install);
        });
    }
}

fn install(world: &mut World, fonts: Vec<SystemFont>) {
    let families = theme::fonts().families.into_keys();
    let families: Vec<_> = families
        .map(|family| InsertFontFamily {
            family,
            priority: FontPriority::Lowest,
        })
        .collect();
    for SystemFont { name, bytes, index } in fonts {
        let data = egui::FontData {
            index,
            ..egui::FontData::from_owned(bytes)
        };
        world
            .resource::<EguiHandle>()
            .add_font(FontInsert::new(&name, data, families.clone()));
    }
    world.resource_mut::<FrameClock>().keep_awake();
}

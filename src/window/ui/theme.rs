//! The panels' fonts, colours and size.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{self, Color32, FontFamily, FontId, Stroke, TextStyle},
};

use crate::{
    engine::Verdict,
    platform,
    window::settings::{Settings, Style},
};

/// The set of colours that the panels and the board's marks use.
pub struct Palette {
    pub backdrop: Color32,
    pub card: Color32,
    pub button: Color32,
    pub line: Color32,
    pub text: Color32,
    pub faint: Color32,
    pub accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub debug: Color32,
}

impl Palette {
    pub fn verdict(&self, verdict: Verdict) -> Color32 {
        if verdict == Verdict::Won {
            self.good
        } else {
            self.bad
        }
    }
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

const NIGHT: Palette = Palette {
    backdrop: hex(0x0d0f14),
    card: hex(0x171c26),
    button: hex(0x242c3b),
    line: hex(0x36415a),
    text: hex(0xece6d8),
    faint: hex(0x96a0b5),
    accent: hex(0xf0b84a),
    good: hex(0x8fdc8a),
    bad: hex(0xff8570),
    debug: hex(0x7fd4ec),
};

const STARK: Palette = Palette {
    backdrop: Color32::BLACK,
    card: Color32::BLACK,
    button: Color32::BLACK,
    line: Color32::WHITE,
    text: Color32::WHITE,
    faint: hex(0xe0e0e0),
    accent: hex(0xffe600),
    good: hex(0x66ff66),
    bad: hex(0xff9a8a),
    debug: hex(0x66ffff),
};

pub fn palette(style: Style) -> &'static Palette {
    if style == Style::HighContrast {
        &STARK
    } else {
        &NIGHT
    }
}

pub fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("display".into()))
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

pub fn fonts() -> egui::FontDefinitions {
    let mut fonts = platform::fonts::fallbacks();
    // Keep egui's own fonts as fallbacks after ours, for titles in other alphabets.
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let ours: [(_, _, &[u8]); 3] = [
        (
            FontFamily::Proportional,
            "Cabin",
            include_bytes!("../../../assets/fonts/Cabin-Regular.otf"),
        ),
        (
            strong(0.0).family,
            "Cabin SemiBold",
            include_bytes!("../../../assets/fonts/Cabin-SemiBold.otf"),
        ),
        (
            display(0.0).family,
            "League Spartan",
            include_bytes!("../../../assets/fonts/LeagueSpartan-Bold.otf"),
        ),
    ];
    for (family, name, bytes) in ours {
        fonts.font_data.insert(
            name.to_owned(),
            Arc::new(egui::FontData::from_static(bytes)),
        );
        fonts
            .families
            .insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    fonts
}

pub fn install(mut commands: Commands, mut context: Single<&mut EguiContext>) {
    let context = context.get_mut();
    commands.insert_resource(EguiHandle(context.clone()));
    context.set_fonts(fonts());
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        // Switch off egui's limit on how long a click may last. We draw frames only after events, so any
        // click after a pause would look like a long press.
        options.input_options.max_click_duration = f64::INFINITY;
        options.zoom_with_keyboard = false;
    });
}

/// On a screen with at least this many pixels per point, letters look fine when placed on whole pixels.
const DENSE: f32 = 1.75;

/// Restyles the panels when the settings or the screen's density change.
pub fn follow_settings(
    context: Res<EguiHandle>,
    window: Single<&Window>,
    settings: Res<Settings>,
    mut backdrop: ResMut<ClearColor>,
    mut was_dense: Local<bool>,
) {
    let is_dense = window.scale_factor() >= DENSE;
    if std::mem::replace(&mut *was_dense, is_dense) != is_dense || settings.is_changed() {
        let palette = palette(settings.look);
        context.all_styles_mut(|style| restyle(style, palette, is_dense));
        backdrop.0 = Color::srgb_u8(
            palette.backdrop.r(),
            palette.backdrop.g(),
            palette.backdrop.b(),
        );
    }
}

fn restyle(style: &mut egui::Style, palette: &Palette, is_dense: bool) {
    style.text_styles = [
        (TextStyle::Heading, display(26.0)),
        (TextStyle::Body, FontId::proportional(15.0)),
        (TextStyle::Button, strong(15.0)),
        (TextStyle::Small, FontId::proportional(13.0)),
        (TextStyle::Monospace, FontId::monospace(11.5)),
    ]
    .into();
    style.spacing.item_spacing = egui::vec2(8.0, 8.0);
    style.spacing.button_padding = egui::vec2(12.0, 5.0);
    style.spacing.icon_width = 18.0;
    style.spacing.icon_width_inner = 10.0;
    style.spacing.icon_spacing = 8.0;
    style.spacing.scroll = egui::style::ScrollStyle {
        bar_width: 5.0,
        // In high contrast a button is as dark as the backdrop, so the handle takes the text's colour.
        foreground_color: palette.button == palette.backdrop,
        ..egui::style::ScrollStyle::solid()
    };
    style.interaction.selectable_labels = false;
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();

    let visuals = &mut style.visuals;
    // Subpixel binning places letters between pixels, but it draws each letter up to four times. So we use it
    // only on screens that need it.
    visuals.text_options.subpixel_binning = !is_dense;
    visuals.weak_text_color = Some(palette.faint);
    visuals.extreme_bg_color = palette.backdrop;
    visuals.window_fill = palette.card;
    visuals.panel_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    visuals.selection.bg_fill = palette.accent.lerp_to_gamma(palette.backdrop, 0.6);
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    // A blinking cursor would keep frames coming.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    let lifted = palette.button.lerp_to_gamma(palette.accent, 0.12);
    for (widget, fill, outline) in [
        (
            &mut widgets.noninteractive,
            palette.card,
            Stroke::new(1.0, palette.line),
        ),
        (
            &mut widgets.inactive,
            palette.button,
            Stroke::new(1.0, palette.line),
        ),
        (
            &mut widgets.hovered,
            lifted,
            Stroke::new(1.0, palette.accent),
        ),
        (
            &mut widgets.active,
            lifted,
            Stroke::new(2.0, palette.accent),
        ),
        (&mut widgets.open, lifted, Stroke::new(1.0, palette.accent)),
    ] {
        *widget = egui::style::WidgetVisuals {
            bg_fill: fill,
            weak_bg_fill: fill,
            bg_stroke: outline,
            corner_radius: 6.into(),
            fg_stroke: Stroke::new(1.5, palette.text),
            expansion: 0.0,
        };
    }
}

/// A handle on the window's egui context.
#[derive(Resource, Deref)]
pub struct EguiHandle(pub egui::Context);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::testing::{disk, project_files};

    /// Checks that the fonts have every character in the program's source and levels, so that no string is missed.
    #[test]
    fn no_box_stands_in_for_a_symbol() {
        let files = ["src", "assets/levels"].into_iter().flat_map(project_files);
        let shipped = files.filter(|path| {
            path.iter()
                .all(|part| part != "tests" && part != "tests.rs")
                // Its emoji go only to the clipboard and the terminal.
                && !path.ends_with("career/result.rs")
        });
        let mut used = std::collections::BTreeSet::new();
        for path in shipped {
            let text = disk::read_to_string(path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            used.extend(code.chars().filter(|c| !c.is_whitespace()));
        }

        // Leave out the emoji fonts, because the browser build doesn't have them.
        let mut fonts = fonts();
        for names in fonts.families.values_mut() {
            names.retain(|name| !name.to_lowercase().contains("emoji"));
        }
        let mut fonts = egui::epaint::Fonts::new(default(), fonts);
        for font in [FontId::proportional(15.0), strong(15.0), display(15.0)] {
            let mut font = fonts.fonts.font(&font.family);
            let known = font.characters();
            assert!(!known.contains_key(&'\u{13000}'), "the check can fail");
            let missing: String = used.iter().filter(|c| !known.contains_key(c)).collect();
            assert_eq!(missing, "");
        }
    }
}

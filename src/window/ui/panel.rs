//! The resources and helper methods with which every panel is drawn.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Color32, Response, RichText, Stroke, Ui};

use super::{
    keycap::Keycap,
    layout::Layout,
    textures::{TextureCache, UNPAINTED},
    theme,
    theme::{EguiHandle, Palette},
    widgets::{first_key, scrolling, spoken},
};
use crate::window::{
    art::Picture,
    input::PanelInput,
    messages::Copied,
    request::{Request, Requests},
    settings::{Settings, Shortcut},
    state::{Dialog, close_dialog, toggle_dialog},
};

/// The width of a poster or a scene, divided by its height.
pub const POSTER_SHAPE: f32 = 640.0 / 400.0;
/// A scene that is shown wider than this is stretched, to limit its memory and its time to paint.
const WIDEST_SCENE_PIXELS: f32 = 1600.0;

/// Which part of a scene is shown.
#[derive(Clone, Copy)]
pub struct Crop {
    /// How far across the picture its subject is, from 0 to 1.
    pub across: f32,
    /// Above 1, less of the picture is shown.
    pub zoom: f32,
}

impl Crop {
    pub fn middle(zoom: f32) -> Self {
        Self { across: 0.5, zoom }
    }
}

/// The system parameter for a system that draws a panel, with helpers for buttons, cards and dialogs.
#[derive(SystemParam)]
pub struct PanelContext<'w> {
    context: Res<'w, EguiHandle>,
    pub layout: Res<'w, Layout>,
    pub settings: ResMut<'w, Settings>,
    requests: ResMut<'w, Requests>,
    pub input: ResMut<'w, PanelInput>,
    pub textures: TextureCache<'w>,
    pub copied: Res<'w, Copied>,
}

impl PanelContext<'_> {
    pub fn context(&self) -> egui::Context {
        self.context.0.clone()
    }

    pub fn palette(&self) -> &'static Palette {
        theme::palette(self.settings.look)
    }

    /// A button for a short label. It has a minimum size, so that a finger can still hit it.
    pub fn small_button<'a>(&self, label: impl egui::IntoAtoms<'a>) -> egui::Button<'a> {
        egui::Button::new(label).min_size(egui::Vec2::splat(self.layout.button_side(0.0)))
    }

    /// A field for one line of text.
    pub fn field<'a>(&self, text: &'a mut String) -> egui::TextEdit<'a> {
        let margin = self.layout.sizes.field_padding;
        egui::TextEdit::singleline(text).margin(egui::Margin::symmetric(8, margin))
    }

    pub fn ask(&mut self, request: impl Request) {
        self.requests.push_back(Box::new(request));
    }

    /// A `Ui` over part of the window, if that part is large enough to lay anything out in.
    pub fn region(&self, name: &str, rect: egui::Rect) -> Option<Ui> {
        let builder = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(rect);
        (rect.width() >= 100.0 && rect.height() >= 100.0)
            .then(|| Ui::new(self.context(), egui::Id::new(name), builder))
    }

    pub fn image(&mut self, picture: Picture, points: egui::Vec2) -> egui::Image<'static> {
        let context = &self.context.0;
        let scale = context.pixels_per_point();
        let pixels = (Vec2::new(points.x, points.y) * scale)
            .round()
            .as_uvec2()
            .max(UVec2::ONE);
        let texture = self.textures.picture(picture, pixels).unwrap_or(UNPAINTED);
        egui::Image::new((
            texture,
            egui::vec2(pixels.x as f32, pixels.y as f32) / scale,
        ))
    }

    /// Paints a picture directly, without making it a widget. Returns whether the picture was ready to be shown.
    pub fn paint(
        &mut self,
        painter: &egui::Painter,
        picture: Picture,
        rect: egui::Rect,
        tint: Color32,
    ) -> bool {
        let pixels = (Vec2::new(rect.width(), rect.height()) * painter.pixels_per_point())
            .round()
            .as_uvec2()
            .max(UVec2::ONE);
        let whole = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
        let texture = self.textures.picture(picture, pixels);
        texture
            .map(|texture| painter.image(texture, rect, whole, tint))
            .is_some()
    }

    /// Fills `rect` with part of a picture that has a poster's shape.
    pub fn paint_scene(
        &mut self,
        painter: &egui::Painter,
        scene: Picture,
        rect: egui::Rect,
        crop: Crop,
        tint: Color32,
    ) {
        let width = rect.width().max(rect.height() * POSTER_SHAPE);
        let whole = egui::vec2(width, width / POSTER_SHAPE);
        let across = (width * painter.pixels_per_point()).min(WIDEST_SCENE_PIXELS);
        let pixels = Vec2::new(across, across / POSTER_SHAPE).as_uvec2();
        let size = rect.size() / whole / crop.zoom;
        let across = crop.across.max(size.x / 2.0).min(1.0 - size.x / 2.0);
        let part = egui::Rect::from_center_size(egui::pos2(across, 0.5), size);
        if let Some(texture) = self.textures.picture(scene, pixels.max(UVec2::ONE)) {
            painter.image(texture, rect, part, tint);
        }
    }

    pub fn icon(&mut self, ui: &mut Ui, picture: Picture, side: f32) {
        ui.add(self.image(picture, egui::Vec2::splat(side)));
    }

    pub fn star(&mut self, is_earned: bool, side: f32) -> egui::Image<'static> {
        let picture = Picture::shared(if is_earned { "star" } else { "star-empty" });
        self.image(picture, egui::Vec2::splat(side))
    }

    /// A button that shows its key.
    pub fn button(&self, ui: &mut Ui, label: &str, key: &str) -> Response {
        self.styled_button(ui, label.into(), key, |button| button)
    }

    /// The button that a screen leads with.
    pub fn main_button(&self, ui: &mut Ui, label: &str, key: &str) -> Response {
        let palette = self.palette();
        let label = RichText::new(label).font(theme::display(19.0));
        self.styled_button(ui, label.color(palette.backdrop), key, |button| {
            button.fill(palette.accent)
        })
    }

    fn styled_button(
        &self,
        ui: &mut Ui,
        label: RichText,
        key: &str,
        style: impl FnOnce(egui::Button) -> egui::Button,
    ) -> Response {
        if !self.layout.shows_keys || key.is_empty() {
            return ui.add(style(self.small_button(label)));
        }
        let said = format!("{} {key}", label.text());
        let cap = Keycap::new(ui.painter(), key, self.palette());
        let id = egui::Id::new("keycap");
        let button = self.small_button((label, egui::Atom::custom(id, cap.size())));
        let shown = style(button.gap(7.0)).atom_ui(ui);
        if let Some(rect) = shown.rect(id) {
            cap.paint(ui.painter(), rect.center());
        }
        spoken(shown.response, said)
    }

    /// The buttons for help, settings and quitting.
    pub fn usual_buttons(&mut self, ui: &mut Ui, quit: Option<impl Request>) {
        ui.spacing_mut().button_padding.x = ui.spacing().button_padding.x.min(10.0);
        self.dialog_button(ui, "Help", Shortcut::Help, Dialog::Help);
        self.dialog_button(ui, "Settings", Shortcut::Settings, Dialog::Settings);
        if let Some(quit) = quit {
            self.shortcut_button(ui, "Quit", Shortcut::Quit, quit);
        }
    }

    pub fn dialog_button(&mut self, ui: &mut Ui, label: &str, shortcut: Shortcut, dialog: Dialog) {
        self.shortcut_button(ui, label, shortcut, move |world| {
            toggle_dialog(world, dialog)
        });
    }

    /// A button for something that a key also does.
    pub fn shortcut_button(
        &mut self,
        ui: &mut Ui,
        label: &str,
        shortcut: Shortcut,
        request: impl Request,
    ) {
        if self
            .button(ui, label, &first_key(&self.settings.keys, shortcut))
            .clicked()
        {
            self.ask(request);
        }
    }

    pub fn card(&self, outline: Color32) -> egui::Frame {
        egui::Frame::new()
            .fill(self.palette().card)
            .stroke(Stroke::new(1.0, outline))
            .corner_radius(8)
            .inner_margin(10)
    }

    /// A card of short lines, as wide as the panel that it is in.
    pub fn tight_card(&mut self, ui: &mut Ui, body: impl FnOnce(&mut Self, &mut Ui)) {
        self.card(self.palette().line)
            .inner_margin(8)
            .show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = 4.0;
                body(self, ui);
            });
    }

    /// Draws `count` cards in columns, or one under another if the window is too narrow for columns.
    pub fn side_by_side(
        &mut self,
        ui: &mut Ui,
        count: usize,
        mut card: impl FnMut(&mut Self, &mut Ui, usize),
    ) {
        if self.layout.stacks_columns {
            return (0..count).for_each(|index| card(self, ui, index));
        }
        ui.columns(count, |columns| {
            for (index, ui) in columns.iter_mut().enumerate() {
                card(self, ui, index);
            }
        });
    }

    pub fn caption(&self, ui: &mut Ui, text: &str) {
        ui.label(
            RichText::new(text.to_uppercase())
                .font(theme::strong(12.0))
                .extra_letter_spacing(1.5)
                .color(self.palette().accent),
        );
    }

    /// A dialog over the whole window, with a heading, a close button and a body that scrolls.
    pub fn dialog(&mut self, heading: &str, width: f32, body: impl FnOnce(&mut Self, &mut Ui)) {
        let context = self.context();
        let sizes = self.layout.sizes;
        let room = self.layout.window.size() - egui::Vec2::splat(sizes.around_dialog);
        if room.min_elem() < 120.0 {
            return;
        }
        let frame = self
            .card(self.palette().line)
            .inner_margin(sizes.dialog_padding)
            .corner_radius(12);
        let modal = egui::Modal::new(egui::Id::new(heading))
            .frame(frame)
            .backdrop_color(Color32::from_black_alpha(215));
        let shown = modal.show(&context, |ui| {
            ui.set_width(room.x.min(width));
            ui.set_max_height(room.y);
            let close = ui.horizontal(|ui| {
                ui.heading(heading);
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    self.button(ui, "Close", "Esc")
                })
                .inner
            });
            let height = room.y - self.layout.button_side(36.0) - 8.0;
            scrolling(ui, height, |ui| {
                for (key, pages) in [(egui::Key::PageUp, 0.9), (egui::Key::PageDown, -0.9)] {
                    if ui.input(|input| input.key_pressed(key)) {
                        ui.scroll_with_delta(egui::vec2(0.0, pages * height));
                    }
                }
                body(self, ui)
            });
            close.inner.clicked()
        });
        if shown.inner || shown.backdrop_response.clicked() {
            self.ask(close_dialog);
        }
    }
}

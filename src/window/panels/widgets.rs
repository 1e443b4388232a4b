//! The parts that the panels are made of.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    Color32, Response, RichText, Stroke, Ui, {self},
};

use super::{
    textures::TextureCache,
    theme::{
        Palette, {self},
    },
};
use crate::{
    engine::{Direction, Game},
    games,
    history::Aid,
    window::{
        art::Picture,
        intent::{Dialog, Intent, Intents},
        settings::{Bindings, Settings, Shortcut},
    },
};

/// A handle on the window's egui context.
#[derive(Resource, Deref)]
pub struct Context(pub egui::Context);

/// What every panel needs.
#[derive(SystemParam)]
pub struct PanelContext<'w> {
    context: Res<'w, Context>,
    pub settings: ResMut<'w, Settings>,
    intents: ResMut<'w, Intents>,
    pub textures: TextureCache<'w>,
}

impl PanelContext<'_> {
    pub fn context(&self) -> egui::Context {
        self.context.0.clone()
    }

    pub fn palette(&self) -> &'static Palette {
        theme::palette(self.settings.look)
    }

    pub fn ask(&mut self, intent: Intent) {
        self.intents.push(intent);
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
        let texture = self.textures.picture(picture, pixels);
        egui::Image::new((
            texture,
            egui::vec2(pixels.x as f32, pixels.y as f32) / scale,
        ))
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
        let key = RichText::new(key).small().color(self.palette().accent);
        ui.add(egui::Button::new((label, key)).gap(6.0))
    }

    /// Help, settings and quit.
    pub fn usual_buttons(&mut self, ui: &mut Ui) {
        ui.spacing_mut().button_padding.x = 10.0;
        for (label, shortcut, intent) in [
            ("Help", Shortcut::Help, Intent::Toggle(Dialog::Help)),
            (
                "Settings",
                Shortcut::Settings,
                Intent::Toggle(Dialog::Settings),
            ),
            ("Quit", Shortcut::Quit, Intent::Quit),
        ] {
            self.shortcut_button(ui, label, shortcut, intent);
        }
    }

    /// A button for something that a key also does.
    pub fn shortcut_button(
        &mut self,
        ui: &mut Ui,
        label: &str,
        shortcut: Shortcut,
        intent: Intent,
    ) {
        if self
            .button(ui, label, &first_key(&self.settings.keys, shortcut))
            .clicked()
        {
            self.ask(intent);
        }
    }

    pub fn card(&self, outline: Color32) -> egui::Frame {
        egui::Frame::new()
            .fill(self.palette().card)
            .stroke(Stroke::new(1.0, outline))
            .corner_radius(8)
            .inner_margin(10)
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
        let room = context.content_rect().size() - egui::vec2(72.0, 72.0);
        if room.min_elem() < 120.0 {
            return;
        }
        let frame = self
            .card(self.palette().line)
            .inner_margin(20)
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
            scrolling(ui, room.y - 44.0, |ui| body(self, ui));
            close.inner.clicked()
        });
        if shown.inner || shown.backdrop_response.clicked() {
            self.ask(Intent::CloseDialog);
        }
    }
}

/// A tab for each game.
pub fn pick_game(ui: &mut Ui, picked: &mut usize) -> &'static dyn Game {
    ui.horizontal(|ui| {
        for (index, game) in games::all().into_iter().enumerate() {
            ui.selectable_value(picked, index, game.words().name);
        }
    });
    games::all()[*picked]
}

pub fn first_key(bindings: &Bindings, shortcut: Shortcut) -> String {
    bindings
        .keys(shortcut)
        .first()
        .map(ToString::to_string)
        .unwrap_or_default()
}

/// Lets text take the focus, so that keys and pads can scroll to it.
pub fn readable(ui: &mut Ui, text: impl FnOnce(&mut Ui) -> Response) {
    let text = text(ui).interact(egui::Sense::focusable_noninteractive());
    if text.has_focus() {
        ui.painter().hline(
            text.rect.x_range(),
            text.rect.bottom() + 2.0,
            ui.visuals().widgets.hovered.bg_stroke,
        );
    }
}

/// Gives a button a label that says more to a screen reader than it shows.
pub fn spoken(button: Response, label: impl ToString) -> Response {
    button.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::WidgetType::Button,
            button.enabled(),
            label.to_string(),
        )
    });
    button
}

/// The end of a line of facts about a game: the help that it had, if any.
pub fn aids_note(aids: &BTreeSet<Aid>) -> String {
    if aids.is_empty() {
        String::new()
    } else {
        format!("  ·  with {}", Aid::list(aids))
    }
}

pub fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// The first column of a list of keys.
pub fn row_name(ui: &mut Ui, name: &str) {
    let name = ui.label(RichText::new(capitalised(name)).font(egui::FontId::proportional(14.0)));
    ui.add_space((88.0 - name.rect.width()).max(0.0));
}

/// An area that scrolls if it must, and that keys and pads can scroll as well as the wheel.
pub fn scrolling(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            contents(ui);
            let focused = ui.memory(egui::Memory::focused);
            let before =
                ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), None), focused));
            let widget = focused
                .filter(|_| focused != before)
                .and_then(|id| ui.ctx().read_response(id));
            if let Some(widget) = widget.filter(|widget| widget.layer_id == ui.layer_id()) {
                ui.scroll_to_rect(widget.rect.expand(40.0), None);
            }
        });
}

/// Has a screen reader say this widget's label whenever it changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_live(egui::accesskit::Live::Polite)
    });
}

/// Arrows are drawn, not typed: few fonts have all eight.
pub fn arrow(
    painter: &egui::Painter,
    centre: egui::Pos2,
    radius: f32,
    direction: Direction,
    colour: Color32,
) {
    let (rows, cols) = direction.offset();
    let along = egui::vec2(cols as f32, rows as f32).normalized() * radius;
    let stroke = Stroke::new(radius * 0.28, colour);
    if direction == Direction::Stay {
        painter.circle_stroke(centre, radius * 0.55, stroke);
        return;
    }
    let (tip, across) = (centre + along, along.rot90() * 0.72);
    painter.line_segment([centre - along, centre + along * 0.2], stroke);
    painter.add(egui::Shape::convex_polygon(
        vec![
            tip,
            centre + along * 0.1 - across,
            centre + along * 0.1 + across,
        ],
        colour,
        Stroke::NONE,
    ));
}

/// The mark of a deadly move, so that danger doesn't rest on colour.
pub fn cross(painter: &egui::Painter, centre: egui::Pos2, radius: f32, stroke: Stroke) {
    for slant in [egui::vec2(radius, radius), egui::vec2(radius, -radius)] {
        painter.line_segment([centre - slant, centre + slant], stroke);
    }
}

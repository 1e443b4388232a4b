//! The strip of a run's rooms, and the controls for sending the run to a friend.

use bevy_egui::egui::{self, Id, Shape, Stroke, StrokeKind, Ui, vec2};

use super::copying;
use crate::{
    campaign::MOST_NAME_CHARACTERS,
    career::{RoomSymbol, Trace},
    window::ui::{panel::PanelContext, widgets},
};

const SYMBOL: f32 = 22.0;

/// Draws the symbols of the result to paste. We paint them, because the panels' fonts have no emoji.
pub fn strip(panel: &PanelContext, ui: &mut Ui, trace: &Trace) {
    let palette = panel.palette();
    let (row, response) = ui.allocate_exact_size(
        vec2(SYMBOL * f32::from(trace.rooms), SYMBOL),
        egui::Sense::hover(),
    );
    let painter = ui.painter();
    let mut words = Vec::new();
    for (place, symbol) in RoomSymbol::strip(trace).enumerate() {
        let centre = row.left_center() + vec2(SYMBOL * (place as f32 + 0.5), 0.0);
        let square = egui::Rect::from_center_size(centre, egui::Vec2::splat(SYMBOL - 5.0));
        words.push(match symbol {
            RoomSymbol::Unhurt => {
                painter.rect_filled(square, 3, palette.good);
                "unhurt"
            }
            RoomSymbol::Hurt => {
                let tips = square.expand(1.0);
                let tips = vec![
                    tips.center_top(),
                    tips.right_center(),
                    tips.center_bottom(),
                    tips.left_center(),
                ];
                painter.add(Shape::convex_polygon(tips, palette.accent, Stroke::NONE));
                "hurt"
            }
            RoomSymbol::Fallen => {
                widgets::cross(
                    painter,
                    centre,
                    square.width() * 0.4,
                    Stroke::new(3.5, palette.bad),
                );
                "fell"
            }
            RoomSymbol::NotEntered => {
                painter.rect_stroke(square, 3, (1.5, palette.line), StrokeKind::Inside);
                "not entered"
            }
        });
    }
    let words = format!("One after another: {}", words.join(", "));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &words));
    response.on_hover_text(words);
}

/// Draws the button that copies or shares a text, and the field for the name in it.
///
/// `write` makes the text from the name. That takes a moment, so we keep the text until the name or the `subject` changes.
pub fn sending(
    panel: &mut PanelContext,
    ui: &mut Ui,
    subject: impl std::hash::Hash,
    write: impl FnOnce(&str) -> Option<String>,
) {
    let mut name = panel.settings.name.clone();
    let memory = Id::new("text to send");
    let subject = egui::util::hash((subject, &name));
    let known = ui.data(|data| data.get_temp::<(u64, String)>(memory));
    let text = known
        .filter(|(known, _)| *known == subject)
        .map(|(_, text)| text)
        .or_else(|| write(&name));
    if let Some(text) = &text {
        ui.data_mut(|data| data.insert_temp(memory, (subject, text.clone())));
    }
    ui.horizontal(|ui| {
        copying::share_button(panel, ui, text);
        let field = panel
            .field(&mut name)
            .hint_text("Your name, if you like")
            .char_limit(MOST_NAME_CHARACTERS);
        let field = ui.add(field.desired_width((ui.available_width() - 20.0).min(180.0)));
        field
            .ctx
            .accesskit_node_builder(field.id, |node| node.set_label("Your name"));
        if field.changed() {
            panel.settings.name = name;
        }
    });
}

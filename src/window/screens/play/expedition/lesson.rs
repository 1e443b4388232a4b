//! The card that says what a lesson teaches.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    campaign::{Lesson, Schooling},
    window::{
        features::loading::choose_level,
        ui::{panel::PanelContext, widgets},
    },
};

pub fn draw(panel: &mut PanelContext, ui: &mut Ui, lesson: &Lesson) {
    let palette = panel.palette();
    let fill = palette.card.lerp_to_gamma(palette.good, 0.08);
    panel
        .card(palette.good)
        .fill(fill)
        .inner_margin(8)
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::announce(&ui.label(RichText::new(lesson.teaching)));
        });
}

pub fn skip_button(panel: &mut PanelContext, ui: &mut Ui, lesson: &Lesson) {
    if let Some(schooling) = Schooling::of(lesson.level.game)
        && ui.add(panel.small_button("Skip the lessons")).clicked()
    {
        panel.ask(choose_level(&schooling.first_run));
    }
}

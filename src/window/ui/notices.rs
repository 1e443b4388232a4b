//! What floats over everything else: a notice, and word of a wait.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, {self},
};

use super::{layout, panel::PanelContext, widgets};
use crate::window::{clock::FrameClock, jobs::Awaited, messages::Notice, state::OnBoard};

pub fn draw_wait(panel: PanelContext, mut awaited: ResMut<Awaited>, clock: Res<FrameClock>) {
    let Some(what) = awaited.notice(&clock) else {
        return;
    };
    let frame = panel.card(panel.palette().accent).inner_margin(20);
    egui::Modal::new("wait".into())
        .frame(frame)
        .show(&panel.context(), |ui| {
            ui.horizontal(|ui| {
                ui.spinner();
                widgets::announce(&ui.label(what));
                if panel.button(ui, "Cancel", "Esc").clicked() {
                    awaited.cancel();
                }
            });
        });
}

pub fn draw_notice(
    panel: PanelContext,
    mut notice: ResMut<Notice>,
    on_board: Option<Res<State<OnBoard>>>,
) {
    let Some(text) = notice.0.clone() else {
        return;
    };
    let context = panel.context();
    // During a game it lies over the menu panel, since nothing may cover the board.
    let (widest, align, offset) = match on_board {
        Some(_) if layout::is_upright(&context) => (520.0, Align2::CENTER_BOTTOM, [0.0, -4.0]),
        Some(_) => (206.0, Align2::RIGHT_BOTTOM, [-4.0, -4.0]),
        None => (520.0, Align2::CENTER_TOP, [0.0, 16.0]),
    };
    let width = (context.content_rect().width() - 60.0).clamp(60.0, widest);
    egui::Area::new("notice".into())
        .order(egui::Order::Tooltip)
        .anchor(align, offset)
        .show(&context, |ui| {
            panel
                .card(panel.palette().accent)
                .inner_margin(14)
                .show(ui, |ui| {
                    ui.set_width(width);
                    widgets::announce(&ui.label(text));
                    if ui.button("Dismiss").clicked() {
                        notice.0 = None;
                    }
                });
        });
}

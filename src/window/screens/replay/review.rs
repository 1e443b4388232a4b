//! The review, under the board in the replay viewer: the win chance move by move, and the verdict.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use egui_plot::{AxisHints, Line, MarkerShape, Plot, Points, VLine};

use super::viewer::Control;
use crate::{
    engine::Move,
    history::Run,
    odds::{Prize, Review},
    window::{
        board::stage,
        features::advice::Advice,
        ui::{
            layout::{Arrangement, PanelPlace},
            panel::PanelContext,
            theme,
        },
    },
};

pub const HEIGHT: f32 = 210.0;

pub fn draw(mut panel: PanelContext, advice: Res<Advice>, run: Res<Run>) {
    let stage = panel.layout.split().stage;
    // A panel beside the board has a margin of its own.
    let right_margin = match panel.layout.panel_place {
        PanelPlace::Beside => 0.0,
        PanelPlace::Below => 8.0,
    };
    let is_roomy = panel.layout.arrangement == Arrangement::Roomy;
    let rect = stage
        .with_min_y(stage.bottom() - stage::room_below(stage, HEIGHT))
        .with_min_x(stage.left() + 8.0)
        .with_max_x(stage.right() - right_margin)
        .with_max_y(stage.bottom() - 10.0);
    let Some(mut ui) = panel
        .region("review", rect)
        .filter(|_| rect.width() > 200.0)
    else {
        return;
    };
    panel.card(panel.palette().line).show(&mut ui, |ui| {
        ui.set_min_size(ui.available_size());
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 0.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        let Some(review) = advice.review(&run) else {
            let state = if run.level.game.odds().is_some() {
                "Reviewing…"
            } else {
                "This game has no odds to review."
            };
            ui.label(RichText::new(state).weak());
            return;
        };
        let summary = RichText::new(review.summary())
            .font(theme::strong(15.0))
            .color(panel.palette().accent);
        for words in [summary, RichText::new(review.balance()).small()] {
            let label = egui::Label::new(words);
            // Wrap the text on a phone, because a finger can't hover to see the rest of a line.
            ui.add(if is_roomy { label } else { label.wrap() });
        }
        // On a phone this link is in the menu panel instead, where there is room to press it.
        if let Some((entry, words)) = review
            .worst()
            .zip(review.worst_in_words())
            .filter(|_| is_roomy)
        {
            let link = egui::Button::new(
                RichText::new(words)
                    .small()
                    .underline()
                    .color(panel.palette().bad),
            )
            .frame(false)
            .wrap();
            if ui.add(link).clicked() {
                // Go to the position before the move.
                panel.ask(Control::Seek(entry - 1).request());
            }
        }
        if !review.is_known() {
            return;
        }
        ui.add_space(4.0);
        // This sets the font of the labels on the plot's axes.
        ui.style_mut()
            .text_styles
            .insert(egui::TextStyle::Body, egui::FontId::proportional(12.0));
        let clicked = plot(&panel, ui, review, run.cursor());
        ui.label(RichText::new(review.caption(run.cursor())).size(14.0));
        clicked
            .into_iter()
            .for_each(|moves| panel.ask(Control::Seek(moves).request()));
    });
}

/// Plots the chance of winning. Each move has two strokes: the change due to the player's choice, and then
/// the change due to the dice. Returns the move that was clicked, if any.
fn plot(panel: &PanelContext, ui: &mut Ui, review: &Review, cursor: usize) -> Option<usize> {
    let palette = panel.palette();
    let mut line = Vec::new();
    let mut mistakes = Vec::new();
    let mut cheats = Vec::new();
    let mut before = review.start.win;
    let points = |worth| review.prize.points(worth);
    let (top, unit) = match review.prize {
        Prize::Win => (100.0, "%"),
        Prize::Loot(_) => (
            (review
                .entries
                .iter()
                .map(|entry| entry.chance.win)
                .fold(1.0, f64::max)
                / 20.0)
                .ceil()
                * 20.0,
            "",
        ),
    };
    for (index, entry) in review.entries.iter().enumerate() {
        let x = index as f64;
        let chosen = [x - 0.5, points(before - entry.mistake)];
        let after = [x, points(entry.chance.win)];
        if entry.better.is_some() {
            mistakes.push([[x - 1.0, points(before)], chosen]);
        }
        if entry.cheated.is_some() {
            cheats.push(after);
        }
        line.extend([chosen, after]);
        before = entry.chance.win;
    }

    let turn_at = |x: f64| {
        review
            .entries
            .get(x as usize)
            .filter(|_| x >= 0.0 && x.fract() == 0.0)
            // A tool takes no turn, and its entry would repeat the number before it.
            .filter(|entry| entry.played.is_none_or(Move::takes_time))
            .map(|entry| entry.turn.0.to_string())
    };
    let shown = Plot::new("win chance")
        .height((ui.available_height() - 18.0).max(20.0))
        // Without this, the plot would keep the axes of the first game that it showed.
        .reset()
        .default_y_bounds(-0.08 * top, 1.12 * top)
        .default_x_bounds(-0.6, review.entries.len() as f64 - 0.5)
        .custom_x_axes(vec![
            AxisHints::new_x()
                .label_spacing(22.0..=24.0)
                .formatter(|mark, _| turn_at(mark.value).unwrap_or_default()),
        ])
        .x_grid_spacer(egui_plot::log_grid_spacer(5))
        .y_axis_formatter(|mark, _| format!("{}{unit}", mark.value))
        .y_grid_spacer(|_| {
            [0.0, top / 2.0, top]
                .map(|value| egui_plot::GridMark {
                    value,
                    step_size: top,
                })
                .into()
        })
        .grid_color(palette.line)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .sense(egui::Sense::CLICK | egui::Sense::DRAG)
        .show(ui, |plot| {
            plot.vline(VLine::new("", cursor as f64).color(palette.text).width(1.5));
            plot.line(Line::new("", line).color(palette.accent).width(2.0));
            for [from, to] in mistakes {
                plot.line(Line::new("", vec![from, to]).color(palette.bad).width(3.5));
                plot.points(
                    Points::new("", to)
                        .shape(MarkerShape::Down)
                        .radius(6.0)
                        .color(palette.bad),
                );
            }
            plot.points(
                Points::new("", cheats)
                    .shape(MarkerShape::Diamond)
                    .radius(6.0)
                    .color(palette.debug),
            );
        });
    let response = shown
        .response
        .on_hover_cursor(egui::CursorIcon::PointingHand);
    let pointer = response.interact_pointer_pos()?;
    Some(shown.transform.value_from_position(pointer).x.round() as usize)
        .filter(|&moves| moves != cursor)
}

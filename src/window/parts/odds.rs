//! The win meter and the hint, in the menu panel.

use bevy_egui::egui::{self, RichText, Ui, vec2};

use crate::{
    engine::Direction,
    history::Run,
    odds::{Hint, NO_WAY_OUT, Prize},
    window::{
        features::advice::Advice,
        ui::{panel::PanelContext, theme, widgets},
    },
};

const THINKING: &str = "Working out the odds…";

pub fn meter(panel: &PanelContext, ui: &mut Ui, advice: &Advice, run: &Run) {
    let palette = panel.palette();
    let prize = Prize::of(run.level.game);
    let chance = advice.last_chance(run);
    let (text, colour) = match chance {
        None => (THINKING.to_owned(), palette.faint),
        Some(chance) if chance.is_hopeless() => (NO_WAY_OUT.to_owned(), palette.bad),
        Some(chance) => (prize.best_play(chance), palette.text),
    };
    let colour = if advice.hint(run).is_some() {
        colour
    } else {
        palette.faint
    };
    ui.add(egui::Label::new(RichText::new(text).font(theme::strong(14.0)).color(colour)).wrap());

    if prize != Prize::Win {
        return;
    }
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), egui::Sense::hover());
    let up_to = |share: f64| bar.with_max_x(bar.left() + bar.width() * share as f32);
    ui.painter().rect(
        bar,
        4,
        palette.backdrop,
        (1.0, palette.line),
        egui::StrokeKind::Inside,
    );
    if let Some(chance) = chance.filter(|chance| chance.is_known() && !chance.is_hopeless()) {
        ui.painter()
            .rect_filled(up_to(chance.high), 4, palette.accent.gamma_multiply(0.3));
        ui.painter()
            .rect_filled(up_to(chance.win), 4, palette.accent);
    }
}

pub fn hint(panel: &PanelContext, ui: &mut Ui, advice: &Advice, run: &Run) {
    let text = advice.hint(run).map_or_else(
        || THINKING.to_owned(),
        |hint| {
            let by_touch = hint.advice_by(is_pass(hint).then_some("tap yourself"));
            panel.layout.wording(by_touch, hint.advice())
        },
    );
    widgets::announce(&ui.label(RichText::new(text).size(14.0).color(panel.palette().good)));
}

/// Whether the hint is to stay still for a turn. The board has no arrow for that move, so the hint's text
/// must say how to make it.
fn is_pass(hint: &Hint) -> bool {
    hint.best
        .played
        .action()
        .is_some_and(|action| action.label == Direction::Stay.name())
}

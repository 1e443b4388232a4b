//! The daily run's button, and its line to share.

use bevy_egui::egui::{RichText, Ui};

use super::widgets::{
    PanelContext, {self},
};
use crate::{
    campaign::{Daily, today},
    engine::Game,
    history::Library,
    platform::Progress,
    window::{archive::FileCommand, intent::Intent},
};

pub fn draw(panel: &mut PanelContext, ui: &mut Ui, game: &'static dyn Game, library: &Library) {
    let daily = Daily::on(today(), game, library);
    let (label, standing) = match daily.first_try.map(|entry| &entry.summary) {
        None => ("Play today's", "Only the first try counts."),
        Some(game) if !game.is_over() => ("Continue today's", "Your first try is unfinished."),
        Some(game) if game.is_won() => ("Play again", "Won today."),
        Some(_) => ("Play again", "Lost today."),
    };
    ui.horizontal_wrapped(|ui| {
        button(panel, ui, label, &daily);
        copy_button(ui, &daily);
        ui.label(RichText::new(format!("{standing} Streak: {}.", daily.streak)).weak());
    });
}

/// Starts the run, or goes on with an unfinished first try.
pub fn button(panel: &mut PanelContext, ui: &mut Ui, label: &str, daily: &Daily) {
    let spoken = format!("{label}, {}", daily.spec.game.words().name);
    if widgets::spoken(ui.button(label), spoken).clicked() {
        panel.ask(
            match daily.first_try.filter(|entry| !entry.summary.is_over()) {
                Some(entry) => Intent::Archive(FileCommand::Resume(Some(entry.id.clone()))),
                None => Intent::Deal(Progress::unwatched(|progress| daily.spec.level(progress))),
            },
        );
    }
}

/// Once there is a result.
pub fn copy_button(ui: &mut Ui, daily: &Daily) {
    let Some(entry) = daily.first_try.filter(|entry| entry.summary.is_over()) else {
        return;
    };
    let memory = ui.id().with(entry.id.to_string());
    let copied = ui.data(|data| data.get_temp(memory)) == Some(true);
    if ui
        .button(if copied { "Copied" } else { "Copy result" })
        .clicked()
    {
        let par =
            Progress::unwatched(|progress| entry.summary.level.par(entry.summary.seed, progress));
        ui.ctx().copy_text(daily.line(par).unwrap_or_default());
        ui.data_mut(|data| data.insert_temp(memory, true));
    }
}

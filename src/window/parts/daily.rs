//! The daily run's button, and its line to share.

use bevy::prelude::World;
use bevy_egui::egui::{RichText, Ui};

use crate::{
    campaign::{Daily, LevelSource, today},
    engine::{Game, Level, Seed},
    history::Library,
    window::{
        features::{files::resume, goals::FindShortestWin, loading::choose, records::SavedRuns},
        jobs,
        ui::{panel::PanelContext, theme::EguiHandle, widgets},
    },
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
        copy_button(panel, ui, &daily);
        ui.label(RichText::new(format!("{standing} Streak: {}.", daily.streak)).weak());
    });
}

/// Starts the run, or goes on with an unfinished first try.
pub fn button(panel: &mut PanelContext, ui: &mut Ui, label: &str, daily: &Daily) {
    let spoken = format!("{label}, {}", daily.spec.game.words().name);
    if widgets::spoken(ui.button(label), spoken).clicked() {
        match daily.first_try.filter(|entry| !entry.summary.is_over()) {
            Some(entry) => panel.ask(resume(Some(entry.id.clone()))),
            None => panel.ask(choose(LevelSource::Generated(daily.spec))),
        }
    }
}

/// Offers to copy the result, once there is one.
pub fn copy_button(panel: &mut PanelContext, ui: &mut Ui, daily: &Daily) {
    let Some(entry) = daily.first_try.filter(|entry| entry.summary.is_over()) else {
        return;
    };
    let memory = ui.id().with(entry.id.to_string());
    let copied = ui.data(|data| data.get_temp(memory)) == Some(true);
    if ui
        .button(if copied { "Copied" } else { "Copy result" })
        .clicked()
    {
        let (level, seed) = (entry.summary.level.clone(), entry.summary.seed);
        panel.ask(move |world| copy_result(world, level, seed));
        ui.data_mut(|data| data.insert_temp(memory, true));
    }
}

fn copy_result(world: &mut World, level: Level, seed: Seed) {
    jobs::start(
        world,
        FindShortestWin(level.clone(), seed),
        move |world, shortest| {
            let daily = Daily::of(&level, world.resource::<SavedRuns>());
            let line = daily.and_then(|daily| daily.line(shortest.turns()));
            world
                .resource::<EguiHandle>()
                .copy_text(line.unwrap_or_default());
        },
    );
}

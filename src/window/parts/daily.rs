//! The daily run's button, and its line to share.

use bevy::prelude::World;
use bevy_egui::egui::{RichText, Ui};

use crate::{
    campaign::{Daily, LevelSource, LevelSpec, today},
    engine::Game,
    window::{
        computations::FindDailyPar,
        features::{
            files::resume,
            loading::choose,
            records::{READING, SavedRuns, once_known},
        },
        jobs,
        ui::{panel::PanelContext, theme::EguiHandle, widgets},
    },
};

pub fn draw(panel: &mut PanelContext, ui: &mut Ui, game: &'static dyn Game, library: &SavedRuns) {
    if !library.is_known {
        return drop(ui.label(RichText::new(READING).weak()));
    }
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
        let game = daily.spec.game;
        panel.ask(once_known(move |world| play(world, game)));
    }
}

fn play(world: &mut World, game: &'static dyn Game) {
    let daily = Daily::on(today(), game, world.resource::<SavedRuns>());
    let (unfinished, spec) = (
        daily
            .first_try
            .filter(|entry| !entry.summary.is_over())
            .map(|entry| entry.id.clone()),
        daily.spec,
    );
    match unfinished {
        Some(id) => resume(Some(id))(world),
        None => choose(LevelSource::Generated(spec))(world),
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
        let spec = daily.spec;
        panel.ask(move |world| copy_result(world, spec));
        ui.data_mut(|data| data.insert_temp(memory, true));
    }
}

fn copy_result(world: &mut World, spec: LevelSpec) {
    jobs::compute(world, FindDailyPar(spec), |world, (level, par)| {
        let line =
            Daily::of(&level, world.resource::<SavedRuns>()).and_then(|daily| daily.line(par));
        world
            .resource::<EguiHandle>()
            .copy_text(line.unwrap_or_default());
    });
}

//! The button that starts the daily run, and the button that copies its result for sharing.

use bevy::prelude::World;
use bevy_egui::egui::{Id, RichText, Ui};

use super::copying;
use crate::{
    campaign::{Daily, LevelSource, LevelSpec, next_daily, today},
    engine::{Game, Turn},
    platform::clock,
    window::{
        computations::FindDailyPar,
        features::{
            loading::choose,
            records::{READING, SavedRuns, once_known},
            resuming::{reopen, resume},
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
    let label = match daily.first_try {
        None => "Play today's",
        Some(_) if daily.unfinished().is_some() => "Continue today's",
        Some(_) => "Play again",
    };
    let standing = match daily.first_try {
        None => "Only the first try counts.".to_owned(),
        Some(game) if game.is_deleted => "Today's first try was deleted.".to_owned(),
        Some(game) if !game.summary.is_over() => "Your first try is unfinished.".to_owned(),
        Some(game) if game.summary.room.is_some() => {
            format!("Today you {}.", game.summary.standing())
        }
        Some(game) if game.summary.is_won() => "Won today.".to_owned(),
        Some(_) => "Lost today.".to_owned(),
    };
    ui.horizontal_wrapped(|ui| {
        button(panel, ui, label, &daily);
        copy_button(panel, ui, &daily);
        ui.label(RichText::new(format!("{standing} Streak: {}.", daily.streak)).weak());
    });
    ui.label(
        RichText::new(next_daily(clock::now(), clock::zone()))
            .small()
            .weak(),
    );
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
    let spec = daily.spec;
    match daily.unfinished().map(|entry| entry.id.clone()) {
        Some(id) => resume(Some(id))(world),
        None => choose(LevelSource::Generated(spec))(world),
    }
}

/// The state of the search for a daily level's par. We keep it in egui's memory between frames.
#[derive(Clone, Copy)]
enum DailyPar {
    Sought,
    Found(Option<Turn>),
}

/// Draws the button that copies the day's result. A web page needs the text before the click, and the text
/// includes par. So we start the search for par as soon as the button is shown.
///
/// An expedition's result is on its ending's screen, so for one of those the button leads there.
pub fn copy_button(panel: &mut PanelContext, ui: &mut Ui, daily: &Daily) {
    let Some(finished) = daily.finished() else {
        return;
    };
    if daily.spec.game.expedition().is_some() {
        if let Some(ending) = finished.ending()
            && ui.button("See result").clicked()
        {
            panel.ask(|world| reopen(world, ending, |_| {}));
        }
        return;
    }
    let spec = daily.spec;
    let memory = Id::new(("par", spec.to_string()));
    let line = match ui.data(|data| data.get_temp(memory)) {
        Some(DailyPar::Found(par)) => daily.line(par),
        Some(DailyPar::Sought) => None,
        None => {
            ui.data_mut(|data| data.insert_temp(memory, DailyPar::Sought));
            panel.ask(move |world| find_par(world, spec, memory));
            None
        }
    };
    copying::button(panel, ui, "Copy result", line);
}

fn find_par(world: &mut World, spec: LevelSpec, memory: Id) {
    jobs::compute(world, FindDailyPar(spec), move |world, par| {
        let context = world.resource::<EguiHandle>();
        context.data_mut(|data| data.insert_temp(memory, DailyPar::Found(par)));
    });
}

//! The dialog of the player's games: unfinished ones, replays and records.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Layout, RichText, Ui, {self},
};

use super::{
    picker::Picker,
    records, theme,
    widgets::{PanelContext, aids_note, readable, spoken},
};
use crate::{
    history::{Run, RunId, SavedRun, Summary},
    window::{
        archive::FileCommand,
        art::Picture,
        intent::{Dialog, Intent},
        save_worker::SavedRuns,
    },
};

const PAGE: usize = 25;

#[derive(Clone, Copy, Default, PartialEq)]
enum GamesTab {
    #[default]
    Unfinished,
    Replays,
    Records,
}

#[derive(Default)]
pub struct GamesForm {
    tab: GamesTab,
    extra_pages: usize,
    /// The game whose Discard button has been pressed once.
    discarding: Option<RunId>,
}

pub fn draw(
    mut panel: PanelContext,
    mut form: Local<GamesForm>,
    mut picker: ResMut<Picker>,
    games: Res<SavedRuns>,
    dialog: Res<Dialog>,
    run: Option<Res<Run>>,
) {
    if dialog.is_changed() {
        *form = GamesForm {
            tab: if games.unfinished.is_empty() {
                GamesTab::Replays
            } else {
                GamesTab::Unfinished
            },
            ..default()
        };
    }
    panel.dialog("Your games", 720.0, |panel, ui| {
        // A steady height, so that the tabs stay under the pointer.
        ui.set_min_height(ui.available_height());
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(
                &mut form.tab,
                GamesTab::Unfinished,
                format!("Unfinished ({})", games.unfinished.len()),
            );
            ui.selectable_value(
                &mut form.tab,
                GamesTab::Replays,
                format!("Replays ({})", games.finished.len()),
            );
            ui.selectable_value(&mut form.tab, GamesTab::Records, "Records");
            ui.add_space(12.0);
            if ui.button("Open a file…").clicked() {
                picker.open(panel);
            }
        });
        match form.tab {
            GamesTab::Unfinished => list(
                panel,
                ui,
                &mut form,
                &games.unfinished,
                "No game is unfinished.",
                run.as_deref(),
            ),
            GamesTab::Replays => list(
                panel,
                ui,
                &mut form,
                &games.finished,
                "Every game that you finish is kept here.",
                None,
            ),
            GamesTab::Records => records::draw(panel, ui, &games.records),
        }
        for flaw in games.unreadable.iter().take(PAGE) {
            readable(ui, |ui| {
                ui.label(
                    RichText::new(format!("{flaw}. It is left as it is."))
                        .small()
                        .color(panel.palette().bad),
                )
            });
        }
    });
}

fn list(
    panel: &mut PanelContext,
    ui: &mut Ui,
    form: &mut GamesForm,
    entries: &[SavedRun],
    if_empty: &str,
    in_play: Option<&Run>,
) {
    let shown = PAGE * (1 + form.extra_pages);
    if entries.is_empty() {
        ui.label(RichText::new(if_empty).weak());
    }
    for entry in entries.iter().take(shown) {
        ui.separator();
        ui.horizontal(|ui| {
            let game = entry.summary.level.game;
            panel.icon(ui, Picture::of(game, game.words().guide[0].0.id), 38.0);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                match in_play {
                    Some(run) if run.id == entry.id => {
                        drop(ui.label(RichText::new("On the board").weak()))
                    }
                    _ => buttons(panel, ui, form, entry),
                }
                ui.vertical(|ui| describe(ui, entry));
            });
        });
    }
    if entries.len() > shown && ui.button("Show more").clicked() {
        form.extra_pages += 1;
    }
}

fn describe(ui: &mut Ui, SavedRun { summary, .. }: &SavedRun) {
    let when = crate::platform::clock::local(summary.saved).strftime("%-d %b %Y, %H:%M");
    let aids = aids_note(&summary.aids);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    ui.label(RichText::new(headline(summary)).font(theme::strong(15.0)));
    ui.label(
        RichText::new(format!("{when}  ·  seed {}{aids}", summary.seed))
            .small()
            .weak(),
    );
}

fn headline(summary: &Summary) -> String {
    let (title, turn) = (&summary.level.title, summary.turn.0);
    match (&*summary.status, &summary.cause) {
        (_, Some(cause)) => format!("{title}, lost on turn {turn} ({cause})"),
        ("won", _) => format!("{title}, won on turn {turn}"),
        _ => format!("{title}, turn {turn}"),
    }
}

fn buttons(panel: &mut PanelContext, ui: &mut Ui, form: &mut GamesForm, entry: &SavedRun) {
    let mut pressed = |label| {
        spoken(
            ui.button(label),
            format!("{label} {}", headline(&entry.summary)),
        )
        .clicked()
    };
    if form.tab == GamesTab::Replays {
        if pressed("Watch") {
            panel.ask(Intent::Archive(FileCommand::Open(entry.path.clone())));
        }
        return;
    }
    if pressed("Continue") {
        panel.ask(Intent::Archive(FileCommand::Resume(Some(entry.id.clone()))));
    }
    let sure = form.discarding.as_ref() == Some(&entry.id);
    if pressed(if sure { "Really discard" } else { "Discard" }) {
        form.discarding = (!sure).then(|| entry.id.clone());
        if sure {
            panel.ask(Intent::Archive(FileCommand::Discard(entry.id.clone())));
        }
    }
}

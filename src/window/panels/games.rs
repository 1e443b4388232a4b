//! The dialog of the player's games: unfinished ones, replays and records.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};

use super::{
    picker::Picker,
    records, theme,
    widgets::{Kit, aids_note, readable, spoken},
};
use crate::{
    history::{Entry, GameId, Run, Summary},
    window::{
        archive::Errand,
        art::Picture,
        clerk::Games,
        intent::{Dialog, Intent},
    },
};

const PAGE: usize = 25;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Unfinished,
    Replays,
    Records,
}

#[derive(Default)]
pub struct Form {
    tab: Tab,
    extra_pages: usize,
    /// The game whose Discard button has been pressed once.
    discarding: Option<GameId>,
}

pub fn draw(
    mut kit: Kit,
    mut form: Local<Form>,
    mut picker: ResMut<Picker>,
    games: Res<Games>,
    dialog: Res<Dialog>,
    run: Option<Res<Run>>,
) {
    if dialog.is_changed() {
        *form = Form {
            tab: if games.unfinished.is_empty() {
                Tab::Replays
            } else {
                Tab::Unfinished
            },
            ..default()
        };
    }
    kit.dialog("Your games", 720.0, |kit, ui| {
        // A steady height, so that the tabs stay under the pointer.
        ui.set_min_height(ui.available_height());
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(
                &mut form.tab,
                Tab::Unfinished,
                format!("Unfinished ({})", games.unfinished.len()),
            );
            ui.selectable_value(
                &mut form.tab,
                Tab::Replays,
                format!("Replays ({})", games.finished.len()),
            );
            ui.selectable_value(&mut form.tab, Tab::Records, "Records");
            ui.add_space(12.0);
            if ui.button("Open a file…").clicked() {
                picker.open(kit);
            }
        });
        match form.tab {
            Tab::Unfinished => list(
                kit,
                ui,
                &mut form,
                &games.unfinished,
                "No game is unfinished.",
                run.as_deref(),
            ),
            Tab::Replays => list(
                kit,
                ui,
                &mut form,
                &games.finished,
                "Every game that you finish is kept here.",
                None,
            ),
            Tab::Records => records::draw(kit, ui, &games.records),
        }
        for flaw in games.unreadable.iter().take(PAGE) {
            readable(ui, |ui| {
                ui.label(
                    RichText::new(format!("{flaw}. It is left as it is."))
                        .small()
                        .color(kit.palette().bad),
                )
            });
        }
    });
}

fn list(
    kit: &mut Kit,
    ui: &mut Ui,
    form: &mut Form,
    entries: &[Entry],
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
            kit.icon(
                ui,
                Picture::of(game, crate::games::look(game).guide()[0].0.id),
                38.0,
            );
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                match in_play {
                    Some(run) if run.id == entry.id => {
                        drop(ui.label(RichText::new("On the board").weak()))
                    }
                    _ => buttons(kit, ui, form, entry),
                }
                ui.vertical(|ui| describe(ui, entry));
            });
        });
    }
    if entries.len() > shown && ui.button("Show more").clicked() {
        form.extra_pages += 1;
    }
}

fn describe(ui: &mut Ui, Entry { summary, .. }: &Entry) {
    let when = summary
        .saved
        .to_zoned_datetime(jiff::tz::TimeZone::system())
        .strftime("%-d %b %Y, %H:%M");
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

fn buttons(kit: &mut Kit, ui: &mut Ui, form: &mut Form, entry: &Entry) {
    let mut pressed = |label| {
        spoken(
            ui.button(label),
            format!("{label} {}", headline(&entry.summary)),
        )
        .clicked()
    };
    if form.tab == Tab::Replays {
        if pressed("Watch") {
            kit.ask(Intent::Archive(Errand::Open(entry.path.clone())));
        }
        return;
    }
    if pressed("Continue") {
        kit.ask(Intent::Archive(Errand::Resume(Some(entry.id.clone()))));
    }
    let sure = form.discarding.as_ref() == Some(&entry.id);
    if pressed(if sure { "Really discard" } else { "Discard" }) {
        form.discarding = (!sure).then(|| entry.id.clone());
        if sure {
            kit.ask(Intent::Archive(Errand::Discard(entry.id.clone())));
        }
    }
}

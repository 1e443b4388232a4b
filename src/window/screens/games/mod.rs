//! The dialog of the player's games: unfinished ones, replays, records, feats and challenges.

mod challenges;
mod feats;
mod grades;
mod records;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Layout, RichText, Ui},
};

use grades::GradeBacklog;

use crate::{
    games,
    history::{Run, SavedRun},
    window::{
        art::Picture,
        features::{
            career::PlayerCareer,
            files, progress,
            records::{READING, SavedRuns, refresh},
            resuming::resume,
        },
        input::{KeyMapApp, Scope},
        settings::Shortcut,
        state::{Dialog, FrameStep, PanelLayer, toggle_dialog},
        ui::{
            panel::PanelContext,
            theme,
            widgets::{aids_note, file_button, readable, spoken},
        },
    },
};

const PAGE: usize = 25;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Games), (refresh, open))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(PanelLayer::Dialogs)
                .run_if(in_state(Dialog::Games)),
        )
        .add_systems(
            Update,
            grades::start_backlog
                .in_set(FrameStep::React)
                .run_if(in_state(Dialog::Games).and_then(needs_backlog)),
        )
        .add_systems(OnExit(Dialog::Games), grades::stop_backlog)
        .add_shortcut(Shortcut::Games, Scope::Anywhere, |world| {
            toggle_dialog(world, Dialog::Games)
        });
}

#[derive(Clone, Copy, Default, PartialEq)]
enum GamesTab {
    #[default]
    Unfinished,
    Replays,
    Records,
    Feats,
    Challenges,
}

#[derive(Resource, Default)]
struct GamesForm {
    tab: GamesTab,
    extra_pages: usize,
}

fn needs_backlog(
    form: Option<Res<GamesForm>>,
    career: Res<PlayerCareer>,
    backlog: Option<Res<GradeBacklog>>,
) -> bool {
    form.is_some_and(|form| form.tab == GamesTab::Records) && career.is_known && backlog.is_none()
}

fn open(mut commands: Commands, games: Res<SavedRuns>) {
    let tab = if games.is_known && games.unfinished.is_empty() {
        GamesTab::Replays
    } else {
        GamesTab::Unfinished
    };
    commands.insert_resource(GamesForm { tab, ..default() });
}

fn draw(
    mut panel: PanelContext,
    mut form: ResMut<GamesForm>,
    games: Res<SavedRuns>,
    career: Res<PlayerCareer>,
    backlog: Option<Res<GradeBacklog>>,
    run: Option<Res<Run>>,
) {
    panel.dialog("Your games", 720.0, |panel, ui| {
        // Keep the dialog the same height on every tab, so that the tabs stay under the pointer.
        ui.set_min_height(ui.available_height());
        if !games.is_known {
            return drop(ui.label(RichText::new(READING).weak()));
        }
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
            ui.selectable_value(&mut form.tab, GamesTab::Feats, "Feats");
            ui.selectable_value(&mut form.tab, GamesTab::Challenges, "Challenges");
        });
        ui.horizontal_wrapped(|ui| {
            if file_button(ui, "Open a file…").clicked() {
                panel.ask(files::pick_to_open());
            }
            if ui.button("Export all…").clicked() {
                panel.ask(progress::pick_to_export);
            }
            if file_button(ui, "Import…").clicked() {
                panel.ask(progress::pick_to_import);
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
            GamesTab::Records => {
                let shown = games.records.len().min(PAGE * (1 + form.extra_pages));
                grades::draw(panel, ui, &games, &career, backlog.as_deref());
                records::draw(panel, ui, &games.records[..shown], &games.finished);
                more_button(ui, &mut form, games.records.len());
                trace!(target: "long_odds::records", "the records are drawn");
            }
            GamesTab::Feats => feats::draw(panel, ui, &games),
            GamesTab::Challenges => {
                let shown = career.challenges.len().min(PAGE * (1 + form.extra_pages));
                challenges::draw(panel, ui, &career.challenges[..shown], &games);
                more_button(ui, &mut form, career.challenges.len());
            }
        }
        for fault in games.unreadable.iter().take(PAGE) {
            readable(ui, |ui| {
                ui.label(
                    RichText::new(format!("{fault}. It is left as it is."))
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

        if panel.layout.stacks_columns {
            ui.vertical(|ui| describe(ui, entry));
        }
        ui.horizontal(|ui| {
            let game = games::with_id(&entry.summary.game).expect("it was read with these games");
            panel.icon(ui, Picture::of(game, game.words().guide[0].0.id), 38.0);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                match in_play {
                    Some(run) if run.id == entry.id => {
                        drop(ui.label(RichText::new("On the board").weak()))
                    }
                    _ => buttons(panel, ui, form, entry),
                }
                if !panel.layout.stacks_columns {
                    ui.vertical(|ui| describe(ui, entry));
                }
            });
        });
    }
    more_button(ui, form, entries.len());
}

fn more_button(ui: &mut Ui, form: &mut GamesForm, all: usize) {
    if all > PAGE * (1 + form.extra_pages) && ui.button("Show more").clicked() {
        form.extra_pages += 1;
    }
}

fn describe(ui: &mut Ui, SavedRun { summary, .. }: &SavedRun) {
    let when = crate::platform::clock::local(summary.saved).strftime("%-d %b %Y, %H:%M");
    let aids = aids_note(&summary.aids);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    ui.add(egui::Label::new(RichText::new(summary.headline()).font(theme::strong(15.0))).wrap());
    ui.label(
        RichText::new(format!("{when}  ·  seed {}{aids}", summary.seed))
            .small()
            .weak(),
    );
}

fn buttons(panel: &mut PanelContext, ui: &mut Ui, form: &GamesForm, entry: &SavedRun) {
    let mut pressed = |label| {
        spoken(
            ui.button(label),
            format!("{label} {}", entry.summary.headline()),
        )
        .clicked()
    };
    if form.tab == GamesTab::Replays {
        if pressed("Watch") {
            let path = entry.path.clone();
            panel.ask(|world| files::open(world, path));
        }
        if pressed("Delete") {
            let entry = entry.clone();
            panel.ask(|world| files::delete_replay(world, entry));
        }
        return;
    }
    if pressed("Continue") {
        panel.ask(resume(Some(entry.id.clone())));
    }
    if pressed("Discard") {
        let entry = entry.clone();
        panel.ask(move |world| files::discard(world, &entry));
    }
}

//! The menu panel beside the board: status, moves, messages and the way out.

use bevy::prelude::*;
use bevy_egui::egui::{
    RichText, Ui, {self},
};

use super::{
    cheats::Cheats,
    moves, odds,
    picker::Picker,
    result, stage, theme, transport,
    widgets::{
        PanelContext, aids_note, {self},
    },
};
use crate::{
    engine::Turn,
    history::Run,
    window::{
        art::Picture,
        goals::LevelGoals,
        input::Autopilot,
        intent::Intent,
        log::{Log, Tone},
        odds_worker::Advice,
        save_worker::SavedRuns,
        session::{Menu, Trial},
        settings::Shortcut,
        snapshot::BoardSnapshot,
        viewer::Viewer,
    },
};

const FOOTER_HEIGHT: f32 = 64.0;
const SHORTEST_LOG: f32 = 38.0;

pub fn draw(
    mut panel: PanelContext,
    mut cheats: Cheats,
    mut picker: ResMut<Picker>,
    run: Res<Run>,
    turn: Res<Turn>,
    snapshot: Res<BoardSnapshot>,
    menu: Res<Menu>,
    viewer: Option<Res<Viewer>>,
    trial: Option<Res<Trial>>,
    games: Res<SavedRuns>,
    goals: Res<LevelGoals>,
    advice: Res<Advice>,
    autopilot: Res<Autopilot>,
    log: Res<Log>,
) {
    let rect = stage::split(&panel.context()).1.shrink(14.0);
    let Some(mut ui) = panel.region("menu", rect) else {
        return;
    };
    widgets::scrolling(&mut ui, rect.height(), |ui| {
        let top = ui.cursor().top();
        ui.add_space(4.0);
        let title = RichText::new(&run.level.title).heading();
        ui.add(egui::Label::new(title.color(panel.palette().accent)).wrap());
        challenge(&mut panel, ui, &run, &goals, &games);
        status(&mut panel, ui, &snapshot, &advice, &run);
        let hint = advice.hint(&run).filter(|_| advice.is_wanted(&run));
        match (&viewer, snapshot.ending) {
            (Some(viewer), ending) => {
                transport::draw(&mut panel, ui, viewer, &run, ending, &mut picker)
            }
            (None, Some(ending)) => {
                result::draw(&mut panel, ui, ending, &run, &goals, &games, &advice)
            }
            (None, None) if menu.is_cheat() => cheats.draw(&mut panel, ui, snapshot.game),
            (None, None) => moves::pad(&mut panel, ui, &snapshot, hint),
        }
        if advice.is_wanted(&run) && !run.is_over() {
            odds::hint(&panel, ui, &advice, &run);
        }
        if trial.is_some() {
            panel.shortcut_button(
                ui,
                "Back to the editor",
                Shortcut::Editor,
                Intent::ToggleEditor,
            );
        }
        if viewer.is_none() && !menu.is_cheat() {
            moves::tools(&mut panel, ui, &run, autopilot.is_solver());
        }

        let left = rect.height() - (ui.cursor().top() - top) - FOOTER_HEIGHT;
        messages(&panel, ui, &log, left.max(SHORTEST_LOG));
        let aids = aids_note(&run.aids);
        let facts = RichText::new(format!("Turn {}  ·  Seed {}{aids}", turn.0, run.seed));
        ui.label(facts.small().weak());
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.style_mut().override_font_id = Some(theme::strong(13.0));
            panel.usual_buttons(ui);
        });
    });
}

fn status(
    panel: &mut PanelContext,
    ui: &mut Ui,
    snapshot: &BoardSnapshot,
    advice: &Advice,
    run: &Run,
) {
    panel
        .card(panel.palette().line)
        .inner_margin(8)
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 4.0;
            let side = if snapshot.status.len() > 2 {
                28.0
            } else {
                38.0
            };
            for line in &snapshot.status {
                ui.horizontal(|ui| {
                    panel.icon(ui, Picture::of(snapshot.game, line.subject), side);
                    ui.add(
                        egui::Label::new(RichText::new(&line.text).font(theme::strong(15.0)))
                            .wrap(),
                    );
                });
            }
            if panel.settings.show_odds && !run.is_over() {
                odds::meter(panel, ui, advice, run);
            }
        });
}

/// Par and the feat, in levels that have them.
fn challenge(
    panel: &mut PanelContext,
    ui: &mut Ui,
    run: &Run,
    goals: &LevelGoals,
    games: &SavedRuns,
) {
    let par = run.level.fair.then(|| match goals.par {
        Some(par) => format!("Par {}", par.0),
        None => "No win was found with this seed".to_owned(),
    });
    if par.is_none() && run.level.feat.is_none() {
        return;
    }
    ui.add_space(-10.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        if let Some(par) = par {
            ui.label(RichText::new(par).font(theme::strong(14.0)));
            ui.add_space(8.0);
        }
        if let Some(feat) = run.level.feat {
            ui.add(
                panel
                    .star(games.stars(goals.level).0[2], 15.0)
                    .alt_text("Feat"),
            );
            ui.label(RichText::new(feat.task).size(14.0).weak());
        }
    });
}

fn messages(panel: &PanelContext, ui: &mut Ui, log: &Log, height: f32) {
    let palette = panel.palette();
    let area = egui::ScrollArea::vertical()
        .id_salt("log")
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false);
    area.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.add_space(2.0);
        // Newest first, so that it is always in the same place, right under the moves.
        for (age, line) in log.iter().rev().enumerate() {
            let times = if line.count > 1 {
                format!(" ×{}", line.count)
            } else {
                String::new()
            };
            let text = RichText::new(format!("{}{times}", line.text));
            let label = ui.label(match line.tone {
                Tone::Debug => text.monospace().color(palette.debug),
                _ if age > 0 => text.size(14.0).weak(),
                Tone::Story => text,
                Tone::Refusal => text.color(palette.bad),
            });
            if age == 0 {
                widgets::announce(&label);
            }
        }
    });
}

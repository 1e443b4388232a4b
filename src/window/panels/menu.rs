//! The menu panel beside the board: status, moves, messages and the way out.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::{
    cheats::Cheats,
    moves, odds,
    picker::Picker,
    result, stage, theme, transport,
    widgets::{self, Kit, aids_note},
};
use crate::{
    engine::Turn,
    history::Run,
    window::{
        advisor::Advice,
        art::Picture,
        clerk::Games,
        input::Autopilot,
        intent::Intent,
        log::{Log, Tone},
        session::{Menu, Trial},
        settings::Action,
        situation::Situation,
        stakes::Stakes,
        viewer::Viewer,
    },
};

const FOOTER_HEIGHT: f32 = 64.0;
const SHORTEST_LOG: f32 = 38.0;

pub fn draw(
    mut kit: Kit,
    mut cheats: Cheats,
    mut picker: ResMut<Picker>,
    run: Res<Run>,
    turn: Res<Turn>,
    situation: Res<Situation>,
    menu: Res<Menu>,
    viewer: Option<Res<Viewer>>,
    trial: Option<Res<Trial>>,
    games: Res<Games>,
    stakes: Res<Stakes>,
    advice: Res<Advice>,
    autopilot: Res<Autopilot>,
    log: Res<Log>,
) {
    let rect = stage::split(&kit.context()).1.shrink(14.0);
    let Some(mut ui) = kit.region("menu", rect) else {
        return;
    };
    widgets::scrolling(&mut ui, rect.height(), |ui| {
        let top = ui.cursor().top();
        ui.add_space(4.0);
        let title = RichText::new(&run.level.title).heading();
        ui.add(egui::Label::new(title.color(kit.palette().accent)).wrap());
        challenge(&mut kit, ui, &run, &stakes, &games);
        status(&mut kit, ui, &situation, &advice, &run);
        let hint = advice.hint(&run).filter(|_| advice.is_wanted(&run));
        match (&viewer, situation.ending) {
            (Some(viewer), ending) => {
                transport::draw(&mut kit, ui, viewer, &run, ending, &mut picker)
            }
            (None, Some(ending)) => {
                result::draw(&mut kit, ui, ending, &run, &stakes, &games, &advice)
            }
            (None, None) if menu.is_cheat() => cheats.draw(&mut kit, ui, situation.game),
            (None, None) => moves::pad(&mut kit, ui, &situation, hint),
        }
        if advice.is_wanted(&run) && !run.is_over() {
            odds::hint(&kit, ui, &advice, &run);
        }
        if trial.is_some() {
            kit.action_button(
                ui,
                "Back to the editor",
                Action::Editor,
                Intent::ToggleEditor,
            );
        }
        if viewer.is_none() && !menu.is_cheat() {
            moves::tools(&mut kit, ui, &run, autopilot.is_solver());
        }

        let left = rect.height() - (ui.cursor().top() - top) - FOOTER_HEIGHT;
        messages(&kit, ui, &log, left.max(SHORTEST_LOG));
        let aids = aids_note(&run.aids);
        let facts = RichText::new(format!("Turn {}  ·  Seed {}{aids}", turn.0, run.seed));
        ui.label(facts.small().weak());
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.style_mut().override_font_id = Some(theme::strong(13.0));
            kit.usual_buttons(ui);
        });
    });
}

fn status(kit: &mut Kit, ui: &mut Ui, situation: &Situation, advice: &Advice, run: &Run) {
    kit.card(kit.palette().line).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        let side = if situation.status.len() > 2 {
            28.0
        } else {
            38.0
        };
        for line in &situation.status {
            ui.horizontal(|ui| {
                kit.icon(ui, Picture::of(situation.game, line.subject), side);
                ui.add(
                    egui::Label::new(RichText::new(&line.text).font(theme::strong(15.0))).wrap(),
                );
            });
        }
        if kit.settings.show_odds && !run.is_over() {
            odds::meter(kit, ui, advice, run);
        }
    });
}

/// Par and the feat, in levels that have them.
fn challenge(kit: &mut Kit, ui: &mut Ui, run: &Run, stakes: &Stakes, games: &Games) {
    let par = run.level.fair.then(|| match stakes.par {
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
                kit.star(games.stars(stakes.level).0[2], 15.0)
                    .alt_text("Feat"),
            );
            ui.label(RichText::new(feat.task).size(14.0).weak());
        }
    });
}

fn messages(kit: &Kit, ui: &mut Ui, log: &Log, height: f32) {
    let palette = kit.palette();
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

//! The menu panel beside the board: the status, the screen's controls, messages and the way out.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    RichText, Ui, {self},
};

use super::{journey, odds, side_panel::widgets::aids_note};
use crate::{
    engine::{Search, Turn},
    history::Run,
    window::{
        art::Picture,
        board::stage,
        features::{advice::Advice, goals::LevelGoals, records::SavedRuns},
        messages::{Log, Tone},
        session::{BoardSnapshot, leave},
        ui::{panel::PanelContext, theme, widgets},
    },
};

const FOOTER_HEIGHT: f32 = 64.0;
const SHORTEST_LOG: f32 = 38.0;

#[derive(SystemParam)]
pub struct SidePanel<'w> {
    pub run: Res<'w, Run>,
    pub snapshot: Res<'w, BoardSnapshot>,
    pub games: Res<'w, SavedRuns>,
    pub goals: Res<'w, LevelGoals>,
    pub advice: Res<'w, Advice>,
    turn: Res<'w, Turn>,
    log: Res<'w, Log>,
}

impl SidePanel<'_> {
    /// `controls` draws the screen's own part, between the status and the log.
    pub fn draw(
        &self,
        panel: &mut PanelContext,
        controls: impl FnOnce(&mut PanelContext, &mut Ui),
    ) {
        let (run, rect) = (&*self.run, stage::split(&panel.context()).1.shrink(14.0));
        let Some(mut ui) = panel.region("menu", rect) else {
            return;
        };
        widgets::scrolling(&mut ui, rect.height(), |ui| {
            let top = ui.cursor().top();
            ui.add_space(4.0);
            let title = RichText::new(&run.level.title).heading();
            let title = if self.snapshot.sight.is_some() {
                title.size(21.0)
            } else {
                title
            };
            ui.add(egui::Label::new(title.color(panel.palette().accent)).wrap());
            challenge(panel, ui, run, &self.goals, &self.games);
            if !(run.is_over() && self.snapshot.sight.is_some()) {
                status(panel, ui, &self.snapshot, &self.advice, run);
            }
            controls(panel, ui);

            let left = rect.height() - (ui.cursor().top() - top) - FOOTER_HEIGHT;
            messages(panel, ui, run, &self.log, left.max(SHORTEST_LOG));
            let facts = format!(
                "Turn {}  ·  Seed {}{}",
                self.turn.0,
                run.seed,
                aids_note(&run.aids)
            );
            ui.label(RichText::new(facts).small().weak());
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 5.0;
                ui.style_mut().override_font_id = Some(theme::strong(13.0));
                panel.usual_buttons(ui, leave);
            });
        });
    }

    /// Draws the hint, if one has been asked for.
    pub fn hint(&self, panel: &PanelContext, ui: &mut Ui) {
        if self.advice.is_wanted(&self.run) && !self.run.is_over() {
            odds::hint(panel, ui, &self.advice, &self.run);
        }
    }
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
            snapshot
                .sight
                .iter()
                .for_each(|sight| journey::draw(panel, ui, snapshot.game, sight));
            for line in snapshot.status.iter().filter(|_| snapshot.sight.is_none()) {
                ui.horizontal(|ui| {
                    panel.icon(ui, Picture::of(snapshot.game, line.subject), side);
                    ui.add(
                        egui::Label::new(RichText::new(&line.text).font(theme::strong(15.0)))
                            .wrap(),
                    );
                });
            }
            // At a camp the meter would make the choice for the player.
            if panel.settings.show_odds
                && !run.is_over()
                && !snapshot.is_at_camp()
                && snapshot.game.odds().is_some()
            {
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
    let par = run.level.fair.then(|| match goals.par() {
        Some(par) => format!("Par {}", par.0),
        None => match goals.shortest {
            None => "Par …",
            Some(Search::Impossible) => "This seed can't be won",
            Some(_) => "Par is not known",
        }
        .to_owned(),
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

fn messages(panel: &PanelContext, ui: &mut Ui, run: &Run, log: &Log, height: f32) {
    let palette = panel.palette();
    let area = egui::ScrollArea::vertical()
        .id_salt(("log", &run.id))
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

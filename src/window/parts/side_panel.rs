//! The menu panel, which holds the game's status, the screen's controls, the log and the buttons for
//! leaving.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, RichText, Ui};
use std::hash::Hash;

use super::{expedition, odds, pointed, rival};
use crate::{
    campaign::Daily,
    engine::{Search, Turn},
    history::Run,
    window::{
        art::{Picture, picture_of},
        board::stage::{Pointed, StageOptions},
        clock::FrameClock,
        features::{
            advice::Advice, expedition::staging::Staging, goals::LevelGoals, records::SavedRuns,
            rival::Rival,
        },
        messages::{Log, LogLine, Tone},
        session::{BoardSnapshot, bearing, leave},
        ui::{
            layout::{Arrangement, FINGER},
            panel::PanelContext,
            theme, widgets,
        },
    },
};

const FOOTER_HEIGHT: f32 = 28.0;
const FACTS_HEIGHT: f32 = 36.0;
const EXPEDITION_TITLE_FONT: f32 = 15.0;
const SHORTEST_LOG: f32 = 38.0;
const LATEST_LINES: usize = 3;
const SHEET_MARGIN: f32 = 6.0;
/// The height of the bar of buttons at the foot of the phone's panel, with its margins.
pub const BAR_HEIGHT: f32 = FINGER + 2.0 * SHEET_MARGIN;

/// The system parameter for a system that draws the menu panel during a game or a replay.
#[derive(SystemParam)]
pub struct SidePanel<'w> {
    pub run: Res<'w, Run>,
    pub snapshot: Res<'w, BoardSnapshot>,
    pub games: Res<'w, SavedRuns>,
    pub goals: Res<'w, LevelGoals>,
    pub advice: Res<'w, Advice>,
    pub rival: Res<'w, Rival>,
    turn: Res<'w, Turn>,
    log: Res<'w, Log>,
    pointed: Res<'w, Pointed>,
    stage: Res<'w, StageOptions>,
    staging: Res<'w, Staging>,
    clock: Res<'w, FrameClock>,
}

impl SidePanel<'_> {
    /// Draws the whole panel. `controls` draws the screen's own part, between the status and the log.
    pub fn draw(
        &self,
        panel: &mut PanelContext,
        controls: impl FnOnce(&mut PanelContext, &mut Ui),
    ) {
        if panel.layout.arrangement == Arrangement::Compact {
            let body = |panel: &mut PanelContext, ui: &mut Ui| {
                controls(panel, ui);
                self.status(panel, ui);
                self.messages(panel, ui, None);
                self.heading(panel, ui);
            };
            return draw_with_bar(panel, &self.run.id, body, 0.0, footer);
        }
        let rect = panel.layout.split().panel.shrink(12.0);
        let Some(mut ui) = panel.region("menu", rect) else {
            return;
        };
        // The buttons for leaving stay in view, however much there is above them.
        let (body, foot) = rect.split_top_bottom_at_y(rect.bottom() - FOOTER_HEIGHT);
        widgets::scrolling(&mut ui, body.height() - 6.0, |ui| {
            let top = ui.cursor().top();
            ui.add_space(4.0);
            self.heading(panel, ui);
            self.status(panel, ui);
            controls(panel, ui);

            // An expedition's board tells its own story, so the panel keeps only the latest news.
            if self.snapshot.is_expedition() {
                return self.messages(panel, ui, None);
            }
            let left = body.height() - (ui.cursor().top() - top) - FACTS_HEIGHT;
            self.messages(panel, ui, Some(left.max(SHORTEST_LOG)));
            self.facts(ui);
        });
        footer(
            panel,
            &mut ui.new_child(egui::UiBuilder::new().id_salt("footer").max_rect(foot)),
        );
    }

    /// Draws the level's title, with its par and its feat if it has them.
    pub fn heading(&self, panel: &mut PanelContext, ui: &mut Ui) {
        let size = match self.snapshot.is_expedition() {
            true => EXPEDITION_TITLE_FONT,
            false => panel.layout.sizes.level_title_font,
        };
        let title = RichText::new(&self.run.level.title).font(theme::display(size));
        ui.add(egui::Label::new(title.color(panel.palette().accent)).wrap());
        challenge(panel, ui, &self.run, &self.goals, &self.games);
        if !self.run.is_over() {
            rival::goal(panel, ui, &self.rival);
        }
        if self.snapshot.is_expedition() && !self.run.aids.is_empty() {
            let note = format!("Practice{}", widgets::aids_note(&self.run.aids));
            ui.label(RichText::new(note).small().weak());
        }
        if self.is_unscored() {
            ui.label(
                RichText::new("Unscored: only the first try counts.")
                    .small()
                    .weak(),
            );
        }
    }

    pub fn status(&self, panel: &mut PanelContext, ui: &mut Ui) {
        let is_hit_coming = self.staging.is_hit_coming(&self.clock);
        let is_lesson = self.goals.lesson.is_some();
        status(
            panel,
            ui,
            &self.snapshot,
            &self.advice,
            &self.run,
            is_hit_coming,
            is_lesson,
        );
    }

    /// Draws the log in a box of this height. If `height` is `None`, it draws only the last move's messages,
    /// because the player could mistake older ones for new ones.
    pub fn messages(&self, panel: &PanelContext, ui: &mut Ui, height: Option<f32>) {
        let Some(height) = height else {
            let fresh = self.log.iter().rev().take_while(|line| line.is_fresh);
            ui.scope(|ui| {
                ui.set_opacity(f32::from(self.staging.since_strike(&self.clock) >= 0.0));
                messages(panel, ui, fresh.take(LATEST_LINES));
            });
            return;
        };
        egui::ScrollArea::vertical()
            .id_salt(("log", &self.run.id))
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                ui.add_space(2.0);
                messages(panel, ui, self.log.iter().rev());
            });
    }

    /// Why the last request was refused, if it was.
    pub fn refusal(&self) -> Option<&str> {
        let latest = self.log.back();
        let refused = latest.filter(|line| line.is_fresh && matches!(line.tone, Tone::Refusal));
        refused.map(|line| line.text.as_str())
    }

    pub fn facts(&self, ui: &mut Ui) {
        let aids = widgets::aids_note(&self.run.aids);
        let facts = format!("Turn {}  ·  Seed {}{aids}", self.turn.0, self.run.seed);
        ui.label(RichText::new(facts).small().weak());
    }

    /// Whether this is a daily run that has been tried before.
    fn is_unscored(&self) -> bool {
        let first_try = Daily::of(&self.run.level, &self.games).and_then(|daily| daily.first_try);
        !self.run.is_over() && first_try.is_some_and(|first_try| first_try.id != self.run.id)
    }

    /// Explains the square that the player points at, and says whether there was anything to explain.
    pub fn explain_pointed(&self, panel: &mut PanelContext, ui: &mut Ui) -> bool {
        self.pointed.0.is_some_and(|square| {
            (!self.snapshot.is_at_camp() || self.stage.cursor.is_some())
                && pointed::explain(panel, ui, &self.snapshot, square)
        })
    }

    /// Draws the hint, if one has been asked for.
    pub fn hint(&self, panel: &PanelContext, ui: &mut Ui) {
        if self.advice.is_wanted(&self.run) && !self.run.is_over() {
            odds::hint(panel, ui, &self.advice, &self.run);
        }
    }
}

/// Draws the panel for a phone. The `body` scrolls, and a `bar` of buttons stays fixed below it. The body
/// scrolls back to its top whenever `subject` changes.
pub fn draw_with_bar(
    panel: &mut PanelContext,
    subject: impl Hash,
    body: impl FnOnce(&mut PanelContext, &mut Ui),
    more_bar_height: f32,
    bar: impl FnOnce(&mut PanelContext, &mut Ui),
) {
    let whole = panel.layout.split().panel;
    let Some(mut ui) = panel.region("menu", whole.shrink(SHEET_MARGIN)) else {
        return;
    };
    let (above, below) = ui.max_rect().split_top_bottom_at_y(
        (whole.bottom() - BAR_HEIGHT - more_bar_height).max(whole.top() + SHEET_MARGIN),
    );
    ui.spacing_mut().item_spacing.y = 6.0;
    widgets::scrolling_about(&mut ui, subject, above.height(), |ui| body(panel, ui));
    let below = egui::UiBuilder::new()
        .id_salt("bar")
        .max_rect(below.with_min_y(below.top() + SHEET_MARGIN));
    bar(panel, &mut ui.new_child(below));
}

fn footer(panel: &mut PanelContext, ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 4.0;
        ui.style_mut().override_font_id = Some(theme::strong(13.0));
        panel.usual_buttons(ui, Some(leave));
    });
}

fn status(
    panel: &mut PanelContext,
    ui: &mut Ui,
    snapshot: &BoardSnapshot,
    advice: &Advice,
    run: &Run,
    is_hit_coming: bool,
    is_lesson: bool,
) {
    panel.tight_card(ui, |panel, ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        if snapshot.is_expedition() {
            expedition::draw_status(panel, ui, snapshot, is_hit_coming);
            expedition::draw_wrath(panel, ui, snapshot, is_lesson);
        } else {
            goal(panel, ui, snapshot);
            for line in &snapshot.status {
                ui.horizontal(|ui| {
                    panel.icon(ui, Picture::of(snapshot.game, line.subject), 20.0);
                    ui.add(egui::Label::new(RichText::new(&line.text).size(14.0)).wrap());
                });
            }
        }
        if let Some(condition) = snapshot.condition {
            ui.label(
                RichText::new(condition)
                    .size(14.0)
                    .color(panel.palette().bad),
            );
        }
        // Hide the meter at a camp, because it would tell the player what to choose. A lesson has something else to teach.
        if !is_lesson
            && panel.settings.show_odds
            && !run.is_over()
            && !snapshot.is_at_camp()
            && snapshot.game.odds().is_some()
        {
            odds::meter(panel, ui, advice, run);
        }
    });
}

fn goal(panel: &mut PanelContext, ui: &mut Ui, snapshot: &BoardSnapshot) {
    let Some((square, kind)) = snapshot.goal else {
        return;
    };
    ui.horizontal(|ui| {
        panel.icon(
            ui,
            picture_of(kind, snapshot.game, panel.settings.look, 0),
            34.0,
        );
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(
                RichText::new(format!(
                    "Goal: the {}",
                    kind.name.trim_start_matches("the ")
                ))
                .font(theme::strong(16.0))
                .color(panel.palette().good),
            );
            ui.label(RichText::new(bearing(snapshot.hero, square)).small().weak());
        });
    });
}

/// Draws the level's par and its feat, if it has them.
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

/// Draws lines of the log. The newest comes first, so that it is always just under the move buttons.
fn messages<'a>(panel: &PanelContext, ui: &mut Ui, lines: impl Iterator<Item = &'a LogLine>) {
    let palette = panel.palette();
    for (age, line) in lines.enumerate() {
        let times = if line.count > 1 && !panel.layout.saves_lines {
            format!(" ×{}", line.count)
        } else {
            String::new()
        };
        let text = RichText::new(format!("{}{times}", line.text));
        let label = ui.label(match line.tone {
            Tone::Debug => text.monospace().color(palette.debug),
            _ if age > 0 || !line.is_fresh => text.size(14.0).weak(),
            Tone::Story => text,
            Tone::Refusal => text.color(palette.bad),
        });
        if age == 0 {
            widgets::announce(&label);
        }
    }
}

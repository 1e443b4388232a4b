//! The menu panel beside the board: status, moves, messages and the way out.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Align2, Layout, RichText, Ui, vec2};

use super::{
    cheats::Cheats,
    picker::Picker,
    stage, theme, transport,
    widgets::{self, Kit},
};
use crate::{
    engine::{Choice, Ending, Move, Turn},
    history::{Aid, Run},
    window::{
        art::Picture,
        clerk::Games,
        intent::{Dialog, Intent},
        log::{Log, Tone},
        session::Menu,
        settings::Action,
        situation::{Prospect, Situation},
        viewer::Viewer,
    },
};

const GAP: f32 = 5.0;
const FOOTER_HEIGHT: f32 = 64.0;
const SHORTEST_LOG: f32 = 60.0;

pub fn draw(
    mut kit: Kit,
    mut cheats: Cheats,
    mut picker: ResMut<Picker>,
    run: Res<Run>,
    turn: Res<Turn>,
    situation: Res<Situation>,
    menu: Res<Menu>,
    viewer: Option<Res<Viewer>>,
    games: Res<Games>,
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
        status(&mut kit, ui, &situation);
        match (&viewer, situation.ending) {
            (Some(viewer), ending) => {
                transport::draw(&mut kit, ui, viewer, &run, ending, &mut picker)
            }
            (None, Some(ending)) => result(&mut kit, ui, ending, &run, &games),
            (None, None) if menu.is_cheat() => cheats.draw(&mut kit, ui, situation.game),
            (None, None) => moves(&mut kit, ui, &situation),
        }
        if viewer.is_none() {
            history(&mut kit, ui, &run);
        }

        let left = rect.height() - (ui.cursor().top() - top) - FOOTER_HEIGHT;
        messages(&kit, ui, &log, left.max(SHORTEST_LOG));
        let aids = if run.aids.is_empty() {
            String::new()
        } else {
            format!("  ·  with {}", Aid::list(&run.aids))
        };
        let facts = RichText::new(format!("Turn {}  ·  Seed {}{aids}", turn.0, run.seed));
        ui.label(facts.small().weak());
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.style_mut().override_font_id = Some(theme::strong(13.0));
            kit.usual_buttons(ui);
        });
    });
}

fn history(kit: &mut Kit, ui: &mut Ui, run: &Run) {
    let buttons = [
        ("Undo", Action::Undo, run.cursor() > 0, Intent::Undo),
        (
            "Redo",
            Action::Redo,
            run.cursor() < run.move_count(),
            Intent::Redo,
        ),
        ("Restart…", Action::Seed, true, Intent::Toggle(Dialog::Seed)),
    ];
    let size = vec2((ui.available_width() - 2.0 * GAP) / 3.0, 38.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;

        for (label, action, possible, intent) in buttons {
            let (rect, button) = ui.allocate_exact_size(size, egui::Sense::click());
            let (look, palette) = (ui.style().interact(&button), kit.palette());
            let fade = if possible { 1.0 } else { 0.4 };
            let painter = ui.painter();
            painter.rect_stroke(
                rect,
                look.corner_radius,
                look.bg_stroke,
                egui::StrokeKind::Inside,
            );
            painter.text(
                rect.center() - vec2(0.0, 7.0),
                Align2::CENTER_CENTER,
                label,
                theme::strong(14.0),
                palette.text.gamma_multiply(fade),
            );
            let key = widgets::first_key(&kit.settings.keys, action);
            painter.text(
                rect.center() + vec2(0.0, 9.0),
                Align2::CENTER_CENTER,
                key,
                egui::FontId::proportional(12.0),
                palette.accent.gamma_multiply(fade),
            );
            if widgets::spoken(button, label)
                .on_hover_cursor(egui::CursorIcon::PointingHand)
                .clicked()
            {
                kit.ask(intent);
            }
        }
    });
}

fn status(kit: &mut Kit, ui: &mut Ui, situation: &Situation) {
    kit.card(kit.palette().line).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        for line in &situation.status {
            ui.horizontal(|ui| {
                kit.icon(ui, Picture::of(situation.game, line.subject), 38.0);
                ui.add(
                    egui::Label::new(RichText::new(&line.text).font(theme::strong(15.0))).wrap(),
                );
            });
        }
    });
}

/// Three to a row, which for Erebor is the shape of a number pad.
fn moves(kit: &mut Kit, ui: &mut Ui, situation: &Situation) {
    let choices = situation.game.choices();
    let size = vec2(
        (ui.available_width() - 2.0 * GAP) / 3.0,
        if choices.len() > 3 { 38.0 } else { 64.0 },
    );
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        for row in choices.chunks(3) {
            ui.horizontal(|ui| {
                for choice in row {
                    let prospect = situation.prospect(situation.hero + choice.direction);
                    if move_button(kit, ui, choice, prospect, size).clicked() {
                        kit.ask(Intent::Play(Move::Step(choice.direction)));
                    }
                }
            });
        }
    });
}

fn move_button(
    kit: &Kit,
    ui: &mut Ui,
    choice: &Choice,
    prospect: Prospect,
    size: egui::Vec2,
) -> egui::Response {
    let palette = kit.palette();
    let (rect, button) = ui.allocate_exact_size(size, egui::Sense::click());
    let (colour, warning) = match prospect {
        Prospect::Open => (palette.text, ""),
        Prospect::Deadly => (palette.bad, ", deadly"),
        Prospect::Refused => (palette.faint.gamma_multiply(0.4), ", blocked"),
    };
    let button = widgets::spoken(
        button,
        format!("{}{warning}, key {}", choice.label, choice.word),
    );

    let (look, painter) = (ui.style().interact(&button), ui.painter());
    let fill = if prospect == Prospect::Refused {
        egui::Color32::TRANSPARENT
    } else {
        look.bg_fill
    };
    painter.rect(
        rect,
        look.corner_radius,
        fill,
        look.bg_stroke,
        egui::StrokeKind::Inside,
    );
    let key = choice.word.to_ascii_uppercase();
    painter.text(
        rect.left_top() + vec2(7.0, 4.0),
        Align2::LEFT_TOP,
        key,
        theme::strong(13.0),
        palette.accent,
    );
    let labelled = size.y > 50.0;
    widgets::arrow(
        painter,
        rect.center() - vec2(0.0, if labelled { 7.0 } else { 0.0 }),
        10.0,
        choice.direction,
        colour,
    );
    if labelled {
        painter.text(
            rect.center_bottom() - vec2(0.0, 6.0),
            Align2::CENTER_BOTTOM,
            choice.label,
            egui::FontId::proportional(13.0),
            colour,
        );
    }
    if prospect == Prospect::Deadly {
        widgets::cross(
            painter,
            rect.right_top() + vec2(-11.0, 11.0),
            4.0,
            egui::Stroke::new(2.0, colour),
        );
    }
    button.on_hover_cursor(egui::CursorIcon::PointingHand)
}

fn result(kit: &mut Kit, ui: &mut Ui, ending: Ending, run: &Run, games: &Games) {
    let colour = kit.palette().verdict(ending.verdict);
    kit.card(colour)
        .fill(kit.palette().card.lerp_to_gamma(colour, 0.08))
        .inner_margin(12)
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::announce(
                &ui.label(
                    RichText::new(ending.headline)
                        .font(theme::display(21.0))
                        .color(colour),
                ),
            );
            ui.label(ending.message);
            let level = run.level.id();
            if let Some(record) = games.records.iter().find(|record| record.level == level) {
                let (kind, tally) = if run.aids.is_empty() {
                    ("Unaided", &record.unaided)
                } else {
                    ("With help", &record.aided)
                };
                let line = format!(
                    "{kind}: {} won of {}, streak {}.",
                    tally.wins, tally.games, tally.streak
                );
                ui.label(RichText::new(line).small().weak());
            }
            ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
                ui.spacing_mut().button_padding.y = 8.0;
                if kit.button(ui, "Another go", "Enter").clicked() {
                    kit.ask(Intent::Again);
                }
            });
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

//! The menu panel beside the board: status, moves, messages and the way out.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Align2, Layout, RichText, Ui, vec2};

use super::{
    cheats::Cheats,
    stage, theme,
    widgets::{self, Kit},
};
use crate::{
    engine::{Choice, Ending, Level, Move, Seed, Turn, Verdict},
    window::{
        art::Picture,
        intent::Intent,
        log::{Log, Tone},
        session::Menu,
        situation::{Prospect, Situation},
    },
};

const FOOTER_HEIGHT: f32 = 64.0;
const SHORTEST_LOG: f32 = 90.0;

pub fn draw(
    mut kit: Kit,
    mut cheats: Cheats,
    level: Res<Level>,
    seed: Res<Seed>,
    turn: Res<Turn>,
    situation: Res<Situation>,
    menu: Res<Menu>,
    log: Res<Log>,
) {
    let rect = stage::split(&kit.context()).1.shrink(14.0);
    let Some(mut ui) = kit.region("menu", rect) else {
        return;
    };
    widgets::scrolling(&mut ui, rect.height(), |ui| {
        let top = ui.cursor().top();
        ui.add_space(4.0);
        ui.add(
            egui::Label::new(
                RichText::new(&level.title)
                    .heading()
                    .color(kit.palette().accent),
            )
            .wrap(),
        );
        status(&mut kit, ui, &situation);
        match situation.ending {
            Some(ending) => result(&mut kit, ui, ending),
            None if menu.is_cheat() => cheats.draw(&mut kit, ui, situation.game),
            None => moves(&mut kit, ui, &situation),
        }

        let left = rect.height() - (ui.cursor().top() - top) - FOOTER_HEIGHT;
        messages(&kit, ui, &log, left.max(SHORTEST_LOG));
        ui.label(
            RichText::new(format!("Turn {}  ·  Seed {}", turn.0, *seed))
                .small()
                .weak(),
        );
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.style_mut().override_font_id = Some(theme::strong(13.0));
            kit.usual_buttons(ui);
        });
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
    const GAP: f32 = 5.0;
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
    button.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::WidgetType::Button,
            true,
            format!("{}{warning}, key {}", choice.label, choice.word),
        )
    });

    let (look, painter) = (ui.style().interact(&button), ui.painter());
    let fill = if prospect == Prospect::Refused {
        palette.backdrop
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

fn result(kit: &mut Kit, ui: &mut Ui, ending: Ending) {
    let colour = if ending.verdict == Verdict::Won {
        kit.palette().good
    } else {
        kit.palette().bad
    };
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

//! The title screen: a card for each game, with its levels.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use super::{
    daily, levels, theme,
    widgets::{self, Kit},
};
use crate::{
    campaign::{Daily, today},
    engine::{Game, Level},
    games,
    history::Entry,
    window::{
        archive::Errand,
        art::Picture,
        clerk::Games,
        intent::{Dialog, Intent},
        log::Log,
        settings::Action,
    },
};

const GAP: f32 = 24.0;
const POSTER_SHAPE: f32 = 640.0 / 400.0;
/// The height of everything but the posters.
const TEXT_HEIGHT: f32 = 334.0;

pub fn draw(mut kit: Kit, saved: Res<Games>, log: Res<Log>) {
    let games = games::all();
    let window = kit.context().content_rect().shrink(GAP);
    let gaps = GAP * (games.len() - 1) as f32;
    let widest = (window.width() - gaps) / games.len() as f32;
    let card = ((window.height() - TEXT_HEIGHT - GAP) * POSTER_SHAPE)
        .clamp(320.0, 640.0)
        .min(widest)
        .floor();
    let size = vec2(
        card * games.len() as f32 + gaps,
        card / POSTER_SHAPE + TEXT_HEIGHT,
    )
    .min(window.size());

    let mut rect = egui::Rect::from_center_size(window.center(), size);
    rect.max.y = window.max.y + GAP;
    let Some(mut ui) = kit.region("title", rect).filter(|_| card > 60.0) else {
        return;
    };
    widgets::scrolling(&mut ui, rect.height(), |ui| {
        masthead(&mut kit, ui, &saved);
        ui.add_space(16.0);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.columns(games.len(), |columns| {
                for (index, ui) in columns.iter_mut().enumerate() {
                    game_card(&mut kit, ui, index, &saved);
                }
            });
        });
        ui.add_space(12.0);
        ui.horizontal_wrapped(|ui| {
            let games = if saved.unreadable.is_empty() {
                "Games"
            } else {
                "Games (some unreadable)"
            };
            kit.action_button(ui, games, Action::Games, Intent::Toggle(Dialog::Games));
            kit.action_button(ui, "Code", Action::Seed, Intent::Toggle(Dialog::Seed));
            kit.action_button(ui, "Editor", Action::Editor, Intent::ToggleEditor);
            kit.usual_buttons(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let note = match log.back() {
                    Some(wrong_key) => RichText::new(&wrong_key.text).color(kit.palette().bad),
                    None => RichText::new("An unofficial fan work").weak(),
                };
                ui.add(egui::Label::new(note.small()).truncate());
            });
        });
    });
}

fn masthead(kit: &mut Kit, ui: &mut Ui, saved: &Games) {
    let beside = ui.available_width() > 700.0;
    ui.horizontal(|ui| {
        kit.icon(ui, Picture::shared("icon"), 84.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add_space(12.0);
            ui.label(
                RichText::new("LONG ODDS")
                    .font(theme::display(54.0))
                    .extra_letter_spacing(3.0)
                    .color(kit.palette().accent),
            );
            ui.label(
                RichText::new("Two small games of nerve and dice")
                    .size(17.0)
                    .weak(),
            );
        });
        if beside {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                continue_button(kit, ui, saved)
            });
        }
    });
    if !beside {
        continue_button(kit, ui, saved);
    }
}

fn continue_button(kit: &mut Kit, ui: &mut Ui, saved: &Games) {
    let Some(Entry { summary, .. }) = saved.unfinished.first() else {
        return;
    };
    let palette = kit.palette();
    let mut text = egui::text::LayoutJob::default();
    let format = |font| egui::TextFormat::simple(font, palette.text);
    text.append("Continue", 0.0, format(theme::display(22.0)));
    text.append(
        "Enter",
        8.0,
        egui::TextFormat::simple(theme::strong(13.0), palette.accent),
    );
    let title: String = summary.level.title.chars().take(28).collect();
    text.append(
        &format!("\n{title}, turn {}", summary.turn.0),
        0.0,
        format(egui::FontId::proportional(14.0)),
    );

    ui.spacing_mut().button_padding = vec2(18.0, 10.0);
    ui.visuals_mut().widgets.inactive.bg_stroke.color = palette.accent;
    if ui.add(egui::Button::new(text).corner_radius(10)).clicked() {
        kit.ask(Intent::Archive(Errand::Resume(None)));
    }
}

fn game_card(kit: &mut Kit, ui: &mut Ui, index: usize, saved: &Games) {
    let game = games::all()[index];
    ui.spacing_mut().item_spacing = vec2(8.0, 0.0);
    kit.card(kit.palette().line)
        .inner_margin(0)
        .corner_radius(12)
        .show(ui, |ui| {
            let width = ui.available_width();
            let top_corners = egui::CornerRadius {
                nw: 11,
                ne: 11,
                ..default()
            };
            let poster = kit
                .image(
                    Picture::of(game, "title"),
                    vec2(width, width / POSTER_SHAPE),
                )
                .corner_radius(top_corners);
            // The buttons below take the focus; the poster is one more thing to click.
            let poster = ui
                .add(poster.alt_text(game.words().name).sense(egui::Sense::CLICK))
                .on_hover_cursor(egui::CursorIcon::PointingHand);
            if poster.hovered() {
                ui.painter().rect_stroke(
                    poster.rect,
                    top_corners,
                    (2.0, kit.palette().accent),
                    egui::StrokeKind::Inside,
                );
            }
            if poster.clicked() {
                kit.ask(Intent::Toggle(Dialog::Levels(index)));
            }

            egui::Frame::new().inner_margin(16).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.horizontal(|ui| {
                        ui.heading(game.words().name);
                        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                            ui.label(RichText::new(levels::progress(game, saved)).weak());
                            ui.add(kit.star(true, 18.0).alt_text("Stars"));
                        });
                    });
                    ui.label(RichText::new(game.words().tagline).weak());
                    ui.add_space(4.0);
                    ui.spacing_mut().button_padding = vec2(14.0, 8.0);
                    ui.horizontal_wrapped(|ui| campaign_buttons(kit, ui, index, saved));
                    ui.horizontal_wrapped(|ui| classic_buttons(kit, ui, game));
                });
            });
        });
}

fn classics() -> impl Iterator<Item = &'static Level> {
    games::BUILT_IN
        .iter()
        .filter(|built_in| built_in.classic)
        .map(|built_in| &built_in.level)
}

fn campaign_buttons(kit: &mut Kit, ui: &mut Ui, index: usize, saved: &Games) {
    let game = games::all()[index];
    let button = ui.scope(|ui| {
        ui.visuals_mut().widgets.inactive.bg_stroke.color = kit.palette().accent;
        kit.button(
            ui,
            "Campaign",
            &(classics().count() + index + 1).to_string(),
        )
    });
    if widgets::spoken(button.inner, format!("Campaign, {}", game.words().name)).clicked() {
        kit.ask(Intent::Toggle(Dialog::Levels(index)));
    }
    let daily = Daily::on(today(), game, saved);
    let label = match daily.streak {
        0 => "Daily run".to_owned(),
        days => format!("Daily run, streak {days}"),
    };
    daily::button(kit, ui, &label, &daily);
}

fn classic_buttons(kit: &mut Kit, ui: &mut Ui, game: &dyn Game) {
    for (number, level) in (1..)
        .zip(classics())
        .filter(|(_, level)| level.game.id() == game.id())
    {
        let label = level.title.replacen(game.words().name, "Classic", 1);
        let button = kit.button(ui, &label, &number.to_string());
        if widgets::spoken(button, format!("Play {}", level.title)).clicked() {
            kit.ask(Intent::Deal(level.clone()));
        }
    }
}

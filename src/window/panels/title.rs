//! The title screen: a card for each game, with its levels.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use super::{
    theme,
    widgets::{self, Kit},
};
use crate::{
    engine::{Game, Level, Seed},
    games,
    window::{art::Picture, intent::Intent},
};

const GAP: f32 = 24.0;
const POSTER_SHAPE: f32 = 640.0 / 400.0;
/// The height of everything but the posters.
const TEXT_HEIGHT: f32 = 288.0;

pub fn draw(mut kit: Kit, mut levels: Local<Vec<Level>>) {
    if levels.is_empty() {
        levels.extend(games::BUILT_IN.iter().map(games::BuiltIn::level));
    }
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
        masthead(&mut kit, ui);
        ui.add_space(16.0);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.columns(games.len(), |columns| {
                for (ui, game) in columns.iter_mut().zip(games) {
                    game_card(&mut kit, ui, game, &levels);
                }
            });
        });
        ui.add_space(12.0);
        ui.horizontal_wrapped(|ui| {
            kit.usual_buttons(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add(
                    egui::Label::new(
                        RichText::new("An unofficial fan work, with art of its own")
                            .small()
                            .weak(),
                    )
                    .truncate(),
                );
            });
        });
    });
}

fn masthead(kit: &mut Kit, ui: &mut Ui) {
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
    });
}

fn game_card(kit: &mut Kit, ui: &mut Ui, game: &dyn Game, levels: &[Level]) {
    let levels: Vec<_> = (1..)
        .zip(levels)
        .filter(|(_, level)| level.game.id() == game.id())
        .collect();
    let first = levels[0].1;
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
                .add(poster.alt_text(&first.title).sense(egui::Sense::CLICK))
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
                kit.ask(Intent::Start(first.clone(), Seed::draw()));
            }

            egui::Frame::new().inner_margin(16).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.heading(game.words().name);
                    ui.label(RichText::new(game.words().tagline).weak());
                    ui.add_space(4.0);
                    ui.horizontal_wrapped(|ui| {
                        ui.spacing_mut().button_padding = vec2(18.0, 9.0);
                        for &(number, level) in &levels {
                            let variant = level
                                .title
                                .strip_prefix(game.words().name)
                                .map_or(&*level.title, |rest| rest.trim_start_matches([':', ' ']));
                            let button = kit.button(
                                ui,
                                if variant.is_empty() { "Play" } else { variant },
                                &number.to_string(),
                            );
                            button.widget_info(|| {
                                egui::WidgetInfo::labeled(
                                    egui::WidgetType::Button,
                                    true,
                                    format!("Play {}", level.title),
                                )
                            });
                            if button.clicked() {
                                kit.ask(Intent::Start(level.clone(), Seed::draw()));
                            }
                        }
                    });
                });
            });
        });
}

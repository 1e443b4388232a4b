//! Draws the title screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use super::choices::{campaign, classics, expedition, featured};
use crate::{
    campaign::{Daily, expeditions, today},
    engine::Game,
    games,
    history::SavedRun,
    window::{
        art::Picture,
        features::{
            loading::choose_level,
            records::{READING, SavedRuns},
            resuming::resume,
        },
        input::{ScreenChange, Slips},
        messages::Log,
        parts::{daily, stars::campaign_stars},
        settings::Shortcut,
        state::{Dialog, toggle_dialog},
        ui::{
            layout::Arrangement,
            panel::{POSTER_SHAPE, PanelContext},
            theme, widgets,
        },
    },
};

const GAP: f32 = 24.0;
/// The height of everything but the posters.
const TEXT_HEIGHT: f32 = 334.0;

/// On a card that is narrower than this, the buttons wrap onto more lines. They then need `WRAPPED_LINES`
/// more points of height.
const UNWRAPPED_CARD: f32 = 440.0;
const WRAPPED_LINES: f32 = 86.0;
const THINNEST_BAND: f32 = 0.5;
/// The fraction of a poster's height to show when a phone is held sideways, or when there is a game to
/// continue. Cropping the poster this much leaves space for the last row of buttons.
const CROWDED_BAND: f32 = 0.3;

pub fn draw(
    mut panel: PanelContext,
    saved: Res<SavedRuns>,
    log: Res<Log>,
    mut slips: ResMut<Slips>,
    mut had_game: Local<bool>,
) {
    let has_game = !saved.unfinished.is_empty();
    let has_list_changed = std::mem::replace(&mut *had_game, has_game) != has_game;
    match panel.layout.arrangement {
        Arrangement::Roomy => draw_roomy(&mut panel, &saved, &log),
        Arrangement::Compact => {
            // The list of saved games arrives just after the screen appears. The Continue button then pushes
            // the cards down, so a tap at that moment could hit the wrong thing.
            if has_list_changed {
                slips.note(ScreenChange::Shifted);
            }
            draw_compact(&mut panel, &saved, &log);
        }
    }
}

/// Centres the cards side by side, as large as the window allows.
fn draw_roomy(panel: &mut PanelContext, saved: &SavedRuns, log: &Log) {
    let games = featured();
    let window = panel.layout.window.shrink(GAP);
    let gaps = GAP * (games.len() - 1) as f32;
    let widest = (window.width() - gaps) / games.len() as f32;
    let card = ((window.height() - TEXT_HEIGHT - GAP) * POSTER_SHAPE)
        .clamp(UNWRAPPED_CARD, 640.0)
        .min(widest)
        .floor();
    // In a short window, such as a laptop's browser, we crop the posters to make room for the buttons.
    let text = TEXT_HEIGHT
        + if card < UNWRAPPED_CARD {
            WRAPPED_LINES
        } else {
            0.0
        };
    let band = ((window.height() - text) * POSTER_SHAPE / card).clamp(THINNEST_BAND, 1.0);
    let size = vec2(
        card * games.len() as f32 + gaps,
        band * card / POSTER_SHAPE + text,
    )
    .min(window.size());

    let mut rect = egui::Rect::from_center_size(window.center(), size);
    rect.max.y = window.max.y + GAP;
    let Some(mut ui) = panel.region("title", rect).filter(|_| card > 60.0) else {
        return;
    };
    widgets::scrolling(&mut ui, rect.height(), |ui| {
        masthead(panel, ui, saved);
        ui.add_space(16.0);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.columns(games.len(), |columns| {
                for (index, ui) in columns.iter_mut().enumerate() {
                    game_card(panel, ui, index, band, saved);
                }
            });
        });
        ui.add_space(12.0);
        footer(panel, ui, saved, log);
    });
}

/// Draws the title screen as one area that scrolls. In a narrow window the cards go one under another.
fn draw_compact(panel: &mut PanelContext, saved: &SavedRuns, log: &Log) {
    let window = panel.layout.window;
    let rect = egui::Rect::from_center_size(
        window.center(),
        vec2((window.width() - GAP).min(1000.0), window.height()),
    );
    let Some(mut ui) = panel.region("title", rect) else {
        return;
    };
    widgets::scrolling(&mut ui, rect.height(), |ui| {
        ui.add_space(8.0);
        masthead(panel, ui, saved);
        let has_room = panel.layout.stacks_columns && saved.unfinished.is_empty();
        let count = featured().len();
        let band = if has_room {
            THINNEST_BAND
        } else {
            CROWDED_BAND
        };
        panel.side_by_side(ui, count, |panel, ui, index| {
            let gap = ui.spacing().item_spacing.y;
            game_card(panel, ui, index, band, saved);
            // The card set the spacing to zero, so that its poster touches its text.
            ui.spacing_mut().item_spacing.y = gap;
            ui.add_space(gap);
        });
        footer(panel, ui, saved, log);
    });
}

fn footer(panel: &mut PanelContext, ui: &mut Ui, saved: &SavedRuns, log: &Log) {
    ui.horizontal_wrapped(|ui| {
        let games = if saved.unreadable.is_empty() {
            "Games and records"
        } else {
            "Games (some unreadable)"
        };
        panel.dialog_button(ui, games, Shortcut::Games, Dialog::Games);
        for (label, dialog) in [("Puzzles", Dialog::Puzzles), ("Calendar", Dialog::Calendar)] {
            if ui.add(panel.small_button(label)).clicked() {
                panel.ask(move |world| toggle_dialog(world, dialog));
            }
        }
        panel.usual_buttons(ui, None::<fn(&mut World)>);
        if ui.add(panel.small_button("More…")).clicked() {
            panel.ask(|world| toggle_dialog(world, Dialog::Menu));
        }
        if panel.layout.splits_button_rows {
            ui.end_row();
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let note = match log.back() {
                Some(wrong_key) => RichText::new(&wrong_key.text).color(panel.palette().bad),
                None => RichText::new("An unofficial fan work").weak(),
            };
            ui.add(egui::Label::new(note.small()).truncate());
        });
    });
}

fn masthead(panel: &mut PanelContext, ui: &mut Ui, saved: &SavedRuns) {
    let beside = ui.available_width() > 700.0;
    let scale = panel.layout.sizes.logo_scale;
    ui.horizontal(|ui| {
        panel.icon(ui, Picture::shared("icon"), 84.0 * scale);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add_space(panel.layout.sizes.above_logo);
            ui.label(
                RichText::new("LONG ODDS")
                    .font(theme::display(54.0 * scale))
                    .extra_letter_spacing(3.0)
                    .color(panel.palette().accent),
            );
            ui.label(
                RichText::new("Two small games of nerve and dice")
                    .size(17.0)
                    .weak(),
            );
        });
        if beside {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                continue_button(panel, ui, saved)
            });
        }
    });
    if !beside {
        continue_button(panel, ui, saved);
    }
}

fn continue_button(panel: &mut PanelContext, ui: &mut Ui, saved: &SavedRuns) {
    if !saved.is_known {
        return drop(ui.label(RichText::new(READING).weak()));
    }
    let Some(SavedRun { summary, .. }) = saved.unfinished.first() else {
        return;
    };
    let about = format!("{}, turn {}", summary.title, summary.turn.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding = vec2(18.0, panel.layout.sizes.continue_padding);
        let button = panel.main_button(ui, "Continue", "Enter");
        if widgets::spoken(button, format!("Continue {about}")).clicked() {
            panel.ask(resume(None));
        }
        ui.add(egui::Label::new(RichText::new(about).size(14.0)).truncate());
    });
}

/// Draws a game's card. `band` is the fraction of the poster's height that is shown.
fn game_card(panel: &mut PanelContext, ui: &mut Ui, index: usize, band: f32, saved: &SavedRuns) {
    let game = featured()[index];
    let sizes = panel.layout.sizes;
    ui.spacing_mut().item_spacing = vec2(8.0, 0.0);
    panel
        .card(panel.palette().line)
        .inner_margin(0)
        .corner_radius(12)
        .show(ui, |ui| {
            let width = ui.available_width();
            let top_corners = egui::CornerRadius {
                nw: 11,
                ne: 11,
                ..default()
            };
            let poster = panel
                .image(
                    Picture::of(game, games::look(game).poster().unwrap_or_default()),
                    vec2(width, width / POSTER_SHAPE),
                )
                .corner_radius(top_corners);

            let poster = poster
                .uv(egui::Rect::from_center_size(
                    egui::pos2(0.5, 0.5),
                    vec2(1.0, band),
                ))
                .maintain_aspect_ratio(false)
                .fit_to_exact_size(vec2(width, band * width / POSTER_SHAPE));
            // The poster can be clicked, but it takes no focus. The buttons below it do the same job for
            // keys.
            let poster = ui
                .add(poster.alt_text(game.words().name).sense(egui::Sense::CLICK))
                .on_hover_cursor(egui::CursorIcon::PointingHand);
            if poster.hovered() {
                ui.painter().rect_stroke(
                    poster.rect,
                    top_corners,
                    (2.0, panel.palette().accent),
                    egui::StrokeKind::Inside,
                );
            }
            if poster.clicked() {
                panel.ask(expedition(game));
            }

            egui::Frame::new()
                .inner_margin(sizes.game_card_padding)
                .show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 6.0;
                    ui.with_layout(Layout::top_down(Align::Min), |ui| {
                        let row = std::mem::replace(&mut ui.spacing_mut().interact_size.y, 26.0);
                        ui.horizontal(|ui| {
                            ui.heading(game.words().name);
                            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                                ui.label(RichText::new(campaign_stars(game, saved)).weak());
                                ui.add(panel.star(true, 18.0).alt_text("Stars"));
                            });
                        });
                        ui.spacing_mut().interact_size.y = row;
                        let long_game = expeditions::set_in(game);
                        ui.label(RichText::new(long_game.unwrap_or(game).words().tagline).weak());
                        ui.add_space(4.0);
                        ui.spacing_mut().button_padding = vec2(sizes.game_button_padding, 8.0);
                        if let Some(long_game) = long_game {
                            ui.horizontal_wrapped(|ui| {
                                expedition_buttons(panel, ui, index, long_game, saved)
                            });
                        }
                        ui.spacing_mut().button_padding = vec2(8.0, 5.0);
                        ui.spacing_mut().item_spacing.x = 6.0;
                        ui.style_mut().override_font_id = Some(theme::strong(13.0));
                        ui.horizontal_wrapped(|ui| {
                            campaign_button(panel, ui, index);
                            classic_buttons(panel, ui, game);
                        });
                    });
                });
        });
}

fn expedition_buttons(
    panel: &mut PanelContext,
    ui: &mut Ui,
    index: usize,
    game: &'static dyn Game,
    saved: &SavedRuns,
) {
    let name = game.words().name;
    let key = classics().count() + featured().len() + index + 1;
    // If there is a game to continue, that button leads instead.
    let button = match saved.unfinished.is_empty() {
        true => panel.main_button(ui, "Expedition", &key.to_string()),
        false => panel.button(ui, "Expedition", &key.to_string()),
    };
    if widgets::spoken(button, format!("Set out: {name}")).clicked() {
        panel.ask(expedition(featured()[index]));
    }
    let today = Daily::on(today(), game, saved);
    let label = match today.streak {
        0 => "Daily".to_owned(),
        days => format!("Daily, streak {days}"),
    };
    daily::button(panel, ui, &label, &today);
    if widgets::spoken(
        ui.button("Heroes and ranks"),
        format!("Heroes and ranks, {name}"),
    )
    .clicked()
    {
        panel.ask(campaign(game));
    }
}

fn campaign_button(panel: &mut PanelContext, ui: &mut Ui, index: usize) {
    let game = featured()[index];
    let button = panel.button(
        ui,
        "Campaign",
        &(classics().count() + index + 1).to_string(),
    );
    if widgets::spoken(button, format!("Campaign, {}", game.words().name)).clicked() {
        panel.ask(campaign(game));
    }
}

fn classic_buttons(panel: &mut PanelContext, ui: &mut Ui, game: &dyn Game) {
    for (number, level) in (1..)
        .zip(classics())
        .filter(|(_, level)| level.game.id() == game.id())
    {
        let label = level.title.replacen(game.words().name, "Classic", 1);
        let button = panel.button(ui, &label, &number.to_string());
        if widgets::spoken(button, format!("Play {}", level.title)).clicked() {
            panel.ask(choose_level(level));
        }
    }
}

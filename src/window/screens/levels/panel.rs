//! Draws the level screen.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui, vec2};

use super::{
    expeditions,
    own_levels::{self, OwnLevels},
};
use crate::{
    campaign::{self, LevelSource, LevelSpec, Series},
    editor::UserLevels,
    engine::{Difficulty, Game, Level, Seed, capitalised},
    games::BUILT_IN,
    history::Stars,
    window::{
        art::MapPreview,
        board::stage,
        features::{
            loading::{choose, choose_level},
            records::SavedRuns,
        },
        parts::{daily, stars::campaign_stars},
        session::{EditRequested, LevelsTab},
        state::Screen,
        ui::{panel::PanelContext, theme, widgets},
    },
};

const GAP: f32 = 10.0;
const NARROWEST_CARD: f32 = 168.0;
const CARD_HEIGHT: f32 = 176.0;
const PICTURE_HEIGHT: f32 = 124.0;

pub fn draw(
    mut panel: PanelContext,
    mut tab: ResMut<LevelsTab>,
    games: Res<SavedRuns>,
    own: Res<OwnLevels>,
    screen: Res<State<Screen>>,
) {
    let heading = if *screen == Screen::Editor {
        "Start from a level"
    } else {
        "Levels"
    };
    panel.dialog(heading, 1040.0, |panel, ui| {
        // Keep the dialog the same height on every tab, so that the tabs stay under the pointer.
        ui.set_min_height(ui.available_height().min(600.0));
        let game = widgets::pick_game(ui, &mut tab.0);
        expeditions::draw(panel, ui, game, &games);
        if !game.campaign().is_empty() {
            campaign_cards(panel, ui, game, &games);
        }
        if game.generator().is_some() {
            panel.side_by_side(ui, 2, |panel, ui, column| {
                ui.vertical(|ui| match column {
                    0 => {
                        panel.caption(ui, "Daily run");
                        daily::draw(panel, ui, game, &games);
                    }
                    _ => endless(panel, ui, game),
                });
            });
        }
        others(panel, ui, game, &own, &games);
    });
}

fn campaign_cards(panel: &mut PanelContext, ui: &mut Ui, game: &dyn Game, games: &SavedRuns) {
    let levels: Vec<_> = campaign::levels(game).collect();
    panel.caption(
        ui,
        &format!("Campaign: {} stars", campaign_stars(game, games)),
    );
    let mut pointed_at = None;
    cards(ui, &levels, |ui, index, size| {
        let level = &levels[index].level;
        let stars = games.is_known.then(|| games.stars(levels[index].id));
        let card = card(
            panel,
            ui,
            size,
            &format!("{}. {}", index + 1, level.title),
            level,
            stars,
        );
        if card.hovered() || (card.has_focus() && pointed_at.is_none()) {
            pointed_at = stars.map(|stars| (level, stars));
        }
    });
    details(panel, ui, pointed_at);
}

/// Lays out as many cards to a row as fit.
fn cards<T>(ui: &mut Ui, items: &[T], mut card: impl FnMut(&mut Ui, usize, egui::Vec2)) {
    let across = ((ui.available_width() + GAP) / (NARROWEST_CARD + GAP))
        .floor()
        .max(1.0);
    let size = vec2(
        ((ui.available_width() + GAP) / across - GAP).floor(),
        CARD_HEIGHT,
    );
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    for first in (0..items.len()).step_by(across as usize) {
        ui.horizontal_top(|ui| {
            (first..items.len())
                .take(across as usize)
                .for_each(|index| card(ui, index, size))
        });
    }
}

fn card(
    panel: &mut PanelContext,
    ui: &mut Ui,
    size: egui::Vec2,
    name: &str,
    level: &Level,
    stars: Option<Stars>,
) -> egui::Response {
    let (rect, button) = ui.allocate_exact_size(size, egui::Sense::click());
    let button = widgets::spoken(
        button.on_hover_cursor(egui::CursorIcon::PointingHand),
        stars.map_or(name.to_owned(), |stars| {
            format!("{name}, {} stars", stars.count())
        }),
    );
    if button.clicked() {
        panel.ask(choose_level(level));
    }
    if !ui.is_rect_visible(rect) {
        return button;
    }
    let look = ui.style().interact(&button);
    let painter = ui.painter_at(rect);
    painter.rect(
        rect,
        8,
        panel.palette().backdrop,
        look.bg_stroke,
        egui::StrokeKind::Inside,
    );
    picture(
        panel,
        ui,
        rect.with_max_y(rect.top() + PICTURE_HEIGHT).shrink(6.0),
        level,
    );
    let name_at = rect.left_top() + vec2(10.0, PICTURE_HEIGHT);
    painter.text(
        name_at,
        Align2::LEFT_TOP,
        name,
        theme::strong(15.0),
        panel.palette().text,
    );
    for (place, is_earned) in (0u8..)
        .zip(stars.into_iter().flat_map(|stars| stars.0))
        .filter(|_| level.feat.is_some())
    {
        let corner = name_at + vec2(22.0 * f32::from(place), 23.0);
        panel
            .star(is_earned, 20.0)
            .paint_at(ui, egui::Rect::from_min_size(corner, vec2(20.0, 20.0)));
    }
    button
}

fn picture(panel: &mut PanelContext, ui: &Ui, room: egui::Rect, level: &Level) {
    let size = level.map.size();
    let scale = ui.pixels_per_point();
    let fit = (room.size() * scale / vec2(size.cols as f32, size.rows as f32)).min_elem();
    let preview = MapPreview {
        is_over_backdrop: false,
        game: level.game,
        map: level.map.clone(),
        hero: None,
        style: panel.settings.look,
        rows: 1..=size.rows,
        cols: 1..=size.cols,
        side: (fit.ceil() as u32).max(1),
    };
    let shown = vec2(size.cols as f32, size.rows as f32) * fit / scale;
    stage::paint_preview(
        panel,
        ui.painter(),
        preview,
        egui::Rect::from_center_size(room.center(), shown),
    );
}

/// Draws the story and the stars of the level whose card is under the pointer or has the focus.
fn details(panel: &mut PanelContext, ui: &mut Ui, pointed_at: Option<(&Level, Stars)>) {
    ui.allocate_ui(vec2(ui.available_width(), 48.0), |ui| {
        ui.set_min_height(48.0);
        ui.spacing_mut().item_spacing = vec2(5.0, 0.0);
        let Some((level, stars)) = pointed_at else {
            return drop(ui.label(
                RichText::new("No level is locked, and every game here can be won.").weak(),
            ));
        };
        ui.add(egui::Label::new(level.introduction()).truncate());
        ui.horizontal(|ui| {
            for (task, is_earned) in Stars::tasks(level).into_iter().flatten().zip(stars.0) {
                ui.add(panel.star(is_earned, 16.0));
                ui.label(RichText::new(task).small().weak());
                ui.add_space(12.0);
            }
        });
    });
}

fn endless(panel: &mut PanelContext, ui: &mut Ui, game: &'static dyn Game) {
    panel.caption(ui, "Endless play");
    ui.horizontal_wrapped(|ui| {
        for difficulty in Difficulty::ALL {
            if ui.button(capitalised(difficulty.name())).clicked() {
                let series = Series::Endless(difficulty, Seed::draw());
                panel.ask(choose(LevelSource::Generated(LevelSpec { game, series })));
            }
        }
        ui.label(RichText::new("A fresh level every time.").weak());
    });
}

fn delete_button(panel: &mut PanelContext, ui: &mut Ui, path: &Path, name: &str) {
    if widgets::spoken(ui.button("Delete"), format!("Delete {name}")).clicked() {
        panel.ask(own_levels::delete(path.to_owned()));
    }
}

fn others(
    panel: &mut PanelContext,
    ui: &mut Ui,
    game: &'static dyn Game,
    own: &UserLevels,
    library: &SavedRuns,
) {
    panel.caption(
        ui,
        if game.levels().is_empty() {
            "Your own"
        } else {
            "The classic levels, and your own"
        },
    );
    let classics = BUILT_IN
        .iter()
        .filter(|built_in| built_in.classic)
        .map(|built_in| &built_in.level);
    let levels: Vec<_> = classics
        .chain(&own.levels)
        .filter(|level| level.game.id() == game.id())
        .collect();
    cards(ui, &levels, |ui, index, size| {
        let level = levels[index];
        let stars = level
            .feat
            .map(|_| library.stars(level.id()))
            .unwrap_or_default();
        ui.vertical(|ui| {
            ui.set_width(size.x);
            card(
                panel,
                ui,
                size,
                &level.title,
                level,
                library.is_known.then_some(stars),
            );
            if let Some(path) = &level.file {
                delete_button(panel, ui, path, &level.title);
            }
        });
    });
    for (path, error) in &own.broken {
        ui.horizontal_wrapped(|ui| {
            if widgets::spoken(ui.button("Edit"), format!("Edit {error}")).clicked() {
                panel.ask(EditRequested::File(path.clone()).request());
            }
            delete_button(panel, ui, path, &error.to_string());
            ui.label(
                RichText::new(widgets::quoted(&error.to_string()))
                    .small()
                    .color(panel.palette().bad),
            );
        });
    }
    if ui.button("Make a level").clicked() {
        panel.ask(EditRequested::Blank(game).request());
    }
}

//! The camp between an expedition's rooms. The player takes or buys what he wants, and then chooses a door or goes home.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::{cards::CampCards, door_risks::DoorRisks, map, status};
use crate::{
    engine::{Action, Move, capitalised},
    games::expedition::{CampChoice, ExpeditionView},
    history::Run,
    window::{
        art::Picture,
        features::advice::Advice,
        session::BoardSnapshot,
        settings::Style,
        ui::{
            layout::Arrangement,
            panel::{Crop, PanelContext},
            theme, widgets,
        },
    },
};

const WIDEST: f32 = 940.0;
const MARGIN: egui::Vec2 = vec2(16.0, 10.0);
const SCENE_CROP: Crop = Crop {
    across: 0.45,
    zoom: 1.0,
};
const NARROWEST_SCENE: f32 = 240.0;
const PINNED_HEIGHT: f32 = 54.0;

/// What a system needs to draw the camp.
#[derive(SystemParam)]
pub struct CampScreen<'w> {
    pub snapshot: Res<'w, BoardSnapshot>,
    pub run: Res<'w, Run>,
    doors: Res<'w, DoorRisks>,
    advice: Res<'w, Advice>,
}

impl CampScreen<'_> {
    /// Covers `stage` with the camp's cards, if the hero is at a camp. Returns the action of the card that
    /// was clicked, if any.
    ///
    /// In a replay, `replayed` is the move that the player made next. `news` draws a line under the heading.
    pub fn draw(
        &self,
        panel: &mut PanelContext,
        stage: egui::Rect,
        replayed: Option<Move>,
        news: impl FnOnce(&mut PanelContext, &mut Ui),
    ) -> Option<&'static Action> {
        let view = self.snapshot.expedition_view.as_ref()?;
        let camp = view.camp.as_ref()?;
        let hint = self
            .advice
            .hint(&self.run)
            .filter(|_| self.advice.is_wanted(&self.run));
        let choice_of = |played: Move| CampChoice::of(view.rules, played.action()?);
        let cards = CampCards {
            game: self.snapshot.game,
            camp,
            hinted: hint.and_then(|hint| choice_of(hint.best.played)),
            replayed: replayed.and_then(choice_of),
            clicked: default(),
        };
        // The scene has a column of its own if the cards leave room for one. Otherwise it is dim behind them.
        let beside = stage.width() - WIDEST - 2.0 * MARGIN.x;
        let (scene, area, brightness) = match beside >= NARROWEST_SCENE {
            true => {
                let (scene, area) = stage.split_left_right_at_x(stage.left() + beside);
                (scene, area, 1.0)
            }
            false => (stage, stage, 0.3),
        };
        let size = (area.size() - 2.0 * MARGIN).min(vec2(WIDEST, f32::MAX));
        let mut ui = panel.region("camp", egui::Rect::from_center_size(area.center(), size))?;
        let painter = panel.context().layer_painter(ui.layer_id());
        painter.rect_filled(stage, 0, panel.palette().backdrop);
        if panel.settings.look == Style::Painted {
            let picture = Picture::scene_with(self.snapshot.game, "scene-camp", view.hero.kind);
            let tint = egui::Color32::WHITE.gamma_multiply(brightness);
            panel.paint_scene(&painter, picture, scene, SCENE_CROP, tint);
        }

        // Where there is little room the cards scroll, and the card for going home stays in view under them.
        let is_home_pinned = panel.layout.arrangement == Arrangement::Compact || replayed.is_some();
        let height = size.y - if is_home_pinned { PINNED_HEIGHT } else { 0.0 };
        let asked_for_doors = ui.id().with("asked for the doors");
        let is_sent_to_doors = ui
            .data_mut(|data| data.remove_temp(asked_for_doors))
            .unwrap_or(false);
        widgets::scrolling_about(
            &mut ui,
            (&self.run.id, view.standing.room, camp.is_overloaded()),
            height,
            |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                panel.side_by_side(ui, 2, |panel, ui, column| match column {
                    0 => heading(panel, ui, view),
                    _ => self.holdings(panel, ui, view),
                });
                news(panel, ui);
                let has_shop = !camp.services.is_empty();
                if camp.is_overloaded() {
                    panel.caption(ui, "Your slots are full. Leave one tool behind");
                    panel.side_by_side(ui, camp.held.len() - 1, |panel, ui, slot| {
                        cards.held_tool(panel, ui, slot)
                    });
                // Keep drawing the tools' cards after one has been taken, so that nothing moves under the pointer.
                } else if !camp.offers.is_empty() {
                    panel.caption(
                        ui,
                        match view.rules.shop {
                            Some(shop) if camp.held.len() == shop.slots.len() => {
                                "You may buy one tool, in place of one of yours"
                            }
                            Some(_) => "You may buy one tool",
                            None => "First, take a tool",
                        },
                    );
                    panel.side_by_side(ui, camp.offers.len(), |panel, ui, offer| {
                        cards.tool(panel, ui, offer)
                    });
                }
                if has_shop {
                    let count = camp.services.len() + usize::from(!is_home_pinned);
                    panel.side_by_side(ui, count, |panel, ui, place| {
                        match camp.services.get(place) {
                            Some(service) => cards.service(panel, ui, service),
                            None => cards.home(panel, ui),
                        }
                    });
                }
                let ways = if camp.doors.len() > 1 {
                    "pick one of two ways"
                } else {
                    "go on"
                };
                if is_sent_to_doors {
                    ui.scroll_to_cursor(Some(egui::Align::TOP));
                }
                panel.caption(ui, &format!("Then {ways}, risking your {}", camp.stake));
                panel.side_by_side(ui, camp.doors.len(), |panel, ui, door| {
                    cards.door(panel, ui, door, self.doors.risks.get(door).copied())
                });
                map::draw(panel, ui, self.snapshot.game, camp);
                if !is_home_pinned && !has_shop {
                    cards.home(panel, ui);
                }
            },
        );
        if is_home_pinned {
            ui.horizontal(|ui| {
                // The doors may be out of view, and going home mustn't look like the only way out.
                if replayed.is_none()
                    && widgets::spoken(panel.button(ui, "Go on…", ""), "Show the ways on").clicked()
                {
                    ui.data_mut(|data| data.insert_temp(asked_for_doors, true));
                }
                ui.vertical(|ui| cards.home(panel, ui));
            });
        }
        cards.clicked.get().map(|choice| choice.action(view.rules))
    }

    /// Draws the hero's hearts, the loot that he carries, and his tools.
    fn holdings(&self, panel: &mut PanelContext, ui: &mut Ui, view: &ExpeditionView) {
        let game = self.snapshot.game;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            status::hearts(panel, ui, game, view, view.standing.hearts, 26.0);
            let carried = format!("{} {}", view.standing.loot, view.rules.terms.loot);
            let carried = RichText::new(carried).font(theme::display(21.0));
            widgets::announce(&ui.label(carried.color(panel.palette().accent)));
            for tool in view.tools.iter().map(|held| held.tool) {
                let about = format!("{}: {}", capitalised(tool.row.name), tool.rule);
                let image = panel.image(Picture::of(game, tool.row.id), vec2(26.0, 26.0));
                ui.add(image.alt_text(&about)).on_hover_text(about);
            }
        });
    }
}

fn heading(panel: &PanelContext, ui: &mut Ui, view: &ExpeditionView) {
    let words = format!(
        "{} {} of {} is behind you",
        capitalised(view.rules.terms.room),
        view.standing.room,
        view.standing.rooms
    );
    let font = theme::display(panel.layout.sizes.camp_heading_font);
    widgets::announce(
        &ui.label(
            RichText::new(words)
                .font(font)
                .color(panel.palette().accent),
        ),
    );
    if let Some(words) = view
        .flight
        .as_ref()
        .and_then(|flight| flight.parting_words.as_ref())
    {
        widgets::announce(&ui.label(RichText::new(words).size(14.0)));
    }
}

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
        ui::{layout::Arrangement, panel::PanelContext, theme, widgets},
    },
};

const WIDEST: f32 = 940.0;
const TALLEST_BESIDE_PANEL: f32 = 700.0;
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
    /// `covers_panel` means that the cards hide the menu panel, so we draw the hearts and tools here. In a
    /// replay, `replayed` is the move that the player made next.
    pub fn draw(
        &self,
        panel: &mut PanelContext,
        stage: egui::Rect,
        covers_panel: bool,
        replayed: Option<Move>,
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
        let tallest = if covers_panel {
            f32::MAX
        } else {
            TALLEST_BESIDE_PANEL
        };
        let size = (stage.size() - vec2(32.0, 20.0)).min(vec2(WIDEST, tallest));
        let mut ui = panel.region("camp", egui::Rect::from_center_size(stage.center(), size))?;
        panel.context().layer_painter(ui.layer_id()).rect_filled(
            stage,
            0,
            panel.palette().backdrop,
        );

        // Where there is little room the cards scroll, and the card for going home stays in view under them.
        let is_home_pinned = panel.layout.arrangement == Arrangement::Compact || replayed.is_some();
        let height = size.y - if is_home_pinned { PINNED_HEIGHT } else { 0.0 };
        widgets::scrolling_about(
            &mut ui,
            (&self.run.id, view.standing.room, camp.is_overloaded()),
            height,
            |ui| {
                heading(panel, ui, view);
                if covers_panel {
                    self.hearts_and_tools(panel, ui, view);
                }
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
                panel.caption(ui, &format!("Then go deeper, risking your {}", camp.stake));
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
            cards.home(panel, &mut ui);
        }
        cards.clicked.get().map(|choice| choice.action(view.rules))
    }

    fn hearts_and_tools(&self, panel: &mut PanelContext, ui: &mut Ui, view: &ExpeditionView) {
        let game = self.snapshot.game;
        ui.horizontal_wrapped(|ui| {
            status::hearts(panel, ui, game, view, 26.0);
            for tool in view.tools.iter().map(|held| held.tool.row) {
                ui.add(
                    panel
                        .image(Picture::of(game, tool.id), vec2(26.0, 26.0))
                        .alt_text(tool.name),
                );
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
}

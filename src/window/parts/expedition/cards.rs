//! The cards of a camp: one for each choice.

use std::cell::Cell;

use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use super::room_map::RoomMap;
use crate::{
    engine::{DoorRisk, Game, amount_of, capitalised},
    games::expedition::{CampChoice, CampView, Door, Service, ToolView},
    window::{
        art::Picture,
        ui::{keycap::Keycap, panel::PanelContext, theme, widgets},
    },
};

/// The key that makes a choice in the window. On arrival none of them is a move key. So a player who presses one step
/// too many on leaving a room can't choose by accident. Nor can one who goes straight on after buying a fifth tool.
pub fn key_of(camp: &CampView, choice: CampChoice) -> char {
    match choice {
        CampChoice::Door(door) if !camp.services.is_empty() => ['w', 'x'][door],
        CampChoice::Tool(place) | CampChoice::Door(place) => ['a', 's', 'd'][place],
        CampChoice::Heart => 'f',
        CampChoice::Send => 'r',
        CampChoice::Leave(slot) => char::from(b'1' + slot as u8),
        CampChoice::Home => choice.action(camp.rules).key,
    }
}

const PICTURE_BESIDE_WORDS: f32 = 144.0;
/// A stretch's picture is at most this high, so that the map of the expedition fits under it.
const STRETCH_ABOVE_MAP: f32 = 105.0;

/// Draws a camp's cards, and notes which one is clicked.
pub struct CampCards<'a> {
    pub game: &'static dyn Game,
    pub camp: &'a CampView,
    /// The choice that the hint recommends, if a hint is shown.
    pub hinted: Option<CampChoice>,
    /// In a replay, this is the choice that the player went on to make.
    pub replayed: Option<CampChoice>,
    pub clicked: Cell<Option<CampChoice>>,
}

/// Paints a note over a card's corner, so that it takes no room in the layout.
fn paint_note(panel: &PanelContext, ui: &Ui, card: egui::Rect, note: &str) {
    let palette = panel.palette();
    let text = ui
        .painter()
        .layout_no_wrap(note.to_owned(), theme::strong(13.0), palette.backdrop);
    let place =
        egui::Align2::RIGHT_TOP.anchor_size(card.right_top() + vec2(-12.0, -7.0), text.size());
    ui.painter()
        .rect_filled(place.expand2(vec2(6.0, 1.0)), 6, palette.accent);
    ui.painter().galley(place.min, text, palette.backdrop);
}

impl CampCards<'_> {
    fn is_taken(&self, choice: CampChoice) -> bool {
        self.camp.made.contains(&choice)
    }

    fn note_on(&self, choice: CampChoice) -> Option<&'static str> {
        match choice {
            _ if self.replayed == Some(choice) => Some("Chosen"),
            _ if self.replayed.is_some() && self.hinted == Some(choice) => Some("Hinted"),
            CampChoice::Door(_)
                if self.replayed.is_none()
                    && self.camp.is_tool_wanted
                    && !self.camp.is_overloaded() =>
            {
                Some("Take a tool first")
            }
            CampChoice::Send => self.is_taken(choice).then_some("Sent"),
            _ => self.is_taken(choice).then_some("Taken"),
        }
    }

    fn card(
        &self,
        panel: &mut PanelContext,
        ui: &mut Ui,
        choice: CampChoice,
        contents: impl FnOnce(&mut PanelContext, &mut Ui),
    ) {
        let palette = panel.palette();
        let is_open = self.camp.choices.contains(&choice);
        let key = key_of(self.camp, choice);
        let height = match choice {
            CampChoice::Tool(_) | CampChoice::Leave(_) => panel.layout.sizes.tool_card_height,
            _ => panel.layout.sizes.camp_card_height,
        };
        // A door that can't be chosen yet takes no focus. It still senses a click, so that we can say why it
        // is shut.
        let sense = if is_open {
            egui::Sense::click()
        } else {
            egui::Sense::CLICK
        };
        let card = ui.scope_builder(
            egui::UiBuilder::new()
                .id_salt(choice.action(self.camp.rules).key)
                .sense(sense),
            |ui| {
                let response = ui.response();
                let outline = match is_open && (response.hovered() || response.has_focus()) {
                    true => egui::Stroke::new(2.0, palette.accent),
                    false if self.is_taken(choice) => egui::Stroke::new(2.0, palette.good),
                    false if self.hinted == Some(choice) => egui::Stroke::new(3.0, palette.good),
                    false => egui::Stroke::new(1.0, palette.line),
                };
                ui.style_mut().interaction.selectable_labels = false;
                let shown = panel
                    .card(palette.line)
                    .fill(if is_open {
                        palette.button
                    } else {
                        palette.card
                    })
                    .show(ui, |ui| {
                        ui.set_min_size(vec2(ui.available_width(), height));
                        ui.spacing_mut().item_spacing.y = 3.0;
                        ui.spacing_mut().interact_size.y = 0.0;
                        ui.with_layout(Layout::top_down(Align::Min), |ui| contents(panel, ui));
                    });
                let rect = shown.response.rect;
                ui.painter()
                    .rect_stroke(rect, 8, outline, egui::StrokeKind::Inside);
                if let Some(note) = self.note_on(choice) {
                    paint_note(panel, ui, rect, note);
                }
                if is_open && self.replayed.is_none() && panel.layout.shows_keys {
                    let key = Keycap::new(ui.painter(), &key.to_uppercase().to_string(), palette);
                    key.paint(ui.painter(), rect.right_top() + vec2(-16.0, 16.0));
                }
            },
        );
        if matches!(choice, CampChoice::Door(_)) && !is_open && card.response.clicked() {
            self.clicked.set(Some(choice));
        }
        if is_open
            && widgets::spoken(
                card.response
                    .on_hover_cursor(egui::CursorIcon::PointingHand),
                self.camp.describe(choice),
            )
            .clicked()
        {
            self.clicked.set(Some(choice));
        }
    }

    pub fn home(&self, panel: &mut PanelContext, ui: &mut Ui) {
        let words = format!("Or go home with {}", self.camp.haul);
        self.card(panel, ui, CampChoice::Home, |panel, ui| {
            ui.label(
                RichText::new(words)
                    .font(theme::display(19.0))
                    .color(panel.palette().good),
            );
        });
    }

    pub fn tool(&self, panel: &mut PanelContext, ui: &mut Ui, place: usize) {
        let offer = &self.camp.offers[place];
        let choice = CampChoice::Tool(place);
        self.card(panel, ui, choice, |panel, ui| {
            self.fade_if_shut(ui, choice);
            self.tool_face(panel, ui, offer.tool, offer.tool.row.price);
            for words in &offer.combinations {
                ui.label(
                    RichText::new(words)
                        .font(theme::strong(14.0))
                        .color(panel.palette().good),
                );
            }
        });
    }

    pub fn held_tool(&self, panel: &mut PanelContext, ui: &mut Ui, slot: usize) {
        self.card(panel, ui, CampChoice::Leave(slot), |panel, ui| {
            self.tool_face(panel, ui, self.camp.held[slot], 0)
        });
    }

    pub fn service(&self, panel: &mut PanelContext, ui: &mut Ui, service: &Service) {
        self.card(panel, ui, service.choice, |panel, ui| {
            self.fade_if_shut(ui, service.choice);
            ui.horizontal(|ui| {
                panel.icon(
                    ui,
                    Picture::of(self.game, service.kind.id),
                    panel.layout.sizes.tool_card_icon,
                );
                ui.vertical(|ui| {
                    ui.horizontal_wrapped(|ui| {
                        // The card's key is in its corner.
                        ui.set_max_width(ui.available_width() - 24.0);
                        ui.label(
                            RichText::new(capitalised(service.kind.name))
                                .font(theme::display(17.0)),
                        );
                        self.price(panel, ui, service.price);
                    });
                    ui.label(RichText::new(&service.rule).size(14.0));
                });
            });
        });
    }

    fn fade_if_shut(&self, ui: &mut Ui, choice: CampChoice) {
        if !self.camp.choices.contains(&choice) && !self.is_taken(choice) {
            ui.multiply_opacity(0.45);
        }
    }

    fn tool_face(&self, panel: &mut PanelContext, ui: &mut Ui, tool: ToolView, price: u16) {
        ui.horizontal(|ui| {
            panel.icon(
                ui,
                Picture::of(self.game, tool.row.id),
                panel.layout.sizes.tool_card_icon,
            );
            ui.vertical(|ui| {
                // The card's key is in its corner.
                ui.set_max_width(ui.available_width() - 24.0);
                let name_and_price = |ui: &mut Ui| {
                    ui.label(RichText::new(capitalised(tool.row.name)).font(theme::display(17.0)));
                    self.price(panel, ui, price);
                };
                match panel.layout.stacks_columns {
                    true => ui.horizontal_wrapped(name_and_price),
                    false => ui.vertical(name_and_price),
                };
                if panel.layout.stacks_columns {
                    ui.label(RichText::new(tool.rule).size(14.0));
                }
            });
        });
        if !panel.layout.stacks_columns {
            ui.label(RichText::new(tool.rule).size(14.0));
        }
    }

    fn price(&self, panel: &PanelContext, ui: &mut Ui, price: u16) {
        if price > 0 {
            let words = amount_of(price, self.camp.rules.terms.loot);
            let words = RichText::new(words).font(theme::strong(15.0));
            ui.add(egui::Label::new(words.color(panel.palette().accent)).extend());
        }
    }

    /// Beside a map of the expedition there is less height to spare, so the room's picture goes beside its words.
    pub fn door(&self, panel: &mut PanelContext, ui: &mut Ui, door: usize, risk: Option<DoorRisk>) {
        let behind = &self.camp.doors[door];
        self.card(panel, ui, CampChoice::Door(door), |panel, ui| {
            let tallest = panel.layout.sizes.room_preview_height;
            let size = behind.room.map.size();
            if self.camp.map.is_empty() || size.cols > 2 * size.rows {
                door_words(panel, ui, behind, risk);
                let beside_map = if self.camp.map.is_empty() {
                    tallest
                } else {
                    STRETCH_ABOVE_MAP
                };
                return self.room_picture(panel, ui, behind, tallest.min(beside_map));
            }
            ui.horizontal_top(|ui| {
                self.room_picture(panel, ui, behind, tallest.min(PICTURE_BESIDE_WORDS));
                ui.vertical(|ui| {
                    // The card's key is in its corner.
                    ui.set_max_width(ui.available_width() - 24.0);
                    door_words(panel, ui, behind, risk);
                });
            });
        });
    }

    fn room_picture(&self, panel: &mut PanelContext, ui: &mut Ui, door: &Door, tallest: f32) {
        let room = RoomMap {
            game: self.game,
            name: door.room.name,
            map: door.room.map.clone(),
            hero: Some(self.camp.hero),
        };
        room.draw(panel, ui, tallest);
    }
}

fn door_words(panel: &PanelContext, ui: &mut Ui, door: &Door, risk: Option<DoorRisk>) {
    let palette = panel.palette();
    ui.horizontal_wrapped(|ui| {
        let loot = format!("has {} {}", door.loot, door.room.rules.terms.loot);
        for (words, colour) in [(door.room.name, palette.text), (&loot, palette.accent)] {
            ui.add(
                egui::Label::new(
                    RichText::new(words)
                        .font(theme::display(19.0))
                        .color(colour),
                )
                .extend(),
            );
        }
    });
    ui.label(RichText::new(door.threats()).size(14.0));
    let colour = if risk.is_some_and(DoorRisk::is_high) {
        palette.bad
    } else {
        palette.text
    };
    let line = |risk: Option<DoorRisk>| {
        let words = risk.map(|risk| risk.in_words(door.room.rules.terms.loot));
        RichText::new(words.unwrap_or("Working out the risk…".to_owned())).font(theme::strong(14.0))
    };
    let longest = line(Some(DoorRisk::HeartsForHalf(1.0)));
    widgets::steady_label(ui, line(risk).color(colour), longest);
}

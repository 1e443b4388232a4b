//! The camp between an expedition's rooms. The player takes a tool, and then chooses a door or goes home.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use super::requests;
use crate::{
    engine::Game,
    games::expedition::{CampChoice, Door, Sight},
    history::Run,
    window::{
        art::{MapPreview, Picture},
        board::stage,
        computations::{MovesPlayed, WeighDoors},
        features::advice::Advice,
        jobs::{self, LatestJob},
        parts::{journey, side_panel::BAR_HEIGHT},
        session::BoardSnapshot,
        state::Menu,
        ui::{
            layout::{Arrangement, PanelPlace},
            panel::PanelContext,
            theme, widgets,
        },
    },
};

/// The keys that choose a camp's tool, and then its door. None is a move key, so an extra step out of the
/// room can't choose by accident.
pub const KEYS: [char; 3] = ['a', 's', 'd'];
const WIDEST: f32 = 880.0;
const TALLEST: f32 = 640.0;
const PINNED_HEIGHT: f32 = 54.0;
const RISK: &str = "Chance of a hit if you only run through:";

/// The least chance of a hit on the way through each door's room, once it has been worked out.
#[derive(Resource, Default)]
pub struct DoorRisks {
    risks: Vec<f64>,
    job: LatestJob,
}

pub fn weigh_doors(world: &mut World) {
    let job = world
        .resource::<BoardSnapshot>()
        .is_at_camp()
        .then(|| WeighDoors(MovesPlayed::so_far(world.resource())));
    let ticket = job.map(|job| {
        jobs::compute(world, job, |world, risks| {
            world.resource_mut::<DoorRisks>().risks = risks
        })
    });
    let mut doors = world.resource_mut::<DoorRisks>();
    doors.risks.clear();
    doors.job.replace(ticket);
}

struct CampCards<'a> {
    game: &'static dyn Game,
    sight: &'a Sight,
    /// The choice that a hint names.
    hinted: Option<CampChoice>,
}

/// Whether the camp's cards are shown. They are hidden while the player cheats or looks around the board.
pub fn is_shown(snapshot: &BoardSnapshot, menu: Menu) -> bool {
    snapshot.is_at_camp() && !matches!(menu, Menu::Cheat | Menu::Looking)
}

pub fn draw(
    mut panel: PanelContext,
    snapshot: Res<BoardSnapshot>,
    doors: Res<DoorRisks>,
    advice: Res<Advice>,
    run: Res<Run>,
    menu: Res<State<Menu>>,
) {
    let Some(sight) = snapshot
        .sight
        .as_ref()
        .filter(|_| is_shown(&snapshot, **menu))
    else {
        return;
    };
    let hinted = advice
        .hint(&run)
        .filter(|_| advice.is_wanted(&run))
        .and_then(|hint| CampChoice::of(hint.best.played.action()?));
    let cards = CampCards {
        game: snapshot.game,
        sight,
        hinted,
    };
    let layout = *panel.layout;
    // The cards cover a panel that is below the board, except for its bar of buttons.
    let covers_panel = layout.panel_place == PanelPlace::Below;
    let (stage, tallest) = match covers_panel {
        true => (
            layout
                .window
                .with_max_y(layout.window.bottom() - BAR_HEIGHT),
            f32::MAX,
        ),
        false => (layout.split().stage, TALLEST),
    };
    let size = (stage.size() - vec2(32.0, 20.0)).min(vec2(WIDEST, tallest));
    let rect = egui::Rect::from_center_size(stage.center(), size);
    let Some(mut ui) = panel.region("camp", rect) else {
        return;
    };
    panel
        .context()
        .layer_painter(ui.layer_id())
        .rect_filled(stage, 0, panel.palette().backdrop);
    // In the compact arrangement the cards scroll, and the card for going home stays in view under them.
    let is_home_pinned = layout.arrangement == Arrangement::Compact;
    let terms = &sight.theme.terms;
    let height = rect.height() - if is_home_pinned { PINNED_HEIGHT } else { 0.0 };
    widgets::scrolling_about(&mut ui, (&run.id, sight.number), height, |ui| {
        let heading = format!(
            "{} {} of {} is behind you",
            widgets::capitalised(terms.room),
            sight.number,
            sight.rooms
        );
        widgets::announce(
            &ui.label(
                RichText::new(heading)
                    .font(theme::display(layout.sizes.camp_heading_font))
                    .color(panel.palette().accent),
            ),
        );
        if covers_panel {
            ui.horizontal_wrapped(|ui| {
                journey::hearts(&mut panel, ui, snapshot.game, sight.hearts, 26.0);
                for tool in sight.tools.iter().map(|held| held.tool) {
                    ui.add(
                        panel
                            .image(Picture::of(snapshot.game, tool.id), vec2(26.0, 26.0))
                            .alt_text(tool.name),
                    );
                }
            });
        }
        // The tools stay when one has been taken, so that nothing moves under the pointer.
        if !sight.offered.is_empty() {
            panel.caption(ui, "First, take a tool");
            panel.side_by_side(ui, sight.offered.len(), |panel, ui, offer| {
                cards.tool(panel, ui, offer)
            });
        }
        panel.caption(
            ui,
            &format!("Then go deeper, risking your {} {}", sight.loot, terms.loot),
        );
        panel.side_by_side(ui, sight.doors.len(), |panel, ui, door| {
            cards.door(panel, ui, door, doors.risks.get(door).copied())
        });
        if !is_home_pinned {
            cards.home(&mut panel, ui);
        }
    });
    if is_home_pinned {
        cards.home(&mut panel, &mut ui);
    }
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
        self.sight.taken_offer.map(CampChoice::Tool) == Some(choice)
    }

    fn note_on(&self, choice: CampChoice) -> Option<&'static str> {
        match choice {
            CampChoice::Door(_) if !self.sight.offers.is_empty() => Some("Take a tool first"),
            _ => self.is_taken(choice).then_some("Taken"),
        }
    }

    fn card(
        &self,
        panel: &mut PanelContext,
        ui: &mut Ui,
        choice: CampChoice,
        key: char,
        contents: impl FnOnce(&mut PanelContext, &mut Ui),
    ) {
        let palette = panel.palette();
        let is_open = choice == CampChoice::Home || self.sight.choices().contains(&choice);
        let height = match choice {
            CampChoice::Tool(_) => panel.layout.sizes.tool_card_height,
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
                .id_salt(choice.action().key)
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
                if is_open {
                    ui.painter().text(
                        rect.right_top() + vec2(-10.0, 8.0),
                        egui::Align2::RIGHT_TOP,
                        panel.layout.key_label(key.to_ascii_uppercase()),
                        theme::strong(16.0),
                        palette.accent,
                    );
                }
            },
        );
        if matches!(choice, CampChoice::Door(_)) && !is_open && card.response.clicked() {
            panel.ask(requests::act(choice.action()));
        }
        if is_open
            && widgets::spoken(
                card.response
                    .on_hover_cursor(egui::CursorIcon::PointingHand),
                self.sight.describe(choice),
            )
            .clicked()
        {
            panel.ask(requests::act(choice.action()));
        }
    }

    fn home(&self, panel: &mut PanelContext, ui: &mut Ui) {
        let words = format!(
            "Or go home with {} {}",
            self.sight.loot, self.sight.theme.terms.loot
        );
        self.card(panel, ui, CampChoice::Home, 'g', |panel, ui| {
            ui.label(
                RichText::new(words)
                    .font(theme::display(19.0))
                    .color(panel.palette().good),
            );
        });
    }

    fn tool(&self, panel: &mut PanelContext, ui: &mut Ui, offer: usize) {
        let tool = self.sight.offered[offer];
        self.card(
            panel,
            ui,
            CampChoice::Tool(offer),
            KEYS[offer],
            |panel, ui| {
                if self.sight.taken_offer.is_some_and(|taken| taken != offer) {
                    ui.multiply_opacity(0.35);
                }
                ui.horizontal(|ui| {
                    panel.icon(
                        ui,
                        Picture::of(self.game, tool.id),
                        panel.layout.sizes.tool_card_icon,
                    );
                    ui.add(
                        egui::Label::new(
                            RichText::new(widgets::capitalised(tool.name))
                                .font(theme::display(17.0)),
                        )
                        .wrap(),
                    );
                });
                ui.label(RichText::new(tool.about).size(14.0));
            },
        );
    }

    fn door(&self, panel: &mut PanelContext, ui: &mut Ui, door: usize, risk: Option<f64>) {
        let Door { room, loot } = &self.sight.doors[door];
        self.card(
            panel,
            ui,
            CampChoice::Door(door),
            KEYS[door],
            |panel, ui| {
                let palette = panel.palette();
                ui.horizontal(|ui| {
                    ui.label(RichText::new(room.name).font(theme::display(19.0)));
                    ui.label(
                        RichText::new(format!("has {loot} {}", room.theme.terms.loot))
                            .font(theme::display(19.0))
                            .color(palette.accent),
                    );
                });
                ui.label(RichText::new(self.sight.threats_of(door)).size(14.0));
                let risk = risk.map_or("…".to_owned(), |risk| {
                    format!("about {:.0}%", risk * 100.0)
                });
                let line =
                    |risk: &str| RichText::new(format!("{RISK} {risk}")).font(theme::strong(14.0));
                widgets::steady_label(ui, line(&risk).color(palette.bad), line("about 100%"));
                let size = room.map.size();
                let scale = ui.pixels_per_point();
                let squares = vec2(size.cols as f32, size.rows as f32);
                let tallest = panel.layout.sizes.room_preview_height;
                let side = (vec2(ui.available_width(), tallest) * scale / squares)
                    .min_elem()
                    .floor()
                    .max(1.0);
                let (rect, _) =
                    ui.allocate_exact_size(squares * side / scale, egui::Sense::hover());
                let preview = MapPreview {
                    game: self.game,
                    map: room.map.clone(),
                    style: panel.settings.look,
                    rows: 1..=size.rows,
                    cols: 1..=size.cols,
                    side: side as u32,
                };
                stage::paint_preview(panel, ui.painter(), preview, rect);
            },
        );
    }
}

//! The pause between an expedition's rooms: a tool to take, and then a way on or the way home.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Layout, RichText, Ui, vec2, {self},
};

use super::requests;
use crate::{
    engine::Game,
    games::expedition::{CampChoice, Door, Gear, Room, Sight, Theme, least_risk},
    history::Run,
    platform::{Cancelled, Job, Progress},
    window::{
        art::{MapPreview, Picture},
        board::stage,
        features::advice::Advice,
        jobs::{
            LatestJob, {self},
        },
        session::BoardSnapshot,
        ui::{panel::PanelContext, theme, widgets},
    },
};

/// The keys of a camp's tools, and then of its doors. None of them steers, so no key that is pressed
/// once too often on the way out can choose.
pub const KEYS: [char; 3] = ['a', 's', 'd'];
const WIDEST: f32 = 880.0;
const TOOL_HEIGHT: f32 = 104.0;
const PICTURE_HEIGHT: f32 = 200.0;

/// The least chance of a hit on the way through each door's room, once it has been worked out.
#[derive(Resource, Default)]
pub struct DoorRisks {
    risks: Vec<f64>,
    job: LatestJob,
}

struct WeighDoors(&'static Theme, Vec<usize>, Vec<Room>);

impl Job for WeighDoors {
    type State = ();
    type Answer = Vec<f64>;

    fn run(self, (): &mut (), _: &Progress) -> Result<Vec<f64>, Cancelled> {
        let gear = Gear::new(self.0, &self.1);
        Ok(self.2.iter().map(|room| least_risk(room, &gear)).collect())
    }
}

pub fn weigh_doors(world: &mut World) {
    let sight = world
        .resource::<BoardSnapshot>()
        .sight
        .as_ref()
        .filter(|sight| sight.is_at_camp());
    let job = sight.map(|sight| {
        WeighDoors(
            sight.theme,
            sight.tool_indices.clone(),
            sight.doors.iter().map(|door| door.room.clone()).collect(),
        )
    });
    let ticket = job.map(|job| {
        jobs::start(world, job, |world, risks| {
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

pub fn draw(
    mut panel: PanelContext,
    snapshot: Res<BoardSnapshot>,
    doors: Res<DoorRisks>,
    advice: Res<Advice>,
    run: Res<Run>,
) {
    let Some(sight) = snapshot.sight.as_ref().filter(|sight| sight.is_at_camp()) else {
        return;
    };
    let hinted = advice
        .hint(&run)
        .filter(|_| advice.is_wanted(&run))
        .and_then(|hint| CampChoice::of(hint.best.played.action()?));
    let (cards, stage) = (
        CampCards {
            game: snapshot.game,
            sight,
            hinted,
        },
        stage::split(&panel.context()).0,
    );
    let width = (stage.width() - 32.0).min(WIDEST);
    let rect = egui::Rect::from_center_size(
        stage.center(),
        vec2(width, (stage.height() - 20.0).min(640.0)),
    );
    let Some(mut ui) = panel.region("camp", rect) else {
        return;
    };
    panel
        .context()
        .layer_painter(ui.layer_id())
        .rect_filled(stage, 0, panel.palette().backdrop);
    widgets::scrolling(&mut ui, rect.height(), |ui| {
        let terms = &sight.theme.terms;
        let heading = format!(
            "{} {} of {} is behind you",
            widgets::capitalised(terms.room),
            sight.number,
            sight.rooms
        );
        widgets::announce(
            &ui.label(
                RichText::new(heading)
                    .font(theme::display(26.0))
                    .color(panel.palette().accent),
            ),
        );
        let is_picking = !sight.offers.is_empty();
        if is_picking {
            panel.caption(ui, "First, take a tool");
            ui.columns(sight.offers.len(), |columns| {
                (0..)
                    .zip(columns)
                    .for_each(|(offer, ui)| cards.tool(&mut panel, ui, offer))
            });
        }
        panel.caption(
            ui,
            &format!(
                "{} your {} {} on a way on",
                if is_picking { "Then stake" } else { "Stake" },
                sight.loot,
                terms.loot
            ),
        );
        ui.columns(sight.doors.len(), |columns| {
            (0..).zip(columns).for_each(|(door, ui)| {
                cards.door(&mut panel, ui, door, doors.risks.get(door).copied())
            })
        });
        cards.card(&mut panel, ui, CampChoice::Home, 'g', 0.0, |panel, ui| {
            ui.label(
                RichText::new(format!("Or go home with {} {}", sight.loot, terms.loot))
                    .font(theme::display(19.0))
                    .color(panel.palette().good),
            );
        });
    });
}

impl CampCards<'_> {
    fn card(
        &self,
        panel: &mut PanelContext,
        ui: &mut Ui,
        choice: CampChoice,
        key: char,
        height: f32,
        contents: impl FnOnce(&mut PanelContext, &mut Ui),
    ) {
        let (palette, is_open) = (
            panel.palette(),
            choice == CampChoice::Home || self.sight.choices().contains(&choice),
        );
        let sense = if is_open {
            egui::Sense::click()
        } else {
            egui::Sense::hover()
        };
        let card = ui.scope_builder(
            egui::UiBuilder::new()
                .id_salt(choice.action().key)
                .sense(sense),
            |ui| {
                let response = ui.response();
                let outline = match is_open && (response.hovered() || response.has_focus()) {
                    true => egui::Stroke::new(2.0, palette.accent),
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
                if is_open {
                    ui.painter().text(
                        rect.right_top() + vec2(-10.0, 8.0),
                        egui::Align2::RIGHT_TOP,
                        key.to_ascii_uppercase(),
                        theme::strong(16.0),
                        palette.accent,
                    );
                }
            },
        );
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

    fn tool(&self, panel: &mut PanelContext, ui: &mut Ui, offer: usize) {
        let tool = self.sight.offers[offer];
        self.card(
            panel,
            ui,
            CampChoice::Tool(offer),
            KEYS[offer],
            TOOL_HEIGHT,
            |panel, ui| {
                ui.horizontal(|ui| {
                    panel.icon(ui, Picture::of(self.game, tool.id), 50.0);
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
            0.0,
            |panel, ui| {
                let palette = panel.palette();
                ui.horizontal(|ui| {
                    ui.label(RichText::new(room.name).font(theme::display(19.0)));
                    ui.label(
                        RichText::new(format!("{loot} {}", room.theme.terms.loot))
                            .font(theme::display(19.0))
                            .color(palette.accent),
                    );
                });
                let (size, scale) = (room.map.size(), ui.pixels_per_point());
                let squares = vec2(size.cols as f32, size.rows as f32);
                let tallest = if self.sight.offers.is_empty() {
                    1.6 * PICTURE_HEIGHT
                } else {
                    PICTURE_HEIGHT
                };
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
                ui.label(RichText::new(self.sight.threats_of(door)).size(14.0));
                let risk = risk.map_or("…".to_owned(), |risk| {
                    format!("about {:.0}%", risk * 100.0)
                });
                ui.label(
                    RichText::new(format!("Chance of a hit if you only run through: {risk}"))
                        .font(theme::strong(14.0))
                        .color(palette.bad),
                );
            },
        );
    }
}

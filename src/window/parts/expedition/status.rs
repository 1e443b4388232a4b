//! Shows the state of an expedition in the menu panel: hearts, loot, the room and Smaug's wrath.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use crate::{
    engine::{Game, amount_of, capitalised},
    games::expedition::{ExpeditionView, WrathView},
    window::{
        art::Picture,
        session::BoardSnapshot,
        ui::{panel::PanelContext, theme, widgets},
    },
};

/// While a hit is coming, the heart that it will take is still shown.
pub fn draw(panel: &mut PanelContext, ui: &mut Ui, snapshot: &BoardSnapshot, is_hit_coming: bool) {
    let Some(view) = &snapshot.expedition_view else {
        return;
    };
    let game = snapshot.game;
    let palette = panel.palette();
    let terms = &view.rules.terms;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        hearts(
            panel,
            ui,
            game,
            view,
            view.standing.hearts + u8::from(is_hit_coming),
            (ui.available_width() / 8.0).floor().min(30.0),
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            widgets::announce(
                &ui.label(
                    RichText::new(amount_of(view.standing.loot, terms.loot))
                        .font(theme::display(20.0))
                        .color(palette.accent),
                ),
            );
        });
    });
    ui.spacing_mut().interact_size.y = 0.0;
    ui.label(
        RichText::new(format!(
            "{} {} of {}: {}",
            capitalised(terms.room),
            view.standing.room,
            view.standing.rooms,
            view.room_name
        ))
        .font(theme::strong(15.0)),
    );
    if let sent @ 1.. = view.standing.sent {
        ui.label(
            RichText::new(format!("{sent} more is safe at home."))
                .size(14.0)
                .color(palette.good),
        );
    }
    if let Some(flight) = view.flight.as_ref().filter(|_| view.camp.is_none()) {
        widgets::announce(&ui.label(RichText::new(flight.in_words()).font(theme::strong(15.0))));
    }
    if let Some(task) = view.task.as_ref().filter(|_| view.camp.is_none()) {
        widgets::announce(
            &ui.label(
                RichText::new(task)
                    .font(theme::strong(14.0))
                    .color(palette.accent),
            ),
        );
    }
    if let Some(alarm) = view.alarm() {
        ui.label(RichText::new(alarm).size(14.0).color(palette.bad));
    }
}

/// A lesson shows wrath only once it has started stray fire.
pub fn draw_wrath(
    panel: &mut PanelContext,
    ui: &mut Ui,
    snapshot: &BoardSnapshot,
    is_lesson: bool,
) {
    if let Some(view) = snapshot
        .expedition_view
        .as_ref()
        .filter(|view| view.camp.is_none())
        && let Some(now) = view
            .wrath
            .as_ref()
            .filter(|now| !is_lesson || now.stray_fire > 0)
    {
        let rule = view.rules.wrath_rule().unwrap_or_default();
        wrath(panel, ui, snapshot.game, now, rule);
    }
}

pub fn hearts(
    panel: &mut PanelContext,
    ui: &mut Ui,
    game: &dyn Game,
    view: &ExpeditionView,
    hearts: u8,
    side: f32,
) {
    for heart in 0..hearts.max(view.hero.hearts) {
        let image = panel.image(
            Picture::of(
                game,
                if heart < hearts {
                    "heart"
                } else {
                    "heart-empty"
                },
            ),
            egui::Vec2::splat(side),
        );
        let shown = ui.add(if heart == 0 {
            image.alt_text(format!("Hearts: {hearts}"))
        } else {
            image
        });
        widgets::announce(&shown);
    }
}

/// Shows how close Smaug's wrath is to the next stage, at which the chance of stray fire goes up. It shows
/// this in words, and as a bar with one segment for each point of wrath.
fn wrath(panel: &mut PanelContext, ui: &mut Ui, game: &dyn Game, wrath: &WrathView, rule: String) {
    let palette = panel.palette();
    let from = wrath.stage.start;
    let next = wrath.stage.end;
    ui.horizontal(|ui| {
        panel.icon(ui, Picture::of(game, wrath.picture()), 34.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let colour = if wrath.stray_fire == 0 {
                palette.text
            } else {
                palette.bad
            };
            ui.label(RichText::new(wrath.in_words()).size(14.0).color(colour))
                .on_hover_text(rule);
            let (bar, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 9.0), egui::Sense::hover());
            let width = bar.width() / f32::from((next - from).max(1));
            for point in from..next {
                let pip = egui::Rect::from_min_size(
                    bar.min + vec2(width * f32::from(point - from), 0.0),
                    vec2(width - 2.0, bar.height()),
                );
                let fill = if point < wrath.now {
                    palette.bad
                } else {
                    palette.backdrop
                };
                ui.painter().rect(
                    pip,
                    2,
                    fill,
                    (
                        1.0,
                        if wrath.calls_at(point + 1) {
                            palette.accent
                        } else {
                            palette.line
                        },
                    ),
                    egui::StrokeKind::Inside,
                );
            }
        });
    });
}

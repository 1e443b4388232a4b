//! The menu panel's move buttons.

use bevy_egui::egui::{self, Align2, FontId, Ui, vec2};

use super::requests;
use crate::{
    engine::{Action, ActionRole},
    odds::{Hint, Prize, percent},
    window::{
        session::{BoardSnapshot, SquareSafety},
        ui::{panel::PanelContext, theme, widgets},
    },
};

const GAP: f32 = 5.0;
const ACROSS: usize = 3;

/// Lays buttons out in rows. Three to a row gives Erebor's moves the shape of a number pad.
pub fn grid<'a, T>(
    ui: &mut Ui,
    across: usize,
    height: f32,
    items: &'a [T],
    mut button: impl FnMut(&Ui, egui::Response, &'a T),
) {
    let size = vec2((ui.available_width() + GAP) / across as f32 - GAP, height);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        for row in items.chunks(across) {
            ui.horizontal(|ui| {
                for item in row {
                    let (_, response) = ui.allocate_exact_size(size, egui::Sense::click());
                    button(
                        ui,
                        response.on_hover_cursor(egui::CursorIcon::PointingHand),
                        item,
                    );
                }
            });
        }
    });
}

fn pad_actions(snapshot: &BoardSnapshot) -> Vec<&'static Action> {
    let is_listed = |action: &&Action| snapshot.game.role_of(action) == ActionRole::Step;
    snapshot.game.actions().iter().filter(is_listed).collect()
}

fn row_height(panel: &PanelContext, actions: usize) -> f32 {
    if actions > ACROSS {
        panel.layout.button_side(38.0)
    } else {
        64.0
    }
}

/// The height of the [`pad`], with a gap under it.
pub fn pad_height(panel: &PanelContext, snapshot: &BoardSnapshot) -> f32 {
    let actions = pad_actions(snapshot).len();
    actions.div_ceil(ACROSS) as f32 * (row_height(panel, actions) + GAP) + 1.0
}

/// Draws a button for each move. Each shows the move's danger, or its chance of winning if there is a `hint`.
pub fn pad(panel: &mut PanelContext, ui: &mut Ui, snapshot: &BoardSnapshot, hint: Option<&Hint>) {
    let prize = Prize::of(snapshot.game);
    let actions = pad_actions(snapshot);
    grid(
        ui,
        ACROSS,
        row_height(panel, actions.len()),
        &actions,
        |ui, button, &action| {
            let safety = snapshot.safety(snapshot.square_after(action));
            let rating = hint.and_then(|hint| {
                hint.moves
                    .iter()
                    .find(|rating| rating.played == action.into())
            });
            let chance = rating.map(|rating| prize.short(rating.chance));
            let is_best = hint.is_some_and(|hint| {
                hint.best.played == action.into() && !hint.chance.is_hopeless()
            });
            let danger = snapshot.dangers.iter().find(|&&(rated, danger)| {
                rated == action.into() && danger > 0.0 && panel.settings.show_odds
            });
            let risk = danger.map(|&(_, danger)| {
                format!(
                    "risk {}",
                    percent(danger).replace(if prize == Prize::Win { "%" } else { ".0%" }, "%")
                )
            });
            let caption = chance
                .as_ref()
                .map(|chance| {
                    if prize == Prize::Win {
                        format!("win {chance}")
                    } else {
                        chance.clone()
                    }
                })
                .or(risk);
            paint_move(
                panel,
                ui,
                &button,
                action,
                safety,
                caption.as_deref(),
                is_best,
            );

            let warning = match (safety, danger) {
                (SquareSafety::Deadly, _) => ", deadly".to_owned(),
                (SquareSafety::Refused, _) => ", blocked".to_owned(),
                (SquareSafety::Open, Some(&(_, danger))) => format!(", danger {}", percent(danger)),
                (SquareSafety::Open, None) => String::new(),
            };
            let chance = chance
                .map(|chance| {
                    format!(
                        ", {} {chance}",
                        if prize == Prize::Win { "wins" } else { "worth" }
                    )
                })
                .unwrap_or_default();
            if widgets::spoken(
                button,
                format!("{}{warning}{chance}, key {}", action.label, action.key),
            )
            .clicked()
            {
                panel.ask(requests::act(action));
            }
        },
    );
}

fn paint_move(
    panel: &PanelContext,
    ui: &Ui,
    button: &egui::Response,
    action: &Action,
    safety: SquareSafety,
    caption: Option<&str>,
    is_best: bool,
) {
    let palette = panel.palette();
    let look = ui.style().interact(button);
    let painter = ui.painter();
    let rect = button.rect;
    let (colour, fill) = match safety {
        _ if is_best => (palette.good, look.bg_fill),
        SquareSafety::Open => (palette.text, look.bg_fill),
        SquareSafety::Deadly => (palette.bad, look.bg_fill),
        SquareSafety::Refused => (
            palette.faint.gamma_multiply(0.4),
            egui::Color32::TRANSPARENT,
        ),
    };
    let outline = if is_best {
        egui::Stroke::new(2.5, palette.good)
    } else {
        look.bg_stroke
    };
    painter.rect(
        rect,
        look.corner_radius,
        fill,
        outline,
        egui::StrokeKind::Inside,
    );
    let key = panel.layout.key_label(action.key.to_ascii_uppercase());
    painter.text(
        rect.left_top() + vec2(7.0, 4.0),
        Align2::LEFT_TOP,
        key,
        theme::strong(13.0),
        palette.accent,
    );

    let is_tall = rect.height() > 50.0;
    let caption = caption.or((is_tall || action.step.is_none()).then_some(action.label));
    let (lift, radius) = if caption.is_none() {
        (0.0, 10.0)
    } else if is_tall {
        (7.0, 10.0)
    } else {
        (7.0, 7.0)
    };
    widgets::arrow(
        painter,
        rect.center() - vec2(0.0, lift),
        radius,
        action.direction(),
        colour,
    );
    if let Some(caption) = caption {
        let bottom = rect.center_bottom() - vec2(0.0, if is_tall { 6.0 } else { 2.0 });
        painter.text(
            bottom,
            Align2::CENTER_BOTTOM,
            caption,
            FontId::proportional(12.5),
            colour,
        );
    }
    if safety == SquareSafety::Deadly {
        widgets::cross(
            painter,
            rect.right_top() + vec2(-11.0, 11.0),
            4.0,
            egui::Stroke::new(2.0, colour),
        );
    }
}

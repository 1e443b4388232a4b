//! What floats over the board: a banner, the debug inspector, and notices.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, RichText, vec2, {self},
};

use super::{effects::Banner, stage, stage::Hovered, view::View};
use crate::{
    engine::{Kind, Position},
    window::{
        art::Picture,
        clock::FrameClock,
        session::{BoardSnapshot, DebugSwitch},
        ui::{panel::PanelContext, theme},
    },
};

const BANNER_SECONDS: f32 = 2.2;

pub fn draw_banner(
    mut panel: PanelContext,
    banner: Res<Banner>,
    view: Res<View>,
    snapshot: Res<BoardSnapshot>,
    clock: Res<FrameClock>,
) {
    let Some((picture, words, since)) = banner
        .0
        .filter(|&(.., since)| clock.since(since) < BANNER_SECONDS)
    else {
        return;
    };
    let ending_feedback = snapshot
        .ending
        .map(|ending| snapshot.look.ending_feedback(ending));
    if ending_feedback
        .is_some_and(|ending_feedback| ending_feedback.banner != Some((picture, words)))
    {
        return;
    }
    let age = clock.since(since);
    let presence = if panel.settings.animates() {
        (age / 0.15).min((BANNER_SECONDS - age) / 0.4).min(1.0)
    } else {
        1.0
    };
    let context = panel.context();
    let board = stage::points(&context, view.visible());
    let hero = stage::points(&context, view.square_rect(snapshot.hero));

    // Well away from the hero, since the player needn't wait for it to go.
    let height = if hero.center().y > board.top() + board.height() * 0.55 {
        0.17
    } else {
        0.85
    };
    let at = board.lerp_inside(vec2(0.5, height)) + vec2(0.0, 14.0 * (1.0 - presence));
    egui::Area::new("banner".into())
        .interactable(false)
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(at)
        .show(&context, |ui| {
            ui.set_opacity(presence);
            panel
                .card(panel.palette().accent)
                .inner_margin(egui::Margin::symmetric(22, 8))
                .show(ui, |ui| {
                    ui.horizontal_centered(|ui| {
                        panel.icon(ui, Picture::of(snapshot.game, picture), 64.0);
                        ui.add(
                            egui::Label::new(
                                RichText::new(words)
                                    .font(theme::display(32.0))
                                    .color(panel.palette().accent),
                            )
                            .extend(),
                        );
                    });
                });
        });
}

/// Lists the entities on the square under the pointer.
pub fn draw_inspector(
    panel: PanelContext,
    hovered: Res<Hovered>,
    view: Res<View>,
    debug: Res<DebugSwitch>,
    entities: Query<(Entity, &Position, &Kind)>,
) {
    let Some(square) = hovered.0.filter(|_| debug.0) else {
        return;
    };
    let context = panel.context();
    let at = stage::points(&context, view.square_rect(square)).right_bottom() + vec2(8.0, 8.0);
    egui::Area::new("inspector".into())
        .interactable(false)
        .fixed_pos(at)
        .show(&context, |ui| {
            panel
                .card(panel.palette().debug)
                .inner_margin(8)
                .show(ui, |ui| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.label(
                        RichText::new(format!("{square:?}"))
                            .monospace()
                            .color(panel.palette().debug),
                    );
                    let mut here: Vec<_> = entities
                        .iter()
                        .filter(|&(_, &at, _)| at == square)
                        .collect();
                    here.sort_by_key(|(.., kind)| kind.layer);
                    for (entity, _, kind) in here {
                        ui.monospace(format!("Entity {entity}: {}", kind.name));
                    }
                });
        });
}

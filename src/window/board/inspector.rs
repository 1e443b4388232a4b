//! The debug inspector, which follows the pointer.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, vec2};

use super::{
    stage,
    stage::{Hovered, StageOptions},
    view::View,
};
use crate::{
    engine::{Kind, Position},
    window::{session::DebugSwitch, ui::panel::PanelContext},
};

/// Lists the entities on the square under the pointer.
pub fn draw(
    panel: PanelContext,
    hovered: Res<Hovered>,
    options: Res<StageOptions>,
    view: Res<View>,
    debug: Res<DebugSwitch>,
    entities: Query<(Entity, &Position, &Kind)>,
) {
    let Some(square) = hovered.0.or(options.tapped).filter(|_| debug.0) else {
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

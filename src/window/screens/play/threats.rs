//! The strip under an expedition's board: the rule of each threat in the room, and a tip for a newcomer.

use bevy::prelude::*;
use bevy_egui::egui::{
    RichText, {self},
};

use crate::{
    games::expedition::Sight,
    window::{
        art::{MapPreview, picture_of},
        board::stage::{
            GUTTER, StageLayout, {self},
        },
        features::records::SavedRuns,
        session::BoardSnapshot,
        ui::{panel::PanelContext, theme, widgets},
    },
};

const HEIGHT: f32 = 62.0;
const TIP_HEIGHT: f32 = 26.0;

pub fn make_room(
    snapshot: Res<BoardSnapshot>,
    games: Res<SavedRuns>,
    mut layout: ResMut<StageLayout>,
) {
    layout.room_below = snapshot.sight.as_ref().map_or(0.0, |sight| {
        HEIGHT
            + if is_taught(sight, &games) {
                TIP_HEIGHT
            } else {
                0.0
            }
    });
}

/// The first room is explained until an expedition of its game has been brought home.
fn is_taught(sight: &Sight, games: &SavedRuns) -> bool {
    sight.number == 1
        && games.is_known
        && !games
            .hauls
            .iter()
            .any(|run| run.summary.game == sight.theme.id)
}

pub fn draw(
    mut panel: PanelContext,
    snapshot: Res<BoardSnapshot>,
    games: Res<SavedRuns>,
    layout: Res<StageLayout>,
) {
    let Some(sight) = snapshot.sight.as_ref().filter(|sight| !sight.is_at_camp()) else {
        return;
    };
    let stage = stage::split(&panel.context()).0;
    let rect = stage
        .with_min_y(stage.bottom() - layout.room_below)
        .with_min_x(GUTTER)
        .with_max_y(stage.bottom() + 100.0);
    let Some(mut ui) = panel
        .region("threats", rect)
        .filter(|_| rect.width() > 300.0)
    else {
        return;
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 0.0;
    if is_taught(sight, &games) && snapshot.ending.is_none() {
        let tip = RichText::new(tip(&snapshot, sight))
            .font(theme::strong(15.0))
            .color(panel.palette().good);
        widgets::announce(&ui.add(egui::Label::new(tip).truncate()));
        ui.add_space(4.0);
    }
    ui.columns(sight.threats.len().max(2), |columns| {
        for (ui, &kind) in columns.iter_mut().zip(&sight.threats) {
            let glyph = snapshot
                .game
                .glyphs()
                .iter()
                .find(|glyph| glyph.ground == kind);
            let picture = glyph.map_or_else(
                || picture_of(kind, snapshot.game, panel.settings.look, 0),
                |&glyph| MapPreview::picture_of(snapshot.game, glyph, panel.settings.look),
            );
            ui.horizontal_top(|ui| {
                panel.icon(ui, picture, 44.0);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.label(
                        RichText::new(widgets::capitalised(kind.name)).font(theme::strong(14.0)),
                    );
                    ui.add(
                        egui::Label::new(
                            RichText::new(sight.theme.rule_of(kind).unwrap_or_default())
                                .size(13.0)
                                .weak(),
                        )
                        .wrap(),
                    );
                });
            });
        }
    });
}

/// Says the one thing that matters to the move at hand.
fn tip(snapshot: &BoardSnapshot, sight: &Sight) -> String {
    let loot = sight.theme.terms.loot;
    let risky_prize = sight
        .prizes
        .iter()
        .find(|&&(square, _)| snapshot.can_step_to(square) && sight.chance_on(square).0 > 0);
    let worst = snapshot
        .dangers
        .iter()
        .map(|&(_, danger)| danger)
        .fold(0.0, f64::max)
        * 100.0;
    match (risky_prize, sight.wrath) {
        (Some(&(square, worth)), _) => format!("{worth} {loot}, for a {}% chance of losing a heart. Is it worth it? That is the whole game.", sight.chance_on(square).0),
        (_, Some(wrath)) if wrath.between[1] - wrath.now <= 3 => "Each turn angers Smaug, and each theft twice as much. Soon no square will be safe: think of the stair.".to_owned(),
        _ if worst > 0.0 => format!("Step on a square marked {worst:.0}%, and that is your exact chance of losing a heart."),
        _ if sight.prizes.is_empty() => "That is all there is. Make for the way out, on the right.".to_owned(),
        (_, Some(_)) => "Click a square, or use the number keys. Gather what gold you dare, then take the stair on the right.".to_owned(),
        (_, None) => "Click a marked square, or use the arrow keys. Fly over targets to score: you can't turn back for one.".to_owned(),
    }
}

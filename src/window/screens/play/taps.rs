//! A finger can't hover, so its first tap on a square that matters only shows what is at stake there.

use bevy::prelude::*;
use bevy_egui::egui;

use super::confirm::FatalStep;
use crate::{
    engine::{Layer, Position},
    window::{
        board::{
            stage::{self, StageLayout},
            view::View,
        },
        input::PanelInput,
        session::{BoardSnapshot, TurnPlayed},
        settings::Settings,
        ui::panel::PanelContext,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<TurnPlayed>, mut stage: ResMut<StageLayout>| stage.tapped = None);
}

/// Says whether a click on a square is only a question, and has the square explained if it is.
pub fn is_question(world: &mut World, square: Position) -> bool {
    let snapshot = world.resource::<BoardSnapshot>();
    let shows_odds = world.resource::<Settings>().show_odds || snapshot.sight.is_some();
    let matters = match snapshot.danger_on(square) {
        // With the odds hidden, a second tap would give away which squares are a gamble.
        Some(danger) => danger >= 1.0 || (danger > 0.0 && shows_odds),
        None => {
            snapshot.kinds[square].layer == Layer::Threat
                || snapshot
                    .far_dangers
                    .iter()
                    .any(|&(far, danger)| far == square && danger > 0.0)
                || !(snapshot.goals.contains(&square) || snapshot.route(square).is_some())
        }
    };
    let is_tap = world.resource::<PanelInput>().is_tap;
    let tapped = &mut world.resource_mut::<StageLayout>().into_inner().tapped;
    *tapped = Some(square).filter(|&square| is_tap && matters && *tapped != Some(square));
    if tapped.is_none() {
        return false;
    }
    // This tap is also the first of the two that certain death asks for.
    let is_fatal = world.resource::<BoardSnapshot>().danger_on(square) >= Some(1.0);
    world.insert_resource(FatalStep(is_fatal.then_some(square)));
    true
}

/// Whether another tap would take the move that has been asked about.
pub fn is_priced(stage: &StageLayout, snapshot: &BoardSnapshot) -> bool {
    stage
        .tapped
        .is_some_and(|square| snapshot.can_step_to(square))
}

/// Names each square that a move leads to, for a screen reader that explores the page by touch.
pub fn name_squares(panel: PanelContext, snapshot: Res<BoardSnapshot>, view: Res<View>) {
    let context = panel.context();
    let Some(ui) = panel
        .region("squares", context.content_rect())
        .filter(|_| snapshot.ending.is_none())
    else {
        return;
    };
    for (square, _) in snapshot.steps().filter(|&(square, _)| view.shows(square)) {
        if let Some(action) = snapshot.action_reaching(square) {
            let rect = stage::points(&context, view.square_rect(square));
            let label = format!("Square for {}, key {}", action.label, action.key);
            ui.interact(rect, ui.id().with(square), egui::Sense::hover())
                .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &label));
        }
    }
}

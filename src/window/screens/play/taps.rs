//! Lets a player on a touch screen inspect something before acting on it. A finger can't hover, so the first
//! tap on a risky square or a tool only explains it. A second tap acts.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::confirm::{self, FatalStep};
use crate::{
    engine::{Layer, Position},
    window::{
        board::{
            stage::{self, StageOptions},
            view::View,
        },
        input::PanelInput,
        request::Request,
        session::{BoardSnapshot, TurnPlayed},
        settings::Settings,
        ui::{panel::PanelContext, theme, widgets},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<TapPrompt>().add_observer(
        |_: On<TurnPlayed>, mut stage: ResMut<StageOptions>, mut prompt: ResMut<TapPrompt>| {
            (stage.tapped, prompt.0) = (None, None)
        },
    );
}

/// The explanation that the last tap brought up, if that tap didn't act.
#[derive(Resource, Default, Hash)]
pub struct TapPrompt(Option<String>);

impl TapPrompt {
    pub fn draw(&self, panel: &PanelContext, ui: &mut Ui) {
        if let Some(words) = &self.0 {
            let words = RichText::new(words).font(theme::strong(15.0));
            widgets::announce(&ui.label(words.color(panel.palette().accent)));
        }
    }
}

/// Wraps a request so that it needs two taps. The first tap only shows the text `about`. A click or a key
/// makes the request at once.
pub fn on_second_tap(about: String, request: impl Request) -> impl Request {
    |world| {
        let shown = world.resource_mut::<TapPrompt>().0.take();
        let input = world.resource::<PanelInput>();
        if !input.is_tap || shown.as_ref() == Some(&about) {
            return request(world);
        }
        world.insert_resource(TapPrompt(Some(about)));
        world.resource_mut::<StageOptions>().tapped = None;
    }
}

/// Whether this click is a first tap, which should explain the square instead of moving there. If so, this
/// also shows the explanation.
pub fn is_question(world: &mut World, square: Position) -> bool {
    world.resource_mut::<TapPrompt>().0 = None;
    let snapshot = world.resource::<BoardSnapshot>();
    let shows_odds = world.resource::<Settings>().show_odds || snapshot.is_expedition();
    let matters = match snapshot.danger_on(square) {
        // If the odds are hidden, don't ask for a second tap. That would reveal which squares are risky.
        Some(danger) => {
            danger >= 1.0
                || (danger > 0.0 && shows_odds)
                || snapshot.moves_foe_on(square)
                || snapshot
                    .outcome_on(square)
                    .is_some_and(|outcome| outcome.is_dead_end || outcome.is_held)
        }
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
    let tapped = &mut world.resource_mut::<StageOptions>().into_inner().tapped;
    *tapped = Some(square).filter(|&square| is_tap && matters && *tapped != Some(square));
    if tapped.is_none() {
        return false;
    }
    // This tap also counts as the first of the two presses that a fatal step needs.
    let snapshot = world.resource::<BoardSnapshot>();
    let is_fatal = snapshot.danger_on(square) >= Some(1.0);
    let offer = offer(snapshot, square);
    world.insert_resource(TapPrompt(offer.map(str::to_owned)));
    world.insert_resource(FatalStep(None));
    if is_fatal {
        confirm::warn_of_death(world, square);
    }
    true
}

/// What another tap on the same square would do, if anything.
fn offer(snapshot: &BoardSnapshot, square: Position) -> Option<&'static str> {
    match snapshot.can_step_to(square) {
        true if snapshot.moves_foe_on(square) => Some("Tap it again to move that foe."),
        true => Some("Tap it again to go there."),
        false => snapshot
            .route(square)
            .map(|_| "Tap it again to walk up to it."),
    }
}

/// Names each square that a move leads to, for a screen reader that explores the page by touch.
pub fn name_squares(panel: PanelContext, snapshot: Res<BoardSnapshot>, view: Res<View>) {
    let context = panel.context();
    let Some(ui) = panel
        .region("squares", panel.layout.window)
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

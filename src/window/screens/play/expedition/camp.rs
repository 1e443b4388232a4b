//! Lets the player choose at a camp, with its cards or its keys.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, RichText, Ui, vec2};

use crate::{
    engine::Action,
    window::{
        clock::FrameClock,
        features::expedition::staging::Staging,
        input::{ScreenChange, Slips},
        parts::{
            expedition::{CampScreen, key_of},
            rival,
            side_panel::{BAR_HEIGHT, SidePanel},
        },
        request::Request,
        screens::play::{autopilot::Autopilot, requests, tools},
        session::BoardSnapshot,
        state::Menu,
        ui::{panel::PanelContext, widgets},
    },
};

const WIDEST_BAR: f32 = 400.0;

/// What decides whether the camp's cards are shown.
#[derive(SystemParam)]
pub struct CampCover<'w> {
    snapshot: Res<'w, BoardSnapshot>,
    menu: Res<'w, State<Menu>>,
    staging: Res<'w, Staging>,
    clock: Res<'w, FrameClock>,
}

impl CampCover<'_> {
    /// The cards wait for a parting shot's die. They are hidden while the player cheats or looks around the board.
    pub fn is_shown(&self) -> bool {
        self.snapshot.is_at_camp()
            && !matches!(**self.menu, Menu::Cheat | Menu::Looking)
            && self.staging.since_last_look(&self.clock) >= 0.0
    }
}

/// While the cards are still to appear, a key only brings them up, so that nothing is chosen unseen.
pub fn bring_up(world: &World) -> Option<impl Request + use<>> {
    let is_waiting = world.resource::<BoardSnapshot>().is_at_camp()
        && world
            .resource::<Staging>()
            .since_last_look(world.resource())
            < 0.0;
    is_waiting.then_some(|world: &mut World| world.resource_mut::<Staging>().cut_short())
}

/// The camp fills the window, above a few buttons and a line for a hint or a refusal.
pub fn draw(
    mut panel: PanelContext,
    camp: CampScreen,
    side: SidePanel,
    autopilot: Res<Autopilot>,
    cover: CampCover,
    mut slips: ResMut<Slips>,
    mut was_shown: Local<bool>,
) {
    let is_new = !std::mem::replace(&mut *was_shown, cover.is_shown());
    if !cover.is_shown() {
        return;
    }
    if is_new && cover.staging.has_suspense {
        slips.note(ScreenChange::Shifted);
    }
    let window = panel.layout.window;
    let (scene, bar) = window.split_top_bottom_at_y(window.bottom() - BAR_HEIGHT);
    let painter = panel.context().layer_painter(egui::LayerId::background());
    painter.rect_filled(bar, 0, panel.palette().backdrop);
    let news = |panel: &mut PanelContext, ui: &mut Ui| {
        rival::at_camp(panel, ui, &side.rival, &side.run);
        side.hint(panel, ui);
        if let Some(refusal) = side.refusal() {
            widgets::problem(ui, RichText::new(refusal).color(panel.palette().bad));
        }
    };
    if let Some(action) = camp.draw(&mut panel, scene, None, news) {
        panel.ask(requests::act(action));
    }
    let size = vec2(bar.width().min(WIDEST_BAR), bar.height()) - vec2(12.0, 12.0);
    let place = egui::UiBuilder::new().max_rect(egui::Rect::from_center_size(bar.center(), size));
    if let Some(mut ui) = panel.region("camp's buttons", window) {
        tools::at_camp(
            &mut panel,
            &mut ui.new_child(place),
            &side.run,
            autopilot.is_solver(),
        );
    }
}

/// The choice that a key makes just now.
pub fn action_with_key(snapshot: &BoardSnapshot, letter: char) -> Option<&'static Action> {
    let camp = snapshot.expedition_view.as_ref()?.camp.as_ref()?;
    let choice = camp
        .choices
        .iter()
        .find(|&&choice| key_of(camp, choice) == letter)?;
    Some(choice.action(camp.rules))
}

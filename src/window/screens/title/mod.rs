//! The title screen: a card for each game, with its levels.

mod choices;
mod more;
mod panel;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Key};

use crate::window::{
    features::{
        loading::choose_level,
        loading_cover::is_opening_a_link,
        records::{SavedRuns, once_known},
        resuming::resume,
    },
    input::{KeyMap, KeyMapApp, Press},
    request::{Request, exit},
    settings::Shortcut,
    state::{Dialog, PanelLayer, Screen},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        panel::draw
            .in_set(PanelLayer::Panels)
            .run_if(in_state(Screen::Title))
            .run_if(not(is_opening_a_link)),
    )
    .add_systems(
        EguiPrimaryContextPass,
        more::draw
            .in_set(PanelLayer::Dialogs)
            .run_if(in_state(Dialog::Menu).and_then(in_state(Screen::Title))),
    )
    .add_key_map(
        Screen::Title,
        KeyMap {
            request,
            ..KeyMap::NONE
        },
    );
}

fn request(press: &Press, _: &World) -> Option<Box<dyn Request>> {
    let number = match press.letter() {
        _ if press.shortcut == Some(Shortcut::Quit) => return Some(exit.boxed()),
        _ if press.is(Key::Enter) => return Some(once_known(continue_or_start).boxed()),
        letter => letter?.to_digit(10)? as usize,
    };
    let classics = choices::classics().map(|level| choose_level(level).boxed());
    let campaigns = choices::featured()
        .into_iter()
        .map(|game| choices::campaign(game).boxed());
    let expeditions = choices::featured()
        .into_iter()
        .map(|game| choices::expedition(game).boxed());
    classics
        .chain(campaigns)
        .chain(expeditions)
        .nth(number.checked_sub(1)?)
}

fn continue_or_start(world: &mut World) {
    match choices::classics()
        .next()
        .filter(|_| world.resource::<SavedRuns>().unfinished.is_empty())
    {
        Some(first) => choose_level(first)(world),
        None => resume(None)(world),
    }
}

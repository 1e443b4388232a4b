//! The title screen: a card for each game, with its levels.

mod choices;
mod panel;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Key};

use crate::window::{
    features::{files::resume, loading::choose_level, records::SavedRuns},
    input::{KeyMap, KeyMapApp, Press},
    request::{Request, exit},
    settings::Shortcut,
    state::{PanelLayer, Screen},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        panel::draw
            .in_set(PanelLayer::Panels)
            .run_if(in_state(Screen::Title)),
    )
    .add_key_map(
        Screen::Title,
        KeyMap {
            request,
            ..KeyMap::NONE
        },
    );
}

fn request(press: &Press, world: &World) -> Option<Box<dyn Request>> {
    let number = match press.letter() {
        _ if press.shortcut == Some(Shortcut::Quit) => return Some(exit.boxed()),
        _ if press.is(Key::Enter) && !world.resource::<SavedRuns>().unfinished.is_empty() => {
            return Some(resume(None).boxed());
        }
        _ if press.is(Key::Enter) => 1,
        letter => letter?.to_digit(10)? as usize,
    };
    let classics = choices::classics().map(|level| choose_level(level).boxed());
    let campaigns = choices::featured()
        .into_iter()
        .map(|game| choices::campaign(game).boxed());
    classics.chain(campaigns).nth(number.checked_sub(1)?)
}

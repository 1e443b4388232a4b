//! The level editor.

mod canvas;
mod fields;
mod files;
mod questions;
mod recovery;
mod report;
mod state;
mod tools;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Key};
pub use files::open;
use state::Edit;
#[cfg(test)]
pub use state::Editor;

use crate::{
    engine::Direction,
    window::{
        input::{KeyMap, KeyMapApp, Press, Scope},
        request::{Request, trigger_now},
        session::EditRequested,
        settings::Shortcut,
        state::{Dialog, EditorState, PanelLayer, Screen},
    },
};

pub fn plugin(app: &mut App) {
    let key_map = KeyMap {
        request,
        steers: |_| true,
        repeats: |shortcut| {
            matches!(
                shortcut,
                Shortcut::Undo | Shortcut::Redo | Shortcut::Steer(_)
            )
        },
        while_typing: &[Shortcut::Editor, Shortcut::Reload, Shortcut::Save],
    };
    app.add_plugins((files::plugin, recovery::plugin, report::plugin))
        .add_key_map(Screen::Editor, key_map)
        .add_shortcut(Shortcut::Editor, Scope::OutsideDialogs, |world| {
            trigger_now(world, EditRequested::Toggle)
        })
        .add_systems(
            EguiPrimaryContextPass,
            (
                (canvas::draw, tools::draw)
                    .chain()
                    .in_set(PanelLayer::Panels)
                    .run_if(in_state(Screen::Editor)),
                questions::draw
                    .in_set(PanelLayer::Dialogs)
                    .run_if(in_state(EditorState::Open)),
                questions::offer_recovered
                    .in_set(PanelLayer::Dialogs)
                    .run_if(in_state(Dialog::Recovered)),
            ),
        );
}

fn request(press: &Press, _: &World) -> Option<Box<dyn Request>> {
    let brush = press
        .letter()
        .and_then(|letter| letter.to_digit(10)?.checked_sub(1));
    let edit = match (press.shortcut, brush) {
        (Some(Shortcut::Quit), _) => return Some(files::quit.boxed()),
        (_, Some(brush)) => Edit::Brush(brush as usize),
        _ if press.is(Key::Enter) => Edit::Steer(Direction::Stay),
        (Some(Shortcut::Steer(direction)), _) => Edit::Steer(direction),
        (Some(Shortcut::Undo), _) => Edit::Undo,
        (Some(Shortcut::Redo), _) => Edit::Redo,
        (Some(Shortcut::Save), _) => return Some(files::save.boxed()),
        _ => return None,
    };
    Some(edit.request().boxed())
}

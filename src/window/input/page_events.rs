//! Reads input from a web page's hidden elements, which stand in for egui's widgets for screen readers and
//! phone keyboards.

use bevy::prelude::*;
use bevy_egui::egui::{
    self,
    accesskit::{Action, ActionRequest, NodeId, TreeId},
};

use super::{
    panel_input::PanelInput,
    queue::{Input, Inputs, Press, Source},
};
use crate::{
    platform::page::{Page, PageEvent},
    window::{clock::FrameClock, settings::KeyName},
};

pub fn listen(
    mut page: ResMut<Page>,
    mut inputs: ResMut<Inputs>,
    mut panels: ResMut<PanelInput>,
    mut clock: ResMut<FrameClock>,
) {
    let key = |key, modifiers| egui::Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    page.events.retain(|event| {
        match event {
            PageEvent::Touch => panels.switch_to_touch(),
            PageEvent::Press { widget } => {
                inputs.extend(request(Action::Click, widget).map(Input::Pointer))
            }
            PageEvent::Focus { widget } => {
                inputs.extend(request(Action::Focus, widget).map(Input::Pointer))
            }
            PageEvent::Type { text } => inputs.extend(
                [
                    key(egui::Key::A, egui::Modifiers::COMMAND),
                    key(egui::Key::Backspace, egui::Modifiers::NONE),
                    egui::Event::Paste(text.clone()),
                ]
                .map(Input::Pointer),
            ),
            PageEvent::Shortcut { key } => inputs.push_back(Input::Press(Press {
                name: Some(KeyName::typed(key)),
                ..Press::of(Source::Page, None, None)
            })),
            PageEvent::Back => {
                let escape = Some((egui::Key::Escape, egui::Modifiers::NONE));
                inputs.push_back(Input::Press(Press::of(Source::Page, None, escape)));
            }
            // Other events stay in the list, for the features to read.
            _ => return true,
        }
        clock.keep_awake();
        false
    });
}

fn request(action: Action, widget: &str) -> Option<egui::Event> {
    Some(egui::Event::AccessKitActionRequest(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: NodeId(widget.parse().ok()?),
        data: None,
    }))
}

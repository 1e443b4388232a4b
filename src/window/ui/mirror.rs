//! Tells a web page what is on the panels, and passes back what is done there.
//!
//! A canvas is only a picture to a screen reader, and brings up no phone's keyboard.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::{
    EguiOutput, EguiPostUpdateSet,
    egui::{
        self,
        accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId},
    },
};

use super::theme::EguiHandle;
use crate::{
    platform::page::{Page, PageEvent, PageWidget, WidgetRole},
    window::{clock::FrameClock, input::PanelInput, state::FrameStep},
};

pub fn plugin(app: &mut App) {
    let on_page = resource_exists::<Page>;
    app.add_systems(Update, listen.in_set(FrameStep::Listen).run_if(on_page))
        .add_systems(
            PostUpdate,
            describe
                .after(EguiPostUpdateSet::ProcessOutput)
                .run_if(on_page),
        );
}

fn listen(mut page: ResMut<Page>, mut panels: ResMut<PanelInput>, mut clock: ResMut<FrameClock>) {
    let key = |key, modifiers| egui::Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    page.events.retain(|event| {
        match event {
            PageEvent::Touch => panels.is_for_fingers = true,
            PageEvent::Press { widget } => panels.events.extend(request(Action::Click, widget)),
            PageEvent::Focus { widget } => panels.events.extend(request(Action::Focus, widget)),
            PageEvent::Type { text } => panels.events.extend([
                key(egui::Key::A, egui::Modifiers::COMMAND),
                key(egui::Key::Backspace, egui::Modifiers::NONE),
                egui::Event::Paste(text.clone()),
            ]),
            PageEvent::Link { .. } | PageEvent::Resume { .. } => return true,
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

fn describe(mut page: ResMut<Page>, context: Res<EguiHandle>, output: Single<&EguiOutput>) {
    let Some(tree) = &output.platform_output.accesskit_update else {
        return context.enable_accesskit();
    };
    let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut widgets: Vec<_> = context.viewport(|viewport| {
        let layers = viewport.prev_pass.widgets.layers();
        layers.flat_map(|(_, widgets)| widgets).copied().collect()
    });
    // What a dialog covers can't be used.
    context.memory(|memory| widgets.retain(|widget| memory.is_above_modal_layer(widget.layer_id)));
    widgets.sort_by_key(|widget| widget.layer_id.order);
    let zoom = context.zoom_factor();
    let mirrored = |widget: egui::WidgetRect| {
        let id = widget.id.accesskit_id();
        let (node, rect) = (*nodes.get(&id)?, widget.rect * zoom);
        let (role, value) = (role_of(node, &widget), node.value().unwrap_or_default());
        let is_field = role == WidgetRole::Field;
        let label = node.label().unwrap_or(value);
        (is_field || !label.trim().is_empty()).then(|| PageWidget {
            id: id.0.to_string(),
            role,
            label: label.to_owned(),
            value: if is_field {
                value.to_owned()
            } else {
                String::new()
            },
            rect: [rect.left(), rect.top(), rect.width(), rect.height()]
                .map(|length| length.round() as i32),
            shown: widget.interact_rect.contains(widget.rect.center()),
            checked: node.toggled().map(|toggled| toggled == Toggled::True),
            focused: tree.focus == id,
            live: node.live().is_some(),
        })
    };
    page.widgets = widgets.into_iter().filter_map(mirrored).collect();
}

fn role_of(node: &Node, widget: &egui::WidgetRect) -> WidgetRole {
    match node.role() {
        Role::TextInput => WidgetRole::Field,

        Role::Label => WidgetRole::Text,
        _ if widget.sense.senses_click() && widget.enabled => WidgetRole::Button,
        _ => WidgetRole::Text,
    }
}

//! Tells a web page which widgets are on the panels, so that it can put a hidden HTML element over each.
//!
//! The page needs those because a screen reader can't read a canvas, and a canvas can't bring up a phone's
//! keyboard.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::{
    EguiOutput, EguiPostUpdateSet,
    egui::{
        self,
        accesskit::{Node, Role, Toggled},
    },
};

use super::{theme::EguiHandle, widgets};
use crate::{
    platform::page::{Page, PageWidget, WidgetRole},
    window::{
        question::Question,
        state::{Dialog, is_in},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (describe, note_menu)
            .after(EguiPostUpdateSet::ProcessOutput)
            .run_if(resource_exists::<Page>),
    );
}

fn note_menu(world: &mut World) {
    let has_menu = !is_in(world, Dialog::None) || world.contains_resource::<Question>();
    world.resource_mut::<Page>().has_menu = has_menu;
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
    // Leave out the widgets behind a dialog, because the player can't use them.
    context.memory(|memory| widgets.retain(|widget| memory.is_above_modal_layer(widget.layer_id)));
    widgets.sort_by_key(|widget| widget.layer_id.order);
    let zoom = context.zoom_factor();
    let mirrored = |widget: egui::WidgetRect| {
        let id = widget.id.accesskit_id();
        let node = *nodes.get(&id)?;
        let rect = widget.rect * zoom;
        let role = role_of(node, &widget);
        let value = node.value().unwrap_or_default();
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
            gesture: widgets::gesture_of(&context, widget.id),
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

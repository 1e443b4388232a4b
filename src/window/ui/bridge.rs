//! Passes the player's input to egui, and notes what has the focus after egui has drawn the panels.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{EguiClipboard, EguiGlobalSettings, EguiInput, EguiPostUpdateSet, egui};

use super::theme::EguiHandle;
use crate::window::{
    input::{Focus, PanelInput},
    request::Requests,
    settings::Settings,
    state::FrameStep,
};

pub fn plugin(app: &mut App) {
    // Switch off bevy_egui's own reading of keys and the pointer. Our `input` module passes them to egui
    // instead, because it keeps them in order.
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    let own_input = &mut egui_settings.input_system_settings;
    own_input.run_write_keyboard_input_messages_system = false;
    own_input.run_write_window_pointer_moved_messages = false;
    own_input.run_write_pointer_button_messages = false;
    own_input.run_write_mouse_wheel_messages_system = false;
    own_input.run_write_window_touch_messages_system = false;
    own_input.run_write_pinch_gesture_messages_system = false;
    egui_settings.auto_create_primary_context = false;

    app.add_systems(Update, pass_input.in_set(FrameStep::React))
        // Read the focus after egui's pass has ended. Only then does a widget that has disappeared lose it.
        .add_systems(PostUpdate, finish_pass.after(EguiPostUpdateSet::EndPass));
}

fn pass_input(
    mut panels: ResMut<PanelInput>,
    mut input: Single<&mut EguiInput>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for event in panels.events.drain(..) {
        let shortcut = match event {
            egui::Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } if modifiers.command => Some(key),
            _ => None,
        };
        input.events.push(match shortcut {
            Some(egui::Key::C) => egui::Event::Copy,
            Some(egui::Key::X) => egui::Event::Cut,
            Some(egui::Key::V) => egui::Event::Paste(clipboard.get_text().unwrap_or_default()),
            _ => event,
        });
    }
}

fn finish_pass(
    context: Res<EguiHandle>,
    mut panels: ResMut<PanelInput>,
    requests: Res<Requests>,
    settings: Res<Settings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    panels.focus = match context.memory(egui::Memory::focused) {
        _ if egui::Popup::is_any_open(&context) => Focus::Popup,
        None => Focus::Nothing,
        Some(_) if context.text_edit_focused() => Focus::TextField,
        Some(_) => Focus::Widget,
    };

    // Switch to the touch layout only after the first tap has ended, so that nothing moves under the finger.
    if panels.is_tap && !context.input(|input| input.pointer.any_down()) {
        panels.switch_to_touch();
    }
    if !requests.is_empty() || settings.is_changed() {
        redraw.write(RequestRedraw);
    }
}

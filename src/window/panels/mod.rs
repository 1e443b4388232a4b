//! The egui panels. They read the game, and ask for changes only through intents.

mod callouts;
mod cheats;
mod courses;
mod daily;
mod editor;
mod games;
mod help;
mod legend;
mod levels;
mod menu;
mod moves;
mod odds;
mod overlay;
mod picker;
mod records;
mod result;
mod review;
mod seed;
mod settings;
mod stage;
mod textures;
mod theme;
mod title;
mod transport;
mod widgets;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiClipboard, EguiGlobalSettings, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet,
    EguiPrimaryContextPass, egui,
};

use super::{
    Screen,
    editor::Editor,
    input::{Focus, PanelInput},
    intent::{Dialog, Intents},
    settings::Settings,
    viewer::Viewer,
};

pub fn plugin(app: &mut App) {
    // Keys come by way of `input`, which knows whether each is for the game or the panels.
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui_settings
        .input_system_settings
        .run_write_keyboard_input_messages_system = false;
    egui_settings.auto_create_primary_context = false;

    app.init_resource::<textures::Textures>()
        .init_resource::<stage::Hovered>()
        .init_resource::<picker::Picker>()
        // So that a new picture reaches the graphics card in the frame that first shows it.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::EndPass.before(bevy::asset::AssetEventSystems),
        )
        .add_systems(PostStartup, theme::install)
        .add_systems(
            PreUpdate,
            (drop_idle_events, report_pointer_gone)
                .chain()
                .after(EguiPreUpdateSet::ProcessInput),
        )
        .add_systems(
            Update,
            (theme::follow_settings, pass_keys).after(super::FrameStep::Act),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                title::draw.run_if(in_state(Screen::Title)),
                (
                    stage::draw,
                    courses::draw,
                    overlay::draw,
                    legend::draw,
                    callouts::draw_banner,
                    callouts::draw_inspector,
                    review::draw.run_if(resource_exists::<Viewer>),
                    menu::draw,
                )
                    .chain()
                    .run_if(in_state(Screen::Game)),
                (editor::canvas::draw, editor::tools::draw)
                    .chain()
                    .run_if(in_state(Screen::Editor)),
                help::draw.run_if(resource_equals(Dialog::Help)),
                settings::draw.run_if(resource_equals(Dialog::Settings)),
                seed::draw.run_if(resource_equals(Dialog::Seed)),
                games::draw.run_if(resource_equals(Dialog::Games)),
                levels::draw,
                editor::questions::draw.run_if(resource_exists::<Editor>),
                picker::draw.run_if(resource_equals(Dialog::File)),
                callouts::draw_notice,
            )
                .chain(),
        )
        // After the pass has ended, when a widget that is gone has lost the focus.
        .add_systems(
            PostUpdate,
            (finish_pass, textures::drop_unused).after(EguiPostUpdateSet::EndPass),
        );
}

/// bevy_egui reports the modifier keys every frame, and egui answers any event by asking for
/// another frame. Left alone, the two would never let the game rest.
fn drop_idle_events(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, now) != now,
        _ => true,
    });
}

/// bevy_egui doesn't, which would leave a route showing to wherever the pointer last was.
fn report_pointer_gone(
    mut left: MessageReader<CursorLeft>,
    window: Single<&Window>,
    mut input: Single<&mut EguiInput>,
) {
    if left.read().count() > 0 && window.cursor_position().is_none() {
        input.events.push(egui::Event::PointerGone);
    }
}

fn pass_keys(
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
    context: Res<widgets::Context>,
    mut panels: ResMut<PanelInput>,

    intents: Res<Intents>,
    settings: Res<Settings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    panels.focus = match context.memory(egui::Memory::focused) {
        None => Focus::Nothing,
        Some(_) if context.text_edit_focused() => Focus::TextField,
        Some(_) => Focus::Widget,
    };

    if !intents.is_empty() || settings.is_changed() {
        redraw.write(RequestRedraw);
    }
}

//! Takes input from the queue, and gives each press to the panels or to the screen that is shown.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::{
    Key, Modifiers, {self},
};

use super::{
    key_map::{KeyMap, KeyMaps},
    panel_input::{Focus, PanelInput, Rebinding},
    queue::{Input, Inputs, Press, Released, Source},
};
use crate::window::{
    jobs::Awaited,
    messages::reject,
    request::{Request, Requests, perform, trigger_now},
    settings::{Settings, Shortcut},
    state::{Dialog, Menu, Screen, close_dialog, current, is_in},
};

pub fn act(world: &mut World) {
    cancel_wait_on_escape(world);
    while !world.resource::<Awaited>().is_waiting() {
        if let Some(request) = world.resource_mut::<Requests>().pop_front() {
            perform(world, request);
            continue;
        }
        match world.resource_mut::<Inputs>().pop_front() {
            None => return,
            Some(Input::Release(source)) => trigger_now(world, Released(source)),
            Some(Input::Press(press)) => {
                let before = panels_shown(world);
                obey(world, press);
                // Where the next key goes may depend on what the panels make of this one.
                if std::mem::take(&mut world.resource_mut::<PanelInput>().needs_pass)
                    || panels_shown(world) != before
                {
                    world.write_message(RequestRedraw);
                    return;
                }
            }
        }
    }
}

/// The keys before the Escape go too, since they were meant for what has been called off.
fn cancel_wait_on_escape(world: &mut World) {
    let is_escape = |input: &Input| matches!(input, Input::Press(press) if press.is(Key::Escape));
    let is_noticed = world
        .resource::<Awaited>()
        .notice(world.resource())
        .is_some();
    if let Some(escape) = world
        .resource::<Inputs>()
        .iter()
        .position(is_escape)
        .filter(|_| is_noticed)
    {
        world.resource_mut::<Inputs>().drain(..=escape);
        world.resource_mut::<Awaited>().cancel();
    }
}

fn panels_shown(world: &World) -> (Option<Screen>, Option<Dialog>, bool) {
    (current(world), current(world), is_in(world, Menu::Cheat))
}

fn obey(world: &mut World, mut press: Press) {
    if let Rebinding::Waiting(shortcut) = world.resource::<PanelInput>().rebinding {
        return rebind(world, shortcut, press);
    }
    let bound = press
        .name
        .as_ref()
        .and_then(|name| world.resource::<Settings>().keys.shortcut(name));
    press.shortcut = press.shortcut.or(bound);

    let key_map = world.resource::<KeyMaps>().of_screen(world);
    if let Some(key) = key_for_panels(&press, key_map, world) {
        return give_to_panels(world, key, press.text);
    }
    // The game times the repeats of moves itself, so that they can't queue up.
    if (!press.repeat || press.shortcut.is_some_and(key_map.repeats))
        && let Some(request) = request_of(press, key_map, world)
    {
        perform(world, request);
    }
}

fn request_of(press: Press, key_map: KeyMap, world: &World) -> Option<Box<dyn Request>> {
    let in_dialog = !is_in(world, Dialog::None);
    if in_dialog && (press.is(Key::Escape) || press.shortcut == Some(Shortcut::Quit)) {
        return Some(close_dialog.boxed());
    }
    let shortcut = || {
        Some(
            world
                .resource::<KeyMaps>()
                .shortcut(world, press.shortcut?)?
                .boxed(),
        )
    };
    (key_map.request)(&press, world)
        .or_else(shortcut)
        .or_else(|| {
            let message = format!("{} does nothing here.", press.name.filter(|_| !in_dialog)?);
            Some(Box::new(|world: &mut World| reject(world, message)))
        })
}

fn rebind(world: &mut World, shortcut: Shortcut, press: Press) {
    if press.repeat {
        return;
    }
    let name = press.name.clone().filter(|_| !press.is(Key::Escape));
    let bound = name.map_or(Ok(()), |name| {
        world.resource_mut::<Settings>().keys.bind(shortcut, name)
    });
    let mut panels = world.resource_mut::<PanelInput>();
    (panels.rebinding, panels.needs_pass) = (
        bound.map_or_else(Rebinding::Refused, |()| Rebinding::Idle),
        true,
    );
}

/// If the press is for the panels, this gives the key that they should see, if any.
fn key_for_panels(
    press: &Press,
    key_map: KeyMap,
    world: &World,
) -> Option<Option<(Key, Modifiers)>> {
    if press.text.is_none()
        && press
            .shortcut
            .is_some_and(|shortcut| key_map.while_typing.contains(&shortcut))
    {
        return None;
    }
    let focus = world.resource::<PanelInput>().focus;
    let (focused, steers) = (focus != Focus::Nothing, (key_map.steers)(world));
    let on_pad = !matches!(press.source, Source::Key(_));
    Some(match press.key.map(|(key, _)| key) {
        // The file dialog has keys of its own.
        _ if is_in(world, Dialog::File) => press.key,
        Some(Key::Escape) if !is_in(world, Dialog::None) => return None,
        _ if focus == Focus::TextField => press.key,
        Some(Key::Tab) => press.key,
        Some(Key::Enter | Key::Space) if focused && !press.repeat => press.key,
        Some(Key::Escape) if focused => press.key,
        Some(Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight) => match focused {
            // In play the arrow keys always steer. A pad has no other way to go from button to button.
            true if !steers || on_pad => press.key,
            false if !steers => Some((Key::Tab, Modifiers::NONE)),
            _ => return None,
        },
        _ => return None,
    })
}

fn give_to_panels(world: &mut World, key: Option<(Key, Modifiers)>, text: Option<String>) {
    let strokes = key.into_iter().flat_map(|(key, modifiers)| {
        [true, false].map(|pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        })
    });
    let mut panels = world.resource_mut::<PanelInput>();
    panels
        .events
        .extend(text.map(egui::Event::Text).into_iter().chain(strokes));
    panels.needs_pass = true;
}

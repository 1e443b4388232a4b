//! Takes input from the queue, and gives each press to the panels or to the screen that is shown.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::{self, Key, Modifiers};

use super::{
    key_map::{KeyMap, KeyMaps},
    panel_input::{Focus, PanelInput, Rebinding},
    queue::{Input, Inputs, Press, Released, Source},
    slips,
};
use crate::window::{
    jobs::Awaited,
    messages::reject,
    question::{self, Question},
    request::{Request, Requests, perform, trigger_now},
    settings::{Settings, Shortcut},
    state::{Dialog, Menu, Screen, close_dialog, current, is_in},
};

/// Handles the waiting requests and input, in order. It stops early if the player must wait for a job, or if
/// the panels must be drawn before the next input can be understood.
pub fn act(world: &mut World) {
    handle_input_during_wait(world);
    while !world.resource::<Awaited>().is_waiting() {
        if let Some(request) = world.resource_mut::<Requests>().pop_front() {
            perform(world, request);
            if needs_pass(world) {
                return;
            }
            continue;
        }
        slips::watch(world);
        match world.resource_mut::<Inputs>().pop_front() {
            None => return,
            Some(input) if slips::is_slip(world, &input) => {}
            Some(Input::Release(source)) => trigger_now(world, Released(source)),
            Some(Input::ClickBegins {
                is_focusing,
                is_tap,
            }) => {
                let panels = world.resource_mut::<PanelInput>().into_inner();
                (panels.is_focusing_click, panels.is_tap) = (is_focusing, is_tap);
            }
            Some(Input::Pointer(event)) => {
                // egui merges all the button events that it gets in one pass, so we give it one in each
                // pass. Text from a page's field also gets its own pass, because the panels must have the
                // text before a key such as Ctrl+S.
                let needs_own_pass = matches!(
                    event,
                    egui::Event::PointerButton { .. }
                        | egui::Event::AccessKitActionRequest(_)
                        | egui::Event::Paste(_)
                );
                world.resource_mut::<PanelInput>().events.push(event);
                if needs_own_pass {
                    world.write_message(RequestRedraw);
                    return;
                }
            }
            Some(Input::Press(press)) => {
                let before = panels_shown(world);
                handle_press(world, press);
                world.resource_mut::<PanelInput>().needs_pass |= panels_shown(world) != before;
                if needs_pass(world) {
                    return;
                }
            }
        }
    }
}

/// Whether the panels must be drawn before the next key is handled. The last key may have moved the focus,
/// and the focus decides where the next key goes.
fn needs_pass(world: &mut World) -> bool {
    let is_needed = std::mem::take(&mut world.resource_mut::<PanelInput>().needs_pass);
    if is_needed {
        world.write_message(RequestRedraw);
    }
    is_needed
}

/// While a wait is shown, lets the player cancel it with Escape or with its button.
fn handle_input_during_wait(world: &mut World) {
    if world
        .resource::<Awaited>()
        .notice(world.resource())
        .is_none()
    {
        return;
    }
    let mut pointer = Vec::new();
    let mut inputs = world.resource_mut::<Inputs>();
    inputs.retain(|input| match input {
        Input::Pointer(event) => {
            pointer.push(event.clone());
            false
        }
        _ => true,
    });
    // Also drop the keys that were pressed before Escape. The player pressed them expecting the job to
    // finish, and it is being cancelled.
    if let Some(escape) = inputs
        .iter()
        .position(|input| matches!(input, Input::Press(press) if press.is(Key::Escape)))
    {
        inputs.drain(..=escape);
        world.resource_mut::<Awaited>().cancel();
    }
    world.resource_mut::<PanelInput>().events.extend(pointer);
}

fn panels_shown(world: &World) -> (Option<Screen>, Option<Dialog>, bool) {
    (current(world), current(world), is_in(world, Menu::Cheat))
}

fn handle_press(world: &mut World, mut press: Press) {
    // A phone shows its keyboard only for a text field. A letter typed anywhere else must come from a real
    // keyboard.
    let panels = world.resource_mut::<PanelInput>().into_inner();
    if press.letter().is_some() && panels.focus != Focus::TextField {
        panels.switch_to_keys();
    }

    if let Rebinding::Waiting(shortcut) = world.resource::<PanelInput>().rebinding {
        return rebind(world, shortcut, press);
    }
    press.shortcut = press.bound_to(&world.resource::<Settings>().keys);
    if world.contains_resource::<Question>() {
        return answer_question(world, &press);
    }

    if (press.is(Key::PageUp) || press.is(Key::PageDown)) && !is_in(world, Dialog::None) {
        return give_to_panels(world, press.key, None);
    }

    let key_map = world.resource::<KeyMaps>().of_screen(world);
    if let Some(key) = key_for_panels(&press, key_map, world) {
        return give_to_panels(world, key, press.text);
    }
    // We ignore the system's repeats of a held move key, because they could queue up. The autopilot repeats
    // moves instead.
    if (!press.repeat || press.shortcut.is_some_and(key_map.repeats))
        && let Some(request) = request_of(press, key_map, world)
    {
        perform(world, request);
    }
}

fn answer_question(world: &mut World, press: &Press) {
    let is_focused = world.resource::<PanelInput>().focus != Focus::Nothing;
    match press.key.map(|(key, _)| key).filter(|_| !press.repeat) {
        Some(Key::Escape) => perform(world, question::cancel),
        Some(Key::Enter | Key::Space) if is_focused => give_to_panels(world, press.key, None),
        Some(Key::Enter) => perform(world, question::answer(0)),
        Some(Key::Tab) => give_to_panels(world, press.key, None),
        Some(Key::ArrowUp | Key::ArrowLeft) => {
            give_to_panels(world, Some((Key::Tab, Modifiers::SHIFT)), None)
        }
        Some(Key::ArrowDown | Key::ArrowRight) => {
            give_to_panels(world, Some((Key::Tab, Modifiers::NONE)), None)
        }
        _ => {}
    }
    world.resource_mut::<PanelInput>().needs_pass = true;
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
    let keys = &mut world.resource_mut::<Settings>().into_inner().keys;
    let owner = name.as_ref().and_then(|name| keys.shortcut(name));
    let rebinding = match (name.map_or(Ok(()), |name| keys.bind(shortcut, name)), owner) {
        (Err(why), _) => Rebinding::Refused(shortcut, why),
        (Ok(()), Some(loser)) if keys.keys(loser).is_empty() => Rebinding::Taken {
            taker: shortcut,
            loser,
        },
        (Ok(()), _) => Rebinding::Idle,
    };
    let mut panels = world.resource_mut::<PanelInput>();
    (panels.rebinding, panels.needs_pass) = (rebinding, true);
}

/// Returns `None` if the press is for the game. Otherwise it is for the panels, and the inner value is the
/// key that egui should see, if any.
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
    let focused = focus != Focus::Nothing;
    let steers = (key_map.steers)(world);
    let on_pad = !matches!(press.source, Source::Key(_));
    Some(match press.key.map(|(key, _)| key) {
        Some(Key::Escape) if !is_in(world, Dialog::None) && focus != Focus::Popup => return None,
        // The file dialog has keys of its own.
        _ if is_in(world, Dialog::File) => press.key,
        _ if focus == Focus::TextField => press.key,
        Some(Key::Tab) => press.key,
        Some(Key::Enter | Key::Space) if focused && !press.repeat => press.key,
        Some(Key::Escape) if focused => press.key,
        Some(Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight) => match focused {
            // During play the arrow keys always steer. A gamepad's arrows move the focus instead, because a
            // pad has no Tab key.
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

//! Reads the keyboard. It reads messages, since `just_pressed` loses keys that share a frame.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    platform::collections::HashMap,
    prelude::*,
    window::WindowFocused,
};
use bevy_egui::{egui::Modifiers, helpers};

use super::queue::{Input, Inputs, Press, Source};
use crate::window::settings::KeyName;

pub(super) fn listen(
    mut keys: MessageReader<KeyboardInput>,
    mut focus: MessageReader<WindowFocused>,
    mut inputs: ResMut<Inputs>,
    mut held: Local<HashMap<KeyCode, Key>>,
) {
    for key in keys.read() {
        let source = Source::Key(key.key_code);
        if !key.state.is_pressed() {
            held.remove(&key.key_code);
            inputs.push_back(Input::Release(source));
            continue;
        }
        held.insert(key.key_code, key.logical_key.clone());

        let down = |modifier| held.values().any(|key| *key == modifier);
        let on_mac = cfg!(target_os = "macos");
        let command = down(Key::Control) || (on_mac && down(Key::Super));
        let for_the_desktop = !on_mac && (down(Key::Alt) || down(Key::Super));
        let modifiers = Modifiers {
            shift: down(Key::Shift),
            ctrl: command,
            command,
            ..Modifiers::NONE
        };
        let Some(name) = name(key, modifiers).filter(|_| !for_the_desktop) else {
            continue;
        };

        let text = key
            .text
            .as_ref()
            .filter(|text| !command && !text.contains(char::is_control));
        let panel_key = helpers::bevy_to_egui_key(&key.logical_key)
            .or_else(|| helpers::bevy_to_egui_physical_key(&key.key_code));
        inputs.push_back(Input::Press(Press {
            source,
            name: Some(name),
            shortcut: None,
            key: panel_key.map(|key| (key, modifiers)),
            text: text.map(ToString::to_string),
            repeat: key.repeat,
        }));
    }

    // A desktop's shortcut takes the focus, and the releases with it. Bevy makes those up only if the
    // focus doesn't come back within the frame.
    if focus.read().filter(|change| !change.focused).count() > 0 {
        inputs.extend(
            held.drain()
                .map(|(key, _)| Input::Release(Source::Key(key))),
        );
    }
}

/// A key's name follows the letter on it, on any Latin layout. On others it follows its place.
fn name(key: &KeyboardInput, modifiers: Modifiers) -> Option<KeyName> {
    let place = format!("{:?}", key.key_code);
    let marked = |prefix| {
        place
            .strip_prefix(prefix)
            .filter(|rest| rest.len() == 1)
            .map(str::to_lowercase)
    };
    let typed = match (
        &key.logical_key,
        marked("Numpad"),
        marked("Digit"),
        marked("Key"),
    ) {
        // Whether NumLock is on or off.
        (_, Some(digit), ..) => Some(digit),
        // AZERTY's top row types digits only with Shift.
        (_, _, Some(digit), _) if !modifiers.shift => Some(digit),
        (Key::Character(typed), .., Some(letter)) if !typed.is_ascii() => Some(letter),
        (Key::Character(typed), ..) => Some(typed.to_lowercase()),
        _ => None,
    };
    // Shift alone is part of typing a character, and no part of its name.
    let shift = if modifiers.shift && (typed.is_none() || modifiers.command) {
        "Shift+"
    } else {
        ""
    };
    let ctrl = if modifiers.command { "Ctrl+" } else { "" };
    let name = typed.as_deref().or_else(|| named_key(&key.logical_key))?;
    Some(KeyName(format!("{ctrl}{shift}{name}")))
}

/// Modifiers, locks and media keys have no name here, and so never count as a press.
fn named_key(key: &Key) -> Option<&'static str> {
    helpers::bevy_to_egui_key(key).map(|key| key.name())
}

//! Turns a keyboard event into a [`Press`], and works out the key's name on any keyboard layout.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::{egui::Modifiers, helpers};

use super::queue::{Press, Source};
use crate::{
    platform::{System, workarounds::modifiers::ModifiersState},
    window::settings::KeyName,
};

pub fn for_egui(held: ModifiersState, system: System) -> Modifiers {
    // On Windows, a browser may report AltGr as Ctrl and Alt together.
    let command =
        (held.control_key() && !held.alt_key()) || (system.takes_cmd() && held.super_key());
    Modifiers {
        shift: held.shift_key(),
        ctrl: command,
        command,
        ..Modifiers::NONE
    }
}

/// Returns `None` for a key that has no name, and for a shortcut that belongs to the desktop.
pub fn press(key: &KeyboardInput, held: ModifiersState, system: System) -> Option<Press> {
    let is_for_desktop =
        (held.alt_key() && !system.types_with_alt()) || (held.super_key() && !system.takes_cmd());
    let modifiers = for_egui(held, system);
    let name = name(key, modifiers).filter(|_| !is_for_desktop)?;
    let text = key
        .text
        .as_ref()
        .filter(|text| !modifiers.command && !text.contains(char::is_control));
    let panel_key = helpers::bevy_to_egui_key(&key.logical_key)
        .or_else(|| helpers::bevy_to_egui_physical_key(&key.key_code));
    Some(Press {
        source: Source::Key(key.key_code),
        name: Some(name),
        place: us_symbol(key, modifiers),
        shortcut: None,
        key: panel_key.map(|key| (key, modifiers)),
        text: text.map(ToString::to_string),
        repeat: key.repeat,
    })
}

/// On a Latin keyboard layout, a key is named after the letter on it. On other layouts it is named after the
/// US key in the same place.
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
        // The number pad gives digits whether NumLock is on or off.
        (_, Some(digit), ..) => Some(digit),
        (Key::Character(typed), ..) if is_alt_gr_symbol(typed, key.key_code) => {
            Some(typed.to_string())
        }
        // AZERTY's top row types digits only with Shift.
        (_, _, Some(digit), _) if !modifiers.shift => Some(digit),
        (Key::Character(typed), .., Some(letter)) if !typed.is_ascii() => Some(letter),
        (Key::Character(typed), ..) => Some(typed.to_lowercase()),
        _ => None,
    };
    // When Shift only helps to type a character, we leave it out of the key's name.
    let shift = if modifiers.shift && (typed.is_none() || modifiers.command) {
        "Shift+"
    } else {
        ""
    };
    let ctrl = if modifiers.command { "Ctrl+" } else { "" };
    let name = typed.as_deref().or_else(|| named_key(&key.logical_key))?;
    Some(KeyName(format!("{ctrl}{shift}{name}")))
}

/// Whether `typed` is a symbol that some layouts type with AltGr and a key of the top row. The exception is
/// `@` on the 6 key: only the BÉPO layout has it there, and we treat that key as the digit.
fn is_alt_gr_symbol(typed: &str, place: KeyCode) -> bool {
    "[]{}#|\\~^`@<>€£²³¬".contains(typed) && (typed, place) != ("@", KeyCode::Digit6)
}

/// The symbol that a US keyboard has on this key. We use it as a second name for a key whose own character is
/// unlikely to be bound to anything.
///
/// Cyrillic and Greek layouts have letters where the brackets would be, and AZERTY has its minus among the digits.
fn us_symbol(key: &KeyboardInput, modifiers: Modifiers) -> Option<KeyName> {
    let Key::Character(typed) = &key.logical_key else {
        return None;
    };
    let [plain, shifted] = match key.key_code {
        _ if modifiers.command => return None,
        KeyCode::Minus if typed == ")" => ["-", "-"],
        _ if typed.is_ascii() => return None,
        KeyCode::Digit3 => ["3", "#"],
        KeyCode::BracketLeft => ["[", "{"],
        KeyCode::BracketRight => ["]", "}"],
        KeyCode::Semicolon => [";", ":"],
        KeyCode::Comma => [",", "<"],
        KeyCode::Period if modifiers.shift => [">", ">"],
        _ => return None,
    };
    Some(KeyName(
        if modifiers.shift { shifted } else { plain }.to_owned(),
    ))
}

/// Modifiers, locks and media keys have no name here, and so never count as a press.
fn named_key(key: &Key) -> Option<&'static str> {
    helpers::bevy_to_egui_key(key).map(|key| key.name())
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState;

    use super::*;

    #[test]
    fn cmd_is_the_command_key_on_a_mac_and_the_desktop_s_own_elsewhere() {
        let z = KeyboardInput {
            key_code: KeyCode::KeyZ,
            logical_key: Key::Character("z".into()),
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        let label = |system| {
            Some(
                press(&z, ModifiersState::SUPER, system)?
                    .name?
                    .label(system),
            )
        };
        assert_eq!(
            [System::Mac, System::Windows, System::Linux].map(label),
            [Some("Cmd+Z".to_owned()), None, None]
        );
    }
}

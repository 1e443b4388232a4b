//! Which key does what.

use std::{collections::BTreeMap, fmt};

use bevy_egui::egui;
use serde::{Deserialize, Serialize};

use crate::{engine::Direction, games, platform::System};

/// A key as the player would name it: `k`, `?`, `F3`, `Shift+Left`. `Ctrl` stands for the
/// system's command key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyName(pub String);

impl KeyName {
    /// Reads a name in any letter case and spacing, such as `ctrl + Z` or `pageup`.
    pub fn typed(name: &str) -> Self {
        let mut rest = name
            .split_whitespace()
            .collect::<String>()
            .to_lowercase()
            .replace("cmd+", "ctrl+");
        let mut has = |modifier| {
            let has = rest.contains(modifier);
            rest = rest.replace(modifier, "");
            has
        };
        let modifiers = [(has("ctrl+"), "Ctrl+"), (has("shift+"), "Shift+")]
            .map(|(has, name)| if has { name } else { "" });
        let named = egui::Key::ALL
            .iter()
            .map(|key| key.name())
            .find(|name| name.len() > 1 && name.eq_ignore_ascii_case(&rest));
        Self(modifiers.concat() + named.unwrap_or(&rest))
    }

    /// The name as it is shown on this system.
    pub fn label(&self, system: System) -> String {
        self.with_letter(str::to_uppercase)
            .replace("Ctrl", system.command_key())
    }

    pub fn letter(&self) -> Option<char> {
        self.0.parse().ok()
    }

    /// Returns the name with `case` applied to its key, if the key is a single character. Modifiers are unchanged.
    fn with_letter(&self, case: fn(&str) -> String) -> String {
        let (modifiers, key) = self
            .0
            .split_at(self.0.rfind('+').map_or(0, |plus| plus + 1));
        if key.chars().count() == 1 {
            format!("{modifiers}{}", case(key))
        } else {
            self.0.clone()
        }
    }

    /// Whether the player is forbidden to bind this key. That is so for the games' own move keys, and for the
    /// keys that operate the panels.
    fn is_reserved(&self) -> bool {
        let moves = |letter| {
            // An expedition's other keys aren't reserved. If the player binds one, their binding wins.
            games::all()
                .into_iter()
                .filter(|&game| game.expedition().is_none())
                .any(|game| {
                    game.action_with_key(letter).is_some() || game.words().move_key == Some(letter)
                })
        };
        self.letter().is_some_and(moves)
            || ["Escape", "Enter", "Tab", "Shift+Tab"].contains(&&*self.0)
    }
}

impl fmt::Display for KeyName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.label(System::THIS).fmt(f)
    }
}

/// An action that the player can bind keys to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shortcut {
    Steer(Direction),
    Travel,
    Look,
    Undo,
    Redo,
    Odds,
    Hint,
    BestPlay,
    Seed,
    Games,
    Levels,
    Editor,
    Reload,
    Save,
    Quit,
    Help,
    Settings,
    ZoomIn,
    ZoomOut,
    ZoomFit,
    Fullscreen,
    Mute,
    Debug,
    Cheat,
}

const DEFAULTS: [(Shortcut, &[&str]); 32] = [
    (
        Shortcut::Steer(Direction::UpLeft),
        &["Home", "Shift+Left", "y"],
    ),
    (Shortcut::Steer(Direction::Up), &["Up", "k"]),
    (
        Shortcut::Steer(Direction::UpRight),
        &["PageUp", "Shift+Right", "u"],
    ),
    (Shortcut::Steer(Direction::Left), &["Left", "h"]),
    (Shortcut::Steer(Direction::Stay), &["Space", "."]),
    (Shortcut::Steer(Direction::Right), &["Right", "l"]),
    (
        Shortcut::Steer(Direction::DownLeft),
        &["End", "Ctrl+Left", "b"],
    ),
    (Shortcut::Steer(Direction::Down), &["Down", "j"]),
    (
        Shortcut::Steer(Direction::DownRight),
        &["PageDown", "Ctrl+Right", "n"],
    ),
    (Shortcut::Travel, &["z", "Shift+Space"]),
    (Shortcut::Look, &["/", ";"]),
    (Shortcut::Undo, &["Ctrl+z"]),
    (Shortcut::Redo, &["Ctrl+y", "Ctrl+Shift+z"]),
    (Shortcut::Odds, &["o"]),
    (Shortcut::Hint, &["i"]),
    (Shortcut::BestPlay, &["p"]),
    (Shortcut::Seed, &["F5"]),
    (Shortcut::Games, &["F6"]),
    (Shortcut::Levels, &["F7"]),
    (Shortcut::Editor, &["F8"]),
    (Shortcut::Reload, &["F9"]),
    (Shortcut::Save, &["Ctrl+s"]),
    (Shortcut::Quit, &["q"]),
    (Shortcut::Help, &["F1", "?"]),
    (Shortcut::Settings, &["F2"]),
    (Shortcut::ZoomIn, &["+", "="]),
    (Shortcut::ZoomOut, &["-"]),
    (Shortcut::ZoomFit, &["0"]),
    (Shortcut::Fullscreen, &["F11"]),
    (Shortcut::Mute, &["F4"]),
    (Shortcut::Debug, &["F3"]),
    (Shortcut::Cheat, &["c"]),
];

/// The default keys that differ on a Mac. macOS uses F11 itself, and the other function keys need Fn to be held.
const MAC_DEFAULTS: [(Shortcut, &[&str]); 11] = [
    (Shortcut::Redo, &["Ctrl+Shift+z", "Ctrl+y"]),
    (Shortcut::Seed, &["Ctrl+n", "F5"]),
    (Shortcut::Games, &["Ctrl+g", "F6"]),
    (Shortcut::Levels, &["Ctrl+l", "F7"]),
    (Shortcut::Editor, &["Ctrl+e", "F8"]),
    (Shortcut::Reload, &["Ctrl+r", "F9"]),
    (Shortcut::Help, &["?", "F1"]),
    (Shortcut::Settings, &["Ctrl+,", "F2"]),
    (Shortcut::Fullscreen, &["Ctrl+f"]),
    (Shortcut::Mute, &["Ctrl+u", "F4"]),
    (Shortcut::Debug, &["Ctrl+d", "F3"]),
];

/// The default keys that differ in a browser. A browser uses the function keys itself, and most Ctrl shortcuts too.
const BROWSER_DEFAULTS: [(Shortcut, &[&str]); 9] = [
    (Shortcut::Seed, &["#"]),
    (Shortcut::Games, &["["]),
    (Shortcut::Levels, &["]"]),
    (Shortcut::Editor, &["*"]),
    (Shortcut::Reload, &["!"]),
    (Shortcut::Help, &["?"]),
    (Shortcut::Settings, &[","]),
    (Shortcut::Mute, &["<"]),
    (Shortcut::Debug, &[">"]),
];

impl Shortcut {
    /// Every action that a settings file can name, on any system.
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|&(shortcut, _)| shortcut)
    }

    /// The shortcuts that the player is shown. In a browser, fullscreen is left to the browser.
    pub fn listed() -> impl Iterator<Item = Self> {
        Self::all()
            .filter(|&shortcut| shortcut != Self::Fullscreen || System::THIS != System::Browser)
    }

    /// Its name in the settings file, and in the settings dialog.
    pub fn name(self) -> &'static str {
        match self {
            Self::Steer(direction) => direction.name(),
            Self::Travel => "travel",
            Self::Look => "look",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Odds => "odds",
            Self::Hint => "hint",
            Self::BestPlay => "best-play",
            Self::Seed => "restart",
            Self::Games => "games",
            Self::Levels => "levels",
            Self::Editor => "editor",
            Self::Reload => "reload",
            Self::Save => "save",
            Self::Quit => "quit",
            Self::Help => "help",
            Self::Settings => "settings",
            Self::ZoomIn => "zoom-in",
            Self::ZoomOut => "zoom-out",
            Self::ZoomFit => "zoom-to-fit",
            Self::Fullscreen => "fullscreen",
            Self::Mute => "mute",
            Self::Debug => "debug",
            Self::Cheat => "cheat-menu",
        }
    }
}

type BindingTable = BTreeMap<String, Vec<KeyName>>;

/// The keys of each shortcut. A key belongs to at most one shortcut.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(into = "BindingTable")]
pub struct Bindings(BTreeMap<Shortcut, Vec<KeyName>>);

impl Default for Bindings {
    fn default() -> Self {
        Self::usual(System::THIS)
    }
}

impl Bindings {
    fn usual(system: System) -> Self {
        let names = |keys: &[&str]| keys.iter().map(|&key| KeyName(key.to_owned())).collect();
        let defaults = DEFAULTS
            .iter()
            .chain(MAC_DEFAULTS.iter().filter(|_| system == System::Mac))
            .chain(
                BROWSER_DEFAULTS
                    .iter()
                    .filter(|_| system == System::Browser),
            );
        Self(
            defaults
                .map(|&(shortcut, keys)| (shortcut, names(keys)))
                .collect(),
        )
    }

    pub fn keys(&self, shortcut: Shortcut) -> &[KeyName] {
        &self.0[&shortcut]
    }

    pub fn shortcut(&self, key: &KeyName) -> Option<Shortcut> {
        self.0
            .iter()
            .find(|(_, keys)| keys.contains(key))
            .map(|(&shortcut, _)| shortcut)
    }

    /// Gives `key` to `shortcut`, taking it from any other.
    pub fn bind(&mut self, shortcut: Shortcut, key: KeyName) -> Result<(), String> {
        if key.is_reserved() {
            return Err(format!(
                "{key} can't be rebound: the games' own menus use it."
            ));
        }
        self.unbind(&key);
        self.0.entry(shortcut).or_default().push(key);
        Ok(())
    }

    pub fn clear(&mut self, shortcut: Shortcut) {
        self.0.insert(shortcut, Vec::new());
    }

    pub fn unbind(&mut self, key: &KeyName) {
        for keys in self.0.values_mut() {
            keys.retain(|bound| bound != key);
        }
    }
}

impl From<Bindings> for BindingTable {
    fn from(bindings: Bindings) -> Self {
        let written = |KeyName(name)| KeyName(name.replace("Ctrl", System::THIS.command_key()));
        bindings
            .0
            .into_iter()
            .map(|(shortcut, keys)| {
                (
                    shortcut.name().to_owned(),
                    keys.into_iter().map(written).collect(),
                )
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn on_every_system_each_action_has_keys_of_its_own_whose_labels_can_be_typed_back() {
        for system in System::iter() {
            let bindings = Bindings::usual(system);
            for shortcut in Shortcut::all() {
                assert!(!bindings.keys(shortcut).is_empty());
                for key in bindings.keys(shortcut) {
                    let label = key.label(system);
                    assert_eq!(
                        bindings.shortcut(&KeyName::typed(&label)),
                        Some(shortcut),
                        "{label}"
                    );
                    assert!(
                        system != System::Mac || !(label.contains("Ctrl") || label == "F11"),
                        "{label}"
                    );
                }
            }
        }
    }
}

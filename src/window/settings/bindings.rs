//! Which key does what.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Direction, Move},
    games,
};

/// A key as the player would name it: `k`, `?`, `F3`, `Shift+Left`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyName(pub String);

impl KeyName {
    pub fn letter(&self) -> Option<char> {
        self.0.parse().ok()
    }

    /// The name with its letter, if it ends in one, in another case.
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

    /// The keys that the rules name for moving, and those that work the panels, can't be bound.
    fn is_reserved(&self) -> bool {
        let moves = |letter| {
            games::all().iter().any(|&game| {
                Move::from_key(letter, game).is_some() || game.words().move_key == Some(letter)
            })
        };
        self.letter().is_some_and(moves)
            || ["Escape", "Enter", "Tab", "Shift+Tab"].contains(&&*self.0)
    }
}

impl fmt::Display for KeyName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.with_letter(str::to_uppercase).fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Steer(Direction),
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

const DEFAULTS: [(Action, &[&str]); 30] = [
    (
        Action::Steer(Direction::UpLeft),
        &["Home", "Shift+Left", "y"],
    ),
    (Action::Steer(Direction::Up), &["Up", "k"]),
    (
        Action::Steer(Direction::UpRight),
        &["PageUp", "Shift+Right", "u"],
    ),
    (Action::Steer(Direction::Left), &["Left", "h"]),
    (Action::Steer(Direction::Stay), &["Space", "."]),
    (Action::Steer(Direction::Right), &["Right", "l"]),
    (
        Action::Steer(Direction::DownLeft),
        &["End", "Ctrl+Left", "b"],
    ),
    (Action::Steer(Direction::Down), &["Down", "j"]),
    (
        Action::Steer(Direction::DownRight),
        &["PageDown", "Ctrl+Right", "n"],
    ),
    (Action::Undo, &["Ctrl+z"]),
    (Action::Redo, &["Ctrl+y", "Ctrl+Shift+z"]),
    (Action::Odds, &["o"]),
    (Action::Hint, &["i"]),
    (Action::BestPlay, &["p"]),
    (Action::Seed, &["F5"]),
    (Action::Games, &["F6"]),
    (Action::Levels, &["F7"]),
    (Action::Editor, &["F8"]),
    (Action::Reload, &["F9"]),
    (Action::Save, &["Ctrl+s"]),
    (Action::Quit, &["q"]),
    (Action::Help, &["F1", "?"]),
    (Action::Settings, &["F2"]),
    (Action::ZoomIn, &["+", "="]),
    (Action::ZoomOut, &["-"]),
    (Action::ZoomFit, &["0"]),
    (Action::Fullscreen, &["F11"]),
    (Action::Mute, &["F4"]),
    (Action::Debug, &["F3"]),
    (Action::Cheat, &["c"]),
];

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|&(action, _)| action)
    }

    /// Its name in the settings file, and in the settings dialog.
    pub fn name(self) -> &'static str {
        match self {
            Self::Steer(direction) => direction.name(),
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

type Table = BTreeMap<String, Vec<KeyName>>;

/// No key is bound to two actions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Table", into = "Table")]
pub struct Bindings(BTreeMap<Action, Vec<KeyName>>);

impl Default for Bindings {
    fn default() -> Self {
        let names = |keys: &[&str]| keys.iter().map(|&key| KeyName(key.to_owned())).collect();
        Self(
            DEFAULTS
                .iter()
                .map(|&(action, keys)| (action, names(keys)))
                .collect(),
        )
    }
}

impl Bindings {
    pub fn keys(&self, action: Action) -> &[KeyName] {
        &self.0[&action]
    }

    pub fn action(&self, key: &KeyName) -> Option<Action> {
        self.0
            .iter()
            .find(|(_, keys)| keys.contains(key))
            .map(|(&action, _)| action)
    }

    /// Gives `key` to `action`, taking it from any other.
    pub fn bind(&mut self, action: Action, key: KeyName) -> Result<(), String> {
        if key.is_reserved() {
            return Err(format!(
                "{key} can't be rebound: the games' own menus use it."
            ));
        }
        self.unbind(&key);
        self.0.entry(action).or_default().push(key);
        Ok(())
    }

    pub fn unbind(&mut self, key: &KeyName) {
        for keys in self.0.values_mut() {
            keys.retain(|bound| bound != key);
        }
    }
}

/// An action that the file leaves out keeps whichever of its usual keys are still free.
impl TryFrom<Table> for Bindings {
    type Error = String;

    fn try_from(table: Table) -> Result<Self, String> {
        let mut bindings = Self::default();
        for (name, keys) in table {
            let action = Action::all()
                .find(|action| action.name() == name)
                .ok_or(format!("unknown action `{name}`"))?;
            bindings.0.insert(action, Vec::new());
            for key in keys {
                bindings.bind(action, KeyName(key.with_letter(str::to_lowercase)))?;
            }
        }
        Ok(bindings)
    }
}

impl From<Bindings> for Table {
    fn from(bindings: Bindings) -> Self {
        bindings
            .0
            .into_iter()
            .map(|(action, keys)| (action.name().to_owned(), keys))
            .collect()
    }
}

//! Lets each screen and feature register the keys that it handles.

use bevy::{platform::collections::HashMap, prelude::*};

use super::queue::Press;
use crate::window::{
    request::Request,
    settings::Shortcut,
    state::{Dialog, OnBoard, Screen, current, is_in},
};

/// What the keys mean on one screen, while no dialog is open.
#[derive(Clone, Copy)]
pub struct KeyMap {
    /// What a press asks for, or `None` if this screen has no use for it.
    pub request: fn(&Press, &World) -> Option<Box<dyn Request>>,
    /// Whether the arrow keys steer just now. If they don't, they move the focus between buttons.
    pub steers: fn(&World) -> bool,
    /// Whether a shortcut acts again each time that the system repeats its key.
    pub repeats: fn(Shortcut) -> bool,
    /// The shortcuts that work even while a text field has the focus.
    pub while_typing: &'static [Shortcut],
}

impl KeyMap {
    pub const NONE: Self = Self {
        request: |_, _| None,
        steers: |_| false,
        repeats: |_| false,
        while_typing: &[],
    };
}

/// Where a shortcut works. A screen's own [`KeyMap`] gets the key first, and may use it for something else.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Anywhere,
    OutsideDialogs,
    OnBoard,
    OnBoardOrInEditor,
}

/// Every screen's key map, and the shortcuts that the plugins have registered.
#[derive(Resource, Default)]
pub struct KeyMaps {
    screens: HashMap<Screen, KeyMap>,
    shortcuts: Vec<(Shortcut, Scope, fn(&mut World))>,
}

impl KeyMaps {
    pub fn of_screen(&self, world: &World) -> KeyMap {
        let screen = current(world).filter(|_| is_in(world, Dialog::None));
        screen
            .and_then(|screen: Screen| self.screens.get(&screen).copied())
            .unwrap_or(KeyMap::NONE)
    }

    pub fn shortcut(&self, world: &World, pressed: Shortcut) -> Option<fn(&mut World)> {
        let &(_, scope, request) = self
            .shortcuts
            .iter()
            .find(|&&(shortcut, ..)| shortcut == pressed)?;
        let works = match scope {
            Scope::Anywhere => true,
            Scope::OutsideDialogs => is_in(world, Dialog::None),
            Scope::OnBoard => is_in(world, Dialog::None) && is_in(world, OnBoard),
            Scope::OnBoardOrInEditor => {
                is_in(world, Dialog::None)
                    && (is_in(world, OnBoard) || is_in(world, Screen::Editor))
            }
        };
        works.then_some(request)
    }
}

/// Adds methods to Bevy's `App` with which a plugin registers its key map or its shortcuts.
pub trait KeyMapApp {
    fn add_key_map(&mut self, screen: Screen, key_map: KeyMap) -> &mut Self;

    fn add_shortcut(
        &mut self,
        shortcut: Shortcut,
        scope: Scope,
        request: fn(&mut World),
    ) -> &mut Self;
}

impl KeyMapApp for App {
    fn add_key_map(&mut self, screen: Screen, key_map: KeyMap) -> &mut Self {
        self.world_mut()
            .resource_mut::<KeyMaps>()
            .screens
            .insert(screen, key_map);
        self
    }

    fn add_shortcut(
        &mut self,
        shortcut: Shortcut,
        scope: Scope,
        request: fn(&mut World),
    ) -> &mut Self {
        self.world_mut()
            .resource_mut::<KeyMaps>()
            .shortcuts
            .push((shortcut, scope, request));
        self
    }
}

//! The keys and the pointer of a [`Player`].

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
    },
    prelude::*,
    window::WindowEvent,
};

use super::player::Player;
use crate::{
    engine::Position,
    platform::workarounds::modifiers::{HeldAtPress, ModifiersState},
    window::board::view::View,
};

impl Player {
    pub fn key(
        &mut self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
        repeat: bool,
    ) -> &mut Self {
        let text = if let Key::Character(text) = &logical_key {
            Some(text.clone())
        } else {
            None
        };
        let window = self.window;
        let modifier = match logical_key {
            Key::Shift => ModifiersState::SHIFT,
            Key::Control => ModifiersState::CONTROL,
            Key::Alt => ModifiersState::ALT,
            _ => ModifiersState::empty(),
        };
        self.modifiers.set(modifier, state.is_pressed());
        self.note_press(state).send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat,
            window,
        })
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        let event = event.into();
        if matches!(&event, WindowEvent::WindowFocused(change) if !change.focused) {
            self.modifiers = ModifiersState::empty();
        }
        self.world().write_message(event);
        self
    }

    fn note_press(&mut self, state: ButtonState) -> &mut Self {
        let held = state.is_pressed().then_some(HeldAtPress(self.modifiers));
        self.world().write_message_batch(held);
        self
    }

    /// A press and a release, with no frame between.
    pub fn tap(&mut self, key_code: KeyCode, logical_key: Key) -> &mut Self {
        self.key(key_code, logical_key.clone(), ButtonState::Pressed, false)
            .key(key_code, logical_key, ButtonState::Released, false)
    }

    /// Taps a letter with Ctrl held, and with Shift too if it is a capital.
    pub fn control(&mut self, letter: char) -> &mut Self {
        let modifiers = [
            (KeyCode::ControlLeft, Key::Control),
            (KeyCode::ShiftLeft, Key::Shift),
        ];
        let held = &modifiers[..1 + usize::from(letter.is_uppercase())];
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for (code, key) in held {
                self.key(*code, key.clone(), state, false);
            }
            if state.is_pressed() {
                self.type_keys(&letter.to_string());
            }
        }
        self.settle()
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.look().press_at_once(key)
    }

    pub fn press_at_once(&mut self, key: Key) -> &mut Self {
        self.tap(KeyCode::Unidentified(NativeKeyCode::Unidentified), key)
            .settle()
    }

    /// Taps every key within one frame. A line break is Enter.
    pub fn type_keys(&mut self, text: &str) -> &mut Self {
        for c in text.chars() {
            let key = if c == '\n' {
                Key::Enter
            } else {
                Key::Character(c.to_string().into())
            };
            self.tap(KeyCode::Unidentified(NativeKeyCode::Unidentified), key);
        }
        self
    }

    pub fn move_pointer(&mut self, pixel: Vec2) -> &mut Self {
        let window = self.window;
        let position = pixel / self.world().get::<Window>(window).unwrap().scale_factor();
        self.send(CursorMoved {
            window,
            position,
            delta: None,
        })
    }

    pub fn point_at(&mut self, pixel: Vec2) -> &mut Self {
        self.move_pointer(pixel).frames(1)
    }

    pub fn button(&mut self, state: ButtonState) -> &mut Self {
        let input = bevy::input::mouse::MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: self.window,
        };
        self.note_press(state).send(input)
    }

    pub fn mouse(&mut self, state: ButtonState) -> &mut Self {
        self.button(state).frames(1)
    }

    pub fn click_at(&mut self, pixel: Vec2) -> &mut Self {
        self.look().click_at_once(pixel)
    }

    pub fn click_at_once(&mut self, pixel: Vec2) -> &mut Self {
        self.point_at(pixel)
            .mouse(ButtonState::Pressed)
            .mouse(ButtonState::Released)
            .frames(1)
    }

    pub fn middle_of_square(&self, row: i32, col: i32) -> Vec2 {
        let square = Position::new(row, col);
        self.get::<View>().square_rect(square).center()
    }

    pub fn click_square(&mut self, row: i32, col: i32) -> &mut Self {
        self.click_at(self.middle_of_square(row, col))
    }
}

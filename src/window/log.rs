//! The messages that the player has been given.

use std::collections::VecDeque;

use bevy::prelude::*;

/// Older lines are dropped, so that a long game holds no more memory than a short one.
const KEPT: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Story,
    Refusal,
    Debug,
}

#[derive(Debug)]
pub struct Line {
    pub tone: Tone,
    pub text: String,
    /// How many times running it was said.
    pub count: u32,
}

#[derive(Resource, Default, Deref)]
pub struct Log(VecDeque<Line>);

impl Log {
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        let text = text.into();
        if let Some(last) = self.0.back_mut().filter(|last| last.text == text) {
            last.count += 1;
            return;
        }
        if self.0.len() == KEPT {
            self.0.pop_front();
        }
        self.0.push_back(Line {
            tone,
            text,
            count: 1,
        });
    }
}

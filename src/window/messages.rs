//! What the player is told: the log beside the board, and notices.

use std::collections::VecDeque;

use bevy::prelude::*;

/// Older lines are dropped, so that a long game holds no more memory than a short one.
const KEPT: usize = 60;

pub fn plugin(app: &mut App) {
    app.init_resource::<Log>().init_resource::<Notice>();
}

/// Something that went wrong with a file, shown until the player dismisses it.
#[derive(Resource, Default)]
pub struct Notice(pub Option<String>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Story,
    Refusal,
    Debug,
}

#[derive(Debug)]
pub struct LogLine {
    pub tone: Tone,
    pub text: String,
    /// How many times running it was said.
    pub count: u32,
    /// Whether it was said since the last move.
    pub is_fresh: bool,
}

#[derive(Resource, Default, Deref)]
pub struct Log(VecDeque<LogLine>);

impl Log {
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        let text = text.into();
        if let Some(last) = self.0.back_mut().filter(|last| last.text == text) {
            last.count += 1;
            last.is_fresh = true;
            return;
        }
        if self.0.len() == KEPT {
            self.0.pop_front();
        }
        self.0.push_back(LogLine {
            tone,
            text,
            count: 1,
            is_fresh: true,
        });
    }

    pub fn age(&mut self) {
        self.0.iter_mut().for_each(|line| line.is_fresh = false);
    }
}

pub fn say(world: &mut World, message: impl Into<String>) {
    world.resource_mut::<Log>().say(Tone::Story, message);
}

/// Says why something that the player asked for can't be done.
pub fn reject(world: &mut World, message: impl Into<String>) {
    world.resource_mut::<Log>().say(Tone::Refusal, message);
}

/// Puts up a notice, which stays until it is dismissed.
pub fn tell(world: &mut World, notice: impl Into<String>) {
    world.insert_resource(Notice(Some(notice.into())));
}

pub fn dismiss_notice(world: &mut World) {
    world.insert_resource(Notice(None));
}

//! The two ways of telling the player something: a line in the log beside the board, or a notice at the foot
//! of the window.

use std::collections::VecDeque;

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::state::Screen;

/// The log keeps this many lines, so that a long game takes no more memory than a short one.
const KEPT: usize = 60;

pub fn plugin(app: &mut App) {
    app.init_resource::<Log>()
        .init_resource::<Notices>()
        .init_resource::<IsUnsaved>();
    for screen in Screen::iter() {
        app.add_systems(OnExit(screen), dismiss_notice);
    }
}

/// Whether some progress is unsaved because the disk or the browser has refused to store it.
#[derive(Resource, Default)]
pub struct IsUnsaved(pub bool);

/// The text that was last put on the clipboard.
#[derive(Resource, Default)]
pub struct Copied(pub Option<String>);

/// What a notice is about. A new notice replaces any other on its topic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// The result of the player's last action. This is the only topic whose notice is removed when the
    /// screen changes.
    LastAction,
    Settings,
    Saving,
    Backup,
}

/// A message in a strip of its own, at the foot of the window.
#[derive(Clone)]
pub struct Notice {
    pub topic: Topic,
    pub text: String,
    pub remedies: Vec<Remedy>,
}

/// A button on a notice, which lets the player do something about it.
#[derive(Clone, Copy)]
pub struct Remedy {
    pub label: &'static str,
    pub request: fn(&mut World),
    /// Whether it opens the dialog for choosing a file.
    pub picks_file: bool,
}

impl Remedy {
    pub const fn new(label: &'static str, request: fn(&mut World)) -> Self {
        Self {
            label,
            request,
            picks_file: false,
        }
    }
}

impl Notice {
    pub fn new(topic: Topic, text: impl Into<String>) -> Self {
        Self {
            topic,
            text: text.into(),
            remedies: Vec::new(),
        }
    }

    pub fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self
    }

    pub fn post(self, world: &mut World) {
        let mut notices = world.resource_mut::<Notices>();
        notices.withdraw(self.topic);
        // An offer of a backup is the least urgent notice, so it is shown only after all the others.
        let place = if self.topic == Topic::Backup {
            0
        } else {
            notices.0.len()
        };
        notices.0.insert(place, self);
    }
}

/// The notices that the player hasn't dismissed. Only the last one in the list is shown.
#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn shown(&self) -> Option<&Notice> {
        self.0.last()
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.0.retain(|notice| notice.topic != topic);
    }
}

/// The kind of a message in the log, which decides how it is styled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Story,
    Refusal,
    Debug,
}

/// One message in the log.
#[derive(Debug)]
pub struct LogLine {
    pub tone: Tone,
    pub text: String,
    /// How many times in a row this message was logged.
    pub count: u32,
    /// Whether this message was logged since the last move.
    pub is_fresh: bool,
}

/// The most recent messages about the game, with the oldest first.
#[derive(Resource, Default, Deref)]
pub struct Log(VecDeque<LogLine>);

impl Log {
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        let text = text.into();
        if let Some(last) = self.0.back_mut().filter(|last| last.text == text) {
            // A count that went on over several turns would read as that many things happening at once.
            let is_new_turn = tone == Tone::Story && !last.is_fresh;
            last.count = if is_new_turn { 1 } else { last.count + 1 };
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

    /// Marks every line as older than the latest move.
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

/// Shows a notice about the player's last action.
pub fn tell(world: &mut World, notice: impl Into<String>) {
    Notice::new(Topic::LastAction, notice).post(world);
}

/// Removes the notice that [`tell`] showed.
pub fn dismiss_notice(world: &mut World) {
    world.resource_mut::<Notices>().withdraw(Topic::LastAction);
}

//! Asks the player to confirm anything that can't be undone. Keys, mouse, touch and gamepad all answer in
//! the same way.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::{
    request::Request,
    state::{IsScripted, Screen},
};

pub fn plugin(app: &mut App) {
    for screen in Screen::iter() {
        app.add_systems(OnExit(screen), cancel);
    }
}

/// A question for the player. While this resource exists, it is drawn over the screen and any dialog, and it
/// takes all input.
#[derive(Resource)]
pub struct Question {
    pub heading: String,
    pub text: String,
    /// Each answer's label and its request. Enter chooses the first. The player can also cancel.
    pub answers: Vec<(&'static str, Box<dyn Request>)>,
}

impl Question {
    pub fn new(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            text: text.into(),
            answers: Vec::new(),
        }
    }

    pub fn with_answer(mut self, label: &'static str, request: impl Request) -> Self {
        self.answers.push((label, request.boxed()));
        self
    }

    pub fn ask(self, world: &mut World) {
        world.insert_resource(self);
    }

    /// Asks the question, and carries out `request` if the player agrees. A script isn't asked: its request
    /// is carried out at once.
    pub fn confirm(self, world: &mut World, label: &'static str, request: impl Request) {
        if world.resource::<IsScripted>().0 {
            return request(world);
        }
        self.with_answer(label, request).ask(world);
    }
}

/// The request that closes the question and carries out the answer at `index`.
pub fn answer(index: usize) -> impl Request {
    move |world| {
        let question = world.remove_resource::<Question>();
        let mut answers = question.into_iter().flat_map(|question| question.answers);
        if let Some((_, request)) = answers.nth(index) {
            request(world);
        }
    }
}

pub fn cancel(world: &mut World) {
    world.remove_resource::<Question>();
}

//! What the player asks for, by whatever device. A request is any function of the `World`, so each
//! screen defines its own and there is no list of them to add to.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::clock::FrameClock;
use crate::platform::System;

pub fn plugin(app: &mut App) {
    app.init_resource::<Requests>();
}

pub trait Request: FnOnce(&mut World) + Send + Sync + 'static {
    fn boxed(self) -> Box<dyn Request>
    where
        Self: Sized,
    {
        Box::new(self)
    }
}

impl<F: FnOnce(&mut World) + Send + Sync + 'static> Request for F {}

/// What the panels have asked for. They are drawn late in a frame, so it waits for the next.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(VecDeque<Box<dyn Request>>);

/// Comes before each request, so that whatever is playing by itself can stop.
#[derive(Event)]
pub struct PlayerActed;

pub fn perform(world: &mut World, request: impl Request) {
    world.resource_mut::<FrameClock>().keep_awake();
    trigger_now(world, PlayerActed);
    request(world);
}

/// Triggers an event, and sees all that its observers do through before returning.
pub fn trigger_now<'a>(world: &mut World, event: impl Event<Trigger<'a>: Default>) {
    world.trigger(event);
    world.flush();
}

/// A page can't close its tab, so it plays on.
pub fn exit(world: &mut World) {
    if System::THIS != System::Browser {
        world.write_message(AppExit::Success);
    }
}

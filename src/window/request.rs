//! Requests, which are the things that the player asks for with any device.
//!
//! A key and a button that do the same thing make the same request. A request is any function that takes the
//! `World`, so each screen defines its own and there is no central list to add to.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::clock::FrameClock;
use crate::platform::System;

pub fn plugin(app: &mut App) {
    app.init_resource::<Requests>();
}

/// Something that the player has asked for, written as a function that changes the `World`.
pub trait Request: FnOnce(&mut World) + Send + Sync + 'static {
    fn boxed(self) -> Box<dyn Request>
    where
        Self: Sized,
    {
        Box::new(self)
    }
}

impl<F: FnOnce(&mut World) + Send + Sync + 'static> Request for F {}

/// The requests that the panels' buttons have made. Panels are drawn late in a frame, so these are carried
/// out in the next one.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(VecDeque<Box<dyn Request>>);

/// Triggered before each request, so that anything that is playing by itself can stop.
#[derive(Event)]
pub struct PlayerActed;

/// Carries out a request.
pub fn perform(world: &mut World, request: impl Request) {
    world.resource_mut::<FrameClock>().keep_awake();
    trigger_now(world, PlayerActed);
    request(world);
}

/// Triggers an event, and applies any commands that its observers queue before returning.
pub fn trigger_now<'a>(world: &mut World, event: impl Event<Trigger<'a>: Default>) {
    world.trigger(event);
    world.flush();
}

/// Ends the program. In a browser it does nothing, because a page can't close its own tab.
pub fn exit(world: &mut World) {
    if System::THIS != System::Browser {
        world.write_message(AppExit::Success);
    }
}

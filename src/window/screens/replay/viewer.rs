//! Plays a replay back. Each move is redone by the same rules as in any game.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    history::Run,
    window::{
        clock::FrameClock,
        messages::reject,
        request::Request,
        session,
        state::{Dialog, Screen, is_in},
    },
};

/// The speeds of play, in moves a second.
pub const SPEEDS: [u32; 5] = [1, 2, 4, 8, 16];

/// The state of playback. This resource exists only while the replay screen is shown.
#[derive(Resource, Clone, Copy)]
pub struct Viewer {
    pub playing: bool,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    last_step: Duration,
}

impl Viewer {
    /// A viewer that starts playing at the time `now`. If the replay opens at its end, it pauses at once.
    pub fn playing_from(now: Duration) -> Self {
        Self {
            playing: true,
            speed: 2,
            last_step: now,
        }
    }
}

/// A command for the replay viewer, such as pausing, stepping or changing the speed.
#[derive(Clone, Copy)]
pub enum Control {
    PlayOrPause,
    Back,
    Forward,
    /// Goes to the position after this many moves.
    Seek(usize),
    Faster,
    Slower,
    TakeOver,
}

impl Control {
    pub fn request(self) -> impl Request {
        move |world| {
            if is_in(world, Screen::Replay) {
                control(world, self)
            }
        }
    }
}

fn control(world: &mut World, control: Control) {
    let mut viewer = *world.resource::<Viewer>();
    let run = world.resource::<Run>();
    let cursor = run.cursor();
    let end = run.move_count();
    let over = run.is_over();
    let was_playing = std::mem::take(&mut viewer.playing);
    match control {
        Control::PlayOrPause => {
            (viewer.playing, viewer.last_step) =
                (!was_playing, world.resource::<FrameClock>().now());
            if viewer.playing && cursor == end {
                session::seek(world, 0);
            }
        }
        Control::Back => session::seek(world, cursor.saturating_sub(1)),
        Control::Forward => session::redo(world),
        Control::Seek(moves) => session::seek(world, moves.min(end)),
        Control::Faster => {
            (viewer.playing, viewer.speed) = (was_playing, (viewer.speed + 1).min(SPEEDS.len() - 1))
        }
        Control::Slower => {
            (viewer.playing, viewer.speed) = (was_playing, viewer.speed.saturating_sub(1))
        }
        Control::TakeOver if over => {
            reject(world, "The game is over here. Step back to take over.")
        }
        Control::TakeOver => return session::take_over(world),
    }
    world.insert_resource(viewer);
}

pub fn play_on(world: &mut World) {
    let mut viewer = *world.resource::<Viewer>();
    let run = world.resource::<Run>();
    viewer.playing &= run.cursor() < run.move_count() && is_in(world, Dialog::None);
    if viewer.playing {
        let mut clock = world.resource_mut::<FrameClock>();
        clock.keep_awake();
        if clock.since(viewer.last_step) * SPEEDS[viewer.speed] as f32 >= 1.0 {
            viewer.last_step = clock.now();
            session::redo(world);
        }
    }
    world.insert_resource(viewer);
}

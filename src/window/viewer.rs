//! Shows a replay. Its moves are simply redone, on the same rules as any game's.

use std::time::Duration;

use bevy::prelude::*;

use super::{FrameStep, clock::FrameClock, session};
use crate::history::Run;

/// In moves a second.
pub const SPEEDS: [u32; 5] = [1, 2, 4, 8, 16];

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        play_on
            .after(FrameStep::Act)
            .before(FrameStep::React)
            .run_if(resource_exists::<Viewer>),
    );
}

/// Present while the game on the board is a replay, which is neither saved nor counted.
#[derive(Resource, Clone, Copy)]
pub struct Viewer {
    pub playing: bool,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    last_step: Duration,
}

impl Viewer {
    const PAUSED: Self = Self {
        playing: false,
        speed: 2,
        last_step: Duration::ZERO,
    };
}

#[derive(Clone, Copy)]
pub enum Control {
    PlayOrPause,
    Back,
    Forward,
    /// To the position after this many moves.
    Seek(usize),
    Faster,
    Slower,
    TakeOver,
}

pub fn open(world: &mut World, mut run: Run) {
    // Of a save, the moves that were undone are no part of the game.
    run.forget_undone();
    run.seek(&mut World::new(), 0);
    let viewer = Viewer {
        playing: true,
        last_step: world.resource::<FrameClock>().now(),
        ..Viewer::PAUSED
    };
    session::restore(world, run, Some(viewer));
}

/// Opens the game on the board where it stands, for its review.
pub fn open_at_end(world: &mut World) {
    let mut run = world.resource::<Run>().clone();
    run.forget_undone();
    session::restore(world, run, Some(Viewer::PAUSED));
}

pub fn control(world: &mut World, control: Control) {
    let mut viewer = *world.resource::<Viewer>();
    let run = world.resource::<Run>();
    let (cursor, end, over) = (run.cursor(), run.move_count(), run.is_over());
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
            session::reject(world, "The game is over here. Step back to take over.")
        }
        Control::TakeOver => {
            let mut run = world.resource::<Run>().clone();
            run.branch();
            return session::restore(world, run, None);
        }
    }
    world.insert_resource(viewer);
}

fn play_on(world: &mut World) {
    let mut viewer = *world.resource::<Viewer>();
    let run = world.resource::<Run>();
    viewer.playing &= run.cursor() < run.move_count();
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

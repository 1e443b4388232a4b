//! Gives each frame the time at which it really starts.
//!
//! Bevy takes a frame's time from the end of the frame before. After the game has rested, that may be
//! an hour ago. So we read the clock ourselves at the start of each frame.

use bevy::{
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};

use crate::platform::clock;

pub fn plugin(app: &mut App) {
    app.add_systems(First, read_clock.before(TimeSystems));
}

/// Tests advance time by a fixed step, which this leaves alone.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    if !matches!(*strategy, TimeUpdateStrategy::ManualDuration(_)) {
        *strategy = TimeUpdateStrategy::ManualInstant(clock::instant());
    }
}

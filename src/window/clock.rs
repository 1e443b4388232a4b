//! Draws frames while something moves, and none while the game waits for the player.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    winit::{UpdateMode, WinitSettings},
};

/// Ambient motion goes on for this long after the last input. No animation is longer.
const LINGER: Duration = Duration::from_millis(3500);
/// No frame is shorter than this, but the display usually sets the rate.
const FRAME: Duration = Duration::from_millis(7);
const ASLEEP: Duration = Duration::from_secs(3600);

pub fn plugin(app: &mut App) {
    app.init_resource::<FrameClock>()
        .add_systems(
            First,
            (
                read_clock.before(TimeSystems),
                follow_clock.after(TimeSystems),
            ),
        )
        .add_systems(Last, schedule_next_frame);
}

/// The view's clock. It has no bearing on the rules.
#[derive(Resource, Default)]
pub struct FrameClock {
    now: Duration,
    awake_until: Duration,
}

impl FrameClock {
    pub fn now(&self) -> Duration {
        self.now
    }

    /// The seconds that have passed since `then`; negative if it is still to come.
    pub fn since(&self, then: Duration) -> f32 {
        (self.now.as_secs_f64() - then.as_secs_f64()) as f32
    }

    pub fn keep_awake(&mut self) {
        self.awake_until = self.now + LINGER;
    }

    /// The strength of ambient motion: 1 after input, easing to 0 before the frames stop.
    pub fn liveliness(&self) -> f32 {
        (-self.since(self.awake_until)).clamp(0.0, 1.0)
    }
}

/// Bevy times a frame from the end of the one before, which may be an hour ago.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    if !matches!(*strategy, TimeUpdateStrategy::ManualDuration(_)) {
        *strategy = TimeUpdateStrategy::ManualInstant(crate::platform::clock::instant());
    }
}

fn follow_clock(mut clock: ResMut<FrameClock>, time: Res<Time<Real>>) {
    clock.now = time.elapsed();
}

fn schedule_next_frame(mut commands: Commands, clock: Res<FrameClock>, time: Res<Time<Real>>) {
    let wait = if clock.liveliness() > 0.0 {
        FRAME
    } else {
        ASLEEP
    };
    let mode = UpdateMode::reactive_low_power(wait);
    commands.insert_resource(WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    });
    // For the tests and benchmarks: all of this frame's work but the rendering.
    let work = time
        .last_update()
        .map(|began| began.elapsed())
        .unwrap_or_default();
    trace!(target: "long_odds::frames", "frame, microseconds of work: {}", work.as_micros());
}

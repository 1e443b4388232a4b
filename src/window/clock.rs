//! Decides when to draw the next frame.
//!
//! Bevy normally draws frames all the time. A turn-based game mostly waits for the player, so we draw only
//! for a few seconds after each input. After that the game is "at rest", and it draws nothing until an event
//! wakes it. Anything that starts an animation must call [`FrameClock::keep_awake`].

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeSystems,
    window::WindowResized,
    winit::{UpdateMode, WinitSettings},
};

use crate::platform::workarounds::frame_time;

/// We go on drawing for this long after the last input. No animation lasts longer.
const LINGER: Duration = Duration::from_millis(3500);
/// The shortest time between frames. Usually the display's refresh rate is the real limit.
const FRAME: Duration = Duration::from_millis(7);
const ASLEEP: Duration = Duration::from_secs(3600);

pub fn plugin(app: &mut App) {
    app.init_resource::<FrameClock>()
        .add_plugins(frame_time::plugin)
        .add_systems(First, follow_clock.after(TimeSystems))
        // The frame that learns of a new window size is still laid out for the old size, so we need more
        // frames.
        .add_systems(
            Update,
            (|mut clock: ResMut<FrameClock>| clock.keep_awake())
                .run_if(on_message::<WindowResized>),
        )
        .add_systems(Last, schedule_next_frame);
}

/// The clock for animations and other timing in the window. The rules never read it.
#[derive(Resource)]
pub struct FrameClock {
    now: Duration,
    awake_until: Duration,
    /// The time as animations see it. It runs faster or slower with the player's speed setting.
    animation: Duration,
    pub animation_speed: f32,
}

impl Default for FrameClock {
    fn default() -> Self {
        Self {
            now: Duration::ZERO,
            awake_until: Duration::ZERO,
            animation: Duration::ZERO,
            animation_speed: 1.0,
        }
    }
}

impl FrameClock {
    pub fn now(&self) -> Duration {
        self.now
    }

    /// The seconds that have passed since `then`; negative if it is still to come.
    pub fn since(&self, then: Duration) -> f32 {
        (self.now.as_secs_f64() - then.as_secs_f64()) as f32
    }

    /// The current time for animations. Store it when one starts, and pass it to [`Self::age`] later.
    pub fn animation_time(&self) -> Duration {
        self.animation
    }

    /// The seconds for which an animation has played; negative if it is still to start.
    pub fn age(&self, started: Duration) -> f32 {
        (self.animation.as_secs_f64() - started.as_secs_f64()) as f32
    }

    /// Keeps frames coming for the next few seconds.
    pub fn keep_awake(&mut self) {
        self.awake_until = self.now + LINGER.div_f32(self.animation_speed.min(1.0));
    }

    /// How strong idle motion, such as flickering, should be. It is 1 after input, and falls to 0 before the
    /// frames stop.
    pub fn liveliness(&self) -> f32 {
        (-self.since(self.awake_until)).clamp(0.0, 1.0)
    }
}

pub fn follow_clock(mut clock: ResMut<FrameClock>, time: Res<Time<Real>>) {
    let passed = time.delta().mul_f32(clock.animation_speed);
    clock.now = time.elapsed();
    clock.animation += passed;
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
    // The tests and benchmarks read this log line. It gives the time that this frame took, without the
    // rendering.
    let work = time
        .last_update()
        .map(|began| began.elapsed())
        .unwrap_or_default();
    trace!(target: "long_odds::frames", "frame, microseconds of work: {}", work.as_micros());
}

//! Draws frames while something moves, and none while the game waits for the player.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeSystems,
    window::WindowResized,
    winit::{UpdateMode, WinitSettings},
};

use crate::platform::workarounds::frame_time;

/// Ambient motion goes on for this long after the last input. No animation is longer.
const LINGER: Duration = Duration::from_millis(3500);
/// No frame is shorter than this, but the display usually sets the rate.
const FRAME: Duration = Duration::from_millis(7);
const ASLEEP: Duration = Duration::from_secs(3600);

pub fn plugin(app: &mut App) {
    app.init_resource::<FrameClock>()
        .add_plugins(frame_time::plugin)
        .add_systems(First, follow_clock.after(TimeSystems))
        // The frame that learns of a new size is still laid out for the old one.
        .add_systems(
            Update,
            (|mut clock: ResMut<FrameClock>| clock.keep_awake())
                .run_if(on_message::<WindowResized>),
        )
        .add_systems(Last, schedule_next_frame);
}

/// The view's clock. It has no bearing on the rules.
#[derive(Resource)]
pub struct FrameClock {
    now: Duration,
    awake_until: Duration,
    /// Animations have a time of their own, which runs at the speed that the player has set.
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

    /// The time that an animation which starts now should note.
    pub fn animation_time(&self) -> Duration {
        self.animation
    }

    /// The seconds for which an animation has played; negative if it is still to start.
    pub fn age(&self, started: Duration) -> f32 {
        (self.animation.as_secs_f64() - started.as_secs_f64()) as f32
    }

    pub fn keep_awake(&mut self) {
        self.awake_until = self.now + LINGER.div_f32(self.animation_speed.min(1.0));
    }

    /// The strength of ambient motion: 1 after input, easing to 0 before the frames stop.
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
    // For the tests and benchmarks: all of this frame's work but the rendering.
    let work = time
        .last_update()
        .map(|began| began.elapsed())
        .unwrap_or_default();
    trace!(target: "long_odds::frames", "frame, microseconds of work: {}", work.as_micros());
}

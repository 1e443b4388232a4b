//! Saves the settings when they change, and applies them to the window.

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};

use super::{file::SettingsFile, values::Settings};
use crate::{
    platform::{Cancelled, Job, Progress, Worker},
    window::{
        clock::FrameClock,
        jobs,
        messages::{Notice, Topic},
        state::FrameStep,
    },
};

/// Reads the settings before the first frame, which needs them.
pub fn load(app: &mut App, mut file: SettingsFile) {
    let (settings, notice) = file.load();
    if let Some(notice) = notice {
        Notice::new(Topic::Settings, notice).post(app.world_mut());
    }
    app.insert_resource(settings)
        .insert_resource(Worker::spawn_lasting(file))
        .add_systems(
            Update,
            (follow_fullscreen, follow_animation_speed).in_set(FrameStep::React),
        )
        .add_systems(Last, save.run_if(resource_changed::<Settings>));
}

struct SaveSettings(Settings);

impl Job for SaveSettings {
    type State = SettingsFile;
    type Answer = Result<(), String>;

    fn run(self, file: &mut SettingsFile, _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(file.save(&self.0))
    }
}

fn save(world: &mut World) {
    jobs::queue(
        world,
        SaveSettings(world.resource::<Settings>().clone()),
        |world, saved| {
            if let Err(problem) = saved {
                Notice::new(Topic::Settings, problem).post(world);
            }
        },
    );
}

fn follow_fullscreen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let mode = match settings.fullscreen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn follow_animation_speed(settings: Res<Settings>, mut clock: ResMut<FrameClock>) {
    clock.animation_speed = f32::from(settings.animation_speed) / 100.0;
}

//! Runs every system on the main thread.
//!
//! Bevy spreads systems over all the cores. This game's systems take microseconds each, so passing
//! them between threads costs more time than it saves.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

/// Call this after adding every plugin, because it changes only the schedules that already exist.
pub fn run_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

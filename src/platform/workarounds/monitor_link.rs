//! Keeps the window open when its monitor goes away.
//!
//! Bevy links each window to its monitor, and despawns the window along with the monitor. Closing a
//! laptop's lid would then end the program. So we remove the link as soon as Bevy makes it.

use bevy::{prelude::*, window::OnMonitor};

pub fn plugin(app: &mut App) {
    app.add_observer(unlink);
}

/// Bevy completes the link in a hook that runs after any observer of `Add`, so this observes `Insert`.
fn unlink(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

#[cfg(test)]
mod tests {
    use bevy::window::Monitor;

    use super::*;

    #[test]
    fn the_window_outlives_its_monitor() {
        let mut app = App::new();
        app.add_plugins(plugin);
        let world = app.world_mut();
        let monitor = Monitor {
            name: None,
            physical_width: 1920,
            physical_height: 1080,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor: 1.0,
            video_modes: Vec::new(),
        };
        let monitor = world.spawn(monitor).id();
        let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
        world.flush();
        world.despawn(monitor);
        assert!(world.get::<Window>(window).is_some());
    }
}

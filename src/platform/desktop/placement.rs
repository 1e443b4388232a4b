//! Keeps the window on the screen, and at the size that the player last gave it.

use std::path::PathBuf;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, PrimaryMonitor, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};
use serde::{Deserialize, Serialize};

use crate::platform::{Cancelled, Job, Progress, Task, Waker, Worker, storage, storage::Home};

/// The points of a screen that a title bar, a frame and a task bar may take.
const WINDOW_BORDERS: UVec2 = UVec2::new(16, 72);
const SMALLEST: UVec2 = UVec2::new(320, 240);

pub fn plugin(app: &mut App) {
    app.insert_resource(Worker::spawn(PlacementFile(file())))
        .add_systems(PostUpdate, fit_screen)
        .add_systems(Last, remember.run_if(on_message::<WindowResized>));
}

/// The window's size and whether it is maximised, which we remember between runs.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Placement {
    /// The size, in points, of the window when it is neither maximised nor fullscreen.
    width: u32,
    height: u32,
    maximised: bool,
}

impl Placement {
    /// The placement from the last run. A damaged file is silently ignored, because it holds nothing of
    /// value.
    pub fn last() -> Self {
        let read = || toml::from_slice(&storage::read(&file()?, 4096).ok()?).ok();
        read().unwrap_or(Self {
            width: 1280,
            height: 720,
            maximised: false,
        })
    }

    pub fn apply(self, window: &mut Window) {
        window.resolution = UVec2::new(self.width, self.height)
            .clamp(SMALLEST, UVec2::splat(8192))
            .into();
        if self.maximised {
            window.set_maximized(true);
        }
    }
}

fn file() -> Option<PathBuf> {
    Some(Home::find().settings?.join("window.toml"))
}

/// Shrinks a window that is larger than the screen. We can't do that earlier, because Bevy knows of no
/// monitor until the window exists.
fn fit_screen(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
    mut is_done: Local<bool>,
) {
    let monitor = monitors.iter().max_by_key(|&(_, is_primary)| is_primary);
    if let Some((monitor, _)) = monitor.filter(|_| !std::mem::replace(&mut *is_done, true)) {
        let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
        let room = (screen - WINDOW_BORDERS.as_vec2()).max(SMALLEST.as_vec2());
        // Don't resize a fullscreen window. The system might apply our size instead of going fullscreen.
        if window.mode == WindowMode::Windowed && window.size().cmpgt(room).any() {
            let size = window.size().min(room);
            window.resolution.set(size.x, size.y);
            window.position.center(MonitorSelection::Current);
        }
    }
}

fn remember(
    window: Single<(Entity, &Window)>,
    worker: Res<Worker<PlacementFile>>,
    mut last: Local<Option<Task<()>>>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let maximised = WINIT_WINDOWS.with_borrow(|windows| {
        windows
            .get_window(entity)
            .is_some_and(|window| window.is_maximized())
    });
    if window.mode == WindowMode::Windowed {
        let size = window.size().round().as_uvec2();
        let task = worker.start(
            Placement {
                width: size.x,
                height: size.y,
                maximised,
            },
            Waker::new(|| {}),
        );
        last.replace(task)
            .inspect(|earlier| earlier.progress.cancel());
    }
}

/// The file that the [`Placement`] is kept in, if there is a folder for settings.
pub struct PlacementFile(Option<PathBuf>);

impl Job for Placement {
    type State = PlacementFile;
    type Answer = ();

    fn run(self, file: &mut PlacementFile, progress: &Progress) -> Result<(), Cancelled> {
        progress.go_on()?;
        let placement = if self.maximised {
            Self {
                maximised: true,
                ..Self::last()
            }
        } else {
            self
        };
        if let Some((path, text)) = file.0.as_ref().zip(toml::to_string(&placement).ok()) {
            storage::write(path, &text).ok();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_screen(width: u32, height: u32, scale_factor: f64) -> (App, Entity) {
        let mut app = App::new();
        app.add_systems(First, fit_screen);
        let monitor = Monitor {
            name: None,
            physical_width: width,
            physical_height: height,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor,
            video_modes: Vec::new(),
        };
        app.world_mut().spawn(monitor);
        let window = app.world_mut().spawn(Window::default()).id();
        app.update();
        (app, window)
    }

    #[test]
    fn the_window_fits_the_screen_at_its_scale() {
        for (width, height, scale, size) in [
            (1920, 1080, 1.0, (1280.0, 720.0)),
            (1024, 600, 1.0, (1008.0, 528.0)),
            (1920, 1080, 1.5, (1264.0, 648.0)),
        ] {
            let (app, window) = on_screen(width, height, scale);
            assert_eq!(
                app.world().get::<Window>(window).unwrap().size(),
                size.into()
            );
        }
    }
}

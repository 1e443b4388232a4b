//! Opens the window, or says why it can't.

use std::{
    env,
    panic::{
        AssertUnwindSafe, {self},
    },
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::{schedule::SingleThreadedExecutor, system::NonSendMarker},
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{Backends, MemoryHints, PowerPreference, WgpuSettings},
    },
    window::WindowCreated,
    winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent},
};

use super::{Waker, modifiers, placement, placement::Placement, sound::Speaker, waking};

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "there is no display to open a window on. Start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY.\n{IN_TERMINAL}"
    )]
    NoDisplay,
    #[error(
        "the display can't be opened. Check DISPLAY and WAYLAND_DISPLAY, and that the window libraries \
         are installed (on Debian or Ubuntu: libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2).\n{IN_TERMINAL}"
    )]
    BadDisplay,
    #[error(
        "no graphics driver was found. Install a Vulkan driver (on Debian or Ubuntu: libvulkan1 and \
         mesa-vulkan-drivers, which needs no graphics card).\n{IN_TERMINAL}"
    )]
    NoGraphics,
    #[error("the window closed after an error")]
    Closed,
}

const IN_TERMINAL: &str = "To play in the terminal instead: long-odds text erebor";

/// The window's picture in the task bar.
#[derive(Resource)]
pub struct WindowIcon {
    pub side: u32,
    pub rgba: Vec<u8>,
}

/// Gives `add_game` an app with a window, a [`Waker`] and a [`Speaker`], and runs it until it ends.
pub fn run(add_game: impl FnOnce(&mut App)) -> Result<(), WindowError> {
    let mut app = App::new();
    add_bevy(&mut app)?;
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.insert_resource(Waker::new(move || {
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    }))
    .insert_resource(Speaker::on_default_device())
    .add_plugins((modifiers::plugin, placement::plugin, waking::plugin))
    .add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
    add_game(&mut app);
    run_on_one_thread(&mut app);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(WindowError::Closed),
    }
}

/// Bevy's only way of reporting a missing display or driver is to panic, so that is caught here.
fn add_bevy(app: &mut App) -> Result<(), WindowError> {
    let mut window = Window {
        title: "Long Odds".to_owned(),
        name: Some("long-odds".to_owned()),
        ..default()
    };
    Placement::last().apply(&mut window);
    // Looking for OpenGL as well would load its driver at every start.
    let graphics = WgpuSettings {
        backends: Some(Backends::from_env().unwrap_or(Backends::PRIMARY)),
        // A board game has no need of a laptop's hungry graphics card.
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        // Otherwise memory comes in blocks of 64 and 128 MB, and ever more of each turns resident.
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            // The editor may have something to ask first.
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            ..default()
        })
        // Frames follow input here, so none would come to pick up a shader that finished late.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            render_creation: graphics.into(),
            ..default()
        })
        // It would show every key a frame late.
        .disable::<PipelinedRenderingPlugin>()
        // It would hold Ctrl+C back until the next frame, and a resting game has none.
        .disable::<TerminalCtrlCHandlerPlugin>();

    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    panic::set_hook(usual_hook);

    let named = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
    added.map_err(|_| {
        if app.world().contains_resource::<EventLoopProxyWrapper>() {
            WindowError::NoGraphics
        } else if named("DISPLAY") || named("WAYLAND_DISPLAY") {
            WindowError::BadDisplay
        } else {
            WindowError::NoDisplay
        }
    })
}

/// The systems here take microseconds each: passing them between threads costs more than it saves.
fn run_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

fn set_icon(icon: Res<WindowIcon>, _main_thread: NonSendMarker) {
    let icon = winit::window::Icon::from_rgba(icon.rgba.clone(), icon.side, icon.side).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

//! Opens the window, or says why it can't.

use std::{
    env,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::system::NonSendMarker,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::WindowCreated,
    winit::{EventLoopProxyWrapper, WINIT_WINDOWS},
};

use super::{
    failure::{self, FirstPanic},
    placement::{self, Placement},
};
use crate::platform::{
    System,
    sound::Speaker,
    window::{WindowIcon, prepare, usual_plugins},
    workarounds::{
        gamepad_waking, graphics_driver::GraphicsPlugin, monitor_link,
        one_thread::run_on_one_thread, screen_reader_waking,
    },
};

#[derive(Debug, thiserror::Error)]
enum WindowFault {
    #[error(
        "there is no display to open a window on. Start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY.\n{IN_TERMINAL}"
    )]
    NoDisplay,
    #[error("the display can't be opened. {}\n{IN_TERMINAL}", System::THIS.display_remedy())]
    BadDisplay,
    #[error("no graphics driver was found. {}\n{IN_TERMINAL}", System::THIS.graphics_remedy())]
    NoGraphics,
    #[error(
        "the window closed after an error. Every move was saved: start it again, and choose Continue."
    )]
    Crashed,
}

/// Why the window couldn't open or had to close, and where the details were logged.
#[derive(Debug, thiserror::Error)]
#[error("{fault}{}", log.as_ref().map(|path| format!("\nThe details are in {}", path.display())).unwrap_or_default())]
pub struct WindowError {
    fault: WindowFault,
    log: Option<PathBuf>,
}

const IN_TERMINAL: &str = "To play in the terminal instead: long-odds text erebor";

/// Gives `add_game` an app with a window, a [`Waker`] and a [`Speaker`], and runs it until it ends.
pub fn run(add_game: impl FnOnce(&mut App)) -> Result<(), WindowError> {
    let first_panic = FirstPanic::watch();
    let ran = panic::catch_unwind(AssertUnwindSafe(|| run_app(add_game, &first_panic)));
    ran.unwrap_or(Err(WindowFault::Crashed))
        .map_err(|fault| WindowError {
            log: failure::log(
                &fault.to_string(),
                first_panic.message().unwrap_or_default(),
            ),
            fault,
        })
}

fn run_app(add_game: impl FnOnce(&mut App), first_panic: &FirstPanic) -> Result<(), WindowFault> {
    let mut app = App::new();
    add_bevy(&mut app)?;
    let waker = prepare(&mut app);
    first_panic.wake_with(waker);
    app.insert_resource(first_panic.clone())
        .insert_resource(Speaker::on_default_device())
        .add_plugins((
            placement::plugin,
            monitor_link::plugin,
            gamepad_waking::plugin,
            screen_reader_waking::plugin,
        ))
        .add_systems(
            Update,
            (
                end_after_panic,
                set_icon.run_if(on_message::<WindowCreated>),
            ),
        );
    add_game(&mut app);
    run_on_one_thread(&mut app);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(WindowFault::Crashed),
    }
}

/// The worker that panicked may be the one that saves, so play must not go on without it.
fn end_after_panic(first_panic: Res<FirstPanic>, mut exit: MessageWriter<AppExit>) {
    if first_panic.has_worker_died() {
        exit.write(AppExit::error());
    }
}

/// Bevy's only way of reporting a missing display or driver is to panic, so that is caught here.
fn add_bevy(app: &mut App) -> Result<(), WindowFault> {
    let mut window = Window {
        title: "Long Odds".to_owned(),
        name: Some("long-odds".to_owned()),
        ..default()
    };
    Placement::last().apply(&mut window);
    let plugins = usual_plugins(window)
        .disable::<RenderPlugin>()
        .add_before::<RenderPlugin>(GraphicsPlugin)
        // Pipelined rendering would show the result of every key one frame late.
        .disable::<PipelinedRenderingPlugin>()
        // Bevy's handler would delay Ctrl+C until the next frame, and a resting game draws no frames.
        .disable::<TerminalCtrlCHandlerPlugin>();

    let added = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));

    let named = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
    added.map_err(|_| {
        if app.world().contains_resource::<EventLoopProxyWrapper>() {
            WindowFault::NoGraphics
        } else if System::THIS != System::Linux || named("DISPLAY") || named("WAYLAND_DISPLAY") {
            WindowFault::BadDisplay
        } else {
            WindowFault::NoDisplay
        }
    })
}

fn set_icon(icon: Res<WindowIcon>, _main_thread: NonSendMarker) {
    let icon = winit::window::Icon::from_rgba(icon.rgba.clone(), icon.side, icon.side).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

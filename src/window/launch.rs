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
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::WindowCreated,
    winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent},
};
use bevy_egui::EguiPlugin;

use super::{
    Launch, Opening, archive,
    art::{Art, Picture},
    clock::FrameClock,
    editor, input,
    odds_worker::OddsWorker,
    save_worker::SaveWorker,
    session::{
        DebugSwitch, PrintStateLines, {self},
    },
    settings::SettingsFile,
    sound::Speaker,
    viewer,
};
use crate::platform::storage::Home;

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

pub fn open(launch: Launch) -> Result<(), WindowError> {
    let mut app = App::new();
    add_bevy(&mut app)?;
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = move || {
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    };
    app.insert_resource(SettingsFile::in_folder(Home::find().settings.as_deref()))
        .insert_resource(SaveWorker::spawn(launch.store, wake.clone()))
        .insert_resource(OddsWorker::spawn(wake))
        .insert_resource(Speaker::on_default_device())
        .add_plugins((
            EguiPlugin {
                bindless_mode_array_size: None,
            },
            super::controls,
            super::presentation,
            input::wake_on_gamepad,
        ))
        .insert_resource(DebugSwitch(launch.debug))
        .insert_resource(PrintStateLines(launch.json))
        .add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
    let mut opening = Some(launch.opening);
    app.add_systems(PostStartup, move |world: &mut World| {
        world.resource_mut::<FrameClock>().keep_awake();
        match opening.take() {
            None | Some(Opening::Title) => {}
            Some(Opening::New(level, seed)) => session::begin(world, &level, seed),
            Some(Opening::Resumed(resumed)) => archive::resume(world, resumed),
            Some(Opening::Editor(edit_session)) => editor::open(world, *edit_session),
            Some(Opening::Replay(run)) => viewer::open(world, run),
        }
    });
    run_on_one_thread(&mut app);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(WindowError::Closed),
    }
}

/// Bevy's only way of reporting a missing display or driver is to panic, so that is caught here.
fn add_bevy(app: &mut App) -> Result<(), WindowError> {
    let window = Window {
        title: "Long Odds".to_owned(),
        name: Some("long-odds".to_owned()),
        resolution: (1280, 720).into(),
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

fn set_icon(mut art: ResMut<Art>, _main_thread: NonSendMarker) {
    const SIDE: u32 = 128;
    let pixels = art
        .paint(&Picture::shared("icon"), UVec2::splat(SIDE))
        .take_demultiplied();
    let icon = winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

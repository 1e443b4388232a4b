//! Opens the window, or takes over the page's canvas.

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    prelude::*,
    render::error_handler::RenderErrorHandler,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

pub use super::host::window::{WindowError, run};
use super::{Waker, workarounds::modifiers};

/// The window's picture in the task bar.
#[derive(Resource)]
pub struct WindowIcon {
    pub side: u32,
    pub rgba: Vec<u8>,
}

pub(super) fn usual_plugins(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            // We close the window ourselves, because the editor may need to ask about unsaved work first.
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            ..default()
        })
}

/// Adds what every platform does after Bevy's plugins, and gives the app's [`Waker`].
pub(super) fn prepare(app: &mut App) -> Waker {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let waker = Waker::new(move || {
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    });
    app.insert_resource(waker.clone())
        .insert_resource(RenderErrorHandler(|error, _, _| {
            panic!("the graphics driver failed: {error:?}")
        }))
        .add_plugins(modifiers::plugin);
    waker
}

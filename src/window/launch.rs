//! Adds the window's plugins to the app, and opens whatever the command line asked for.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::EguiPlugin;

use super::{
    art::{self, Art, Picture},
    board, clock,
    clock::FrameClock,
    features,
    features::{records::GamesFolder, saving::SaveState},
    input, jobs,
    launch::window::{WindowError, WindowIcon},
    messages, parts, question, request, screens, session,
    session::DebugSwitch,
    settings,
    settings::SettingsFile,
    state::{self, IsScripted},
    ui,
};
use crate::{
    campaign::Challenge,
    editor::EditSession,
    engine::{Level, Seed},
    history::{Resumed, Run, Store},
    platform::{System, Worker, storage::Home, window},
};

/// What the command line asks of the window.
pub struct Launch {
    pub opening: Opening,
    pub store: Store,
    pub debug: bool,
    /// Whether to print a state line for each position.
    pub json: bool,
}

/// What the window shows first when the program starts.
pub enum Opening {
    Title,
    New(Level, Seed),
    Challenge(Box<Challenge>),
    Resumed(Resumed),
    Replay(Run),
    Editor(Box<EditSession>),
}

pub fn open(launch: Launch) -> Result<(), WindowError> {
    window::run(|app| {
        app.add_plugins(EguiPlugin {
            bindless_mode_array_size: None,
        });
        add_game(
            app,
            launch,
            SettingsFile::in_folder(Home::find().settings.as_deref()),
        );
        // A web page loads its icon from a file, so only a desktop needs one painted.
        if System::THIS != System::Browser {
            app.insert_resource(icon());
        }
    })
}

fn icon() -> WindowIcon {
    let side = 128;
    let icon = Art::default().paint(&Picture::shared("icon"), UVec2::splat(side));
    WindowIcon {
        side,
        rgba: icon.take_demultiplied(),
    }
}

/// Adds everything that needs no display, graphics driver or sound device.
pub fn add_game(app: &mut App, launch: Launch, settings_file: SettingsFile) {
    app.add_plugins((
        state::plugin,
        clock::plugin,
        messages::plugin,
        request::plugin,
        question::plugin,
        jobs::plugin,
        art::plugin,
    ))
    .insert_resource(GamesFolder(launch.store.home().map(Path::to_owned)))
    .insert_resource(Worker::spawn_lasting(SaveState::new(launch.store)))
    .insert_resource(IsScripted(launch.json))
    .insert_resource(DebugSwitch(launch.debug));
    settings::load(app, settings_file);
    app.add_plugins((
        input::plugin,
        ui::plugin,
        session::plugin,
        features::plugin,
        board::plugin,
        parts::expedition::plugin,
        screens::plugin,
    ));

    let mut opening = Some(launch.opening);
    app.add_systems(PostStartup, move |world: &mut World| {
        world.resource_mut::<FrameClock>().keep_awake();
        match opening.take() {
            None | Some(Opening::Title) => {}
            Some(Opening::New(level, seed)) => {
                session::begin(world, &level, seed);
                features::resuming::offer_game_under_way(world);
            }
            Some(Opening::Challenge(challenge)) => features::rival::accept(*challenge)(world),
            Some(Opening::Resumed(resumed)) => session::play_on(world, resumed),
            Some(Opening::Replay(run)) => session::watch(world, run),
            Some(Opening::Editor(edit_session)) => screens::open_editor(world, *edit_session),
        }
    });
}

//! Opens, saves and closes the editor's level, and asks before unsaved work is dropped.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    recovery,
    state::{Editor, publish_level},
};
use crate::{
    campaign::LevelSource,
    editor::{Draft, EditSession, LevelSaveError},
    engine::{Level, LevelError},
    games,
    platform::{Cancelled, Job, Progress, file_picker::FileWanted, storage},
    window::{
        features::{loading, picking::pick, records::GamesFolder},
        jobs,
        jobs::Awaited,
        messages::{dismiss_notice, tell},
        request::{Request, Requests, exit},
        session,
        session::{EditRequested, EditedLevel},
        state::{
            Dialog, EditorState, FrameStep, OnBoard, Screen, close_dialog, enter, is_in,
            switch_screen,
        },
    },
};

pub fn plugin(app: &mut App) {
    let forget = |mut held_back: ResMut<HeldBack>| held_back.0 = None;
    app.init_resource::<HeldBack>()
        .add_observer(|asked: On<EditRequested>, mut commands: Commands| {
            let asked = asked.clone();
            commands.queue(|world: &mut World| handle_request(world, asked));
        })
        .add_systems(OnEnter(Dialog::None), forget)
        .add_systems(OnEnter(Dialog::File), forget)
        .add_systems(OnExit(EditorState::Open), |mut commands: Commands| {
            commands.remove_resource::<Editor>();
            commands.insert_resource(EditedLevel::default());
        })
        .add_systems(Update, hear_close_button.in_set(FrameStep::Listen));
}

/// A request that is waiting for the player to decide what to do with unsaved work.
#[derive(Resource, Default)]
struct HeldBack(Option<Box<dyn Request>>);

pub fn open(world: &mut World, edit_session: EditSession) {
    world.insert_resource(Editor::new(edit_session));
    publish_level(world);
    dismiss_notice(world);
    enter(world, EditorState::Open);
    session::leave(world);
}

pub fn quit(world: &mut World) {
    unless_unsaved(world, |world| {
        switch_screen(world, Screen::Title);
        enter(world, EditorState::Closed);
    });
}

/// Handles the window's close button. This is here because only the editor may need to ask something first.
fn hear_close_button(
    mut closes: MessageReader<WindowCloseRequested>,
    mut requests: ResMut<Requests>,
    mut awaited: ResMut<Awaited>,
) {
    if closes.read().count() > 0 {
        awaited.cancel();
        requests.push_back(Box::new(|world: &mut World| unless_unsaved(world, exit)));
    }
}

fn handle_request(world: &mut World, asked: EditRequested) {
    let edit_session =
        is_in(world, EditorState::Open).then(|| &world.resource::<Editor>().edit_session);
    let path = edit_session.and_then(EditSession::path).map(Path::to_owned);
    match asked {
        EditRequested::Toggle => toggle(world),
        EditRequested::Blank(game) => {
            // If the player named a new file, keep that name whichever game they then pick.
            let unwritten = path
                .filter(|_| edit_session.is_some_and(|edit_session| !edit_session.is_on_disk()));
            unless_unsaved(world, move |world| {
                open(world, EditSession::new(Draft::blank(game), unwritten))
            });
        }
        EditRequested::File(path)
        | EditRequested::Level(Level {
            file: Some(path), ..
        }) => unless_unsaved(world, |world| read(world, path)),
        EditRequested::Level(level) => unless_unsaved(world, move |world| {
            open(world, EditSession::new(Draft::of(&level), None))
        }),
        EditRequested::Reload => unless_unsaved(world, |world| match path {
            Some(path) => read(world, path),
            None => tell(world, "This level has no file to reload."),
        }),
    }
}

/// Switches between editing and playing. In the editor this plays the level, and anywhere else it goes to the
/// editor.
fn toggle(world: &mut World) {
    match (is_in(world, EditorState::Open), is_in(world, OnBoard)) {
        (true, true) => session::leave(world),
        (true, false) => match world.resource::<Editor>().edit_session.level() {
            Ok(level) => loading::start(world, LevelSource::Ready(level.clone()), None),
            Err(error) => tell(
                world,
                format!("It can't be played yet: {}.", error.problem.text),
            ),
        },
        (false, true) => handle_request(
            world,
            EditRequested::Level(world.resource::<Level>().clone()),
        ),
        (false, false) => handle_request(world, EditRequested::Blank(games::all()[0])),
    }
}

fn unless_unsaved(world: &mut World, request: impl Request) {
    if is_in(world, EditorState::Open) && world.resource::<Editor>().edit_session.is_unsaved() {
        enter(world, Dialog::Unsaved);
        world.insert_resource(HeldBack(Some(request.boxed())));
    } else {
        request(world);
    }
}

pub fn discard(world: &mut World) {
    recovery::keep(world, None);
    go_on(world);
}

pub fn open_recovered(world: &mut World) {
    unless_unsaved(world, |world| {
        if let Some(edit_session) = recovery::take_found(world) {
            open(world, edit_session);
        }
    });
}

/// Closes the question, and carries out the request that was waiting for it.
fn go_on(world: &mut World) {
    let held_back = world.resource_mut::<HeldBack>().0.take();
    close_dialog(world);
    if let Some(request) = held_back {
        request(world);
    }
}

fn read(world: &mut World, path: PathBuf) {
    jobs::start_awaited(
        world,
        "Opening…",
        ReadLevel(path),
        |world, opened| match opened {
            Ok(edit_session) => open(world, edit_session),
            Err(error) => tell(world, error.to_string()),
        },
    );
}

pub fn save(world: &mut World) {
    write(world, None);
}

pub fn save_as(world: &mut World, path: PathBuf) {
    write(world, Some(path));
}

pub fn pick_to_save(old: Option<&Path>) -> impl Request + use<> {
    pick(
        "Save this level as",
        FileWanted::ToSave(old.unwrap_or(Path::new("level.toml")).to_owned()),
        save_as,
    )
}

/// Saves the level. Input waits until the save is done, so the level can't change in the meantime.
fn write(world: &mut World, path: Option<PathBuf>) {
    let download = path.clone().filter(|path| storage::is_download(path));
    let job = WriteLevel {
        edit_session: world.resource::<Editor>().edit_session.clone(),
        home: world.resource::<GamesFolder>().0.clone(),
        path,
    };
    jobs::start_awaited(world, "Saving…", job, |world, saved| match saved {
        Ok(edit_session) => {
            world.resource_mut::<Editor>().edit_session = edit_session;
            publish_level(world);
            match download {
                Some(path) => tell(world, format!("A copy is saved as {}.", path.display())),
                None => go_on(world),
            }
        }
        Err(LevelSaveError::ChangedElsewhere(_)) => enter(world, Dialog::ChangedElsewhere),
        Err(error) => tell(world, error.to_string()),
    });
}

struct ReadLevel(PathBuf);

impl Job for ReadLevel {
    type State = ();
    type Answer = Result<EditSession, LevelError>;

    fn run(self, (): &mut (), _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(EditSession::open(&self.0))
    }
}

struct WriteLevel {
    edit_session: EditSession,
    home: Option<PathBuf>,
    /// Where to save. If this is `None`, we save to the level's own file, or to a new file in `home` if it
    /// has none.
    path: Option<PathBuf>,
}

impl Job for WriteLevel {
    type State = ();
    type Answer = Result<EditSession, LevelSaveError>;

    fn run(mut self, (): &mut (), _: &Progress) -> Result<Self::Answer, Cancelled> {
        let saved = match self.path {
            Some(path) => self.edit_session.save_as(path),
            None => self.edit_session.save(self.home.as_deref()),
        };
        Ok(saved.map(|()| self.edit_session))
    }
}

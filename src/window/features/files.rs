//! What the player can do with saved games, replay files and level files.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{loading, records, records::SavedRuns, saving::SaveState};
use crate::{
    campaign::{Daily, LevelSource, today},
    history::{
        Replay, ReplayError, ResumeError, Resumed, Run, RunId,
        archive::{self, ArchiveError},
    },
    platform::{Cancelled, Job, Progress, file_picker::FileWanted, storage},
    window::{
        input::{KeyMapApp, Scope},
        jobs,
        messages::tell,
        request::{Request, Requests, trigger_now},
        session,
        session::EditRequested,
        settings::Shortcut,
        state::{Dialog, FrameStep, OnBoard, Screen, enter, is_in},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_dropped_file.in_set(FrameStep::Listen))
        .add_shortcut(Shortcut::Reload, Scope::OutsideDialogs, reload);
}

/// The question that the file dialog is about to ask, and what is to be done with its answer.
#[derive(Resource)]
pub struct FileQuestion {
    pub title: &'static str,
    pub wanted: FileWanted,
    pub then: fn(&mut World, PathBuf),
}

pub fn pick(
    title: &'static str,
    wanted: FileWanted,
    then: fn(&mut World, PathBuf),
) -> impl Request {
    move |world| {
        world.insert_resource(FileQuestion {
            title,
            wanted,
            then,
        });
        enter(world, Dialog::File);
    }
}

pub fn pick_to_open() -> impl Request {
    pick("Open a replay or a level", FileWanted::ToOpen, open)
}

/// Opens a replay or a level, whichever the file is.
pub fn open(world: &mut World, path: PathBuf) {
    jobs::start_awaited(
        world,
        "Opening…",
        OpenReplay(path.clone()),
        |world, replay| match replay {
            Some(Ok(run)) => session::watch(world, run),
            Some(Err(error)) => tell(world, format!("{error}.")),
            None => loading::choose(LevelSource::File(path))(world),
        },
    );
}

/// Goes on with this game, or else with the last one played.
pub fn resume(id: Option<RunId>) -> impl Request {
    |world| {
        let ticket = jobs::queue(world, Resume(id), |world, resumed| match resumed {
            Ok(resumed) => session::play_on(world, resumed),
            Err(error) => tell(world, format!("Can't continue: {error}")),
        });
        jobs::hold_input(world, ticket, "Opening the game…");
    }
}

pub fn discard(world: &mut World, id: RunId) {
    if Daily::is_counting(&id, world.resource::<SavedRuns>()) {
        return tell(
            world,
            "That is the try that counts in today's daily run, so it can only be finished.",
        );
    }
    jobs::queue(world, Discard(id), |world, discarded| {
        if let Err(error) = discarded {
            tell(world, format!("Can't discard: {error}"));
        }
    });
    records::refresh(world);
}

/// Writes the whole of the game on the board to a file.
pub fn export(world: &mut World, path: PathBuf) {
    if is_in(world, OnBoard) {
        jobs::queue(world, Export(world.resource::<Run>().clone(), path), tell);
    }
}

pub fn pick_to_export_progress() -> impl Request {
    let name = format!("long-odds-progress-{}.json", today());
    pick(
        "Export all progress",
        FileWanted::ToSave(name.into()),
        |world, path| {
            jobs::queue(world, CarryProgress(archive::export, path), tell);
        },
    )
}

pub fn pick_to_import_progress() -> impl Request {
    pick("Import progress", FileWanted::ToOpen, |world, path| {
        jobs::queue(world, CarryProgress(archive::import, path), tell);
        records::refresh(world);
    })
}

/// Reads the file of the level on the board again, and plays it with the same seed.
fn reload(world: &mut World) {
    if is_in(world, Screen::Editor) || is_in(world, Screen::Trial) {
        return trigger_now(world, EditRequested::Reload);
    }
    match world
        .get_resource::<Run>()
        .map(|run| (run.level.file.clone(), run.seed))
    {
        Some((Some(path), seed)) => loading::start(world, LevelSource::File(path), Some(seed)),
        _ => tell(world, "There is no level file to reload."),
    }
}

fn open_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut requests: ResMut<Requests>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop.clone() {
            requests.push_back(Box::new(|world: &mut World| open(world, path)));
        }
    }
}

/// Its answer is `None` if the file isn't meant as a replay.
struct OpenReplay(PathBuf);

impl Job for OpenReplay {
    type State = ();
    type Answer = Option<Result<Run, ReplayError>>;

    fn run(self, (): &mut (), _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(Replay::is_meant(&self.0).then(|| Replay::open(&self.0)))
    }
}

struct Resume(Option<RunId>);

impl Job for Resume {
    type State = SaveState;
    type Answer = Result<Resumed, ResumeError>;

    fn run(self, state: &mut SaveState, progress: &Progress) -> Result<Self::Answer, Cancelled> {
        progress.go_on()?;
        Ok(state.store.resume(self.0.as_ref()))
    }
}

struct Discard(RunId);

impl Job for Discard {
    type State = SaveState;
    type Answer = Result<(), ResumeError>;

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(state.store.discard(&self.0))
    }
}

/// It goes to the worker that saves, which the program waits for before it ends.
struct Export(Run, PathBuf);

impl Job for Export {
    type State = SaveState;
    type Answer = String;

    fn run(self, _: &mut SaveState, _: &Progress) -> Result<String, Cancelled> {
        let Self(mut run, path) = self;
        run.seek(&mut World::new(), run.move_count());
        let text = Replay::write(&run).map_err(|fault| format!("it {fault}"));
        Ok(
            match text
                .and_then(|text| storage::write(&path, &text).map_err(|error| error.to_string()))
            {
                Ok(()) => format!("The replay is saved as {}.", path.display()),
                Err(why) => format!("The replay can't be saved as {}: {why}.", path.display()),
            },
        )
    }
}

/// Exports or imports, at the worker that saves, so that no save comes halfway through.
struct CarryProgress(
    fn(Option<&Path>, &Path) -> Result<String, ArchiveError>,
    PathBuf,
);

impl Job for CarryProgress {
    type State = SaveState;
    type Answer = String;

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<String, Cancelled> {
        Ok(self.0(state.store.home(), &self.1)
            .unwrap_or_else(|error| format!("That didn't work: {error}.")))
    }
}

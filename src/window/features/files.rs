//! What the player can do with saved games, replay files and level files.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    loading,
    picking::pick,
    progress,
    records::{self, SavedRuns},
    saving::SaveState,
};
use crate::{
    campaign::{Daily, LevelSource},
    history::{Replay, ReplayError, ResumeError, Run, RunId, SavedRun, archive},
    platform::{
        Cancelled, Job, Progress,
        file_picker::FileWanted,
        storage::{self, Wanted},
    },
    window::{
        input::{KeyMapApp, Scope},
        jobs,
        messages::tell,
        question::Question,
        request::{Request, Requests, trigger_now},
        session::{self, EditRequested},
        settings::Shortcut,
        state::{FrameStep, OnBoard, Screen, is_in},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_dropped_file.in_set(FrameStep::Listen))
        .add_shortcut(Shortcut::Reload, Scope::OutsideDialogs, reload);
}

pub fn pick_to_open() -> impl Request {
    pick(
        "Open a replay, a level or a progress file",
        FileWanted::ToOpen,
        open,
    )
}

/// Opens a replay or a level, or imports a progress file, whichever the file is.
pub fn open(world: &mut World, path: PathBuf) {
    jobs::start_awaited(
        world,
        "Opening…",
        OpenFile(path.clone()),
        |world, opened| match opened {
            OpenedFile::Replay(Ok(run)) => session::watch(world, *run),
            OpenedFile::Replay(Err(error)) => tell(world, format!("{error}.")),
            OpenedFile::Progress => progress::import(world, path),
            OpenedFile::Level => loading::choose(LevelSource::File(path))(world),
        },
    );
}

/// Deletes an unfinished game, once the player has agreed.
pub fn discard(world: &mut World, game: &SavedRun) {
    let id = game.id.clone();
    if Daily::is_counting(&id, world.resource::<SavedRuns>()) {
        return tell(
            world,
            "That game is your scored try at today's daily run. You can finish it, but you can't delete it.",
        );
    }
    let question = Question::new(
        "Discard this game?",
        format!("{}.", game.summary.headline()),
    );
    question.confirm(world, "Discard it", |world| {
        jobs::queue(world, Discard(id), |world, discarded| {
            if let Err(error) = discarded {
                tell(world, format!("Can't discard: {error}"));
            }
        });
        records::refresh(world);
    });
}

/// Deletes a finished game, once the player has agreed.
pub fn delete_replay(world: &mut World, game: SavedRun) {
    let text = format!(
        "{}. It will no longer count in your records, but a loss still ends a streak.",
        game.summary.headline()
    );
    Question::new("Delete this replay?", text).confirm(world, "Delete it", |world| {
        jobs::queue(world, DeleteReplay(game), |_, ()| {});
        records::refresh(world);
    });
}

/// Writes the whole of the game on the board to a file.
pub fn export(world: &mut World, path: PathBuf) {
    if is_in(world, OnBoard) {
        jobs::queue(world, Export(world.resource::<Run>().clone(), path), tell);
    }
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

struct OpenFile(PathBuf);

enum OpenedFile {
    Replay(Result<Box<Run>, ReplayError>),
    Progress,
    Level,
}

impl Job for OpenFile {
    type State = ();
    type Answer = OpenedFile;

    fn wants(&self, (): &()) -> Vec<Wanted> {
        vec![Wanted::File(self.0.clone())]
    }

    fn run(self, (): &mut (), _: &Progress) -> Result<OpenedFile, Cancelled> {
        Ok(if archive::is_meant(&self.0) {
            OpenedFile::Progress
        } else if Replay::is_meant(&self.0) {
            OpenedFile::Replay(Replay::open(&self.0).map(Box::new))
        } else {
            OpenedFile::Level
        })
    }
}

struct DeleteReplay(SavedRun);

impl Job for DeleteReplay {
    type State = SaveState;
    type Answer = ();

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<(), Cancelled> {
        state.store.delete_replay(&self.0);
        Ok(())
    }
}

struct Discard(RunId);

impl Job for Discard {
    type State = SaveState;
    type Answer = Result<(), ResumeError>;

    fn wants(&self, state: &SaveState) -> Vec<Wanted> {
        state.store.wants_to_resume()
    }

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(state.store.discard(&self.0))
    }
}

/// The job that writes a game to a file. It runs on the worker that saves, because the program waits for
/// that worker before it ends.
struct Export(Run, PathBuf);

impl Job for Export {
    type State = SaveState;
    type Answer = String;

    fn run(self, _: &mut SaveState, _: &Progress) -> Result<String, Cancelled> {
        let Self(run, path) = self;
        let text = Replay::write_whole(&run).map_err(|fault| format!("it {fault}"));
        Ok(
            match text.and_then(|text| {
                storage::overwrite(&path, &text).map_err(|error| error.to_string())
            }) {
                Ok(()) => format!("The replay is saved as {}.", path.display()),
                Err(why) => format!("The replay can't be saved as {}: {why}.", path.display()),
            },
        )
    }
}

//! What the player can do with saved games, replay files and level files.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    FrameStep,
    editor::{
        Edit, {self},
    },
    intent::{
        Intent, Intents, {self},
    },
    save_worker::{Report, SaveWorker, SavedRuns},
    session::{
        tell, {self},
    },
    settings::Notice,
    viewer,
};
use crate::{
    campaign,
    campaign::Daily,
    engine::Seed,
    games,
    history::{Replay, Resumed, Run, RunId},
    platform::{Progress, storage},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_dropped_file.in_set(FrameStep::Listen));
}

#[derive(Clone)]
pub enum FileCommand {
    /// This game, or else the last one played.
    Resume(Option<RunId>),
    Discard(RunId),
    /// A replay or a level, whichever the file is.
    Open(PathBuf),
    /// The file of the level on the board, with the same seed.
    Reload,
    /// Writes the whole of the game on the board.
    Export(PathBuf),
}

pub fn run(world: &mut World, command: FileCommand) {
    let save_worker = world.resource::<SaveWorker>();
    match command {
        FileCommand::Resume(id) => match save_worker.now(move |store| store.resume(id.as_ref())) {
            Some(Ok(resumed)) => resume(world, resumed),
            Some(Err(error)) => tell(world, format!("Can't continue: {error}")),
            None => {}
        },
        FileCommand::Discard(id) if Daily::is_counting(&id, world.resource::<SavedRuns>()) => {
            tell(
                world,
                "That is the try that counts in today's daily run, so it can only be finished."
                    .to_owned(),
            );
        }
        FileCommand::Discard(id) => {
            save_worker.later(move |store| {
                Some(Report::Notice(format!(
                    "Can't discard: {}",
                    store.discard(&id).err()?
                )))
            });
            save_worker.survey();
        }
        FileCommand::Open(path) if Replay::is_meant(&path) => match Replay::open(&path) {
            Ok(run) => viewer::open(world, run),
            Err(error) => tell(world, format!("{error}.")),
        },
        FileCommand::Open(path) if editor::is_shown(world) => {
            intent::perform(world, Intent::Edit(Edit::Open(path)));
        }
        FileCommand::Open(path) => play_file(world, &path, None),
        FileCommand::Reload => match world
            .get_resource::<Run>()
            .map(|run| (run.level.file.clone(), run.seed))
        {
            Some((Some(path), seed)) => play_file(world, &path, Some(seed)),
            _ => tell(world, "There is no level file to reload."),
        },
        FileCommand::Export(path) => {
            let Some(mut run) = world.get_resource::<Run>().cloned() else {
                return;
            };
            save_worker.later(move |_| {
                run.seek(&mut World::new(), run.move_count());
                let text = Replay::write(&run).map_err(|flaw| format!("it {flaw}"));
                Some(Report::Notice(
                    match text.and_then(|text| {
                        storage::write(&path, &text).map_err(|error| error.to_string())
                    }) {
                        Ok(()) => format!("The replay is saved as {}.", path.display()),
                        Err(why) => {
                            format!("The replay can't be saved as {}: {why}.", path.display())
                        }
                    },
                ))
            });
        }
    }
}

fn play_file(world: &mut World, path: &Path, seed: Option<Seed>) {
    match games::open_file(path) {
        Ok(level) => {
            world.insert_resource(Notice(None));
            session::begin(
                world,
                &level,
                seed.unwrap_or_else(|| {
                    Progress::unwatched(|progress| campaign::deal(&level, progress))
                }),
            );
        }
        Err(error) => tell(world, error.to_string()),
    }
}

pub fn resume(world: &mut World, resumed: Resumed) {
    session::restore(world, resumed.run, None);
    resumed
        .warning
        .into_iter()
        .for_each(|warning| tell(world, warning));
}

fn open_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut intents: ResMut<Intents>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            intents.push(Intent::Archive(FileCommand::Open(path_buf.clone())));
        }
    }
}

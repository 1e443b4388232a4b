//! Keeps the list of the player's games, and so their records and stars, up to date.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::saving::AfterSaves;
use crate::{
    history::{JudgedFile, Library, LibraryReader, Run, UnjudgedFile},
    platform::{Cancelled, Job, Progress, System, Worker},
    window::{
        computations::JudgeFiles,
        jobs,
        request::Request,
        session::TurnPlayed,
        state::{FrameStep, OnBoard, Screen},
    },
};

pub fn plugin(app: &mut App) {
    let home = app.world().resource::<GamesFolder>().0.as_deref();
    app.insert_resource(Worker::spawn(LibraryReader::new(home)))
        .init_resource::<SavedRuns>()
        .insert_resource(Survey {
            is_due: true,
            is_under_way: false,
        })
        .add_observer(
            |_: On<TurnPlayed>,
             run: Res<Run>,
             screen: Res<State<Screen>>,
             mut survey: ResMut<Survey>| {
                survey.is_due |= run.is_over() && **screen == Screen::Play;
            },
        )
        .add_systems(OnExit(OnBoard), refresh)
        .add_systems(Update, survey.in_set(FrameStep::React));
}

pub const READING: &str = "Reading your games…";

/// The folder of the player's games and levels, if there is one.
#[derive(Resource)]
pub struct GamesFolder(pub Option<PathBuf>);

/// The player's games, as of the last survey.
#[derive(Resource, Default, Deref)]
pub struct SavedRuns {
    #[deref]
    pub library: Arc<Library>,
    /// Until the first survey is done, the library is empty only because it isn't known.
    pub is_known: bool,
}

#[derive(Resource)]
struct Survey {
    is_due: bool,
    is_under_way: bool,
}

/// Has the disk looked at again. Another copy of the program may have played since the last look.
pub fn refresh(world: &mut World) {
    world.resource_mut::<Survey>().is_due = true;
}

/// Makes a request that needs the player's games, waiting for them if they aren't known yet.
pub fn once_known(request: impl Request) -> impl Request {
    |world| {
        if world.resource::<SavedRuns>().is_known {
            return request(world);
        }
        let ticket = jobs::queue(world, ReadLibrary(Vec::new()), |world, library| {
            learn(world, library);
            request(world);
        });
        jobs::hold_input(world, ticket, READING);
    }
}

fn learn(world: &mut World, library: Library) {
    world.insert_resource(SavedRuns {
        library: Arc::new(library),
        is_known: true,
    });
}

fn survey(world: &mut World) {
    let mut survey = world.resource_mut::<Survey>();
    if survey.is_under_way || !std::mem::take(&mut survey.is_due) {
        return;
    }
    survey.is_under_way = true;
    jobs::queue(world, AfterSaves, |world, ()| {
        if System::THIS != System::Browser {
            return finish_survey(world, Vec::new());
        }
        // A page reads its files between frames, so it has another worker play the new ones through.
        jobs::queue(world, FindUnjudged, |world, files| match files.is_empty() {
            true => finish_survey(world, Vec::new()),
            false => drop(jobs::compute(world, JudgeFiles(files), finish_survey)),
        });
    });
}

fn finish_survey(world: &mut World, judged: Vec<JudgedFile>) {
    jobs::queue(world, ReadLibrary(judged), |world, library| {
        learn(world, library);
        world.resource_mut::<Survey>().is_under_way = false;
    });
}

struct FindUnjudged;

impl Job for FindUnjudged {
    type State = LibraryReader;
    type Answer = Vec<UnjudgedFile>;

    fn run(self, reader: &mut LibraryReader, _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(reader.unjudged())
    }
}

/// This has a worker of its own, so that no save waits behind a long history.
struct ReadLibrary(Vec<JudgedFile>);

impl Job for ReadLibrary {
    type State = LibraryReader;
    type Answer = Library;

    fn run(self, reader: &mut LibraryReader, _: &Progress) -> Result<Library, Cancelled> {
        reader.learn(self.0);
        Ok(reader.survey())
    }
}

//! Keeps the list of the player's saved games up to date. Their records and stars are counted from that
//! list.
//!
//! Reading the list from the disk is called a "survey".

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::saving::AfterSaves;
use crate::{
    history::{JudgedFile, Library, LibraryReader, Run, UnjudgedFile},
    platform::{
        Cancelled, Job, Progress, System, Worker,
        page::Page,
        storage::{FileStamp, Wanted},
    },
    window::{
        computations::JudgeFiles,
        jobs::{self, Awaited, Ticket},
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
            waiting: None,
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
        .add_systems(
            Update,
            survey
                .in_set(FrameStep::React)
                .run_if(not(is_opening_a_link)),
        );
}

/// In a browser, we read at most this many new files between one frame and the next.
const FILES_AT_ONCE: usize = 250;

pub const READING: &str = "Reading your games…";

/// The folder of the player's games and levels, if there is one.
#[derive(Resource)]
pub struct GamesFolder(pub Option<PathBuf>);

/// The player's games, as of the last survey.
#[derive(Resource, Default, Deref)]
pub struct SavedRuns {
    #[deref]
    pub library: Arc<Library>,
    /// Whether the first survey has finished. Until then the library is empty, even if the player has games.
    pub is_known: bool,
}

#[derive(Resource)]
struct Survey {
    is_due: bool,
    is_under_way: bool,
    /// A request that the player has made, which waits for the first survey.
    waiting: Option<(Ticket, Box<dyn Request>)>,
}

/// Reads the saved games again, because another copy of the program may have added some.
pub fn refresh(world: &mut World) {
    world.resource_mut::<Survey>().is_due = true;
}

/// Wraps a request that needs the list of games, so that it waits until the list has been read.
pub fn once_known(request: impl Request) -> impl Request {
    |world| {
        if world.resource::<SavedRuns>().is_known {
            return request(world);
        }
        let wait = jobs::begin_wait(world, READING);
        world.resource_mut::<Survey>().waiting = Some((wait, request.boxed()));
        survey(world);
    }
}

/// Whether a page is opening the game that its address names. The survey waits for that, so that a long
/// history doesn't delay the game.
fn is_opening_a_link(
    page: Option<Res<Page>>,
    awaited: Res<Awaited>,
    screen: Res<State<Screen>>,
) -> bool {
    page.is_some_and(|page| page.is_covered) && (awaited.is_waiting() || **screen == Screen::Play)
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
        jobs::queue(world, FindUnjudged, |world, unjudged| {
            judge(world, unjudged, Vec::new())
        });
    });
}

/// Replays the new files to find out how each game stands. In a browser, the worker that reads files also
/// draws the frames. So we send the replaying to a different worker.
fn judge(world: &mut World, mut unjudged: Vec<(PathBuf, FileStamp)>, judged: Vec<JudgedFile>) {
    if unjudged.is_empty() {
        return finish_survey(world, judged);
    }
    let next = unjudged.split_off(unjudged.len().saturating_sub(FILES_AT_ONCE));
    jobs::queue(world, ReadUnjudged { judged, next }, |world, files| {
        jobs::compute(world, JudgeFiles(files), |world, judged| {
            judge(world, unjudged, judged)
        });
    });
}

fn finish_survey(world: &mut World, judged: Vec<JudgedFile>) {
    jobs::queue(world, ReadLibrary(judged), |world, library| {
        world.insert_resource(SavedRuns {
            library: Arc::new(library),
            is_known: true,
        });
        let mut survey = world.resource_mut::<Survey>();
        survey.is_under_way = false;
        if let Some((wait, request)) = survey.waiting.take()
            && jobs::end_wait(world, &wait)
        {
            request(world);
        }
    });
}

struct FindUnjudged;

impl Job for FindUnjudged {
    type State = LibraryReader;
    type Answer = Vec<(PathBuf, FileStamp)>;

    fn wants(&self, reader: &LibraryReader) -> Vec<Wanted> {
        reader.wants_to_list()
    }

    fn run(self, reader: &mut LibraryReader, _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(reader.unjudged())
    }
}

/// The job that records the results of the files that were just replayed, and reads the next batch of files.
struct ReadUnjudged {
    judged: Vec<JudgedFile>,
    next: Vec<(PathBuf, FileStamp)>,
}

impl Job for ReadUnjudged {
    type State = LibraryReader;
    type Answer = Vec<UnjudgedFile>;

    fn wants(&self, _: &LibraryReader) -> Vec<Wanted> {
        let paths = self.next.iter().map(|(path, _)| path.clone());
        paths.map(Wanted::File).collect()
    }

    fn run(self, reader: &mut LibraryReader, _: &Progress) -> Result<Self::Answer, Cancelled> {
        reader.learn(self.judged);
        let read = |(path, stamp)| UnjudgedFile::read(path, stamp).ok();
        Ok(self.next.into_iter().filter_map(read).collect())
    }
}

/// The job that lists the saved games. It has a worker of its own, so that reading a long history never
/// delays a save.
struct ReadLibrary(Vec<JudgedFile>);

impl Job for ReadLibrary {
    type State = LibraryReader;
    type Answer = Library;

    fn wants(&self, reader: &LibraryReader) -> Vec<Wanted> {
        reader.wants_to_survey()
    }

    fn run(self, reader: &mut LibraryReader, _: &Progress) -> Result<Library, Cancelled> {
        reader.learn(self.0);
        Ok(reader.survey())
    }
}

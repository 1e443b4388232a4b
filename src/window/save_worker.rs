//! Does all the work on saved games, in order and on a thread of its own, so that no frame waits
//! for the disk.

use std::{
    io::{
        Write, {self},
    },
    sync::{
        Mutex,
        mpsc::{
            Receiver, Sender, {self},
        },
    },
    thread,
};

use bevy::prelude::*;

use super::{FrameStep, settings::Notice};
use crate::{
    editor::UserLevels,
    history::{Library, Run, Store},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SavedRuns>()
        .init_resource::<OwnLevels>()
        .add_systems(Update, read_reports.in_set(FrameStep::Listen));
    app.world().resource::<SaveWorker>().survey();
}

/// The player's games, as of the clerk's last survey.
#[derive(Resource, Default, Deref)]
pub struct SavedRuns(Library);

/// The player's levels, as of the last time that the level screen was opened.
#[derive(Resource, Default, Deref)]
pub struct OwnLevels(UserLevels);

enum Job {
    Keep(Box<Run>),
    /// Printed once all that was kept before it is on the disk.
    StateLine(String),
    Do(Box<dyn FnOnce(&mut Store) -> Option<Report> + Send>),
}

pub enum Report {
    Library(Library),
    UserLevels(UserLevels),
    Notice(String),
    Exit(AppExit),
}

#[derive(Resource)]
pub struct SaveWorker {
    jobs: Sender<Job>,
    reports: Mutex<Receiver<Report>>,
}

impl SaveWorker {
    /// `wake` must bring about a frame, to read a report.
    pub fn spawn(store: Store, wake: impl Fn() + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel();
        let (reporter, reports) = mpsc::channel();
        let report = move |report| {
            reporter.send(report).ok();
            wake();
        };
        thread::spawn(move || work(store, &queue, report));
        Self {
            jobs,
            reports: Mutex::new(reports),
        }
    }

    pub fn keep(&self, run: &Run) {
        self.jobs.send(Job::Keep(Box::new(run.clone()))).ok();
    }

    pub fn print(&self, state_line: String) {
        self.jobs.send(Job::StateLine(state_line)).ok();
    }

    pub fn later(&self, job: impl FnOnce(&mut Store) -> Option<Report> + Send + 'static) {
        self.jobs.send(Job::Do(Box::new(job))).ok();
    }

    pub fn survey(&self) {
        self.later(|store| Some(Report::Library(store.library())));
    }

    pub fn survey_levels(&self) {
        self.later(|store| Some(Report::UserLevels(UserLevels::survey(store.home()?))));
    }

    /// Waits for the answer, and so for every job before it.
    pub fn now<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, answer) = mpsc::channel();
        self.later(move |store| {
            sender.send(job(store)).ok();
            None
        });
        answer.recv().ok()
    }
}

/// The program doesn't end with a save still to write.
impl Drop for SaveWorker {
    fn drop(&mut self) {
        self.now(|store| store.close_unless(None));
    }
}

fn work(mut store: Store, queue: &Receiver<Job>, report: impl Fn(Report)) {
    let mut next = queue.recv().ok();
    while let Some(job) = next.take() {
        let mut lines = Vec::new();
        match job {
            Job::Do(job) => job(&mut store).into_iter().for_each(&report),
            Job::StateLine(line) => lines.push(line),
            Job::Keep(mut run) => {
                // On a slow disk, only the latest position of a game is worth writing. An ending
                // always is, since it counts even if it is taken back.
                for waiting in queue.try_iter() {
                    match waiting {
                        Job::Keep(later) if later.id == run.id && !run.is_over() => run = later,
                        Job::StateLine(line) => lines.push(line),
                        other => {
                            next = Some(other);
                            break;
                        }
                    }
                }
                if let Some(failure) = store.autosave(&run) {
                    report(Report::Notice(failure.to_string()));
                }
            }
        }
        match lines
            .iter()
            .try_for_each(|line| writeln!(io::stdout(), "{line}"))
        {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                report(Report::Exit(AppExit::Success))
            }
            Err(error) => {
                error!("a state line can't be written: {error}");
                report(Report::Exit(AppExit::error()));
            }
        }
        next = next.or_else(|| queue.recv().ok());
    }
}

fn read_reports(
    save_worker: Res<SaveWorker>,
    mut games: ResMut<SavedRuns>,
    mut levels: ResMut<OwnLevels>,
    mut notice: ResMut<Notice>,
    mut exit: MessageWriter<AppExit>,
) {
    for report in save_worker
        .reports
        .lock()
        .iter()
        .flat_map(|reports| reports.try_iter())
    {
        match report {
            Report::Library(library) => games.0 = library,
            Report::UserLevels(user_levels) => levels.0 = user_levels,
            Report::Notice(text) => notice.0 = Some(text),
            Report::Exit(status) => {
                exit.write(status);
            }
        }
    }
}

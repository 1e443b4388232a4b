//! Exports and imports all of the player's progress. The jobs go to the worker that saves, so that they
//! see every move that has been made.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{picking::pick, records, resuming::resume_then, saving::SaveState};
use crate::{
    campaign::today,
    history::{
        Run,
        archive::{self, ArchiveError, Import, ImportReport, ImportStep},
    },
    platform::{
        Cancelled, Job, Progress,
        file_picker::FileWanted,
        page::{Page, PageOrder},
        storage::Wanted,
    },
    window::{
        jobs::{self, Ticket},
        messages::{Notices, Remedy, Topic, tell},
        session,
        state::{Screen, is_in},
    },
};

pub const EXPORT: Remedy = Remedy::new("Export my progress", pick_to_export);
pub const IMPORT: Remedy = Remedy {
    picks_file: true,
    ..Remedy::new("Import my progress", pick_to_import)
};

pub fn file_name() -> String {
    format!("long-odds-progress-{}.json", today())
}

pub fn pick_to_export(world: &mut World) {
    let wanted = FileWanted::ToSave(file_name().into());
    pick("Export all progress", wanted, |world, path| {
        export(world, path, tell)
    })(world);
}

/// Exports the progress to a file. If that works, `then` is called with a message for the player.
pub fn export(world: &mut World, path: PathBuf, then: fn(&mut World, String)) {
    jobs::queue(
        world,
        ExportProgress(path),
        move |world, exported| match exported {
            Ok(said) => {
                if let Some(mut page) = world.get_resource_mut::<Page>() {
                    page.orders.push(PageOrder::BackedUp);
                }
                then(world, said);
            }
            Err(error) => report_failure(world, &error),
        },
    );
}

pub fn pick_to_import(world: &mut World) {
    pick("Import progress", FileWanted::ToOpen, import)(world);
}

pub fn import(world: &mut World, path: PathBuf) {
    let wait = jobs::begin_wait(world, "Importing…");
    take_step(world, ImportJob::Open(path), wait);
}

fn take_step(world: &mut World, job: ImportJob, wait: Ticket) {
    jobs::queue(world, job, |world, stepped| {
        let share = match &stepped {
            Ok((_, ImportStep::Working(share))) => *share,
            _ => 0.0,
        };
        match stepped {
            Ok((_, ImportStep::Done(report))) => finish(world, &report),
            Ok((import, _)) if wait.report(share) => {
                return take_step(world, ImportJob::GoOn(import), wait);
            }
            Ok(_) => tell(
                world,
                "The import was stopped. Importing the file again adds the rest.",
            ),
            Err(error) => report_failure(world, &error),
        }
        jobs::end_wait(world, &wait);
        records::refresh(world);
    });
}

/// Finishes an import. If it brought a later copy of the game on the board, that copy goes on the board.
fn finish(world: &mut World, report: &ImportReport) {
    world.resource_mut::<Notices>().withdraw(Topic::Backup);
    let on_board = is_in(world, Screen::Play).then(|| &world.resource::<Run>().id);
    let said = report.to_string();
    match report.replaced.iter().find(|(id, _)| Some(id) == on_board) {
        Some((_, Some(further))) => {
            return resume_then(world, Some(further.clone()), |world| tell(world, said));
        }
        Some((_, None)) => session::leave(world),
        None => {}
    }
    tell(world, said);
}

fn report_failure(world: &mut World, error: &ArchiveError) {
    tell(world, format!("That didn't work: {error}."));
}

struct ExportProgress(PathBuf);

impl Job for ExportProgress {
    type State = SaveState;
    type Answer = Result<String, ArchiveError>;

    fn wants(&self, state: &SaveState) -> Vec<Wanted> {
        archive::wants(state.store.home())
    }

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(archive::export(&state.store, &self.0))
    }
}

enum ImportJob {
    Open(PathBuf),
    GoOn(Box<Import>),
}

impl Job for ImportJob {
    type State = SaveState;
    type Answer = Result<(Box<Import>, ImportStep), ArchiveError>;

    fn wants(&self, state: &SaveState) -> Vec<Wanted> {
        match self {
            Self::GoOn(import) => import.wants(),
            Self::Open(_) => archive::wants(state.store.home()),
        }
    }

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<Self::Answer, Cancelled> {
        let import = match self {
            Self::Open(path) => Import::open(&state.store, &path).map(Box::new),
            Self::GoOn(import) => Ok(import),
        };
        Ok(import.and_then(|mut import| import.step().map(|step| (import, step))))
    }
}

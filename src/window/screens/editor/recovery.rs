//! Backs up unsaved work after each edit, and offers to restore it when the program next starts.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    editor::{DraftFile, DraftKeeper, EditSession, KeptDraft},
    platform::{Cancelled, Job, Progress, Worker},
    window::{
        clock::FrameClock,
        features::records::GamesFolder,
        jobs,
        jobs::LatestJob,
        state::{Dialog, EditorState, FrameStep, OnBoard, close_dialog, enter},
    },
};

pub fn plugin(app: &mut App) {
    let home = app.world().resource::<GamesFolder>().0.clone();
    let is_at_leisure = in_state(Dialog::None).and_then(not(in_state(OnBoard)));
    app.insert_resource(Worker::spawn_lasting(DraftKeeper::new(home)))
        .init_resource::<Recovery>()
        .add_systems(Startup, look_for_draft)
        .add_systems(
            Update,
            offer.in_set(FrameStep::Continue).run_if(is_at_leisure),
        )
        .add_systems(OnExit(EditorState::Open), |world: &mut World| {
            keep(world, None)
        });
}

/// Holds any unsaved level found from an earlier run of the program, and the job that backs up the current one.
#[derive(Resource, Default)]
pub struct Recovery {
    pub found: Option<(DraftFile, EditSession)>,
    is_offered: bool,
    keeping: LatestJob,
}

pub fn keep(world: &mut World, draft: Option<KeptDraft>) {
    let ticket = jobs::queue(world, DraftChore::Keep(draft), |_, ()| {});
    world
        .resource_mut::<Recovery>()
        .keeping
        .replace(Some(ticket));
}

/// Returns the recovered work. Later backups of it go to the same file.
pub fn take_found(world: &mut World) -> Option<EditSession> {
    let (file, edit_session) = world.resource_mut::<Recovery>().found.take()?;
    jobs::queue(world, DraftChore::Adopt(file), |_, ()| {});
    Some(edit_session)
}

pub fn discard_found(world: &mut World) {
    if let Some((file, _)) = world.resource_mut::<Recovery>().found.take() {
        jobs::queue(world, DraftChore::Delete(file), |_, ()| {});
    }
    close_dialog(world);
}

fn look_for_draft(world: &mut World) {
    if let Some(home) = world.resource::<GamesFolder>().0.clone() {
        jobs::start(world, FindDraft(home), |world, found| {
            world.resource_mut::<Recovery>().found = found
        });
    }
}

fn offer(world: &mut World) {
    let recovery = world.resource_mut::<Recovery>().into_inner();
    if recovery.found.is_some() && !std::mem::replace(&mut recovery.is_offered, true) {
        enter(world, Dialog::Recovered);
        world.resource_mut::<FrameClock>().keep_awake();
    }
}

struct FindDraft(PathBuf);

impl Job for FindDraft {
    type State = ();
    type Answer = Option<(DraftFile, EditSession)>;

    fn run(self, (): &mut (), _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(DraftFile::left_behind(&self.0))
    }
}

enum DraftChore {
    Keep(Option<KeptDraft>),
    Adopt(DraftFile),
    Delete(DraftFile),
}

impl Job for DraftChore {
    type State = DraftKeeper;
    type Answer = ();

    fn run(self, keeper: &mut DraftKeeper, progress: &Progress) -> Result<(), Cancelled> {
        progress.go_on()?;
        match self {
            Self::Keep(draft) => keeper.keep(draft),
            Self::Adopt(file) => keeper.adopt(file),
            Self::Delete(file) => file.delete(),
        }
        Ok(())
    }
}

//! Works out the warnings and odds of the editor's level in the background.

use bevy::prelude::*;

use super::state::Editor;
use crate::{
    engine::{Level, LevelId, Problem},
    odds::LevelReport,
    window::{
        computations::ExtendReport,
        jobs,
        jobs::LatestJob,
        session::EditedLevel,
        state::{FrameStep, Screen},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<DraftReport>()
        .add_systems(
            Update,
            follow_draft
                .in_set(FrameStep::React)
                .run_if(in_state(Screen::Editor)),
        )
        .add_systems(OnExit(Screen::Editor), |mut report: ResMut<DraftReport>| {
            report.restart(None)
        });
}

/// The warnings and odds that have been worked out so far for the level in the editor.
#[derive(Resource, Default)]
pub struct DraftReport {
    about: Option<LevelId>,
    job: LatestJob,
    pub so_far: Option<LevelReport>,
}

impl DraftReport {
    /// The errors that make the level unplayable. If there are none, the warnings about likely mistakes.
    pub fn problems<'a>(&'a self, editor: &'a Editor) -> &'a [Problem] {
        match editor.edit_session.level() {
            Err(_) if editor.is_blank() => &[],
            Err(error) => std::slice::from_ref(&error.problem),
            Ok(_) => self.so_far.as_ref().map_or(&[], |report| &report.warnings),
        }
    }

    fn restart(&mut self, about: Option<LevelId>) {
        (self.about, self.so_far) = (about, None);
        self.job.replace(None);
    }
}

fn follow_draft(world: &mut World) {
    let id = world.resource::<EditedLevel>().id;
    if id != world.resource::<DraftReport>().about {
        world.resource_mut::<DraftReport>().restart(id);
        if let Ok(level) = world.resource::<Editor>().edit_session.level().cloned() {
            extend(world, level, None);
        }
    }
}

fn extend(world: &mut World, level: Level, so_far: Option<LevelReport>) {
    let ticket = jobs::compute(
        world,
        ExtendReport(level.clone(), so_far),
        |world, report| {
            world.resource_mut::<DraftReport>().so_far = Some(report.clone());
            if !report.is_complete(&level) {
                extend(world, level, Some(report));
            }
        },
    );
    world
        .resource_mut::<DraftReport>()
        .job
        .replace(Some(ticket));
}

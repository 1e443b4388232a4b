//! Keeps the player's grades, attempts at puzzles and received challenges at hand, and writes new ones.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    records::{GamesFolder, SavedRuns},
    saving::SaveState,
};
use crate::{
    career::{Career, CareerFiles},
    history::{KeptRecord, RecordKind},
    platform::{Cancelled, Job, Progress, storage::Wanted},
    window::{jobs, state::FrameStep},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PlayerCareer>().add_systems(
        Update,
        read.in_set(FrameStep::React)
            .run_if(|games: Res<SavedRuns>| games.is_changed() && games.is_known),
    );
}

/// The player's records, as of the last time that his games were read.
#[derive(Resource, Default, Deref)]
pub struct PlayerCareer {
    #[deref]
    career: Career,
    pub is_known: bool,
}

/// Changes the records at once, and writes whichever new record `change` gives.
pub fn add(world: &mut World, change: impl FnOnce(&mut Career) -> Option<KeptRecord>) {
    if let Some(record) = change(&mut world.resource_mut::<PlayerCareer>().career) {
        jobs::queue(world, KeepRecord(record), |_, ()| {});
    }
}

/// An import or another copy of the program may have added records, as it may have added games.
fn read(world: &mut World) {
    let Some(home) = world.resource::<GamesFolder>().0.clone() else {
        return world.resource_mut::<PlayerCareer>().is_known = true;
    };
    jobs::start(world, ListCareer(home), |world, files| {
        jobs::start(world, ReadCareer(files), |world, career| {
            let mut known = world.resource_mut::<PlayerCareer>();
            known.career.absorb(career);
            known.is_known = true;
        });
    });
}

struct ListCareer(PathBuf);

impl Job for ListCareer {
    type State = ();
    type Answer = CareerFiles;

    fn wants(&self, (): &()) -> Vec<Wanted> {
        vec![Wanted::Names(RecordKind::Grades.folder(&self.0))]
    }

    fn run(self, (): &mut (), _: &Progress) -> Result<CareerFiles, Cancelled> {
        Ok(CareerFiles::list(&self.0))
    }
}

struct ReadCareer(CareerFiles);

impl Job for ReadCareer {
    type State = ();
    type Answer = Career;

    fn wants(&self, (): &()) -> Vec<Wanted> {
        self.0.grade_paths().map(Wanted::File).collect()
    }

    fn run(self, (): &mut (), _: &Progress) -> Result<Career, Cancelled> {
        Ok(self.0.read())
    }
}

struct KeepRecord(KeptRecord);

impl Job for KeepRecord {
    type State = SaveState;
    type Answer = ();

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<(), Cancelled> {
        state.store.keep_record(self.0);
        Ok(())
    }
}

//! Asks the search how dangerous the room behind each of a camp's doors is.

use bevy::prelude::*;

use crate::{
    engine::DoorRisk,
    window::{
        computations::{MovesPlayed, WeighDoors},
        jobs::{self, LatestJob},
        session::BoardSnapshot,
        state::{FrameStep, OnBoard},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<DoorRisks>().add_systems(
        Update,
        weigh_doors
            .run_if(resource_exists_and_changed::<BoardSnapshot>)
            .in_set(FrameStep::React)
            .run_if(in_state(OnBoard)),
    );
}

/// For each door, the risk in the room behind it. The list is empty until the search has finished.
#[derive(Resource, Default)]
pub struct DoorRisks {
    pub risks: Vec<DoorRisk>,
    job: LatestJob,
}

fn weigh_doors(world: &mut World) {
    let job = world
        .resource::<BoardSnapshot>()
        .is_at_camp()
        .then(|| WeighDoors(MovesPlayed::so_far(world.resource())));
    let ticket = job.map(|job| {
        jobs::compute(world, job, |world, risks| {
            world.resource_mut::<DoorRisks>().risks = risks
        })
    });
    let mut doors = world.resource_mut::<DoorRisks>();
    doors.risks.clear();
    doors.job.replace(ticket);
}

//! Lays out one board while a page's cover is still on.
//!
//! The first board costs several times what a later one does, since the browser compiles code as it is
//! first called, and letters are drawn as they are first used. Met in play, that would stall the page.

use bevy::prelude::*;

use super::goals::set_goals;
use crate::{
    campaign::expeditions,
    games::expedition::{Rank, themes},
    platform::page::{Page, PageEvent},
    window::{
        session,
        state::{FrameStep, OnBoard, is_in},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        warm_up
            .before(FrameStep::Listen)
            .run_if(|page: Option<Res<Page>>| page.is_some_and(|page| page.is_covered)),
    );
}

fn warm_up(world: &mut World) {
    // A game that the address asks for is the first board, and shouldn't wait for another.
    let mut events = world.resource::<Page>().events.iter();
    let is_done = is_in(world, OnBoard)
        || events.any(|event| matches!(event, PageEvent::Link { .. } | PageEvent::Resume { .. }));
    if is_done {
        session::leave(world);
    } else {
        // An expedition has the most on its panel.
        session::pose(world, &expeditions::at_rank(themes()[0], Rank::ALL[0]));
        set_goals(world);
    }
    world.resource_mut::<Page>().is_covered = !is_done;
    // Nobody would see that board, so it isn't rendered.
    for mut camera in world.query::<&mut Camera>().iter_mut(world) {
        camera.is_active = is_done;
    }
}

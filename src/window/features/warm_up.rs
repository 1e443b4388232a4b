//! Draws a board of each game while a page's cover is still on.
//!
//! The first board costs several times what a later one does, since the browser compiles code as it is
//! first called, and letters are drawn as they are first used. Met in play, that would stall the page.

use bevy::prelude::*;

use super::goals::set_goals;
use crate::{
    engine::{Game, Level},
    games,
    platform::page::{Page, PageEvent},
    window::{session, state::FrameStep},
};

/// A board's first frame lays out the panels, and its second paints pictures.
const FRAMES_A_BOARD: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        warm_up
            .before(FrameStep::Listen)
            .run_if(|page: Option<Res<Page>>| page.is_some_and(|page| page.is_covered)),
    );
}

fn warm_up(world: &mut World, mut frame: Local<usize>) {
    // A game that the address asks for is the first board, and shouldn't wait for others.
    let mut events = world.resource::<Page>().events.iter();
    let is_wanted =
        events.any(|event| matches!(event, PageEvent::Link { .. } | PageEvent::Resume { .. }));
    let mut levels = games::all().into_iter().filter_map(first_level);
    match levels.nth(*frame / FRAMES_A_BOARD).filter(|_| !is_wanted) {
        Some(level) if frame.is_multiple_of(FRAMES_A_BOARD) => {
            session::pose(world, level);
            set_goals(world);
        }
        Some(_) => {}
        None => {
            session::leave(world);
            world.resource_mut::<Page>().is_covered = false;
        }
    }
    *frame += 1;
}

fn first_level(game: &dyn Game) -> Option<&'static Level> {
    let mut levels = games::BUILT_IN.iter().map(|built_in| &built_in.level);
    levels.find(|level| level.game.id() == game.id())
}

//! Decides when a web page removes its loading cover.
//!
//! The page hides the canvas behind a cover while the game starts. We keep the cover on until the
//! first screen is complete, so that the player never sees one half drawn.

use bevy::prelude::*;

use crate::{
    platform::page::Page,
    window::{art::Art, jobs::Awaited, state::FrameStep},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        lift_cover.in_set(FrameStep::React).run_if(is_covered),
    );
}

fn is_covered(page: Option<Res<Page>>) -> bool {
    page.is_some_and(|page| page.is_covered)
}

/// Removes the cover once the first screen has been laid out and its pictures have been painted.
fn lift_cover(
    mut page: ResMut<Page>,
    mut camera: Single<&mut Camera>,
    art: Res<Art>,
    awaited: Res<Awaited>,
    mut was_loaded: Local<bool>,
) {
    // A screen asks for its pictures in its first frame, so we must wait for its second.
    let is_loaded = !awaited.is_waiting();
    let is_laid_out = is_loaded && *was_loaded;
    *was_loaded = is_loaded;

    page.is_covered = !is_laid_out || art.is_worker_busy();
    camera.is_active = !page.is_covered;
}

/// Whether the cover is on while the game that a link names is still loading.
pub fn is_opening_a_link(page: Option<Res<Page>>, awaited: Res<Awaited>) -> bool {
    is_covered(page) && awaited.is_waiting()
}

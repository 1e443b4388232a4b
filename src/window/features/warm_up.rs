//! What a page does while its cover is still on.
//!
//! The first board costs several times what a later one does, since the browser compiles code as it is
//! first called, and letters are drawn as they are first used. Met in play, that would stall the page.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::goals::set_goals;
use crate::{
    campaign::expeditions,
    engine::{Effort, Level, Seed},
    games::{
        BUILT_IN,
        expedition::{Rank, themes},
    },
    history::Run,
    odds::{self, Hint},
    platform::{
        Cancelled, Job, Progress,
        page::{Page, PageEvent},
    },
    window::{
        art::Art,
        jobs::{self, Awaited},
        session::{self, BoardSnapshot},
        state::{FrameStep, Screen, is_in},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            pose_a_board.before(FrameStep::Listen),
            lift_cover.in_set(FrameStep::React),
        )
            .run_if(is_covered),
    );
}

fn is_covered(page: Option<Res<Page>>) -> bool {
    page.is_some_and(|page| page.is_covered)
}

/// An expedition and a classic have little of their panels in common.
const POSED_LEVELS: [fn() -> Level; 2] = [
    || expeditions::at_rank(themes()[0], Rank::ALL[0]),
    || BUILT_IN[0].level.clone(),
];

fn pose_a_board(world: &mut World, mut frames: Local<usize>) {
    let frame = *frames;
    *frames += 1;
    // A game that the address asks for is the first board, and shouldn't wait for another.
    let mut events = world.resource::<Page>().events.iter();
    let is_game_asked_for =
        events.any(|event| matches!(event, PageEvent::Link { .. } | PageEvent::Resume { .. }));
    if !(is_in(world, Screen::Trial) || frame == 0 && !is_game_asked_for) {
        return;
    }
    if let Some(level) = POSED_LEVELS.get(frame) {
        session::pose(world, &level());
        set_goals(world);
    } else {
        session::leave(world);
        jobs::compute(world, TryEachGame, |_, ()| {});
    }
}

/// The cover stays on until a screen that the player wants to see has been laid out and painted.
fn lift_cover(
    mut page: ResMut<Page>,
    mut camera: Single<&mut Camera>,
    art: Res<Art>,
    screen: Res<State<Screen>>,
    awaited: Res<Awaited>,
    mut is_laid_out: Local<bool>,
) {
    let is_wanted = **screen != Screen::Trial && !awaited.is_waiting();
    let was_laid_out = std::mem::replace(&mut *is_laid_out, is_wanted);

    page.is_covered = !(is_wanted && was_laid_out) || art.is_worker_busy();
    camera.is_active = !page.is_covered;
}

/// Whether the cover is on, and the title screen under it is about to give way to a game.
pub fn is_opening_a_link(page: Option<Res<Page>>, awaited: Res<Awaited>) -> bool {
    is_covered(page) && awaited.is_waiting()
}

/// Plays a move of each game and keeps nothing. Code that a worker has had compiled is compiled for
/// the page and the other workers too.
#[derive(Serialize, Deserialize)]
pub struct TryEachGame;

impl Job for TryEachGame {
    type State = ();
    type Answer = ();

    fn run(self, (): &mut (), progress: &Progress) -> Result<(), Cancelled> {
        let classics = BUILT_IN.iter().filter(|built_in| built_in.classic);
        let expeditions = themes().map(|theme| expeditions::at_rank(theme, Rank::ALL[0]));
        classics
            .map(|built_in| &built_in.level)
            .chain(&expeditions)
            .try_for_each(|level| try_level(level, progress))
    }
}

fn try_level(level: &Level, progress: &Progress) -> Result<(), Cancelled> {
    let world = &mut World::new();
    let (mut run, _) = Run::begin(world, level, Seed(0));
    BoardSnapshot::read(world);
    if let Some(solver) = odds::solve_with(level, Effort::Quick, progress)? {
        let hint = Hint::new(&*solver, world, progress)?;
        run.play(world, hint.best.played).ok();
    }
    Ok(())
}

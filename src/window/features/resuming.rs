//! Resumes a saved game. It also offers to do so when the player is about to start the same game again.

use bevy::prelude::*;

use super::saving::SaveState;
use crate::{
    engine::{Level, Seed},
    history::{PositionId, ResumeError, Resumed, Run, RunId, Summary, is_ranked},
    platform::{
        Cancelled, Job, Progress,
        page::{Page, PageEvent},
        storage::Wanted,
    },
    window::{
        jobs,
        messages::tell,
        question::Question,
        request::Request,
        session,
        state::{FrameStep, IsScripted, Screen, is_in},
    },
};

const OPENING: &str = "Opening the game…";

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        leave_to_other_tab
            .in_set(FrameStep::Listen)
            .run_if(resource_exists::<Page>),
    );
}

/// The request that resumes the game with this id, or the last one played if there is no id.
pub fn resume(id: Option<RunId>) -> impl Request {
    |world| resume_then(world, id, |_| {})
}

/// Like [`resume`], and makes a request once the game is on the board.
pub fn resume_then(world: &mut World, id: Option<RunId>, then: impl Request) {
    let ticket = jobs::queue(world, Resume(id), |world, resumed| match resumed {
        Ok(resumed) => {
            session::play_on(world, resumed);
            then(world);
        }
        Err(ResumeError::Busy(id)) if world.contains_resource::<Page>() => {
            offer_to_take_over(world, id)
        }
        Err(error) => tell(world, format!("Can't continue: {error}")),
    });
    jobs::hold_input(world, ticket, OPENING);
}

/// Shows a finished game's result again, and then makes a request.
pub fn reopen(world: &mut World, ending: PositionId, then: impl Request) {
    let ticket = jobs::queue(world, Reopen(ending), |world, run| {
        if let Some(run) = run {
            session::play_on(world, Resumed { run, warning: None });
            then(world);
        }
    });
    jobs::hold_input(world, ticket, OPENING);
}

/// Starts a game. If the player has an unfinished scored game with the same dice, it first asks which of the
/// two they want.
pub fn begin_or_offer(world: &mut World, level: Level, seed: Seed) {
    let begun = level.clone();
    look_for_game(world, level, seed, move |world, under_way| {
        let begin = move |world: &mut World| session::begin(world, &begun, seed);
        match under_way {
            Some(game) => offer(game).with_answer("Start again", begin).ask(world),
            None => begin(world),
        }
    });
}

/// Asks the same question as [`begin_or_offer`], about a game that is already on the board.
pub fn offer_game_under_way(world: &mut World) {
    let Run { level, seed, .. } = world.resource::<Run>().clone();
    look_for_game(world, level, seed, |world, under_way| {
        if let Some(game) = under_way {
            offer(game).with_answer("Start again", |_| {}).ask(world);
        }
    });
}

fn look_for_game(
    world: &mut World,
    level: Level,
    seed: Seed,
    then: impl FnOnce(&mut World, Option<(RunId, Summary)>) + Send + Sync + 'static,
) {
    if !is_ranked(&level) || world.resource::<IsScripted>().0 {
        return then(world, None);
    }
    let ticket = jobs::queue(world, FindUnderWay(level, seed), then);
    jobs::hold_input(world, ticket, OPENING);
}

fn offer((id, game): (RunId, Summary)) -> Question {
    let text = format!(
        "{} is on turn {}. A second try would have the same rolls, so it is practice. If it gets further than this game, both become practice.",
        game.title, game.turn.0
    );
    Question::new("You have this game under way", text).with_answer("Continue it", resume(Some(id)))
}

/// Offers to take a game over from another tab. We can't just ask the player to close that tab, because it
/// may be asleep or hidden in the browser's history.
fn offer_to_take_over(world: &mut World, id: RunId) {
    let take_over = |world: &mut World| {
        jobs::queue(world, TakeFromOtherTab(id.clone()), |_, ()| {});
        resume(Some(id))(world);
    };
    Question::new(
        "This game is open in another tab",
        "It can be played in only one tab at a time.",
    )
    .with_answer("Play it here", take_over)
    .ask(world);
}

/// Leaves a game that another tab has taken over.
fn leave_to_other_tab(world: &mut World) {
    let is_taken = |event: &PageEvent| matches!(event, PageEvent::LockTaken).then_some(());
    if world
        .resource_mut::<Page>()
        .take_events(is_taken)
        .is_empty()
    {
        return;
    }
    let ticket = jobs::queue(world, FindTaken, |world, taken| {
        if is_in(world, Screen::Play) && taken.as_ref() == Some(&world.resource::<Run>().id) {
            session::leave(world);
            tell(world, "Your game has gone on in another tab.");
        }
    });
    jobs::hold_input(world, ticket, OPENING);
}

struct Resume(Option<RunId>);

impl Job for Resume {
    type State = SaveState;
    type Answer = Result<Resumed, ResumeError>;

    fn wants(&self, state: &SaveState) -> Vec<Wanted> {
        state.store.wants_to_resume()
    }

    fn run(self, state: &mut SaveState, progress: &Progress) -> Result<Self::Answer, Cancelled> {
        progress.go_on()?;
        Ok(state.store.resume(self.0.as_ref()))
    }
}

struct Reopen(PositionId);

impl Job for Reopen {
    type State = SaveState;
    type Answer = Option<Run>;

    fn wants(&self, state: &SaveState) -> Vec<Wanted> {
        Vec::from_iter(state.store.ending_at(&self.0).map(Wanted::File))
    }

    fn run(self, state: &mut SaveState, progress: &Progress) -> Result<Option<Run>, Cancelled> {
        progress.go_on()?;
        Ok(state.store.reopen(&self.0))
    }
}

struct FindUnderWay(Level, Seed);

impl Job for FindUnderWay {
    type State = SaveState;
    type Answer = Option<(RunId, Summary)>;

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(state.store.under_way(&self.0, self.1))
    }
}

struct TakeFromOtherTab(RunId);

impl Job for TakeFromOtherTab {
    type State = SaveState;
    type Answer = ();

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<(), Cancelled> {
        state.store.take_from_other_tab(&self.0);
        Ok(())
    }
}

struct FindTaken;

impl Job for FindTaken {
    type State = SaveState;
    type Answer = Option<RunId>;

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<Option<RunId>, Cancelled> {
        Ok(state.store.taken_by_other_tab().cloned())
    }
}

//! Asks the solver for odds and hints about the current position. Work on an earlier position is cancelled.

use bevy::prelude::*;

use crate::{
    engine::{Chance, Level, Move},
    history::{PositionId, Run},
    odds::{Hint, Prize, Review},
    platform::Worker,
    window::{
        computations::{FindHint, MovesPlayed, ReviewRun, Solve, SolverCache},
        input::{KeyMapApp, Scope},
        jobs,
        jobs::Ticket,
        messages::reject,
        settings::{Settings, Shortcut},
        state::{FrameStep, OnBoard, Screen, is_in},
    },
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Worker::spawn(SolverCache::default()))
        .init_resource::<Advice>()
        .init_resource::<Questions>()
        .add_systems(
            Update,
            ask.in_set(FrameStep::React).run_if(in_state(OnBoard)),
        )
        .add_systems(OnExit(OnBoard), |mut questions: ResMut<Questions>| {
            questions.cancel()
        })
        .add_shortcut(Shortcut::Odds, Scope::OnBoard, toggle_odds);
}

/// The solver's latest answers. Each is returned only while the game is in the position that it is about.
#[derive(Resource, Default)]
pub struct Advice {
    hint: Option<(PositionId, Hint)>,
    pub(super) review: Option<(PositionId, Review)>,
    /// The position in which the player asked for a hint.
    wanted_at: Option<PositionId>,
    /// Whether the autopilot is playing the solver's best moves, and so needs a hint for each position.
    pub is_followed: bool,
}

impl Advice {
    pub fn hint(&self, run: &Run) -> Option<&Hint> {
        self.hint
            .as_ref()
            .filter(|(position, _)| *position == run.position())
            .map(|(_, hint)| hint)
    }

    /// Whether the solver has proved that the game can't be won. The solver uses only what the player can
    /// see.
    pub fn is_hopeless(&self, run: &Run) -> bool {
        !run.is_over()
            && self
                .hint(run)
                .is_some_and(|hint| hint.prize == Prize::Win && hint.chance.is_hopeless())
    }

    pub fn is_wanted(&self, run: &Run) -> bool {
        self.wanted_at == Some(run.position())
    }

    /// The most recent chance that was worked out in this game. We show it until the new position's arrives.
    pub fn last_chance(&self, run: &Run) -> Option<Chance> {
        self.hint
            .as_ref()
            .filter(|(position, _)| position.run == run.id)
            .map(|(_, hint)| hint.chance)
    }

    /// If the run's next move was a mistake, this is the move that would have been better.
    pub fn better_move(&self, run: &Run) -> Option<Move> {
        let next = self.review(run)?.entries.get(run.cursor() + 1)?;
        Some(next.better.as_ref()?.played)
    }

    pub fn review(&self, run: &Run) -> Option<&Review> {
        self.review
            .as_ref()
            .filter(|(position, _)| *position == run.last_position())
            .map(|(_, review)| review)
    }
}

pub fn toggle_odds(world: &mut World) {
    world.resource_mut::<Settings>().show_odds ^= true;
}

/// Says whether the game on the board has odds, and tells the player if it hasn't.
pub fn require_odds(world: &mut World) -> bool {
    let game = world.resource::<Level>().game;
    if game.odds().is_none() {
        reject(world, format!("{} has no odds.", game.words().name));
    }
    game.odds().is_some()
}

pub fn show_hint(world: &mut World) {
    if require_odds(world) {
        world.resource_mut::<Advice>().wanted_at = Some(world.resource::<Run>().position());
    }
}

/// What the solver has been asked about the game on the board.
#[derive(Resource, Default)]
struct Questions {
    /// The job that solves the level. It is separate, so that a move doesn't cancel it.
    solving: Option<Ticket>,
    hint: Option<(PositionId, Ticket)>,
    review: Option<(PositionId, Ticket)>,
}

impl Questions {
    fn cancel(&mut self) {
        let Self {
            solving,
            hint,
            review,
        } = std::mem::take(self);
        let others = hint.into_iter().chain(review).map(|(_, ticket)| ticket);
        others.chain(solving).for_each(|ticket| ticket.cancel());
    }
}

fn ask(world: &mut World) {
    world.resource_scope(|world, mut questions: Mut<Questions>| {
        let run = world.resource::<Run>();
        let advice = world.resource::<Advice>();
        let position = run.position();
        let last = run.last_position();
        questions
            .hint
            .take_if(|(asked, _)| *asked != position)
            .inspect(|(_, ticket)| ticket.cancel());
        questions
            .review
            .take_if(|(asked, _)| *asked != last)
            .inspect(|(_, ticket)| ticket.cancel());

        let is_reviewed = is_in(world, Screen::Replay) || run.is_over();
        // If the aim of the game is to win and not to gather loot, we always ask for a hint. That lets us
        // tell the player when the game can no longer be won.
        let is_hinted = is_reviewed
            || Prize::of(run.level.game) == Prize::Win
            || world.resource::<Settings>().show_odds
            || advice.is_wanted(run)
            || advice.is_followed;
        let needs_hint = is_hinted && !run.is_over() && questions.hint.is_none();
        // `grading.rs` reviews expeditions.
        let is_classic = run.level.game.expedition().is_none();
        let needs_review =
            is_reviewed && is_classic && questions.review.is_none() && advice.review(run).is_none();
        if run.level.game.odds().is_none() || !(needs_hint || needs_review) {
            return;
        }
        let run = run.clone();
        if questions.solving.is_none() {
            questions.solving = Some(jobs::compute(world, Solve(run.level.clone()), |_, ()| {}));
        }
        if needs_hint {
            let judged = position.clone();
            let ticket = jobs::compute(
                world,
                FindHint(MovesPlayed::so_far(&run)),
                move |world, hint| {
                    trace!(target: "long_odds::odds", "the odds have come");
                    world.resource_mut::<Advice>().hint = Some((judged, hint))
                },
            );
            questions.hint = Some((position, ticket));
        }
        if needs_review {
            let reviewed = last.clone();
            let ticket = jobs::compute(
                world,
                ReviewRun(MovesPlayed::in_all(&run)),
                move |world, review| {
                    world.resource_mut::<Advice>().review = Some((reviewed, review))
                },
            );
            questions.review = Some((last, ticket));
        }
    });
}

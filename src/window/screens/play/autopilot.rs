//! Makes moves without a press for each one: for a held key, a walk to a clicked square, travel towards the
//! goal, or the solver's best play.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::menus;
use crate::{
    engine::{Direction, Position},
    history::{Aid, Run},
    odds::NO_WAY_OUT,
    window::{
        clock::FrameClock,
        features::advice::Advice,
        input::{Inputs, Released, Source},
        messages::reject,
        request::PlayerActed,
        session,
        session::{BoardSnapshot, MoveImpact},
        state::{FrameStep, Playing, Screen, is_in},
    },
};

const REPEAT_DELAY: Duration = Duration::from_millis(260);
const REPEAT_STEP: Duration = Duration::from_millis(85);
const SOLVER_STEP: Duration = Duration::from_millis(420);
const WALK_STEP: Duration = Duration::from_millis(60);
/// A long walk takes faster steps, so that it lasts no longer than this.
const LONGEST_WALK: Duration = Duration::from_millis(600);
/// When frames are slow, a walk takes several steps in one frame to catch up, but never more than this.
const MOST_STEPS: usize = 6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Autopilot>()
        .add_observer(|_: On<PlayerActed>, mut autopilot: ResMut<Autopilot>| {
            *autopilot = Autopilot::Off
        })
        .add_observer(|released: On<Released>, mut autopilot: ResMut<Autopilot>| {
            autopilot.release(released.0)
        })
        .add_systems(OnExit(Playing), |mut autopilot: ResMut<Autopilot>| {
            *autopilot = Autopilot::Off
        })
        .add_systems(
            Update,
            (drive.run_if(in_state(Playing)), tell_advice)
                .chain()
                .in_set(FrameStep::Continue),
        );
}

/// What is making moves for the player, if anything: a held key, a walk or the solver.
#[derive(Resource, Debug, Default)]
pub enum Autopilot {
    #[default]
    Off,
    Holding {
        source: Source,
        direction: Direction,
        due: Duration,
    },
    Walking(Walk),
    Solver {
        due: Duration,
    },
}

/// A route that the hero is following by himself, and the timing of its steps.
#[derive(Debug)]
pub struct Walk {
    pub route: VecDeque<Direction>,
    /// The square that travel is heading for. Travel stops wherever the player has something to decide. This
    /// is `None` for a walk to a clicked square, which stops when the board changes.
    goal: Option<Position>,
    pace: Duration,
    due: Duration,
}

impl Autopilot {
    pub fn is_solver(&self) -> bool {
        matches!(self, Self::Solver { .. })
    }

    fn release(&mut self, released: Source) {
        if matches!(*self, Self::Holding { source, .. } if source == released) {
            *self = Self::Off;
        }
    }
}

pub fn hold(world: &mut World, source: Source, direction: Direction) {
    let due = world.resource::<FrameClock>().now() + REPEAT_DELAY;
    world.insert_resource(Autopilot::Holding {
        source,
        direction,
        due,
    });
}

pub fn walk(world: &mut World, route: Vec<Direction>, goal: Option<Position>) {
    if is_in(world, Screen::Puzzle) {
        return reject(world, "Choose just one move, to a marked square.");
    }
    let due = world.resource::<FrameClock>().now();
    let pace = WALK_STEP.min(LONGEST_WALK / route.len().max(1) as u32);
    world.insert_resource(Autopilot::Walking(Walk {
        route: route.into(),
        goal,
        pace,
        due,
    }));
}

/// Starts travel towards the goal, or tells the player why they must make the next move themselves.
pub fn travel(world: &mut World) {
    let snapshot = world.resource::<BoardSnapshot>();
    let route = snapshot.route_to_goal().unwrap_or_default();
    let goal = route
        .iter()
        .fold(snapshot.hero, |square, &step| square + step);
    match route.first() {
        Some(&step) if snapshot.is_uneventful(step, goal) && !snapshot.is_at_camp() => {
            walk(world, route, Some(goal))
        }
        Some(_) => reject(
            world,
            "There is something to decide here: a risk, a threat or a prize is on the way.",
        ),
        None => reject(world, "No clear way leads to the goal."),
    }
}

pub fn play_best(world: &mut World) {
    let due = world.resource::<FrameClock>().now();
    world.insert_resource(Autopilot::Solver { due });
}

fn tell_advice(autopilot: Res<Autopilot>, mut advice: ResMut<Advice>) {
    advice.is_followed = autopilot.is_solver();
}

/// Takes the autopilot's next steps. A held key and the solver take at most one step in a frame, so that the
/// player sees every position.
fn drive(world: &mut World) {
    let now = world.resource::<FrameClock>().now();
    let release_may_be_waiting = !world.resource::<Inputs>().is_empty();
    // Count from when this step was due, not from now, so that slow frames don't slow the pace.
    let next = |due: Duration, step| (due + step).max(now);

    let autopilot = match std::mem::take(&mut *world.resource_mut::<Autopilot>()) {
        Autopilot::Holding {
            source,
            direction,
            due,
        } if due <= now && !release_may_be_waiting => {
            let goes_on = if menus::move_cursor(world, direction) {
                world.resource_mut::<FrameClock>().keep_awake();
                true
            } else if walks_out_of_room(world.resource(), direction) {
                false
            } else {
                step_if_safe(world, direction).is_some_and(|impact| impact < MoveImpact::News)
            };
            goes_on.then(|| Autopilot::Holding {
                source,
                direction,
                due: next(due, REPEAT_STEP),
            })
        }
        Autopilot::Walking(walk) => walk_on(world, walk).map(Autopilot::Walking),
        Autopilot::Solver { due } if due <= now => step_best(world, due),
        waiting => Some(waiting),
    };
    world.insert_resource(autopilot.unwrap_or_default());
}

/// Takes the steps that are due. Returns the rest of the walk, or `None` if it has ended.
fn walk_on(world: &mut World, mut walk: Walk) -> Option<Walk> {
    let now = world.resource::<FrameClock>().now();
    for _ in 0..MOST_STEPS {
        if walk.due > now {
            break;
        }
        let step = walk.route.pop_front()?;
        let snapshot = world.resource::<BoardSnapshot>();
        let stops_at = match walk.goal {
            Some(goal) if !snapshot.is_uneventful(step, goal) => return None,
            Some(_) => MoveImpact::News,
            None => MoveImpact::Board,
        };
        step_if_safe(world, step).filter(|&impact| impact < stops_at)?;
        walk.due += walk.pace;
    }
    Some(walk)
}

/// Plays the solver's move once it has one.
fn step_best(world: &mut World, due: Duration) -> Option<Autopilot> {
    let run = Some(world.resource::<Run>()).filter(|run| !run.is_over())?;
    let Some(hint) = world.resource::<Advice>().hint(run) else {
        return Some(Autopilot::Solver { due });
    };
    if hint.chance.is_hopeless() {
        session::mark_as_aided(world, Aid::Hint);
        reject(world, NO_WAY_OUT);
        return None;
    }
    // Pause for less time when all the moves are equally good.
    let pause = if hint.moves.iter().all(|rating| rating.chance == hint.chance) {
        WALK_STEP * 2
    } else {
        SOLVER_STEP
    };
    let best = hint.best.played;
    session::mark_as_aided(world, Aid::Hint);
    session::play(world, best);
    let mut clock = world.resource_mut::<FrameClock>();
    clock.keep_awake();
    Some(Autopilot::Solver {
        due: clock.now() + pause,
    })
}

/// Whether this step would leave the room on foot. A held key stops before the stair, because the player may
/// not have meant to leave. A ship can't stop, so it flies on.
fn walks_out_of_room(snapshot: &BoardSnapshot, direction: Direction) -> bool {
    snapshot.can_walk() && snapshot.ends_room(snapshot.hero + direction)
}

fn step_if_safe(world: &mut World, steered: Direction) -> Option<MoveImpact> {
    let snapshot = world.resource::<BoardSnapshot>();
    let action = snapshot.action(steered)?;
    if snapshot.is_at_camp() || !snapshot.is_walkable(snapshot.square_after(action)) {
        return None;
    }
    world.resource_mut::<FrameClock>().keep_awake();
    Some(session::play(world, action.into()))
}

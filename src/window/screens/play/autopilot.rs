//! Moves that go on by themselves: a held key, a walk to a clicked square, or the solver's play.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::menus;
use crate::{
    engine::Direction,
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
        state::{FrameStep, Playing},
    },
};

const REPEAT_DELAY: Duration = Duration::from_millis(260);
const REPEAT_STEP: Duration = Duration::from_millis(85);
const SOLVER_STEP: Duration = Duration::from_millis(420);
const WALK_STEP: Duration = Duration::from_millis(60);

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

#[derive(Resource, Debug, Default)]
pub enum Autopilot {
    #[default]
    Off,
    Holding {
        source: Source,
        direction: Direction,
        due: Duration,
    },
    Walking {
        route: VecDeque<Direction>,
        due: Duration,
    },
    Solver {
        due: Duration,
    },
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

pub fn walk(world: &mut World, route: Vec<Direction>) {
    let due = world.resource::<FrameClock>().now();
    world.insert_resource(Autopilot::Walking {
        route: route.into(),
        due,
    });
}

pub fn play_best(world: &mut World) {
    let due = world.resource::<FrameClock>().now();
    world.insert_resource(Autopilot::Solver { due });
}

fn tell_advice(autopilot: Res<Autopilot>, mut advice: ResMut<Advice>) {
    advice.is_followed = autopilot.is_solver();
}

/// Takes at most one step a frame, so the player has seen each board before the next step.
fn drive(world: &mut World) {
    let now = world.resource::<FrameClock>().now();
    let release_may_be_waiting = !world.resource::<Inputs>().is_empty();
    // Counted from when this step was due, so that slow frames don't slow the pace.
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
            } else {
                step_if_safe(world, direction).is_some_and(|impact| impact < MoveImpact::News)
            };
            goes_on.then(|| Autopilot::Holding {
                source,
                direction,
                due: next(due, REPEAT_STEP),
            })
        }
        Autopilot::Walking { mut route, due } if due <= now => {
            let impact = route
                .pop_front()
                .and_then(|direction| step_if_safe(world, direction));
            (impact == Some(MoveImpact::Nothing)).then(|| Autopilot::Walking {
                route,
                due: next(due, WALK_STEP),
            })
        }
        Autopilot::Solver { due } if due <= now => step_best(world, due),
        waiting => Some(waiting),
    };
    world.insert_resource(autopilot.unwrap_or_default());
}

/// Plays the solver's move once it has one.
fn step_best(world: &mut World, due: Duration) -> Option<Autopilot> {
    let run = Some(world.resource::<Run>()).filter(|run| !run.is_over())?;
    let Some(hint) = world.resource::<Advice>().hint(run) else {
        return Some(Autopilot::Solver { due });
    };
    if hint.chance.is_hopeless() {
        session::mark(world, Aid::Hint);
        reject(world, NO_WAY_OUT);
        return None;
    }
    // Quicker where there is nothing to weigh.
    let pause = if hint.moves.iter().all(|rating| rating.chance == hint.chance) {
        WALK_STEP * 2
    } else {
        SOLVER_STEP
    };
    let best = hint.best.played;
    session::mark(world, Aid::Hint);
    session::play(world, best);
    let mut clock = world.resource_mut::<FrameClock>();
    clock.keep_awake();
    Some(Autopilot::Solver {
        due: clock.now() + pause,
    })
}

fn step_if_safe(world: &mut World, steered: Direction) -> Option<MoveImpact> {
    let snapshot = world.resource::<BoardSnapshot>();
    let action = snapshot.action(steered)?;
    if snapshot.is_at_camp() || !snapshot.is_walkable(snapshot.hero + action.direction()) {
        return None;
    }
    world.resource_mut::<FrameClock>().keep_awake();
    Some(session::play(world, action.into()))
}

//! Moves that go on by themselves: a held key, or a walk to a clicked square.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Inputs, Source};
use crate::{
    engine::{Direction, Move},
    window::{
        intent::{self, Intent},
        pace::Pace,
        session::{self, Menu, Stir},
        situation::{Prospect, Situation},
        viewer::Viewer,
    },
};

const REPEAT_DELAY: Duration = Duration::from_millis(260);
const REPEAT_STEP: Duration = Duration::from_millis(85);
const WALK_STEP: Duration = Duration::from_millis(60);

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
}

impl Autopilot {
    pub(super) fn release(&mut self, released: Source) {
        if matches!(*self, Self::Holding { source, .. } if source == released) {
            *self = Self::Off;
        }
    }
}

pub(super) fn hold(world: &mut World, source: Source, direction: Direction) {
    if world.contains_resource::<Viewer>() {
        return;
    }
    let due = world.resource::<Pace>().now() + REPEAT_DELAY;
    world.insert_resource(Autopilot::Holding {
        source,
        direction,
        due,
    });
}

/// Takes at most one step a frame, so the player has seen each board before the next step.
pub(super) fn drive(world: &mut World) {
    let now = world.resource::<Pace>().now();
    let release_may_be_waiting = !world.resource::<Inputs>().is_empty();
    // Counted from when this step was due, so that slow frames don't slow the pace.
    let next = |due: Duration, step| (due + step).max(now);

    let autopilot = match std::mem::take(&mut *world.resource_mut::<Autopilot>()) {
        Autopilot::Holding {
            source,
            direction,
            due,
        } if due <= now && !release_may_be_waiting => {
            let goes_on = if world.resource::<Menu>().is_cheat() {
                intent::perform(world, Intent::Steer(direction));
                true
            } else {
                step_if_safe(world, direction).is_some_and(|stir| stir < Stir::News)
            };
            goes_on.then(|| Autopilot::Holding {
                source,
                direction,
                due: next(due, REPEAT_STEP),
            })
        }
        Autopilot::Walking { mut route, due } if due <= now => {
            let stir = route
                .pop_front()
                .and_then(|direction| step_if_safe(world, direction));
            (stir == Some(Stir::Nothing)).then(|| Autopilot::Walking {
                route,
                due: next(due, WALK_STEP),
            })
        }
        waiting => Some(waiting),
    };
    world.insert_resource(autopilot.unwrap_or_default());
}

fn step_if_safe(world: &mut World, steered: Direction) -> Option<Stir> {
    let situation = world.get_resource::<Situation>()?;
    let direction = situation.choice(steered)?.direction;
    if situation.prospect(situation.hero + direction) != Prospect::Open {
        return None;
    }
    world.resource_mut::<Pace>().stir();
    Some(session::play(world, Move::Step(direction)))
}

//! What Luke can do. Every step is also one column to the right.

use crate::engine::{Action, Direction::*};

pub const STRAIGHT_ON: Action = Action {
    label: "straight on",
    ..Action::step('f', Right)
};

pub static ACTIONS: &[Action] = &[
    Action {
        label: "up",
        alias: Some(Up),
        ..Action::step('r', UpRight)
    },
    STRAIGHT_ON,
    Action {
        label: "down",
        alias: Some(Down),
        ..Action::step('v', DownRight)
    },
];

//! What Bilbo can do. The keys are laid out as on a number pad.

use crate::engine::{Action, Direction::*};

pub const PASS: Action = Action::step('5', Stay);

pub static ACTIONS: [Action; 9] = [
    Action::step('7', UpLeft),
    Action::step('8', Up),
    Action::step('9', UpRight),
    Action::step('4', Left),
    PASS,
    Action::step('6', Right),
    Action::step('1', DownLeft),
    Action::step('2', Down),
    Action::step('3', DownRight),
];

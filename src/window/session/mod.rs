//! Starts, plays and leaves the game that is on the board.
//!
//! The rules are in `engine` and `games`. This module calls them, and then triggers [`TurnPlayed`] to tell
//! the rest of the window what happened.

mod expedition;
mod navigation;
mod routes;
mod snapshot;
mod start;
mod surroundings;
mod turn;

use bevy::prelude::*;
pub use navigation::{EditRequested, EditedLevel, LevelsTab, MoveShown, show_levels};
pub use snapshot::{BoardSnapshot, SquareSafety};
pub use start::{begin, leave, play_on, pose, review, take_over, watch};
pub use surroundings::bearing;
pub use turn::{
    AidTaken, DebugSwitch, MoveImpact, MoveProposed, TurnCause, TurnPlayed, decline, mark_as_aided,
    play, redo, seek, toggle_debug, undo,
};

use super::state::OnBoard;

pub fn plugin(app: &mut App) {
    app.init_resource::<EditedLevel>()
        .init_resource::<LevelsTab>()
        .add_systems(OnExit(OnBoard), start::clear_board);
}

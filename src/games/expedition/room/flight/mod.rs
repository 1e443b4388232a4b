//! The rules of a stretch in which the hero's ship has a throttle.
//!
//! The hero flies first. Then every other ship flies the course that it showed, and the die is rolled against the fire
//! from where they all end up. Ships pass over each other, and collide only if they end on one square.
//!
//! - `piloting.rs` has the hero's move, and `gunnery.rs` has his shots.
//! - `traffic.rs` flies the other ships, and `planning.rs` chooses their next courses.
//! - `obstacles.rs` has what they can all crash into.

mod gunnery;
mod obstacles;
mod piloting;
mod planning;
mod traffic;

use bevy::prelude::*;
pub use obstacles::Obstacles;

use super::{Foe, HeroState};
use crate::engine::Position;

/// The state of the hero's ship. A hero with no throttle has the default, and it never changes.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cockpit {
    pub speed: u8,
    /// The number of squares that it flew on its last move. A tool may have changed its speed since.
    pub last_flown: u8,
    pub heat: u8,
    /// Whether a shot is waiting for the roll.
    pub has_fired: bool,
    /// The number of turns that it has held steady since it came onto the approach.
    pub steady_turns: u8,
    pub targets_hit: u8,
    pub torpedo: TorpedoState,
    pub is_on_second_pass: bool,
}

/// What has become of the torpedo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TorpedoState {
    #[default]
    Loaded,
    Fired,
    Hit,
}

/// The chance that the hero's shot has put on a target, until the next roll.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ShotChance(pub u8);

/// One turn's flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Course {
    /// The number of rows down.
    pub lanes: i8,
    /// The number of columns to the right.
    pub squares: i8,
}

impl Course {
    pub fn between(from: Position, to: Position) -> Self {
        Self {
            lanes: (to.row - from.row) as i8,
            squares: (to.col - from.col) as i8,
        }
    }

    /// A ship changes lane only as it moves on.
    pub fn end(self, from: Position) -> Position {
        match self.squares {
            0 => from,
            squares => Position::new(
                from.row + i32::from(self.lanes),
                from.col + i32::from(squares),
            ),
        }
    }

    /// Each square that a ship enters. It changes lane as late as it can, unless it `turns_early`.
    pub fn path(self, from: Position, turns_early: bool) -> impl Iterator<Item = Position> {
        let lanes = i32::from(self.lanes);
        let squares = i32::from(self.squares);
        (1..=squares.abs()).map(move |step| {
            let steps_left = if turns_early { 0 } else { squares.abs() - step };
            Position::new(
                from.row + lanes.signum() * (lanes.abs() - steps_left).max(0),
                from.col + squares.signum() * step,
            )
        })
    }
}

impl HeroState {
    /// The square that he would reach by holding his lane and his speed. With no throttle, it is the one that he is on.
    pub fn heading_for(self) -> Position {
        Position::new(
            self.square.row,
            self.square.col + i32::from(self.cockpit.speed),
        )
    }
}

impl Foe {
    /// The squares that a ship enters on a course. One that dives gets into the hero's lane at once, to follow him.
    pub fn path(self, course: Course) -> impl Iterator<Item = Position> {
        course.path(self.square, self.intent.is_diving)
    }

    /// The foe as it would be at the end of its course.
    pub fn landed(self) -> Self {
        Self {
            square: self.intent.course.end(self.square),
            ..self
        }
    }
}

//! What a game lets the player do with a turn.

use super::{Direction, Position};

/// One entry of a game's main menu. The engine takes its step, if it has one. Anything else that it
/// does is one of the game's own systems, in [`Phase::HeroActs`](super::Phase).
#[derive(Clone, Copy, Debug)]
pub struct Action {
    /// The key that chooses it, which is also its word in a list of moves.
    pub key: char,
    pub label: &'static str,
    pub step: Option<Direction>,
    /// A way of steering that chooses this action, besides the way that it steps.
    pub alias: Option<Direction>,
    /// If it is aimed at a square, the most steps that the square may be from the hero.
    pub range: Option<u32>,
    /// Whether it takes no turn, so that the world doesn't answer it.
    pub is_free: bool,
}

impl Action {
    pub const fn new(key: char, label: &'static str) -> Self {
        Self {
            key,
            label,
            step: None,
            alias: None,
            range: None,
            is_free: false,
        }
    }

    pub const fn free(key: char, label: &'static str) -> Self {
        Self {
            is_free: true,
            ..Self::new(key, label)
        }
    }

    pub const fn step(key: char, direction: Direction) -> Self {
        Self {
            step: Some(direction),
            ..Self::new(key, direction.name())
        }
    }

    /// The way that the engine takes the hero, which is nowhere for an action with no step.
    pub fn direction(&self) -> Direction {
        self.step.unwrap_or(Direction::Stay)
    }

    pub fn is_steered_by(&self, direction: Direction) -> bool {
        self.step == Some(direction) || self.alias == Some(direction)
    }

    /// Whether it can be aimed at `target` from `hero`.
    pub fn reaches(&self, hero: Position, target: Position) -> bool {
        self.range
            .is_some_and(|range| hero.steps_to(target) <= range)
    }
}

/// No two of a game's actions have the same key.
impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Action {}

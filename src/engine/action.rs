//! What a game lets the player do with a turn.

use super::{Direction, Position};

/// One entry of a game's main menu. If the action has a step, the engine moves the hero. Any other
/// effect is carried out by one of the game's own systems, in [`Phase::HeroActs`](super::Phase).
#[derive(Clone, Copy, Debug)]
pub struct Action {
    /// The key that chooses this action. The same character stands for it in a list of moves.
    pub key: char,
    /// Another character that is read as this action. It is never written.
    pub second_key: Option<char>,
    pub label: &'static str,
    pub step: Option<Direction>,
    /// A second direction that the player can press to choose this action, besides the direction of its step.
    pub alias: Option<Direction>,
    /// For an action that is aimed at a square, the greatest distance in steps from the hero to that square.
    pub range: Option<u32>,
    /// Whether the action takes no turn. The world doesn't move after a free action.
    pub is_free: bool,
}

impl Action {
    pub const fn new(key: char, label: &'static str) -> Self {
        Self {
            key,
            second_key: None,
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

    /// The direction in which the engine moves the hero. It is `Stay` for an action with no step.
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

//! The row for one kind of square.

use super::RuleEffect;
use crate::engine::Kind;

/// One kind of square.
pub struct GroundRow {
    pub kind: Kind,
    pub rule: GroundRule,
    /// The percent chance that it puts on its own square.
    pub chance: u8,
    /// Whether flames spread to it.
    pub is_flammable: bool,
    /// What happens when the hero steps on it.
    pub effects: &'static [RuleEffect],
}

/// What a kind of ground does. `room/ground.rs` carries out the changes.
#[derive(Clone, Copy, PartialEq)]
pub enum GroundRule {
    Plain,
    Wall,
    /// A wall that some attacks break.
    Pillar,
    /// Nothing hurts on an exit, and no foe steps onto one.
    Exit,
    /// It stands in for the exit until the room's objective is met.
    Gate,
    /// Nobody steps into it, and a foe that is moved into it falls.
    Hole,
    /// It becomes a hole once somebody has left it.
    Crumbling,
    /// Whoever is on it spends a turn in tearing it, and can't step.
    Sticky,
    /// Whoever comes onto it slides one square further.
    Slippery,
    /// After each roll it sets fire to flammable ground around it, and becomes embers.
    Flames,
    /// After each roll it becomes floor.
    Embers,
    /// Foes that are called arrive on it.
    Hatch,
    /// The torpedo can be fired from it. It lies in front of the prize.
    Approach,
}

impl GroundRow {
    pub const fn new(kind: Kind, rule: GroundRule, chance: u8) -> Self {
        Self {
            kind,
            rule,
            chance,
            is_flammable: false,
            effects: &[],
        }
    }

    pub const fn flammable(self) -> Self {
        Self {
            is_flammable: true,
            ..self
        }
    }

    /// Whether it stops attacks, and foes that are being moved.
    pub fn is_solid(&self) -> bool {
        matches!(
            self.rule,
            GroundRule::Wall | GroundRule::Pillar | GroundRule::Gate
        )
    }

    /// Whether the hero can step onto it.
    pub fn is_open(&self) -> bool {
        !self.is_solid() && self.rule != GroundRule::Hole
    }

    /// Whether the hero can stand on it, and come back to it later.
    pub fn is_firm(&self) -> bool {
        self.is_open() && self.rule != GroundRule::Crumbling
    }

    pub fn is_exit(&self) -> bool {
        self.rule == GroundRule::Exit
    }

    /// Whether it holds a piece, or sends it further.
    pub fn is_tricky(&self) -> bool {
        matches!(self.rule, GroundRule::Sticky | GroundRule::Slippery)
    }

    pub fn is_burning(&self) -> bool {
        matches!(self.rule, GroundRule::Flames | GroundRule::Embers)
    }
}

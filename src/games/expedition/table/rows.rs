//! The rows for the hero, ground, loot, tools, rooms and wrath.

use super::{Ability, RuleEffect, Trigger};
use crate::engine::{Action, Kind, Percent};

/// The piece that the player moves.
pub struct HeroRow {
    pub kind: Kind,
    /// What he becomes when his last heart is gone.
    pub fallen: Kind,
    /// The moves that he can make with no tool.
    pub steps: &'static [Action],
    /// The step that decides nothing.
    pub neutral: &'static Action,
    pub hearts: u8,
    pub most_hearts: u8,
    pub abilities: &'static [Ability],
}

/// One kind of square.
pub struct GroundRow {
    pub kind: Kind,
    /// Whether a piece can move onto it.
    pub is_open: bool,
    /// Nothing hurts on an exit, and no foe steps onto one.
    pub is_exit: bool,
    /// The percent chance that it puts on its own square.
    pub chance: u8,
}

impl GroundRow {
    pub const fn floor(kind: Kind) -> Self {
        Self::hazard(kind, 0)
    }

    pub const fn wall(kind: Kind) -> Self {
        Self {
            is_open: false,
            ..Self::floor(kind)
        }
    }

    pub const fn exit(kind: Kind) -> Self {
        Self {
            is_exit: true,
            ..Self::floor(kind)
        }
    }

    pub const fn hazard(kind: Kind, chance: u8) -> Self {
        Self {
            kind,
            is_open: true,
            is_exit: false,
            chance,
        }
    }
}

/// One kind of loot.
pub struct LootRow {
    pub kind: Kind,
    pub worth: u16,
    /// The percent chance that it puts on its own square.
    pub risk: u8,
}

/// Something that a camp can offer.
pub struct ToolRow {
    /// Its name in state lines, which is also the name of its picture.
    pub id: &'static str,
    pub name: &'static str,
    pub abilities: &'static [Ability],
    /// The actions that use it. A tool with none works by itself.
    pub actions: &'static [Action],
    /// How many times it can be used in each room.
    pub charges: u8,
    /// The chance that using it has its effects. The charge is spent either way.
    pub success: Percent,
    /// If it has this, it is used up at the camp and not carried.
    pub purchase: Option<Purchase>,
}

/// Hearts that are bought at a camp. A hero who has less than the price pays all that he has.
#[derive(Clone, Copy)]
pub struct Purchase {
    pub hearts: u8,
    pub price: u16,
}

impl ToolRow {
    /// A tool that works by itself.
    pub const fn new(id: &'static str, name: &'static str, abilities: &'static [Ability]) -> Self {
        Self {
            id,
            name,
            abilities,
            actions: &[],
            charges: 0,
            success: Percent(100),
            purchase: None,
        }
    }

    /// Makes it a tool that the player uses, with any of `actions`.
    pub const fn used_with(self, actions: &'static [Action], charges: u8) -> Self {
        Self {
            actions,
            charges,
            ..self
        }
    }

    pub const fn succeeding(self, success: Percent) -> Self {
        Self { success, ..self }
    }

    pub const fn bought(self, purchase: Purchase) -> Self {
        Self {
            purchase: Some(purchase),
            ..self
        }
    }

    /// What happens when the player uses it.
    pub fn effects_of_use(&self) -> impl Iterator<Item = RuleEffect> + use<> {
        let abilities = self.abilities.iter();
        abilities.filter_map(|ability| ability.effect_on(Trigger::Used))
    }
}

/// What the hero must do to clear a room.
#[derive(Clone, Copy)]
pub enum Objective {
    ReachExit,
}

/// One kind of room, as a recipe for the dealer.
pub struct RoomRow {
    pub name: &'static str,
    pub objective: Objective,
    /// The number of short walls, and of bands of dangerous ground.
    pub walls: u32,
    pub hazards: u32,
    /// The last of these guards the richest loot. Any extra foe is of the first kind.
    pub foes: &'static [Kind],
    /// The number of pieces of loot.
    pub loot: u32,
    /// This is added to the roll that picks each piece of loot's kind.
    pub richness: i32,
}

/// The price of time. Once wrath reaches `wakes_at`, stray fire adds to every square.
pub struct WrathRow {
    /// Whose wrath it is.
    pub owner: &'static str,
    pub wakes_at: u8,
    /// Stray fire starts at this many points, and grows by as many for each further `step` of wrath.
    pub points: u8,
    pub step: u8,
    /// What the player is told each time that stray fire starts or grows.
    pub rises: &'static str,
}

impl WrathRow {
    /// The points of chance that this much wrath puts on every square.
    pub fn stray_fire(&self, wrath: u8) -> u8 {
        let steps = wrath
            .checked_sub(self.wakes_at)
            .map_or(0, |over| over / self.step + 1);
        steps.saturating_mul(self.points).min(100)
    }

    /// The wrath at which stray fire last grew, and the wrath at which it next does.
    pub fn stage_of(&self, wrath: u8) -> std::ops::Range<u8> {
        let Some(over) = wrath.checked_sub(self.wakes_at) else {
            return 0..self.wakes_at;
        };
        let last = wrath - over % self.step;
        last..last.saturating_add(self.step)
    }
}

//! The rows for heroes, loot, tools, rooms and wrath.

use super::{Ability, RuleEffect, Trigger};
use crate::engine::{Action, Direction, Kind, Percent};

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
    /// What he does by stepping into a foe. If he has no verb, he shares its square.
    pub verb: Option<Verb>,
    /// The ids of the tools that he starts with.
    pub tools: &'static [&'static str],
}

/// How a hero moves a foe that he steps into. The foe's attack moves with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Verb {
    /// He stays, and the foe goes one square away.
    Shove,
    /// He and the foe change places.
    Swap,
    /// He stays, and the foe goes over his head to the square behind him.
    Throw,
}

impl Verb {
    /// The way that a foe goes when the hero steps into it this way.
    pub fn sends(self, step: Direction) -> Direction {
        match self {
            Self::Shove => step,
            Self::Swap | Self::Throw => step.opposite(),
        }
    }
}

/// One kind of loot.
pub struct LootRow {
    pub kind: Kind,
    pub worth: u16,
    /// The percent chance that it puts on its own square.
    pub risk: u8,
    /// The ground that it always lies on, if that is not plain floor.
    pub ground: Option<Kind>,
    /// What happens when the hero takes it.
    pub effects: &'static [RuleEffect],
    /// Whether the way out is shut until he has taken it.
    pub is_needed: bool,
    /// Whether carrying it stops him from stepping diagonally.
    pub is_heavy: bool,
}

impl LootRow {
    pub const fn new(kind: Kind, worth: u16, risk: u8) -> Self {
        Self {
            kind,
            worth,
            risk,
            ground: None,
            effects: &[],
            is_needed: false,
            is_heavy: false,
        }
    }
}

/// Something that a camp can offer.
pub struct ToolRow {
    /// Its name in state lines, which is also the name of its picture.
    pub id: &'static str,
    pub name: &'static str,
    pub abilities: &'static [Ability],
    /// The actions that use it, unless the table's tools are used by slot.
    pub actions: &'static [Action],
    /// How many times it can be used in each room. A tool with no charges works by itself.
    pub charges: u8,
    /// The chance that using it has its effects. The charge is spent either way.
    pub success: Percent,
    /// If it has this, it is used up at the camp and not carried.
    pub purchase: Option<Purchase>,
    /// What it costs at a [`Shop`](super::Shop).
    pub price: u16,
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
            price: 0,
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

    pub const fn costing(self, price: u16) -> Self {
        Self { price, ..self }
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
        abilities.filter_map(|ability| ability.effect_on(Trigger::Used, 0))
    }

    pub fn is_against_foes(&self) -> bool {
        self.abilities
            .iter()
            .any(|ability| ability.is_against_foes())
    }
}

/// What the hero must do to clear a room.
#[derive(Clone, Copy)]
pub enum Objective {
    ReachExit,
    /// The dealer adds this loot, which the hero needs.
    Fetch(Kind),
    /// The way out is shut for this many turns.
    HoldOut(u8),
    /// The dealer adds this target, which is not needed but is worth going for.
    Sabotage(Kind),
    /// This foe is the one to shoot down.
    Hunt(Kind),
    /// This friend pays its bounty if it gets through.
    Cover(Kind),
    /// The hero gains the reward if he leaves within this many turns.
    Race {
        turns: u8,
        reward: u16,
    },
}

/// One kind of room, as a recipe for the dealer.
pub struct RoomRow {
    pub name: &'static str,
    /// A painting of its floor and its walls, which is shown in place of plain tiles.
    pub picture: Option<&'static str>,
    pub objective: Objective,
    /// The last of these guards the richest loot. Any extra foe, and any that wrath calls, is of the first kind.
    pub foes: &'static [Kind],
    /// The number of pieces of loot.
    pub loot: u32,
    /// This is added to the roll that picks each piece of loot's kind.
    pub richness: i32,
    pub plan: FloorPlan,
}

impl RoomRow {
    /// The piece that stands for this room on a map.
    pub fn emblem(&self) -> Kind {
        match self.objective {
            Objective::Fetch(kind)
            | Objective::Sabotage(kind)
            | Objective::Hunt(kind)
            | Objective::Cover(kind) => kind,
            Objective::ReachExit | Objective::HoldOut(_) | Objective::Race { .. } => {
                self.foes[self.foes.len() - 1]
            }
        }
    }
}

/// How a room's ground is laid out.
#[derive(Clone, Copy)]
pub enum FloorPlan {
    /// This many short walls and bands of dangerous ground are put anywhere.
    Scattered { walls: u32, hazards: u32 },
    /// One of these maps is used. Spaces separate its rows.
    Drawn(&'static [&'static str]),
}

/// The price of time. Once wrath reaches `wakes_at`, stray fire adds to every square.
pub struct WrathRow {
    pub words: WrathWords,
    pub wakes_at: u8,
    /// Stray fire starts at this many points, and grows by as many for each further `step` of wrath.
    pub points: u8,
    pub step: u8,
    /// What the player is told each time that stray fire starts or grows.
    pub rises: &'static str,
    pub reinforcements: Option<Reinforcements>,
}

/// A game's own words and pictures for wrath.
#[derive(Clone, Copy)]
pub struct WrathWords {
    pub name: &'static str,
    /// Clauses for the start of stray fire and for the time after it, such as "Smaug wakes" and "Smaug is awake".
    pub wakes: &'static str,
    pub is_awake: &'static str,
    /// Its picture before stray fire starts, and after.
    pub pictures: [&'static str; 2],
}

/// The foes that wrath calls.
#[derive(Clone, Copy)]
pub struct Reinforcements {
    /// One is called each time that wrath reaches a multiple of this.
    pub every: u8,
    /// No more than this many foes are called in one room, by anything.
    pub most: u8,
}

/// A camp at which loot is spent. The hero may buy one tool, buy one heart and send loot home once.
#[derive(Clone, Copy)]
pub struct Shop {
    /// The action that uses the tool in each slot. The hero can't carry more tools than there are slots.
    pub slots: &'static [Action],
    /// The name and the picture of the heart that is for sale.
    pub heart: Kind,
    /// A heart costs this much, and `heart_price_rise` more for each room that the hero has come through.
    pub heart_price: u16,
    pub heart_price_rise: u16,
    /// The name and the picture of whoever takes half of the loot home, who keeps one part in `carrier_parts` of it.
    pub carrier: Kind,
    pub carrier_parts: u16,
}

impl Shop {
    /// What it costs to send half of this loot home.
    pub fn carrier_fee(self, loot: u16) -> u16 {
        (loot / 2).div_ceil(self.carrier_parts)
    }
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

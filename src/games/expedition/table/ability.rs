//! The few parts that heroes, tools and foes are built from. `room/effects.rs` carries them out.

use crate::engine::Kind;

/// Something that a hero, a tool or a foe does.
#[derive(Clone, Copy, PartialEq)]
pub enum Ability {
    /// The effect happens each time that the trigger does.
    When(Trigger, RuleEffect),
    /// A number is changed for as long as the hero has the tool.
    Always(Modifier),
}

/// A moment in a turn at which an ability can act.
#[derive(Clone, Copy, PartialEq)]
pub enum Trigger {
    /// The player uses the tool that has this ability.
    Used,
    /// The hero has made any move, even one that takes no turn.
    AfterMove,
    LootTaken,
    FoeFalls,
    HeroHurt,
    /// The die has been rolled and the foes have moved.
    TurnEnds,
}

/// A change to the room. It starts from the square of the hero or the foe that has the ability.
#[derive(Clone, Copy, PartialEq)]
pub enum RuleEffect {
    /// Nothing hurts the hero for this many moves.
    Shield(u8),
    /// The next roll is shown before the hero moves.
    ShowRoll,
    /// Wrath rises by this much, or falls if the number is negative.
    Wrath(i8),
    /// The hero gains this loot.
    Take(Target),
    /// Each of these foes loses a heart, and the hero gains `reward` for each that falls.
    Strike { target: Target, reward: u16 },
    /// Each of these pieces goes one square further away, if it can.
    #[allow(dead_code, reason = "a table need not use every effect")]
    Push(Target),
    /// A foe of this kind arrives on the first empty square alongside.
    #[allow(dead_code, reason = "a table need not use every effect")]
    Spawn(Kind),
}

/// Which pieces an effect works on.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// The loot on the same square.
    LootHere,
    /// The richest loot within this many squares. In flight it must also be ahead.
    RichestLoot(u8),
    /// Every foe on the same square that can be hurt.
    FoesHere,
    /// The first foe that can be hurt, within this many squares to the right.
    FirstFoeAhead(u8),
    /// The hero, and every foe that can be hurt, on the eight squares around.
    #[allow(dead_code, reason = "a table need not use every target")]
    Neighbours,
}

/// A lasting change to the numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Modifier {
    /// No square's chance is above this.
    CapChances(u8),
    /// Each threat of this kind is this many points less.
    Lower(ThreatSource, u8),
    /// Loot puts no chance on its own square.
    NoLootRisk,
    /// Taking loot adds no wrath.
    QuietThefts,
    /// Each piece of loot is worth this much more.
    LootBonus(u16),
}

/// Where a threat comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum ThreatSource {
    Ground,
    Foes,
}

impl RuleEffect {
    /// The pieces that this effect works on, if it works on any.
    pub fn target(self) -> Option<Target> {
        match self {
            Self::Take(target) | Self::Strike { target, .. } | Self::Push(target) => Some(target),
            Self::Shield(_) | Self::ShowRoll | Self::Wrath(_) | Self::Spawn(_) => None,
        }
    }
}

impl Ability {
    /// What this ability does at this moment, if anything.
    pub fn effect_on(self, moment: Trigger) -> Option<RuleEffect> {
        match self {
            Self::When(trigger, effect) => (trigger == moment).then_some(effect),
            Self::Always(_) => None,
        }
    }
}

//! The few parts that heroes, tools, loot and foes are built from. `room/effects.rs` carries them out.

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
    /// The hero or one of his tools has moved a foe. The effect starts from that foe's square.
    FoeMoved,
    /// The effect starts from the square where the foe fell.
    FoeFalls,
    /// The roll has spared the hero on a square of at least [`NEAR_MISS`] percent.
    NearMiss,
    /// The foe that has this ability was attacking when the die was rolled.
    ItAttacked,
    /// The foe that has this ability has fallen.
    ItFalls,
    /// The die has been rolled and the foes have moved.
    TurnEnds,
    /// As `TurnEnds`, but only once in this many turns.
    Every(u8),
    /// The hero's ship has made a move at its top speed.
    FlewFastest,
    /// The effect of this trigger and of the next three starts from the foe's square.
    FiredAtFoe,
    DiveStarts,
    /// A pursuer has dived past the hero.
    Overshot,
    FoeCrashed,
}

/// The least chance that makes an escape a near miss.
pub const NEAR_MISS: u8 = 10;

/// A change to the room. Unless its trigger says otherwise, it starts from the square of the piece that has the ability.
#[derive(Clone, Copy, PartialEq)]
pub enum RuleEffect {
    /// Nothing hurts the hero for this many moves.
    Shield(u8),
    /// The player learns the next roll before the hero moves.
    Foretell(Foretelling),
    /// Wrath rises by this much, or falls if the number is negative.
    Wrath(i8),
    Gain(u16),
    /// The hero gains a heart, if he has room for one.
    Heal,
    /// Each of the hero's tools gets back one use that it has spent.
    Recharge,
    /// The hero gains this loot.
    Take(Target),
    /// Each of these foes loses a heart, and the hero gains `reward` for each that falls.
    Strike {
        target: Target,
        reward: u16,
    },
    /// Each of these foes is shoved away.
    Push(Target),
    /// Each of these foes is dragged nearer.
    Pull(Target),
    /// Each of these foes drops its attack, and doesn't step this turn.
    Daze(Target),
    /// Each of these foes aims its attack at the foe nearest to it.
    Quarrel(Target),
    /// Each of these foes has this many more points of chance on its square, until the next roll.
    Expose(Target, u8),
    /// Floor becomes this kind of ground.
    Lay(Kind, Area),
    /// The pillars that the foe's attack reaches are broken.
    Smash,
    /// A foe of this kind is put on an empty square alongside, at once.
    Spawn(Kind),
    /// A foe of this kind is marked on the nearest hatch, and arrives a turn later.
    Call(Kind),
    /// Every sleeping foe wakes, and stray fire starts.
    Wake,
    /// The hero's ship has this speed at once.
    Throttle(u8),
    /// The lasers lose all their heat.
    Cool,
    /// Each of these ships dives at the square that the hero is heading for.
    Bait(Target),
    /// Each of these ships holds its fire, and flies on in its own lane.
    Blind(Target),
    /// Each of these ships is dragged one lane towards the hero's.
    Tow(Target),
    /// The first pylon, target or foe within this many squares ahead is hit.
    Blast(u8),
}

/// How the next roll comes to be known.
#[derive(Clone, Copy, PartialEq)]
pub enum Foretelling {
    /// The player sees the roll that was coming anyway.
    Peek,
    /// The roll is this number, from 1 to 100.
    Set(u8),
    /// The last roll comes again.
    Repeat,
    /// The roll that the die shows is turned over, so that 1 becomes 100.
    TurnOver,
}

/// Which pieces an effect works on. Foes that can't be hurt are always left out.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// The loot on the same square.
    LootHere,
    /// The richest loot within this many squares. In flight it must also be ahead. Loot that opens the way out is left out.
    RichestLoot(u8),
    /// Every foe on the same square.
    FoesHere,
    /// The first foe within this many squares to the right.
    FirstFoeAhead(u8),
    FoesWithin(u8),
    NearestFoe(u8),
    /// In each of the eight directions, the first foe that is from 2 to this many squares away.
    FoesInLine(u8),
    /// The first foe within this many squares to the left.
    FirstFoeBehind(u8),
    /// Every pursuer but an ace.
    Pursuers,
    /// Each foe within this many squares that stands still and attacks.
    GunsWithin(u8),
    AllGuns,
}

/// Which squares an effect works on.
#[derive(Clone, Copy, PartialEq)]
pub enum Area {
    /// The same square, and the eight around it.
    Block,
    Under(Target),
    /// The squares on which the foe's attack is at its strongest.
    HardestHit,
}

/// A lasting change to the numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Modifier {
    /// The hero's chance of being hit is never above this.
    CapChances(u8),
    /// Each threat of this kind is this many points less for the hero.
    Lower(ThreatSource, u8),
    /// Loot puts no chance on its own square.
    NoLootRisk,
    /// Taking loot adds no wrath, and calls no foe.
    QuietThefts,
    /// Each piece of loot is worth this much more.
    LootBonus(u16),
    /// A foe that the hero moves goes this many squares further.
    MoveFurther(u8),
    /// Each of the hero's shots has this many more points of chance.
    Aim(u8),
    /// Speed takes nothing off the lasers' chance.
    Steadied,
    /// The lasers also fire along the lanes on both sides, with this many points less chance.
    WideLasers(u8),
    /// A crash puts this chance on the hero, and doesn't cost a heart for certain.
    SoftCrashes(u8),
    /// The ship changes lane at the start of its move, and not at the end.
    TurnsEarly,
    /// The ship can't change its speed and its lane in one move.
    Sluggish,
}

/// Where a threat comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum ThreatSource {
    Ground,
    Foes,
}

impl Trigger {
    /// Whether this trigger acts at `moment`, when this many turns of the room have been played.
    pub fn acts_at(self, moment: Self, turn: u16) -> bool {
        match self {
            Self::Every(turns) => moment == Self::TurnEnds && turn.is_multiple_of(turns.into()),
            Self::Used
            | Self::AfterMove
            | Self::LootTaken
            | Self::FoeMoved
            | Self::FoeFalls
            | Self::NearMiss
            | Self::ItAttacked
            | Self::ItFalls
            | Self::TurnEnds
            | Self::FlewFastest
            | Self::FiredAtFoe
            | Self::DiveStarts
            | Self::Overshot
            | Self::FoeCrashed => self == moment,
        }
    }
}

impl RuleEffect {
    /// The pieces that this effect works on, if it works on any.
    pub fn target(self) -> Option<Target> {
        match self {
            Self::Take(target)
            | Self::Strike { target, .. }
            | Self::Push(target)
            | Self::Pull(target)
            | Self::Daze(target)
            | Self::Quarrel(target)
            | Self::Bait(target)
            | Self::Blind(target)
            | Self::Tow(target)
            | Self::Expose(target, _)
            | Self::Lay(_, Area::Under(target)) => Some(target),
            Self::Shield(_)
            | Self::Foretell(_)
            | Self::Wrath(_)
            | Self::Gain(_)
            | Self::Heal
            | Self::Recharge
            | Self::Lay(..)
            | Self::Smash
            | Self::Spawn(_)
            | Self::Call(_)
            | Self::Wake
            | Self::Throttle(_)
            | Self::Cool
            | Self::Blast(_) => None,
        }
    }

    /// The foe that this effect calls, if it calls one.
    pub fn called(self) -> Option<Kind> {
        let Self::Call(kind) = self else {
            return None;
        };
        Some(kind)
    }
}

impl Ability {
    /// What this ability does at this moment, if anything.
    pub fn effect_on(self, moment: Trigger, turn: u16) -> Option<RuleEffect> {
        match self {
            Self::When(trigger, effect) => trigger.acts_at(moment, turn).then_some(effect),
            Self::Always(_) => None,
        }
    }

    /// Whether this ability moves or attacks a foe, or is of use only to a hero who does.
    pub fn is_against_foes(self) -> bool {
        match self {
            Self::When(
                Trigger::FoeMoved | Trigger::FoeFalls | Trigger::FiredAtFoe | Trigger::FoeCrashed,
                _,
            )
            | Self::When(_, RuleEffect::Spawn(_) | RuleEffect::Lay(..) | RuleEffect::Blast(_)) => {
                true
            }
            Self::When(_, RuleEffect::Take(_)) => false,
            Self::When(_, effect) => effect.target().is_some(),
            Self::Always(modifier) => matches!(modifier, Modifier::MoveFurther(_)),
        }
    }
}

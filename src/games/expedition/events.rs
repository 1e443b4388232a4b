//! What can happen on an expedition.

use strum::EnumIter;

use super::{
    scene::{RoomRules, Scene, stray_fire},
    theme::Theme,
};
use crate::engine::{EventKind, Position};

#[derive(Clone, Copy, PartialEq, EnumIter)]
pub enum ExpeditionEvent {
    LootTaken,
    PrizeTaken,
    Slain,
    /// A warning has come true, whoever stood there.
    Struck,
    Hurt,
    /// The hero ran a risk, and got away with it.
    Spared,
    Shielded,
    RollShown,
    Reached,
    Shot,
    ShotMissed,
    WrathRises,
    RoomCleared,
    ToolTaken,
    RoomEntered,
    FinaleEntered,
}

impl ExpeditionEvent {
    pub fn kind(self, theme: &Theme) -> EventKind {
        match self {
            Self::LootTaken => EventKind::silent("loot"),
            Self::PrizeTaken => EventKind::told("prize", theme.terms.prize_taken),
            Self::Slain => EventKind::told("slain", theme.terms.slain),
            Self::Struck => EventKind::passing("struck"),
            Self::Hurt => EventKind::told("hurt", theme.terms.hurt),
            Self::Spared => EventKind::silent("spared"),
            Self::Shielded => EventKind::told("shielded", "For now, nothing can touch you."),
            Self::RollShown => EventKind::told(
                "foreseen",
                "You know the next roll: each square is now safe or sure.",
            ),
            Self::Reached => EventKind::silent("reached"),
            Self::Shot => EventKind::silent("shot"),
            Self::ShotMissed => EventKind::told("missed", "The shot goes wide."),
            Self::WrathRises => EventKind::told(
                "wrath",
                "Smaug's wrath rises: stray fire adds to every square.",
            ),
            Self::RoomCleared => EventKind::silent("cleared"),
            Self::ToolTaken => EventKind::silent("tool"),
            Self::RoomEntered => EventKind::silent("entered"),
            Self::FinaleEntered => EventKind::told(
                "finale",
                "This is the last of it. Get through, and everything comes home.",
            ),
        }
    }
}

/// What the hero has taken and slain between two scenes, and what Smaug makes of it.
pub fn spoils(rules: RoomRules, before: &Scene, after: &Scene) -> Vec<(ExpeditionEvent, Position)> {
    let taken = rules
        .loot_in(before)
        .filter(|(index, _)| after.loot_left >> index & 1 == 0);
    let taken = taken.map(|(index, square)| {
        match rules.room.loot[index].1.kind == rules.room.theme.loot[3].kind {
            true => (ExpeditionEvent::PrizeTaken, square),
            false => (ExpeditionEvent::LootTaken, square),
        }
    });
    let gone = before
        .foes
        .iter()
        .zip(after.foes)
        .filter(|(_, after)| after.is_none());
    let slain = gone.filter_map(|(&foe, _)| Some((ExpeditionEvent::Slain, foe?.square)));
    taken
        .chain(slain)
        .chain(rising_wrath(before, after))
        .collect()
}

pub fn rising_wrath(before: &Scene, after: &Scene) -> Option<(ExpeditionEvent, Position)> {
    (stray_fire(after.counters.wrath) > stray_fire(before.counters.wrath))
        .then_some((ExpeditionEvent::WrathRises, after.hero))
}

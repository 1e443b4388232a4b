//! Ranks, and what the hero's tools come to.

use super::theme::{LootKind, Theme, ThreatSource, Tool, ToolEffect, Twist};

pub const MOST_TOOLS: usize = 10;

/// A rank, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|rank| rank.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    pub fn has(self, theme: &Theme, twist: Twist) -> bool {
        theme.twists[..self.index()]
            .iter()
            .any(|&(added, _)| added == twist)
    }
}

pub struct Gear {
    pub charges: [u8; MOST_TOOLS],
    pub cap: u8,
    pub slays: bool,
    pub is_deft: bool,

    bonus: u16,
    wards: [u8; 2],
}

impl Gear {
    /// `tools` are places in the theme's list.
    pub fn new(theme: &Theme, tools: &[usize]) -> Self {
        let mut gear = Self {
            charges: [0; MOST_TOOLS],
            cap: 100,
            slays: false,
            is_deft: false,
            bonus: 0,
            wards: [0; 2],
        };
        for &index in tools {
            let Tool {
                effect, charges, ..
            } = theme.tools[index];
            gear.charges[index] = charges;
            match effect {
                ToolEffect::Cap(most) => gear.cap = most,
                ToolEffect::Ward(source, points) => gear.wards[source as usize] += points,
                ToolEffect::Deft => gear.is_deft = true,
                ToolEffect::Slay => gear.slays = true,
                ToolEffect::Bonus(more) => gear.bonus += more,

                ToolEffect::Shield(_)
                | ToolEffect::Foresee
                | ToolEffect::Reach(_)
                | ToolEffect::Shoot(..)
                | ToolEffect::Sidestep
                | ToolEffect::Mend(_) => {}
            }
        }
        gear
    }

    pub fn warded(&self, source: ThreatSource, points: u8) -> u32 {
        points.saturating_sub(self.wards[source as usize]).into()
    }

    pub fn worth_of(&self, loot: &LootKind) -> u16 {
        loot.worth + self.bonus
    }
}

//! What the hero's own abilities and his tools come to.

use crate::games::expedition::table::{
    Ability, LootRow, Modifier, RuleEffect, Table, Target, ThreatSource, ToolId, Trigger,
};

/// The hero's tools, with their modifiers added up.
#[derive(Clone)]
pub struct Loadout {
    /// These are in the order that he took them.
    pub tools: Vec<ToolId>,
    /// The effects of the hero and of his tools that happen by themselves.
    pub triggered: Vec<(Trigger, RuleEffect)>,
    /// No square's chance is above this.
    pub cap: u8,
    pub has_loot_risk: bool,
    /// Whether he strikes a foe by stepping on it.
    pub strikes_underfoot: bool,
    loot_bonus: u16,
    /// The points that are taken off each threat, for each [`ThreatSource`].
    lowered: [u8; 2],
}

impl Loadout {
    pub fn new(table: &Table, tools: &[ToolId]) -> Self {
        let mut loadout = Self {
            tools: tools.to_vec(),
            triggered: Vec::new(),
            cap: 100,
            has_loot_risk: true,
            strikes_underfoot: false,
            loot_bonus: 0,
            lowered: [0; 2],
        };
        let of_tools = tools.iter().flat_map(|&tool| table.tool(tool).abilities);
        for &ability in table.hero.abilities.iter().chain(of_tools) {
            match ability {
                Ability::Always(modifier) => loadout.modify(modifier),
                Ability::When(Trigger::Used, _) => {}
                Ability::When(trigger, effect) => loadout.triggered.push((trigger, effect)),
            }
        }
        loadout.strikes_underfoot = loadout.triggered.iter().any(|pair| {
            matches!(
                pair,
                (
                    Trigger::AfterMove,
                    RuleEffect::Strike {
                        target: Target::FoesHere,
                        ..
                    }
                )
            )
        });
        loadout
    }

    fn modify(&mut self, modifier: Modifier) {
        match modifier {
            Modifier::CapChances(most) => self.cap = self.cap.min(most),
            Modifier::Lower(source, points) => self.lowered[source as usize] += points,
            Modifier::NoLootRisk => self.has_loot_risk = false,
            Modifier::LootBonus(more) => self.loot_bonus += more,
            Modifier::QuietThefts => self
                .triggered
                .retain(|pair| !matches!(pair, (Trigger::LootTaken, RuleEffect::Wrath(1..)))),
        }
    }

    /// What is left of one threat's points.
    pub fn lower(&self, source: ThreatSource, points: u8) -> u16 {
        points.saturating_sub(self.lowered[source as usize]).into()
    }

    pub fn worth_of(&self, loot: &LootRow) -> u16 {
        loot.worth + self.loot_bonus
    }

    /// A tool's place among those that he holds.
    pub fn slot_of(&self, tool: ToolId) -> Option<usize> {
        self.tools.iter().position(|&held| held == tool)
    }
}

//! What the hero's own abilities and his tools come to.

use super::Room;
use crate::games::expedition::table::{
    Ability, HeroId, LootRow, Modifier, RuleEffect, Table, Target, ThreatSource, ToolId, Trigger,
    Verb,
};

/// The hero's tools, with their modifiers added up.
#[derive(Clone)]
pub struct Loadout {
    pub verb: Option<Verb>,
    /// The number of squares that a foe goes when he moves it.
    pub shove_length: u8,
    /// A meek hero never moves or attacks a foe, and believes that foes can't be hurt. Only a search pretends this.
    pub is_meek: bool,
    pub has_quiet_thefts: bool,
    /// These are in the order that he took them.
    pub tools: Vec<ToolId>,
    /// The effects of the hero and of his tools that happen by themselves.
    pub triggered: Vec<(Trigger, RuleEffect)>,
    /// The hero's chance of being hit is never above this.
    pub cap: u8,
    pub has_loot_risk: bool,
    /// Whether he strikes a foe by stepping on it.
    pub strikes_underfoot: bool,
    /// The points that are added to each of his shots.
    pub aim_bonus: u8,
    /// Whether speed leaves his aim as it is.
    pub is_steadied: bool,
    /// The points that are taken off a shot along the next lane, if his lasers fire there too.
    pub side_shot_penalty: Option<u8>,
    /// The chance that a crash hurts him, if that is not certain.
    pub crash_chance: Option<u8>,
    pub turns_early: bool,
    pub is_sluggish: bool,
    /// A pilot with this speed makes for it, and then never changes it. Only a search pretends this.
    pub fixed_speed: Option<u8>,
    loot_bonus: u16,
    /// The points that are taken off each threat, for each [`ThreatSource`].
    lowered: [u8; 2],
}

impl Loadout {
    pub fn new(table: &Table, hero: HeroId, tools: &[ToolId]) -> Self {
        let hero = table.hero(hero);
        let mut loadout = Self {
            verb: hero.verb,
            shove_length: 1,
            is_meek: false,
            has_quiet_thefts: false,
            tools: tools.to_vec(),
            triggered: Vec::new(),
            cap: 100,
            has_loot_risk: true,
            strikes_underfoot: false,
            aim_bonus: 0,
            is_steadied: false,
            side_shot_penalty: None,
            crash_chance: None,
            turns_early: false,
            is_sluggish: false,
            fixed_speed: None,
            loot_bonus: 0,
            lowered: [0; 2],
        };
        // Tools act in the table's order, so that it doesn't matter which slot holds which.
        let mut in_order = tools.to_vec();
        in_order.sort_by_key(|tool| tool.0);
        let of_tools = in_order.iter().flat_map(|&tool| table.tool(tool).abilities);
        for &ability in hero.abilities.iter().chain(of_tools) {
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
            Modifier::MoveFurther(more) => self.shove_length += more,
            Modifier::Aim(more) => self.aim_bonus += more,
            Modifier::Steadied => self.is_steadied = true,
            Modifier::WideLasers(less) => self.side_shot_penalty = Some(less),
            Modifier::SoftCrashes(chance) => self.crash_chance = Some(chance),
            Modifier::TurnsEarly => self.turns_early = true,
            Modifier::Sluggish => self.is_sluggish = true,
            Modifier::QuietThefts => {
                self.has_quiet_thefts = true;
                self.triggered
                    .retain(|pair| !matches!(pair, (Trigger::LootTaken, RuleEffect::Wrath(1..))));
            }
        }
    }

    /// What is left of one threat's points.
    pub fn lower(&self, source: ThreatSource, points: u8) -> u16 {
        points.saturating_sub(self.lowered[source as usize]).into()
    }

    pub fn worth_of(&self, loot: &LootRow) -> u16 {
        loot.worth + self.loot_bonus
    }

    pub fn worth_of_all_in(&self, room: &Room) -> u16 {
        let loot = room.loot.iter();
        loot.map(|&(_, loot)| self.worth_of(room.rules.item(loot)))
            .sum()
    }

    /// What happens when the hero takes this loot, besides what his tools do.
    pub fn effects_of_taking(&self, loot: &LootRow) -> impl Iterator<Item = RuleEffect> + use<> {
        let is_quiet = self.has_quiet_thefts;
        let effects = loot.effects.iter().copied();
        effects.filter(move |effect| !(is_quiet && effect.called().is_some()))
    }
}

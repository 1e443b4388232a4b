//! The rules of flying and shooting, in words.

use super::{count, listed};
use crate::games::expedition::table::{Ability, HeroRow, SHAKEN_OFF, TOP_SPEED, Table};

impl Table {
    /// How a hero's ship flies. The first ship's sentences give the rules that they all share.
    pub(super) fn handling(&self, hero: &HeroRow) -> Vec<String> {
        if hero.kind == self.first_hero().kind {
            let flying = format!(
                "Flies 1 to {TOP_SPEED} squares. Each move may change its speed by one, and its lane on the last square. A crash costs a heart. Whatever any crash destroys pays half."
            );
            return vec![flying, self.laser_rule()];
        }
        let is_lasting = |ability: &&Ability| matches!(ability, Ability::Always(_));
        let differences = hero.abilities.iter().filter(is_lasting);
        differences.map(|&ability| self.ability(ability)).collect()
    }

    pub fn laser_rule(&self) -> String {
        let lasers = &self.flight().lasers;
        let chances = Vec::from_iter(lasers.chances.iter().map(|chance| format!("{chance}%")));
        format!(
            "Firing takes no turn, and puts {} on the first thing 1 to {} ahead. Each step of speed above 1 takes off {}%. The lasers then rest for {}, unless a foe falls.",
            listed(chances.iter().map(String::as_str), "or"),
            count(chances.len() as u32, "square"),
            lasers.blur,
            count(lasers.heat - 1, "turn"),
        )
    }

    pub fn torpedo_rule(&self) -> String {
        let torpedo = &self.flight().torpedo;
        format!(
            "Your one torpedo starts at {}%. Each target that you hit in this stretch adds {}%. Each turn that you hold your lane and speed on the approach adds {}%, until you leave it.",
            torpedo.first_chance, torpedo.for_target, torpedo.for_steady_turn
        )
    }

    pub fn second_pass_rule(&self) -> String {
        let wakes = self.wrath.as_ref().map_or("", |wrath| wrath.words.wakes);
        format!(
            "Once, after a miss, go back to the start of the approach with a new torpedo. Vader returns, and {wakes} at once."
        )
    }

    pub fn pursuit_rule(&self) -> String {
        format!(
            "No pursuer fires on the first turn. One that had you in its fire dives blindly at the square that you are heading for. If you are there, it stops just behind you. One that falls more than {SHAKEN_OFF} squares behind gives up."
        )
    }
}

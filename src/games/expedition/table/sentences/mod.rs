//! Writes each row's rule in words, from its numbers. The help, the `guide` command and the docs all show these.

mod abilities;
mod flight;
mod pieces;
mod rooms;

use super::Table;
use crate::engine::{GuideEntry, GuideRole, Kind};

impl Table {
    /// The sentences are written once for each rule set, and are kept for as long as the program runs.
    pub(super) fn guide(&self) -> Vec<GuideEntry> {
        let piece = |kind: Kind, rule: String| GuideEntry::of_kind(kind, rule.leak());
        let unseen = |role, id, name, rule: String| GuideEntry {
            role,
            id,
            name,
            rule: rule.leak(),
            kind: None,
        };
        let mut guide = Vec::from_iter(
            self.heroes
                .iter()
                .map(|hero| piece(hero.kind, self.hero_rule(hero))),
        );
        for ground in &self.ground[2..] {
            guide.push(piece(ground.kind, self.ground_rule(ground)));
        }
        for loot in &self.loot {
            guide.push(piece(loot.kind, self.loot_rule(loot)));
        }
        for foe in &self.foes {
            guide.push(piece(foe.kind, self.foe_rule(foe)));
        }
        for tool in &self.tools {
            guide.push(unseen(
                GuideRole::Tool,
                tool.id,
                tool.name,
                self.tool_rule(tool),
            ));
        }
        for room in &self.rooms {
            let id = room.name.to_lowercase().replace('\'', "").replace(' ', "-");
            guide.push(unseen(
                GuideRole::Room,
                id.leak(),
                room.name,
                self.room_rule(room),
            ));
        }
        guide
    }
}

/// A name such as "goblin", or "goblin ×2" if there are several.
pub fn times(kind: Kind, number: usize) -> String {
    match number {
        1 => kind.name.to_owned(),
        _ => format!("{} ×{number}", kind.name),
    }
}

fn join(sentences: impl Iterator<Item = String>) -> String {
    Vec::from_iter(sentences).join(" ")
}

/// A number and a noun, such as "1 move" or "2 pieces of loot".
pub fn count(number: impl Into<u32>, noun: &str) -> String {
    let (head, rest) = noun.split_at(noun.find(" of ").unwrap_or(noun.len()));
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {head}s{rest}"),
    }
}

/// A list such as "tower, fighter or hunter".
fn either<'a>(names: impl Iterator<Item = &'a str>) -> String {
    listed(names, "or")
}

fn listed<'a>(names: impl Iterator<Item = &'a str>, before_last: &str) -> String {
    match &Vec::from_iter(names)[..] {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [first @ .., last] => format!("{} {before_last} {last}", first.join(", ")),
    }
}

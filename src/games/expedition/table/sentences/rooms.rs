//! The rules of rooms, of wrath and of ranks, in words.

use super::{count, join, times};
use crate::{
    engine::capitalised,
    games::expedition::table::{Ability, Objective, RoomRow, RuleEffect, SHAKEN_OFF, Table, Twist},
};

impl Table {
    pub fn room_rule(&self, room: &RoomRow) -> String {
        let objective = self.objective_rule(room.objective);
        let kinds = room
            .foes
            .iter()
            .enumerate()
            .filter(|&(place, kind)| !room.foes[..place].contains(kind));
        let foes = kinds.map(|(_, &kind)| {
            times(
                kind,
                room.foes.iter().filter(|&&other| other == kind).count(),
            )
        });
        let foes = Vec::from_iter(foes).join(", ");
        let prize = match room.name == self.finale().name
            && matches!(room.objective, Objective::ReachExit)
        {
            true => format!(", and the {}", self.prize().kind.name),
            false => String::new(),
        };
        let loot = count(room.loot, self.terms.item);
        format!("{objective} It has {loot}{prize}. Foes: {foes}, and often more.")
    }

    pub fn objective_rule(&self, objective: Objective) -> String {
        let exit = self.exit().kind.name;
        match objective {
            Objective::ReachExit => format!("Reach the {exit}."),
            Objective::Fetch(kind)
                if self
                    .loot_id(kind)
                    .is_some_and(|loot| self.item(loot).is_heavy) =>
            {
                format!(
                    "Carry the {} to the {exit}, with no diagonal steps.",
                    kind.name
                )
            }
            Objective::Fetch(kind) => format!("Get the {}, and then reach the {exit}.", kind.name),
            Objective::Sabotage(kind) if kind == self.prize().kind => {
                format!("Hit the {}, or fly on to pull out.", kind.name)
            }
            Objective::Sabotage(kind) => {
                format!("Hit the {} to cut the power to the guns.", kind.name)
            }
            Objective::Hunt(kind) => format!("Shoot down the {} before it gets away.", kind.name),
            Objective::Cover(kind) => format!(
                "Keep your {} within {SHAKEN_OFF} squares until the {exit}, for {} {}.",
                kind.name,
                self.foe_id(kind)
                    .map_or(0, |friend| self.foe(friend).bounty),
                self.terms.loot
            ),
            Objective::Race { turns, reward } => format!(
                "Reach the {exit} within {}, for {reward} {}.",
                count(turns, "turn"),
                self.terms.loot
            ),
            Objective::HoldOut(turns) => format!(
                "Hold out for {}, until the {exit} opens.",
                count(turns, "turn")
            ),
        }
    }

    /// What a rank's twist does.
    pub fn twist_rule(&self, twist: Twist) -> String {
        let room = self.terms.room;
        match twist {
            Twist::ExtraFoe => format!("Each {room} after the first has another foe."),
            Twist::RisingAlarm(by_room) => {
                let last = by_room.last().copied().unwrap_or_default();
                if last.on_threats == 0 {
                    return format!(
                        "{} starts higher in each {room}, at up to {}.",
                        capitalised(self.wrath_name()),
                        last.wrath
                    );
                }
                let wrath = match last.wrath {
                    0 => String::new(),
                    wrath => format!(" Wrath starts at up to {wrath}."),
                };
                format!(
                    "An alarm grows with each {room}, and adds up to {}% to threatened squares.{wrath}",
                    last.on_threats
                )
            }
            Twist::HarderBlows(points) if self.has_throttle() => {
                format!("Each threatened square has {points}% more danger for you.")
            }
            Twist::HarderBlows(points) => {
                format!("Each threatened square has {points}% more danger, for you and for foes.")
            }
            Twist::NoHeartsForSale => "No camp sells a heart.".to_owned(),
            Twist::Crossfire(points) => format!("Every square has {points}% more danger."),
            Twist::MostHearts(most) if most >= self.first_hero().hearts => {
                format!("You never have more than {}.", count(most, "heart"))
            }
            Twist::MostHearts(most) => {
                format!(
                    "You start with {}, and never have more.",
                    count(most, "heart")
                )
            }
        }
    }

    pub fn wrath_name(&self) -> &'static str {
        self.wrath.as_ref().map_or("", |wrath| wrath.words.name)
    }

    /// What makes wrath rise, and what it then does.
    pub fn wrath_rule(&self) -> Option<String> {
        let wrath = self.wrath.as_ref()?;
        let name = wrath.words.name;
        let is_about_wrath =
            |ability: &&Ability| matches!(ability, Ability::When(_, RuleEffect::Wrath(_)));
        let causes = self.first_hero().abilities.iter().filter(is_about_wrath);
        let result = format!(
            "At {} {name} {}, and every square gains {points}%{whom}. It gains {points}% more for each further {}.",
            wrath.wakes_at,
            wrath.words.wakes,
            wrath.step,
            points = wrath.points,
            whom = if self.has_throttle() { " for you" } else { "" },
        );
        let causes = causes.map(|&ability| self.ability(ability));
        let calls = wrath.reinforcements.map(|calls| {
            format!(
                "Each {} {name} calls another foe. At most {} are called in one {}.",
                calls.every, calls.most, self.terms.room
            )
        });
        let has_bounties = !self.is_flown() && self.foes.iter().any(|foe| foe.bounty > 0);
        let melting =
            has_bounties.then(|| format!("Once he is awake, foes drop no {}.", self.terms.loot));
        Some(join(causes.chain(calls).chain([result]).chain(melting)))
    }
}

//! The rule of each hero, kind of ground, piece of loot and foe, in words.

use super::{count, join, listed};
use crate::engine::amount_of;
use crate::games::expedition::table::{
    Ability, Attack, FoeRow, GroundRow, GroundRule, HeroRow, LootRow, Movement, Table, Travel,
    Trigger, Verb,
};

impl Table {
    pub(super) fn hero_rule(&self, hero: &HeroRow) -> String {
        let steps = match self.travel {
            Travel::Walk => "Steps one square in any direction, or waits.",
            Travel::Fly => "Flies one column each turn: up, straight on or down.",
        };
        let tools = hero
            .tools
            .iter()
            .map(|id| -> &str { self.tool(self.tool_named(id)).name });
        let hearts = count(hero.hearts, "heart");
        let mut start = format!(
            "Starts with {}.",
            listed([&*hearts].into_iter().chain(tools), "and")
        );
        if hero.most_hearts < self.first_hero().most_hearts {
            start += &format!(" Never has more than {}.", count(hero.most_hearts, "heart"));
        }
        let crash = self.crash_chance;
        match hero.verb {
            None if self.has_throttle() => join(self.handling(hero).into_iter().chain([start])),
            Some(verb) => format!(
                "{} A foe that crashes has {crash}% more danger on the next roll, and so has any foe that it hits. If it hits a wall or a pillar, it drops its attack. {start}",
                verb.rule()
            ),
            None => join(
                [steps.to_owned(), start]
                    .into_iter()
                    .chain(self.wrath_rule()),
            ),
        }
    }

    pub(super) fn ground_rule(&self, ground: &GroundRow) -> String {
        let safety = match self.has_throttle() {
            true => "No fire reaches you there.",
            false => "Nothing hurts you there.",
        };
        let exit = format!("The way out of the {}. {safety}", self.terms.room);
        let rule = match ground.rule {
            GroundRule::Plain => None,
            GroundRule::Wall => Some("Nothing can enter it."),
            GroundRule::Pillar if self.has_throttle() => {
                Some("Stops fire. A ship that flies into it crashes, and leaves rubble.")
            }
            GroundRule::Approach => {
                Some("The lane to the vent. Here you fire your torpedo, and not your lasers.")
            }
            GroundRule::Pillar => Some("Stops attacks, until something breaks it."),
            GroundRule::Exit => Some(&*exit),
            GroundRule::Gate => Some("Shuts the way out until your task in the room is done."),
            GroundRule::Hole => {
                Some("You can't step there. A foe that ends up there falls, unless it flies.")
            }
            GroundRule::Crumbling => Some("Becomes a hole once somebody has left it."),
            GroundRule::Sticky => Some("Whoever is in it can't step, and takes a turn to tear it."),
            GroundRule::Slippery => Some(
                "You slide one square further and scatter it. A foe that you move onto it slides too.",
            ),
            GroundRule::Flames => Some(
                "After the roll they spread to whatever burns, and become embers. A foe that they come upon is too startled to step.",
            ),
            GroundRule::Embers => Some("They go out after the roll."),
            GroundRule::Hatch => {
                Some("Foes that are called arrive here. Stand on it, and they must wait.")
            }
        };
        let danger =
            (ground.chance > 0).then(|| format!("{}% danger on its own square.", ground.chance));
        let burns = ground
            .is_flammable
            .then(|| "Flames spread to it.".to_owned());
        let rules = danger
            .into_iter()
            .chain(rule.map(str::to_owned))
            .chain(burns);
        join(rules.chain(self.effects("When you step on it", ground.effects)))
    }

    pub(super) fn loot_rule(&self, loot: &LootRow) -> String {
        let worth = format!("Worth {}", amount_of(loot.worth, self.terms.loot));
        let worth = match loot.risk {
            _ if self.has_throttle() && loot.kind == self.prize().kind => format!(
                "{worth}. {} {}",
                self.torpedo_rule(),
                self.second_pass_rule()
            ),
            0 => format!("{worth}."),
            risk if self.has_throttle() => format!(
                "{worth}. Its guns put {risk}% danger on the {} in front of it.",
                count(self.flight().guarded_squares as u32, "square")
            ),
            risk => format!("{worth}, with {risk}% danger on its own square."),
        };
        let others = [
            (loot.is_needed, "The way out is shut until you have it."),
            (
                loot.is_heavy,
                "While you carry it, you can't step diagonally.",
            ),
        ];
        let others = others
            .into_iter()
            .filter(|&(is_so, _)| is_so)
            .map(|(_, rule)| rule.to_owned());
        let ground = loot
            .ground
            .map(|ground| format!("It lies on {}.", ground.name));
        join(
            [worth]
                .into_iter()
                .chain(ground)
                .chain(others)
                .chain(self.effects(&format!("When you {} it", self.terms.take), loot.effects)),
        )
    }

    pub(super) fn foe_rule(&self, foe: &FoeRow) -> String {
        let movement = match foe.movement {
            _ if !foe.about.is_empty() => Some(foe.about),
            Movement::Still | Movement::Fly(_) | Movement::HeadOn | Movement::Tumble(_) => None,
            Movement::Approach(_) => Some("Comes towards you."),
            Movement::Charge => Some("Charges at you."),
            Movement::Patrol => Some("Paces up and down."),
            Movement::Chase => Some("Follows you, but never diagonally."),
            Movement::Oncoming => Some("Flies at you along its row."),
            Movement::Shadow => Some("Slides one row towards yours each turn."),
            Movement::Tail => Some("Keeps just behind you."),
        };
        let attacks = Vec::from_iter(foe.attacks.iter().map(|&attack| self.attack(foe, attack)));
        let mut rules = Vec::from_iter(movement.map(str::to_owned));
        rules.extend((!attacks.is_empty()).then(|| format!("Danger: {}.", attacks.join("; "))));
        rules.extend(foe.rests.then(|| {
            "Every other turn it rests, and only its own square is dangerous.".to_owned()
        }));
        rules.extend((foe.hearts > 1).then(|| format!("Has {}.", count(foe.hearts, "heart"))));
        rules.extend(
            (foe.lock > 0).then(|| format!("Each turn in a row in that fire adds {}%.", foe.lock)),
        );
        let pays = if self.is_flown() { "Worth" } else { "Drops" };
        rules.extend(
            (foe.bounty > 0).then(|| format!("{pays} {}.", amount_of(foe.bounty, self.terms.loot))),
        );
        // The first pursuer's sentences give the rules that they all share.
        if self.has_throttle() && foe.kind == self.foes[0].kind {
            rules.push(self.pursuit_rule());
            rules.extend(self.wrath_rule());
        }
        rules.extend(foe.asleep.and_then(|_| self.wrath_rule()));
        // A foe's own sentence says what its abilities do, except for one that has a number.
        let is_unsaid = |ability: &&Ability| {
            foe.about.is_empty() || matches!(ability, Ability::When(Trigger::Every(_), _))
        };
        let abilities = foe.abilities.iter().filter(is_unsaid);
        join(
            rules
                .into_iter()
                .chain(abilities.map(|&ability| self.ability(ability))),
        )
    }

    fn attack(&self, foe: &FoeRow, attack: Attack) -> String {
        let outwards = |chances: &[u8], place: &str| {
            let mut words = chances.iter().map(|chance| format!("{chance}%"));
            let nearest = format!("{} {place}", words.next().unwrap_or_default());
            words.fold(nearest, |all, further| format!("{all}, then {further}"))
        };
        let line = match self.travel {
            Travel::Walk => "a row or column through or beside you",
            Travel::Fly => "one of your three lanes",
        };
        match attack {
            Attack::Swing(lists) if self.has_throttle() => {
                let middles = Vec::from_iter(lists.iter().filter_map(|list| list.first().copied()));
                let beside = lists.iter().filter_map(|list| list.get(1)).max();
                let beside = beside.map(|chance| format!("; {chance}% beside that line"));
                outwards(&middles, "in front of it") + &beside.unwrap_or_default()
            }
            Attack::Swing(_) => {
                let chances = foe.chances().into_iter();
                let least = chances.clone().min().unwrap_or(0);
                format!(
                    "{}% in the middle, down to {least}% at the edge",
                    chances.max().unwrap_or(0)
                )
            }
            Attack::Line { chance, length } => format!(
                "{chance}% along a line of up to {}",
                count(length, "square")
            ),
            Attack::OwnSquare(chance) => format!("{chance}% on its own square"),
            Attack::Around(chances) => outwards(chances, "all around it"),
            Attack::Column(chances) => outwards(chances, "above and below it"),
            Attack::Ahead(chances) if self.is_flown() => outwards(chances, "in front of it"),
            Attack::Ahead(chances) => outwards(chances, "to its left"),
            Attack::BesideAhead(chances) => outwards(chances, "on each side of that line"),
            Attack::Aimed { on_line, beside: 0 } => {
                format!("{on_line}% along {line}, picked each turn")
            }
            Attack::Aimed { on_line, beside } => {
                format!("{on_line}% along {line}, picked each turn, with {beside}% on each side")
            }
        }
    }
}

impl Verb {
    pub fn rule(self) -> &'static str {
        match self {
            Self::Shove => "Steps into a foe to shove it one square away, and stays where he is.",
            Self::Swap => "Steps into a foe to change places with it.",
            Self::Throw => "Steps into a foe to throw it over his head, to the square behind him.",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Shove => "shove",
            Self::Swap => "swap with",
            Self::Throw => "throw",
        }
    }
}

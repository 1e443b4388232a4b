//! Writes each row's rule in words, from its numbers. The help, the `guide` command and the docs all show these.

use super::{
    Ability, Attack, FoeRow, GroundRow, LootRow, Modifier, Movement, Objective, RoomRow,
    RuleEffect, Table, Target, ThreatSource, ToolRow, Travel, Trigger, Twist,
};
use crate::engine::{GuideEntry, GuideRole, Kind, capitalised};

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
        let mut guide = vec![piece(self.hero.kind, self.hero_rule())];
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

    fn hero_rule(&self) -> String {
        let steps = match self.travel {
            Travel::Walk => "Steps one square in any direction, or waits.",
            Travel::Fly => "Flies one column each turn: up, straight on or down.",
        };
        let hearts = format!("Starts with {}.", count(self.hero.hearts, "heart"));
        let rules = [steps.to_owned(), hearts].into_iter();
        join(rules.chain(self.wrath_rule()))
    }

    /// What makes wrath rise, and what it then does.
    pub fn wrath_rule(&self) -> Option<String> {
        let wrath = self.wrath.as_ref()?;
        let is_about_wrath =
            |ability: &&Ability| matches!(ability, Ability::When(_, RuleEffect::Wrath(_)));
        let causes = self.hero.abilities.iter().filter(is_about_wrath);
        let result = format!(
            "At {} wrath {} wakes, and every square gains {points}%. It gains {points}% more for each further {}.",
            wrath.wakes_at,
            wrath.owner,
            wrath.step,
            points = wrath.points,
        );
        let causes = causes.map(|&ability| self.ability(ability));
        Some(join(causes.chain([result])))
    }

    fn ground_rule(&self, ground: &GroundRow) -> String {
        match ground.chance {
            _ if ground.is_exit => {
                format!(
                    "The way out of the {}. Nothing hurts you there.",
                    self.terms.room
                )
            }
            _ if !ground.is_open => "Nothing can enter it.".to_owned(),
            0 => "Safe to cross.".to_owned(),
            chance => format!("{chance}% danger on its own square."),
        }
    }

    fn loot_rule(&self, loot: &LootRow) -> String {
        let worth = format!("Worth {} {}", loot.worth, self.terms.loot);
        match loot.risk {
            0 => format!("{worth}."),
            risk => format!("{worth}, with {risk}% danger on its own square."),
        }
    }

    fn foe_rule(&self, foe: &FoeRow) -> String {
        let movement = match foe.movement {
            Movement::Still => None,
            Movement::Patrol => Some("Paces up and down."),
            Movement::Chase => Some("Follows you, but never diagonally."),
            Movement::Oncoming => Some("Flies at you along its row."),
            Movement::Shadow => Some("Slides one row towards yours each turn."),
            Movement::Tail => Some("Keeps just behind you."),
        };
        let attacks = Vec::from_iter(foe.attacks.iter().map(|&attack| self.attack(attack)));
        let mut rules = Vec::from_iter(movement.map(str::to_owned));
        rules.extend((!attacks.is_empty()).then(|| format!("Danger: {}.", attacks.join("; "))));
        rules.extend(foe.rests.then(|| {
            "Every other turn it rests, and only its own square is dangerous.".to_owned()
        }));
        rules.extend((foe.hearts > 1).then(|| format!("Has {}.", count(foe.hearts, "heart"))));
        join(rules.into_iter().chain(self.abilities(foe.abilities)))
    }

    fn attack(&self, attack: Attack) -> String {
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

    fn tool_rule(&self, tool: &ToolRow) -> String {
        if let Some(purchase) = tool.purchase {
            let hearts = count(purchase.hearts, "heart");
            return format!(
                "Gain {hearts} now, for {} {}.",
                purchase.price, self.terms.loot
            );
        }
        let is_use = |ability: &&Ability| ability.effect_on(Trigger::Used).is_some();
        let others = tool.abilities.iter().filter(|ability| !is_use(ability));
        let others = others.map(|&ability| self.ability(ability));
        join(self.use_of(tool).into_iter().chain(others))
    }

    fn use_of(&self, tool: &ToolRow) -> Option<String> {
        let times = match tool.charges {
            0 => return None,
            1 => "Once".to_owned(),
            2 => "Twice".to_owned(),
            charges => format!("{charges} times"),
        };
        let steps = tool.actions.iter().filter(|action| !action.is_free);
        let steps = Vec::from_iter(steps.map(|action| action.label));
        let mut effects = Vec::from_iter(
            (!steps.is_empty()).then(|| format!("spend a turn to {}", steps.join(", or to "))),
        );
        effects.extend(tool.effects_of_use().map(|effect| self.effect(effect)));
        let success = match tool.success.0 {
            100 => String::new(),
            chance => format!(" It works {chance}% of the time."),
        };
        let effects = effects.join(", and ");
        Some(format!(
            "{times} a {}, {effects}.{success}",
            self.terms.room
        ))
    }

    fn abilities(&self, abilities: &[Ability]) -> impl Iterator<Item = String> {
        abilities.iter().map(|&ability| self.ability(ability))
    }

    fn ability(&self, ability: Ability) -> String {
        let (trigger, effect) = match ability {
            Ability::When(trigger, effect) => (trigger, effect),
            Ability::Always(modifier) => return self.modifier(modifier),
        };
        let when = match trigger {
            Trigger::Used => "When you use it".to_owned(),
            Trigger::AfterMove => "Each time you move".to_owned(),
            Trigger::LootTaken => format!("When you {} a {}", self.terms.take, self.terms.item),
            Trigger::FoeFalls => "When a foe falls".to_owned(),
            Trigger::HeroHurt => "When you lose a heart".to_owned(),
            Trigger::TurnEnds => "After each turn".to_owned(),
        };
        format!("{when}, {}.", self.effect(effect))
    }

    fn effect(&self, effect: RuleEffect) -> String {
        let terms = &self.terms;
        match effect {
            RuleEffect::Shield(moves) => {
                format!("nothing can hurt you for {}", count(moves, "move"))
            }
            RuleEffect::ShowRoll => "see the next roll before you move".to_owned(),
            RuleEffect::Wrath(change @ 0..) => format!("wrath rises by {change}"),
            RuleEffect::Wrath(change) => format!("wrath falls by {}", change.unsigned_abs()),
            RuleEffect::Take(target) => format!("{} {}", terms.take, self.target(target)),
            RuleEffect::Strike { target, reward } => {
                let target = self.target(target);
                format!("{} {target}, for {reward} {}", terms.slay, terms.loot)
            }
            RuleEffect::Push(target) => format!("push {} one square away", self.target(target)),
            RuleEffect::Spawn(kind) => format!("another {} arrives alongside", kind.name),
        }
    }

    fn target(&self, target: Target) -> String {
        let item = self.terms.item;
        let mortal = self.foes.iter().filter(|foe| foe.hearts > 0);
        let foes = either(mortal.map(|foe| foe.kind.name));
        match target {
            Target::LootHere => format!("the {item} on your square"),
            Target::RichestLoot(range) => {
                let ahead = if self.is_flown() { " ahead" } else { "" };
                format!(
                    "the richest {item} within {}{ahead}",
                    count(range, "square")
                )
            }
            Target::FoesHere => format!("any {foes} on your square"),
            Target::FirstFoeAhead(range) => {
                let way = if self.is_flown() {
                    "ahead"
                } else {
                    "to your right"
                };
                format!("the first foe within {} {way}", count(range, "square"))
            }
            Target::Neighbours => "each neighbour".to_owned(),
        }
    }

    fn modifier(&self, modifier: Modifier) -> String {
        let terms = &self.terms;
        match modifier {
            Modifier::CapChances(most) => format!("No square's danger is above {most}%."),
            Modifier::Lower(ThreatSource::Foes, points) => {
                format!(
                    "Each foe's danger is {points} points less, except for fire that is aimed at you."
                )
            }
            Modifier::Lower(ThreatSource::Ground, points) => {
                let hazards = || self.ground.iter().filter(|ground| ground.chance > 0);
                let names = capitalised(&either(hazards().map(|ground| ground.kind.name)));
                match hazards().all(|ground| ground.chance <= points) {
                    true => format!("{names} is safe."),
                    false => format!("{names} is {points} points less dangerous."),
                }
            }
            Modifier::NoLootRisk => format!("A {} has no danger of its own.", terms.item),
            Modifier::QuietThefts => "Thefts add no wrath.".to_owned(),
            Modifier::LootBonus(more) => format!("Each {} is worth {more} more.", terms.item),
        }
    }

    fn room_rule(&self, room: &RoomRow) -> String {
        let objective = match room.objective {
            Objective::ReachExit => format!("Reach the {}.", self.exit().kind.name),
        };
        let counted = |same: &[Kind]| match same.len() {
            1 => same[0].name.to_owned(),
            count => format!("{} ×{count}", same[0].name),
        };
        let foes = Vec::from_iter(room.foes.chunk_by(Kind::eq).map(counted)).join(", ");
        let prize = match room.name == self.finale().name {
            true => format!(", and the {}", self.prize().kind.name),
            false => String::new(),
        };
        let loot = count(room.loot, self.terms.item);
        format!("{objective} It has {loot}{prize}. Foes: {foes}, and often more.")
    }

    /// What a rank's twist does.
    pub fn twist_rule(&self, twist: Twist) -> String {
        let room = self.terms.room;
        match twist {
            Twist::ExtraFoe => format!("Each {room} after the first has another foe."),
            Twist::RisingAlarm(by_room) => {
                let last = by_room.last().copied().unwrap_or_default();
                let wrath = match last.wrath {
                    0 => String::new(),
                    wrath => format!(" Wrath starts at up to {wrath}."),
                };
                format!(
                    "An alarm grows with each {room}, and adds up to {}% to threatened squares.{wrath}",
                    last.on_threats
                )
            }
            Twist::Crossfire(points) => format!("Every square has {points}% more danger."),
            Twist::MostHearts(most) => {
                format!(
                    "You start with {}, and never have more.",
                    count(most, "heart")
                )
            }
        }
    }
}

fn join(sentences: impl Iterator<Item = String>) -> String {
    Vec::from_iter(sentences).join(" ")
}

/// A number and a noun, such as "1 move" or "2 pieces of loot".
fn count(number: impl Into<u32>, noun: &str) -> String {
    let (head, rest) = noun.split_at(noun.find(" of ").unwrap_or(noun.len()));
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {head}s{rest}"),
    }
}

/// A list such as "tower, fighter or hunter".
fn either<'a>(names: impl Iterator<Item = &'a str>) -> String {
    match &Vec::from_iter(names)[..] {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [first @ .., last] => format!("{} or {last}", first.join(", ")),
    }
}

//! Writes each row's rule in words, from its numbers. The help, the `guide` command and the docs all show these.

use super::{
    Ability, Area, Attack, FoeRow, Foretelling, GroundRow, GroundRule, HeroRow, LootRow, Modifier,
    Movement, NEAR_MISS, Objective, RoomRow, RuleEffect, Table, Target, ThreatSource, ToolRow,
    Travel, Trigger, Twist, Verb,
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

    fn hero_rule(&self, hero: &HeroRow) -> String {
        let steps = match self.travel {
            Travel::Walk => "Steps one square in any direction, or waits.",
            Travel::Fly => "Flies one column each turn: up, straight on or down.",
        };
        let tools = hero
            .tools
            .iter()
            .map(|id| format!(" and {}", self.tool(self.tool_named(id)).name));
        let start = format!(
            "Starts with {}{}.",
            count(hero.hearts, "heart"),
            String::from_iter(tools)
        );
        match hero.verb {
            Some(verb) => format!(
                "{} If it crashes into another foe, both have {}% more danger on the next roll. {start}",
                verb.rule(),
                self.crash_chance
            ),
            None => join(
                [steps.to_owned(), start]
                    .into_iter()
                    .chain(self.wrath_rule()),
            ),
        }
    }

    /// What makes wrath rise, and what it then does.
    pub fn wrath_rule(&self) -> Option<String> {
        let wrath = self.wrath.as_ref()?;
        let is_about_wrath =
            |ability: &&Ability| matches!(ability, Ability::When(_, RuleEffect::Wrath(_)));
        let causes = self.first_hero().abilities.iter().filter(is_about_wrath);
        let result = format!(
            "At {} wrath {} wakes, and every square gains {points}%. It gains {points}% more for each further {}.",
            wrath.wakes_at,
            wrath.owner,
            wrath.step,
            points = wrath.points,
        );
        let causes = causes.map(|&ability| self.ability(ability));
        let calls = wrath.reinforcements.map(|calls| {
            format!(
                "Each {} wrath calls another foe. At most {} are called in one room.",
                calls.every, calls.most
            )
        });
        let has_bounties = self.foes.iter().any(|foe| foe.bounty > 0);
        let melting =
            has_bounties.then(|| format!("Once he is awake, foes drop no {}.", self.terms.loot));
        Some(join(causes.chain(calls).chain([result]).chain(melting)))
    }

    fn ground_rule(&self, ground: &GroundRow) -> String {
        let exit = format!(
            "The way out of the {}. Nothing hurts you there.",
            self.terms.room
        );
        let rule = match ground.rule {
            GroundRule::Plain => None,
            GroundRule::Wall => Some("Nothing can enter it."),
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

    fn loot_rule(&self, loot: &LootRow) -> String {
        let worth = format!("Worth {} {}", loot.worth, self.terms.loot);
        let worth = match loot.risk {
            0 => format!("{worth}."),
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
                .chain(self.effects("When you take it", loot.effects)),
        )
    }

    fn effects(&self, when: &str, effects: &[RuleEffect]) -> Option<String> {
        let effects = Vec::from_iter(
            effects
                .iter()
                .map(|&effect| self.effect(effect, Trigger::Used)),
        );
        (!effects.is_empty()).then(|| format!("{when}, {}.", effects.join(", and ")))
    }

    fn foe_rule(&self, foe: &FoeRow) -> String {
        let movement = match foe.movement {
            _ if !foe.about.is_empty() => Some(foe.about),
            Movement::Still => None,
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
        rules
            .extend((foe.bounty > 0).then(|| format!("Drops {} {}.", foe.bounty, self.terms.loot)));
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

    fn tool_rule(&self, tool: &ToolRow) -> String {
        if let Some(purchase) = tool.purchase {
            let hearts = count(purchase.hearts, "heart");
            return format!(
                "Gain {hearts} now, for {} {}.",
                purchase.price, self.terms.loot
            );
        }
        let is_use = |ability: &&Ability| ability.effect_on(Trigger::Used, 0).is_some();
        let others = Vec::from_iter(
            tool.abilities
                .iter()
                .copied()
                .filter(|ability| !is_use(&ability)),
        );
        // Effects that have the same trigger share a sentence.
        let sentences = others.chunk_by(
            |a, b| matches!((a, b), (Ability::When(a, _), Ability::When(b, _)) if a == b),
        );
        let others = sentences.map(|abilities| {
            let mut sentence = self.ability(abilities[0]);
            for &ability in &abilities[1..] {
                if let Ability::When(trigger, effect) = ability {
                    sentence = format!(
                        "{}, and {}.",
                        sentence.trim_end_matches('.'),
                        self.effect(effect, trigger)
                    );
                }
            }
            sentence
        });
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
        effects.extend(
            tool.effects_of_use()
                .map(|effect| self.effect(effect, Trigger::Used)),
        );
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
            Trigger::FoeMoved => "When you move a foe".to_owned(),
            Trigger::NearMiss => {
                format!("When the roll spares you on a square of {NEAR_MISS}% or more")
            }
            Trigger::ItAttacked => "After it attacks".to_owned(),
            Trigger::ItFalls => "When it falls".to_owned(),
            Trigger::TurnEnds => "After each turn".to_owned(),
            Trigger::Every(turns) => format!("Every {turns} turns"),
        };
        format!("{when}, {}.", self.effect(effect, trigger))
    }

    fn effect(&self, effect: RuleEffect, trigger: Trigger) -> String {
        let terms = &self.terms;
        let is_about_a_foe = matches!(
            trigger,
            Trigger::FoeMoved | Trigger::FoeFalls | Trigger::ItFalls
        );
        let target = |target| match is_about_a_foe && target == Target::FoesHere {
            true => "it".to_owned(),
            false if is_about_a_foe => format!("{} of it", self.target(target)),
            false => self.target(target),
        };
        match effect {
            RuleEffect::Shield(1) if self.die_strikes_foes => {
                "the next roll can't hurt you".to_owned()
            }
            RuleEffect::Shield(moves) => {
                format!("nothing can hurt you for {}", count(moves, "move"))
            }
            RuleEffect::Foretell(Foretelling::Peek) => {
                "see the next roll before you move".to_owned()
            }
            RuleEffect::Foretell(Foretelling::Set(roll)) => format!("make the next roll {roll}"),
            RuleEffect::Foretell(Foretelling::Repeat) => {
                "keep the last roll, and use it as the next".to_owned()
            }
            RuleEffect::Foretell(Foretelling::TurnOver) => {
                "turn the die over: the next roll is 101 less the one that it shows".to_owned()
            }
            RuleEffect::Wrath(change @ 0..) => format!("wrath rises by {change}"),
            RuleEffect::Wrath(change) => format!("wrath falls by {}", change.unsigned_abs()),
            RuleEffect::Gain(gain) => format!("you gain {gain} {}", terms.loot),
            RuleEffect::Heal => "you gain a heart".to_owned(),
            RuleEffect::Recharge => "each of your tools gets back one use".to_owned(),
            RuleEffect::Take(loot) => format!("{} {}", terms.take, target(loot)),
            RuleEffect::Strike {
                target: foes,
                reward,
            } => {
                format!(
                    "{} {}, for {reward} {}",
                    terms.slay,
                    target(foes),
                    terms.loot
                )
            }
            RuleEffect::Push(foes) => format!("shove {} away", target(foes)),
            RuleEffect::Pull(foes) => format!("drag {} towards you", target(foes)),
            RuleEffect::Daze(foes) => format!("{} loses its attack and its step", target(foes)),
            RuleEffect::Quarrel(foes) => {
                format!("{} turns to attack the foe nearest to it", target(foes))
            }
            RuleEffect::Expose(foes, points) => format!(
                "{} has {points}% more danger on the next roll",
                target(foes)
            ),
            RuleEffect::Lay(kind, area) => {
                let here = if is_about_a_foe {
                    "its square"
                } else {
                    "your square"
                };
                let area = match area {
                    Area::Block => format!("on {here} and all around it"),
                    Area::Under(foes) => format!("under {}", target(foes)),
                    Area::HardestHit => "where it hit hardest".to_owned(),
                };
                let may_cut_off = self.ground_of(kind).rule == GroundRule::Crumbling;
                let limit = if may_cut_off {
                    ", except in a narrow place"
                } else {
                    ""
                };
                format!("put {} {area}{limit}", kind.name)
            }
            RuleEffect::Smash => "the pillars in its way break".to_owned(),
            RuleEffect::Spawn(kind) => format!(
                "put down one {} beside you, towards the nearest foe",
                kind.name
            ),
            RuleEffect::Call(kind) => format!("another {} is called", kind.name),
            RuleEffect::Wake => format!(
                "{} wakes at once",
                self.wrath
                    .as_ref()
                    .map_or("the sleeper", |wrath| wrath.owner)
            ),
        }
    }

    fn target(&self, target: Target) -> String {
        let item = self.terms.item;
        let mortal = self.foes.iter().filter(|foe| foe.hearts > 0);
        let foes = either(mortal.map(|foe| foe.kind.name));
        let squares = |range| count(range, "square");
        match target {
            Target::LootHere => format!("the {item} on your square"),
            Target::RichestLoot(range) => {
                let ahead = if self.is_flown() { " ahead" } else { "" };
                let unless = if self.prize().is_needed {
                    ", unless it opens the way out"
                } else {
                    ""
                };
                format!(
                    "the richest {item} within {}{ahead}{unless}",
                    squares(range)
                )
            }
            Target::FoesHere => format!("any {foes} on your square"),
            Target::FirstFoeAhead(range) => {
                let way = if self.is_flown() {
                    "ahead"
                } else {
                    "to your right"
                };
                format!("the first foe within {} {way}", squares(range))
            }
            Target::FoesWithin(1) => "each foe next to you".to_owned(),
            Target::FoesWithin(range) => format!("each foe within {}", squares(range)),
            Target::NearestFoe(range) => format!("the nearest foe within {}", squares(range)),
            Target::FoesInLine(range) => {
                format!("each foe that is 2 to {range} squares away in a straight or diagonal line")
            }
        }
    }

    fn modifier(&self, modifier: Modifier) -> String {
        let terms = &self.terms;
        match modifier {
            Modifier::CapChances(most) if self.die_strikes_foes => {
                format!("Your danger is never above {most}%.")
            }
            Modifier::MoveFurther(more) => format!(
                "A foe that you move goes {} further.",
                count(more, "square")
            ),
            Modifier::Lower(ThreatSource::Ground, 100) => {
                "No kind of ground is a danger to you.".to_owned()
            }
            Modifier::QuietThefts if self.die_strikes_foes => {
                "Your thefts call no foes.".to_owned()
            }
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
        let prize = match room.name == self.finale().name && !self.prize().is_needed {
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
                        "Wrath starts higher in each {room}, at up to {}.",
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
    match &Vec::from_iter(names)[..] {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [first @ .., last] => format!("{} or {last}", first.join(", ")),
    }
}

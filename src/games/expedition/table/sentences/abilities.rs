//! The rule of each tool in words, and the words for the effects that abilities are built from.

use super::{count, either, join};
use crate::engine::amount_of;
use crate::{
    engine::capitalised,
    games::expedition::table::{
        Ability, Area, Foretelling, GroundRule, Modifier, NEAR_MISS, RuleEffect, TOP_SPEED, Table,
        Target, ThreatSource, ToolRow, Trigger,
    },
};

impl Table {
    pub(super) fn tool_rule(&self, tool: &ToolRow) -> String {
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

    pub(super) fn ability(&self, ability: Ability) -> String {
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
            Trigger::TurnEnds | Trigger::Every(1) => "After each turn".to_owned(),
            Trigger::FlewFastest => format!("Each time you fly at speed {TOP_SPEED}"),
            Trigger::FiredAtFoe => "When you fire at a foe".to_owned(),
            Trigger::DiveStarts => "When a pursuer starts a dive".to_owned(),
            Trigger::Overshot => "When a pursuer dives past you".to_owned(),
            Trigger::FoeCrashed => "When a foe crashes".to_owned(),
            Trigger::Every(turns) => format!("Every {turns} turns"),
        };
        format!("{when}, {}.", self.effect(effect, trigger))
    }

    fn effect(&self, effect: RuleEffect, trigger: Trigger) -> String {
        let terms = &self.terms;
        let is_about_a_foe = matches!(
            trigger,
            Trigger::FoeMoved
                | Trigger::FoeFalls
                | Trigger::ItFalls
                | Trigger::FiredAtFoe
                | Trigger::DiveStarts
                | Trigger::Overshot
                | Trigger::FoeCrashed
        ) || (trigger == Trigger::LootTaken && self.has_throttle());
        let wrath = self.wrath_name();
        let target = |target| match is_about_a_foe && target == Target::FoesHere {
            true => "it".to_owned(),
            false if is_about_a_foe && target == Target::FoesWithin(1) => {
                "each foe next to it".to_owned()
            }
            false if is_about_a_foe => format!("{} of it", self.target(target)),
            false => self.target(target),
        };
        match effect {
            RuleEffect::Shield(1) if self.has_throttle() => {
                "nothing can hurt you on your next move, not even a crash".to_owned()
            }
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
            RuleEffect::Wrath(change @ 0..) => format!("{wrath} rises by {change}"),
            RuleEffect::Wrath(change) => format!("{wrath} falls by {}", change.unsigned_abs()),
            RuleEffect::Gain(gain) => format!("you gain {}", amount_of(gain, terms.loot)),
            RuleEffect::Heal => "you gain a heart".to_owned(),
            RuleEffect::Recharge => "each of your tools gets back one use".to_owned(),
            RuleEffect::Take(loot) => format!("{} {}", terms.take, target(loot)),
            RuleEffect::Strike {
                target: foes,
                reward: 0,
            } => format!("{} loses a heart", target(foes)),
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
            RuleEffect::Push(foes) => format!("push {} away", target(foes)),
            RuleEffect::Pull(foes) => format!("drag {} towards you", target(foes)),
            RuleEffect::Daze(guns @ (Target::GunsWithin(_) | Target::AllGuns)) => {
                format!("{} stops firing for good", target(guns))
            }
            RuleEffect::Daze(foes) if self.has_throttle() => format!(
                "{} holds its fire for a turn, or for good if it stands still",
                target(foes)
            ),
            RuleEffect::Throttle(speed) => format!("change to speed {speed} at once"),
            RuleEffect::Cool => "your lasers cool".to_owned(),
            RuleEffect::Bait(ships) => format!(
                "{} dives at the square that you are heading for",
                target(ships)
            ),
            RuleEffect::Blind(ships) => format!(
                "{} holds its fire, and flies on in its own lane, whatever is there",
                target(ships)
            ),
            RuleEffect::Tow(ships) => format!(
                "drag {} one lane towards yours, whatever is there",
                target(ships)
            ),
            RuleEffect::Blast(range) => format!(
                "hit the first pylon, target or foe within {} ahead, for certain",
                count(range, "square")
            ),
            RuleEffect::Spawn(kind) if self.has_throttle() => {
                format!("put down one {} just behind you", kind.name)
            }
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
            RuleEffect::Wake => {
                let wakes = self.wrath.as_ref().map(|wrath| wrath.words.wakes);
                format!("{} at once", wakes.unwrap_or("the sleeper wakes"))
            }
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
            Target::FirstFoeBehind(range) => {
                format!(
                    "the first foe but Vader within {} behind you",
                    squares(range)
                )
            }
            Target::Pursuers => "each pursuer but Vader".to_owned(),
            Target::GunsWithin(range) => {
                format!("each tower or turbolaser within {}", squares(range))
            }
            Target::AllGuns => "each tower or turbolaser".to_owned(),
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
            Modifier::Aim(more) => {
                format!("Your lasers and your torpedo have {more}% more chance.")
            }
            Modifier::Steadied => "Speed doesn't spoil your aim.".to_owned(),
            Modifier::WideLasers(less) => {
                format!(
                    "Your lasers also fire along the lanes on both sides, with {less}% less chance."
                )
            }
            Modifier::SoftCrashes(chance) => format!(
                "A crash doesn't cost you a heart for certain. It adds {chance}% to your danger."
            ),
            Modifier::TurnsEarly => {
                "Changes lane at the start of its move, and not at the end.".to_owned()
            }
            Modifier::Sluggish => "Can't change its speed and its lane in one move.".to_owned(),
            Modifier::NoLootRisk => format!("A {} has no danger of its own.", terms.item),
            Modifier::QuietThefts => "Thefts add no wrath.".to_owned(),
            Modifier::LootBonus(more) => format!("Each {} is worth {more} more.", terms.item),
        }
    }

    pub(super) fn effects(&self, when: &str, effects: &[RuleEffect]) -> Option<String> {
        let effects = Vec::from_iter(
            effects
                .iter()
                .map(|&effect| self.effect(effect, Trigger::Used)),
        );
        (!effects.is_empty()).then(|| format!("{when}, {}.", effects.join(", and ")))
    }
}

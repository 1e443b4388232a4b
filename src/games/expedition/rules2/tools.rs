//! Erebor's tools under rules 2, and the pairs of them that combine.

use super::pieces::{BARREL, CRACKS, FLAMES, WEB};
use crate::games::expedition::table::{
    Ability::{Always, When},
    Area::*,
    Foretelling::*,
    Modifier::*,
    RuleEffect::*,
    Target::*,
    ThreatSource, ToolPair, ToolRow,
    Trigger::*,
};

#[rustfmt::skip]
pub fn tools() -> Vec<ToolRow> {
    let used = |id, name, charges, price, abilities| ToolRow::new(id, name, abilities).used_with(&[], charges).costing(price);
    let worn = |id, name, price, abilities| ToolRow::new(id, name, abilities).costing(price);
    vec![
        // These handle the die.
        used("riddle", "a riddle", 2, 6, &[When(Used, Foretell(Peek))]),
        used("loaded-die", "a loaded die", 1, 6, &[When(Used, Foretell(Set(40)))]),
        used("coin", "a two-faced coin", 2, 6, &[When(Used, Foretell(TurnOver))]),
        used("shell", "an echoing shell", 2, 6, &[When(Used, Foretell(Repeat))]),
        used("ring", "the Ring", 1, 6, &[When(Used, Shield(1))]),
        // These move pieces or their attacks.
        used("horn", "a war horn", 1, 6, &[When(Used, Push(FoesWithin(1)))]),
        used("hook", "a boat hook", 1, 6, &[When(Used, Pull(FoesInLine(3)))]),
        used("voice", "a thrown voice", 1, 6, &[When(Used, Quarrel(FoesWithin(2)))]),
        used("pipe", "a pipe", 1, 6, &[When(Used, Daze(FoesWithin(2)))]),
        used("rope", "a rope", 1, 6, &[When(Used, Take(RichestLoot(2)))]),
        worn("gauntlets", "iron gauntlets", 6, &[Always(MoveFurther(1))]),
        worn("stick", "a walking stick", 6, &[When(FoeMoved, Quarrel(FoesHere))]),
        // These change the ground.
        used("pine-cone", "a burning pine cone", 2, 6, &[When(Used, Lay(FLAMES, Under(NearestFoe(3))))]),
        used("mattock", "a mattock", 1, 6, &[When(Used, Lay(CRACKS, Here))]),
        used("net", "a net", 2, 6, &[When(Used, Lay(WEB, Under(FoesWithin(2))))]),
        used("keg", "a keg of oil", 1, 6, &[When(Used, Spawn(BARREL))]),
        // These pay for moving a foe, for its fall, for a near miss or for a theft.
        worn("sting", "Sting", 6, &[When(FoeMoved, Expose(FoesHere, 40))]),
        worn("gloves", "a pickpocket's gloves", 6, &[When(FoeMoved, Gain(1))]),
        worn("tally", "a tally stick", 6, &[When(FoeFalls, Gain(2))]),
        worn("flask", "a flask of cordial", 6, &[When(FoeFalls, Recharge)]),
        worn("cloak", "the grey cloak", 6, &[When(FoeFalls, Shield(1))]),
        worn("tinderbox", "a tinderbox", 6, &[When(FoeFalls, Lay(FLAMES, Cross))]),
        worn("purse", "a gambler's purse", 6, &[When(NearMiss, Gain(3))]),
        worn("thrush", "the thrush", 6, &[When(NearMiss, Foretell(Peek))]),
        worn("oak-shield", "an oaken shield", 6, &[When(NearMiss, Push(FoesWithin(1)))]),
        worn("lantern", "a dark lantern", 6, &[When(LootTaken, Daze(FoesWithin(2)))]),
        worn("slippers", "felt slippers", 6, &[Always(QuietThefts)]),
        // These only change a number.
        worn("sack", "a deep sack", 6, &[Always(LootBonus(1))]),
        worn("mithril", "the mithril coat", 6, &[Always(CapChances(30))]),
        worn("boots", "dwarf boots", 6, &[Always(Lower(ThreatSource::Ground, 100))]),
    ]
}

#[rustfmt::skip]
pub const PAIRS: &[ToolPair] = &[
    ToolPair { tools: ["riddle", "coin"], what: "See a bad roll, and turn it over." },
    ToolPair { tools: ["riddle", "purse"], what: "Be paid for a risk that you know is safe." },
    ToolPair { tools: ["loaded-die", "sting"], what: "The foe that you move is certain to be hit." },
    ToolPair { tools: ["loaded-die", "mithril"], what: "Stand in the worst of it while foes are hit, and come to no harm." },
    ToolPair { tools: ["horn", "sting"], what: "Put every foe around you in danger at once." },
    ToolPair { tools: ["horn", "gloves"], what: "Pick every pocket around you at once." },
    ToolPair { tools: ["hook", "mattock"], what: "Leave a hole behind you, and drag a foe into it." },
    ToolPair { tools: ["net", "pine-cone"], what: "Light one web, and the flames run through them all." },
    ToolPair { tools: ["keg", "pine-cone"], what: "Set off the barrel where you choose." },
    ToolPair { tools: ["flask", "ring"], what: "Each foe that falls gives you the Ring again." },
    ToolPair { tools: ["rope", "lantern"], what: "Stop every attack around you without spending a turn." },
    ToolPair { tools: ["oak-shield", "sting"], what: "A near miss puts your attackers in danger." },
    ToolPair { tools: ["tinderbox", "boots"], what: "Walk through the flames that keep your foes away." },
    ToolPair { tools: ["voice", "shell"], what: "Turn foes on each other, and keep a roll that will fell them." },
];

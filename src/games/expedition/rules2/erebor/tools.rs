//! Erebor's tools under rules 2, and the pairs of them that combine.

use super::pieces::{BARREL, CRACKS, FLAMES, WEB};
use crate::games::expedition::rules2::{used, worn};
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
    vec![
        // These handle the die.
        used("riddle", "a riddle", 2, 9, &[When(Used, Foretell(Peek))]),
        used("loaded-die", "a loaded die", 1, 15, &[When(Used, Foretell(Set(40)))]),
        used("coin", "a two-faced coin", 2, 7, &[When(Used, Foretell(TurnOver))]),
        used("shell", "an echoing shell", 2, 13, &[When(Used, Foretell(Repeat))]),
        used("ring", "the Ring", 1, 8, &[When(Used, Shield(1)), When(Used, Wrath(2))]),
        // These move pieces or their attacks.
        used("horn", "a war horn", 2, 16, &[When(Used, Push(FoesWithin(1)))]),
        used("hook", "a boat hook", 2, 13, &[When(Used, Pull(FoesInLine(3)))]),
        used("voice", "a thrown voice", 1, 12, &[When(Used, Quarrel(FoesWithin(2)))]),
        used("pipe", "a pipe", 2, 20, &[When(Used, Daze(FoesWithin(2)))]),
        used("rope", "a rope", 1, 17, &[When(Used, Take(RichestLoot(2)))]),
        worn("gauntlets", "iron gauntlets", 5, &[Always(MoveFurther(1)), When(FoeMoved, Daze(FoesHere))]),
        worn("stick", "a walking stick", 4, &[When(FoeMoved, Quarrel(FoesHere))]),
        // These change the ground.
        used("pine-cone", "a burning pine cone", 3, 8, &[When(Used, Lay(FLAMES, Under(NearestFoe(3))))]),
        used("mattock", "a mattock", 2, 3, &[When(Used, Lay(CRACKS, Under(FoesWithin(2))))]),
        used("net", "a net", 1, 8, &[When(Used, Lay(WEB, Under(FoesWithin(2)))), When(Used, Expose(FoesWithin(2), 30))]),
        used("keg", "a keg of oil", 2, 1, &[When(Used, Spawn(BARREL))]),
        // These pay for moving a foe, for its fall, for a near miss or for a theft.
        worn("sting", "Sting", 6, &[When(FoeMoved, Expose(FoesHere, 50))]),
        worn("gloves", "a pickpocket's gloves", 1, &[When(FoeMoved, Gain(1))]),
        worn("tally", "a tally stick", 9, &[When(FoeFalls, Gain(1))]),
        worn("flask", "a flask of cordial", 4, &[When(FoeFalls, Recharge)]),
        worn("cloak", "the grey cloak", 14, &[When(FoeFalls, Shield(1))]),
        worn("tinderbox", "a tinderbox", 5, &[When(FoeFalls, Lay(FLAMES, Under(FoesWithin(2))))]),
        worn("purse", "a gambler's purse", 14, &[When(NearMiss, Gain(2))]),
        worn("thrush", "the thrush", 5, &[When(NearMiss, Foretell(Peek))]),
        worn("oak-shield", "an oaken shield", 32, &[When(NearMiss, Push(FoesWithin(1))), When(NearMiss, Shield(1))]),
        worn("lantern", "a dark lantern", 11, &[When(LootTaken, Daze(FoesWithin(2)))]),
        worn("slippers", "felt slippers", 5, &[Always(NoLootRisk), Always(QuietThefts)]),
        // These only change a number.
        worn("sack", "a deep sack", 10, &[Always(LootBonus(2))]),
        worn("mithril", "the mithril coat", 25, &[Always(CapChances(30))]),
        worn("boots", "dwarf boots", 11, &[Always(Lower(ThreatSource::Ground, 100))]),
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
    ToolPair { tools: ["hook", "mattock"], what: "Drag a foe off its cracked floor, and shove it back into the hole." },
    ToolPair { tools: ["net", "pine-cone"], what: "Light one web, and the flames leap to the webs beside it." },
    ToolPair { tools: ["keg", "pine-cone"], what: "Set off the barrel where you choose." },
    ToolPair { tools: ["flask", "ring"], what: "Each foe that falls gives you the Ring again." },
    ToolPair { tools: ["rope", "lantern"], what: "Stop the foes around you without spending a turn." },
    ToolPair { tools: ["oak-shield", "sting"], what: "A near miss puts your attackers in danger." },
    ToolPair { tools: ["tinderbox", "keg"], what: "A foe's fall lights the barrel." },
    ToolPair { tools: ["voice", "shell"], what: "Turn foes on each other, and keep a roll that will fell them." },
];

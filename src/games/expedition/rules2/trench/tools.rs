//! The trench's tools under rules 2, and the pairs of them that combine.

use super::pieces::MINE;
use crate::games::expedition::rules2::{used, worn};
use crate::games::expedition::table::{
    Ability::{Always, When},
    Foretelling::*,
    Modifier::*,
    RuleEffect::*,
    Target::*,
    ToolPair, ToolRow,
    Trigger::*,
};

#[rustfmt::skip]
pub fn tools() -> Vec<ToolRow> {
    vec![
        // These handle the die.
        used("force", "the Force", 1, 4, &[When(Used, Foretell(Peek))]),
        used("ben", "Ben's voice", 1, 12, &[When(Used, Foretell(Set(35)))]),
        used("roll", "a barrel roll", 1, 34, &[When(Used, Shield(1))]),
        // These change your speed.
        used("brake", "an air brake", 2, 1, &[When(Used, Throttle(1)), When(Used, Cool)]),
        used("afterburner", "an afterburner", 2, 12, &[When(Used, Throttle(3)), When(Used, Expose(NearestFoe(2), 50))]),
        // These mislead pursuers.
        used("flare", "a flare", 1, 20, &[When(Used, Bait(Pursuers))]),
        used("smoke", "a smoke screen", 1, 21, &[When(Used, Blind(Pursuers))]),
        used("tow-cable", "a tow cable", 1, 28, &[When(Used, Tow(Pursuers))]),
        used("mine-layer", "a mine layer", 1, 25, &[When(Used, Spawn(MINE))]),
        // These are weapons.
        used("rear-gun", "a rear gun", 1, 17, &[When(Used, Strike { target: FirstFoeBehind(3), reward: 0 })]),
        used("missile", "a missile", 1, 24, &[When(Used, Blast(5))]),
        used("ion-pulse", "an ion pulse", 1, 10, &[When(Used, Daze(GunsWithin(6)))]),
        worn("linked-cannons", "linked cannons", 43, &[Always(WideLasers(30))]),
        worn("ion-lasers", "ion lasers", 12, &[When(FiredAtFoe, Daze(FoesHere))]),
        worn("gyro", "a gyroscope", 21, &[Always(Steadied)]),
        worn("prow", "an armoured prow", 6, &[Always(SoftCrashes(30))]),
        // These pay for the way that you fly.
        worn("snap-shot", "a snap shot", 3, &[When(Overshot, Expose(FoesHere, 90)), When(Overshot, Gain(2))]),
        worn("recorder", "a flight recorder", 11, &[When(FlewFastest, Gain(1))]),
        worn("medal", "an ace's medal", 6, &[When(DiveStarts, Gain(1))]),
        worn("scanner", "a salvage scanner", 11, &[When(FoeCrashed, Gain(2))]),
        worn("astromech", "an astromech", 8, &[When(FoeCrashed, Recharge)]),
        worn("capacitor", "a capacitor", 13, &[When(LootTaken, Shield(1))]),
        worn("chain-charges", "chain charges", 7, &[When(LootTaken, Strike { target: FoesWithin(1), reward: 0 })]),
        // These only change a number.
        worn("computer", "a targeting computer", 32, &[Always(Aim(20))]),
        worn("deflectors", "deflectors", 28, &[Always(CapChances(30))]),
    ]
}

#[rustfmt::skip]
pub const PAIRS: &[ToolPair] = &[
    ToolPair { tools: ["flare", "mine-layer"], what: "Make a pursuer dive through your mine." },
    ToolPair { tools: ["flare", "snap-shot"], what: "Bait a pursuer, brake, and fire as it passes." },
    ToolPair { tools: ["flare", "medal"], what: "Be paid for a dive without having sat in its fire." },
    ToolPair { tools: ["brake", "afterburner"], what: "Slow down to aim, and leave at full speed in the same turn." },
    ToolPair { tools: ["force", "prow"], what: "Ram a target when you know that the roll will spare you." },
    ToolPair { tools: ["ben", "linked-cannons"], what: "Make three shots certain with one roll." },
    ToolPair { tools: ["roll", "astromech"], what: "Ram a foe unhurt, and get the barrel roll back." },
    ToolPair { tools: ["missile", "chain-charges"], what: "Blow up a target and the tower beside it before the roll." },
    ToolPair { tools: ["missile", "capacitor"], what: "Shield yourself when you choose." },
    ToolPair { tools: ["ion-lasers", "linked-cannons"], what: "Silence a gun in the next lane." },
    ToolPair { tools: ["tow-cable", "rear-gun"], what: "Drag a pursuer into the rear gun's sights." },
];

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
        used("ben", "Ben's voice", 1, 24, &[When(Used, Foretell(Set(35)))]),
        used("roll", "a barrel roll", 1, 30, &[When(Used, Shield(1))]),
        // These change your speed.
        used("brake", "an air brake", 2, 1, &[When(Used, Throttle(1))]),
        used("afterburner", "an afterburner", 2, 1, &[When(Used, Throttle(3))]),
        // These mislead pursuers.
        used("flare", "a flare", 1, 20, &[When(Used, Bait(Pursuers))]),
        used("smoke", "a smoke screen", 1, 17, &[When(Used, Blind(Pursuers))]),
        used("tow-cable", "a tow cable", 1, 23, &[When(Used, Tow(Pursuers))]),
        used("mine-layer", "a mine layer", 1, 14, &[When(Used, Spawn(MINE))]),
        // These are weapons.
        used("rear-gun", "a rear gun", 1, 5, &[When(Used, Expose(FirstFoeBehind(3), 70))]),
        used("missile", "a missile", 1, 17, &[When(Used, Blast(5))]),
        used("ion-pulse", "an ion pulse", 1, 9, &[When(Used, Daze(GunsWithin(6)))]),
        worn("linked-cannons", "linked cannons", 44, &[Always(WideLasers)]),
        worn("ion-lasers", "ion lasers", 5, &[When(FiredAtFoe, Daze(FoesHere))]),
        worn("gyro", "a gyroscope", 15, &[Always(Steadied)]),
        worn("prow", "an armoured prow", 2, &[Always(SoftCrashes(30))]),
        // These pay for the way that you fly.
        worn("flaps", "cooling flaps", 1, &[When(Braked, Cool)]),
        worn("snap-shot", "a snap shot", 1, &[When(Overshot, Expose(FoesHere, 90)), When(Overshot, Gain(2))]),
        worn("recorder", "a flight recorder", 10, &[When(FlewFastest, Gain(1))]),
        worn("medal", "an ace's medal", 4, &[When(DiveStarts, Gain(1))]),
        worn("scanner", "a salvage scanner", 8, &[When(FoeCrashed, Gain(2))]),
        worn("astromech", "an astromech", 7, &[When(FoeCrashed, Recharge)]),
        worn("capacitor", "a capacitor", 22, &[When(LootTaken, Shield(1))]),
        worn("chain-charges", "chain charges", 9, &[When(LootTaken, Strike { target: FoesWithin(1), reward: 0 })]),
        // These only change a number.
        worn("computer", "a targeting computer", 11, &[Always(Aim(20))]),
        worn("heat-sinks", "heat sinks", 6, &[Always(Cooling(1))]),
        worn("deflectors", "deflectors", 30, &[Always(CapChances(20))]),
    ]
}

#[rustfmt::skip]
pub const PAIRS: &[ToolPair] = &[
    ToolPair { tools: ["flare", "mine-layer"], what: "Make a pursuer dive through your mine." },
    ToolPair { tools: ["flare", "snap-shot"], what: "Bait a pursuer, brake, and fire as it passes." },
    ToolPair { tools: ["flare", "medal"], what: "Be paid for a dive without having sat in its fire." },
    ToolPair { tools: ["brake", "flaps"], what: "Cool the lasers at once, and fire again." },
    ToolPair { tools: ["brake", "afterburner"], what: "Slow down to aim, and leave at full speed in the same turn." },
    ToolPair { tools: ["force", "prow"], what: "Ram a target when you know that the roll will spare you." },
    ToolPair { tools: ["ben", "linked-cannons"], what: "Make three shots certain with one roll." },
    ToolPair { tools: ["roll", "astromech"], what: "Ram a foe unhurt, and get the barrel roll back." },
    ToolPair { tools: ["missile", "chain-charges"], what: "Blow up a target and the tower beside it before the roll." },
    ToolPair { tools: ["missile", "capacitor"], what: "Shield yourself when you choose." },
    ToolPair { tools: ["ion-lasers", "linked-cannons"], what: "Silence a gun in the next lane." },
    ToolPair { tools: ["tow-cable", "rear-gun"], what: "Drag a pursuer into the rear gun's sights." },
];

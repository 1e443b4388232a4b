//! Erebor's own feats.

use super::pieces::{CAPTIVE, DRUMMER, SMAUG, TROLL, WARG};
use crate::{
    engine::Kind,
    games::expedition::{
        chronicle::{FeatRow, LatestMove, feat},
        table::GroundRule,
    },
};

#[rustfmt::skip]
pub const FEATS: &[FeatRow] = &[
    feat("troll-hole", "The bigger they are", "Put a troll in a hole.",
        |now| has_dropped(now, TROLL)),
    feat("warg-hole", "Look before you leap", "Let a warg charge into a hole.",
        |now| now.foes_moved() == 0 && has_dropped(now, WARG)),
    feat("hush", "Hush", "Fell a drummer within a room's first four turns.",
        |now| now.state.clock.turn <= 4 && now.felled().any(|foe| now.kind_of(foe) == DRUMMER)),
    feat("elbow-room", "Elbow room", "Move three foes at once.",
        |now| now.foes_moved() >= 3),
    feat("burglar", "A proper burglar", "Leave a room unhurt with all its loot, and without moving a foe.",
        |now| now.has_left_unhurt() && now.has_all_loot() && now.in_room.foes_moved == 0),
    feat("empty-house", "An empty house", "Fell every foe in a room, and at least four.",
        |now| now.in_room.felled >= 4 && !now.state.foes.iter().any(|foe| now.is_enemy(foe))),
    feat("rescue", "Who rescues whom?", "Free a dwarf when you are on your last heart.",
        |now| now.loot_taken().any(|loot| loot == CAPTIVE) && now.hearts_before == 1),
    feat("harp", "Not a string broken", "Carry the harp out unhurt, with all the other loot.",
        |now| now.has_left_unhurt() && now.has_all_loot() && now.state.hero.supplies.is_burdened),
    feat("overstay", "An unwelcome guest", "Leave a room before the lair unhurt, although Smaug has woken.",
        |now| now.has_left_unhurt() && now.is_under_stray_fire() && !now.has_won_finale()),
    feat("dragon-fire", "Careless with fire", "Have one roll fell two foes while Smaug is awake in his lair.",
        |now| is_smaug_awake(now) && now.felled_by_roll().count() >= 2),
    feat("hoard", "The whole hoard", "Leave the lair unhurt with all its loot.",
        |now| now.has_won_finale() && now.has_all_loot() && now.in_room.hits == 0),
];

fn has_dropped(now: &LatestMove, kind: Kind) -> bool {
    now.felled().any(|foe| {
        now.kind_of(foe) == kind && now.state.ground[foe.square].rule == GroundRule::Hole
    })
}

fn is_smaug_awake(now: &LatestMove) -> bool {
    now.state
        .foes
        .iter()
        .any(|foe| now.kind_of(foe) == SMAUG && !foe.intent.is_asleep)
}

//! The trench's own feats.

use super::pieces::{BOMBER, TOWER, TURBOLASER, VADER, WINGMAN, WRECK};
use crate::{
    engine::Kind,
    games::expedition::chronicle::{FeatRow, LatestMove, feat},
};

#[rustfmt::skip]
pub const FEATS: &[FeatRow] = &[
    feat("vader", "Spun away", "Lure another ship into Vader.",
        |now| has_crashed(now, VADER)),
    feat("pile-up", "Pile-up", "Have three foes crash in one turn.",
        |now| now.crashed().filter(|foe| now.is_enemy(foe)).count() >= 3),
    feat("falling-wreck", "Falling wreckage", "Have a wreck destroy a tower or a turbolaser.",
        is_gun_wrecked),
    feat("flat-out", "Flat out", "Fly a whole stretch unhurt at speed 3, and hit two targets.",
        |now| now.has_left_unhurt() && now.in_room.turns_below_top_speed == 0 && now.in_room.loot_taken >= 2),
    feat("no-shot", "Not a shot fired", "Leave a stretch in which three foes fell, without having fired.",
        |now| now.has_left_room() && now.in_room.felled >= 3 && now.in_room.shots == 0),
    feat("every-target", "A full set", "Hit every target in a stretch, and leave it unhurt.",
        |now| now.has_left_unhurt() && now.has_all_loot()),
    feat("outrun", "Outrun", "Leave two pursuers behind in one stretch.",
        |now| now.in_room.shaken_off >= 2),
    feat("bomber", "No more flak", "Shoot down a bomber.",
        |now| now.felled().any(|foe| now.kind_of(foe) == BOMBER && foe.intent.is_shot_at)),
    feat("wingman", "Not a scratch on him", "Bring your wingman through with both his hearts.",
        |now| now.has_left_room() && now.state.foes.iter().any(|foe| now.kind_of(foe) == WINGMAN && foe.hearts.0 == 2)),
    feat("wild-shot", "A shot in the dark", "Hit the vent at 25% or less.",
        |now| now.has_won_finale() && now.in_room.shot_at_prize <= 25),
    feat("steady", "Steady as a rock", "Hit the vent at 85% or more.",
        |now| now.has_won_finale() && now.in_room.shot_at_prize >= 85),
    feat("second-pass", "Once more", "Hit the vent on a second pass.",
        |now| now.has_won_finale() && now.state.hero.cockpit.is_on_second_pass),
];

fn has_crashed(now: &LatestMove, kind: Kind) -> bool {
    now.crashed().any(|foe| now.kind_of(foe) == kind)
}

fn is_gun_wrecked(now: &LatestMove) -> bool {
    let mut guns = now
        .felled()
        .filter(|foe| [TOWER, TURBOLASER].contains(&now.kind_of(foe)));
    guns.any(|gun| {
        now.crashed()
            .any(|foe| now.kind_of(foe) == WRECK && foe.square == gun.square)
    })
}

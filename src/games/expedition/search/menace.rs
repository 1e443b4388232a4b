//! How much of a danger the foes that take aim are, as one number. It is part of the search's quick guess.

use crate::games::expedition::{
    room::{RoomRules, RoomState},
    table::{FoeId, Movement},
};

/// A foe that takes aim shows its attack first, so each turn it costs the hero only this share of its strongest chance.
const UNDODGED_AIM: f32 = 0.03;
/// Whatever its attack, it gets in his way. That is as bad as this many points of chance each turn.
const IN_THE_WAY: f32 = 0.5;
/// A foe that stands still counts for this share of one that follows him.
const STILL_SHARE: f32 = 0.7;
/// Each step beyond the first that a foe is from him takes this share off its menace, down to `FAR_SHARE`.
const SHARE_FOR_A_STEP: f32 = 0.12;
const FAR_SHARE: f32 = 0.5;

/// The points of chance on each turn that stand for one foe of this kind, when it is beside the hero.
pub fn of_kind(rules: RoomRules, row: FoeId) -> f32 {
    let table = rules.room.rules;
    let points = IN_THE_WAY + UNDODGED_AIM * f32::from(table.strongest_chance(row));
    match table.foe(row) {
        foe if !foe.takes_aim() => 0.0,
        foe if foe.movement == Movement::Still => points * STILL_SHARE,
        _ => points,
    }
}

/// The same for all the foes that are in the room, or on their way to it.
pub fn in_room(rules: RoomRules, state: &RoomState) -> f32 {
    let hero = state.hero.square;
    let coming = state
        .arrivals
        .iter()
        .map(|arrival| (arrival.call.row, arrival.square.steps_to(hero) as i32 + 1));
    let foes = state.foes.iter().map(|foe| (foe.row, foe.steps_to(hero)));
    let menace = |(row, steps): (FoeId, i32)| {
        of_kind(rules, row) * (1.0 - SHARE_FOR_A_STEP * (steps - 1) as f32).max(FAR_SHARE)
    };
    foes.chain(coming).map(menace).sum()
}

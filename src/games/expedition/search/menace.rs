//! How much of a danger the foes that take aim are, and how much they may pay. This is part of the search's quick guess.

use crate::{
    engine::Position,
    games::expedition::{
        room::{Foe, RoomRules, RoomState},
        table::{FoeId, Movement},
    },
};

/// A foe that takes aim shows its attack first, so each turn it costs the hero only this share of its strongest chance.
const UNDODGED_AIM: f32 = 0.013;
/// The same share for a giant, which is a foe that can be neither moved nor hurt.
const UNDODGED_GIANT: f32 = 0.04;
/// A square within the reach of a foe that stands still has this share of its strongest chance, spread over that reach.
const UNDODGED_SENTRY: f32 = 0.15;
/// Whatever its attack, it gets in his way. That is as bad as this many points of chance each turn.
const IN_THE_WAY: f32 = 0.5;
/// A foe that stands still counts for this share of one that follows him.
const STILL_SHARE: f32 = 0.5;
/// Each step beyond the first that a foe is from him takes this share off its menace, down to `FAR_SHARE`.
const SHARE_FOR_A_STEP: f32 = 0.12;
const FAR_SHARE: f32 = 0.5;
/// This is about a foe's chance of falling on one turn, with good play.
const FALLS_EACH_TURN: f32 = 0.055;

/// The points of chance on each turn that stand for one foe of this kind, when it is beside the hero.
pub fn of_kind(rules: RoomRules, row: FoeId) -> f32 {
    let table = rules.room.rules;
    let points = IN_THE_WAY + UNDODGED_AIM * f32::from(table.strongest_chance(row));
    match table.foe(row) {
        foe if !foe.takes_aim() || foe.hearts == 0 => 0.0,
        foe if foe.movement == Movement::Still => points * STILL_SHARE,
        _ => points,
    }
}

/// The points of chance on each turn that stand for the room's giants, once they are awake.
pub fn of_giants(rules: RoomRules, state: &RoomState) -> f32 {
    let table = rules.room.rules;
    let giants = state
        .foes
        .iter()
        .filter(|foe| foe.hearts.0 == 0 && table.foe(foe.row).takes_aim());
    giants
        .map(|foe| UNDODGED_GIANT * f32::from(table.strongest_chance(foe.row)))
        .sum()
}

/// The points of chance that stand for being on this square, within the reach of foes that stand still and take aim.
pub fn of_sentries(rules: RoomRules, state: &RoomState, square: Position) -> f32 {
    let table = rules.room.rules;
    let points = |foe: &Foe| {
        let row = table.foe(foe.row);
        let reach = rules.room.reach_of(foe);
        let is_watching = row.takes_aim()
            && row.movement == Movement::Still
            && (1..=reach).contains(&foe.steps_to(square));
        is_watching
            .then(|| UNDODGED_SENTRY * f32::from(table.strongest_chance(foe.row)) / reach as f32)
    };
    state.foes.iter().filter_map(points).sum()
}

/// The menace of all the foes but giants that are in the room, or on their way to it.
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

/// The loot that the foes in the room will probably drop, if the hero stays for this many turns.
pub fn likely_bounties(rules: RoomRules, state: &RoomState, turns: usize) -> f32 {
    if rules.loadout.is_meek {
        return 0.0;
    }
    let wrath = rules.room.rules.wrath.as_ref();
    let calm_turns = wrath.map_or(u8::MAX, |wrath| {
        wrath.wakes_at.saturating_sub(state.clock.wrath)
    });
    let bounties = state
        .foes
        .iter()
        .map(|foe| rules.room.rules.foe(foe.row).bounty);
    f32::from(bounties.sum::<u16>())
        * FALLS_EACH_TURN
        * turns.saturating_sub(2).min(calm_turns.into()) as f32
}

//! What the board marks besides its chances.

use crate::{
    engine::{Direction, Position},
    games::expedition::room::{RoomRules, RoomState},
};

/// Where foes are going, where they will strike next, and what the loot is worth.
pub struct RoomMarks {
    /// The squares that a resting foe will threaten on the turn after this one.
    pub next_flares: Vec<Position>,
    /// Where each foe with a course of its own is, and where it goes next if the hero keeps to his row.
    pub courses: Vec<(Position, Position)>,
    pub prizes: Vec<LootMark>,
    pub is_shielded: bool,
}

/// A piece of loot on the board.
pub struct LootMark {
    pub square: Position,
    pub worth: u16,
    /// Whether the hero has flown too far to reach it.
    pub is_passed: bool,
}

impl RoomMarks {
    pub(super) fn new(rules: RoomRules, state: &RoomState) -> Self {
        let room = rules.room;
        let with_course = state
            .foes
            .iter()
            .filter(|foe| room.rules.foe(foe.row).movement.shows_course());
        let courses = with_course
            .filter_map(|&foe| Some((foe.square, room.advance(foe, state.hero.square)?.square)));
        let prizes = state.loot.iter().map(|loot| LootMark {
            square: loot.square,
            worth: rules.loadout.worth_of(room.rules.item(loot.row)),
            is_passed: has_passed(rules, state, loot.square),
        });
        Self {
            next_flares: next_flares(rules, state),
            courses: courses.collect(),
            prizes: prizes.collect(),
            is_shielded: state.hero.supplies.shield > 0,
        }
    }
}

fn next_flares(rules: RoomRules, state: &RoomState) -> Vec<Position> {
    let room = rules.room;
    let mut next = state.clone();
    for foe in &mut next.foes {
        foe.intent.is_resting ^= room.rules.foe(foe.row).rests;
    }
    let flares = |&square: &Position| {
        state.ground.is_inside(square)
            && rules.threat(&next, square).points > rules.threat(state, square).points
    };
    room.map.size().squares().filter(flares).collect()
}

/// Loot in the hero's own column is still in reach if his tools give him enough steps up or down.
fn has_passed(rules: RoomRules, state: &RoomState, square: Position) -> bool {
    let hero = state.hero.square;
    let table = rules.room.rules;
    if !table.is_flown() || square.col > hero.col {
        return false;
    }
    if table.has_throttle() {
        return true;
    }
    let way = hero.direction_to(square);
    let tools = rules.loadout.tools.iter().zip(state.hero.supplies.charges);
    let steps_that_way = tools.filter(|&(&tool, _)| {
        table
            .tool(tool)
            .actions
            .iter()
            .any(|action| action.step == Some(way))
    });
    let steps: u32 = steps_that_way.map(|(_, charges)| u32::from(charges)).sum();
    let mut rows = hero.row.min(square.row)..=hero.row.max(square.row);
    !matches!(way, Direction::Up | Direction::Down)
        || square.row.abs_diff(hero.row) > steps
        || rows.any(|row| !state.ground.is_open(Position::new(row, hero.col)))
}

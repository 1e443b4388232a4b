//! Pylons, targets and foes that stand still: the things that a ship can't fly through.

use super::Course;
use crate::{
    engine::Position,
    games::expedition::{
        room::{Pay, RoomDice, RoomGround, RoomRules, RoomState, RoomTurn},
        table::{GroundRule, MOST_ROWS_IN_FLIGHT, Movement},
    },
};

/// The blocked squares of a stretch. Ships test many squares in each turn, so the pieces are kept as one bit for each.
pub struct Obstacles<'a> {
    ground: &'a RoomGround,
    pieces_by_row: [u64; MOST_ROWS_IN_FLIGHT + 1],
}

impl Obstacles<'_> {
    pub fn blocks(&self, square: Position) -> bool {
        self.ground.is_solid(square)
            || self.pieces_by_row[square.row as usize] >> square.col & 1 == 1
    }

    /// Whether a square is part of the trench, even if it is blocked.
    pub fn is_in_trench(&self, square: Position) -> bool {
        let ground = self.ground.get(square);
        ground.is_some_and(|ground| ground.rule != GroundRule::Wall)
    }

    /// The first blocked square on a course.
    pub fn first_on(&self, course: Course, from: Position, turns_early: bool) -> Option<Position> {
        let mut path = course.path(from, turns_early);
        path.find(|&square| self.blocks(square))
    }
}

impl RoomRules<'_> {
    pub fn obstacles(self, state: &RoomState) -> Obstacles<'_> {
        let table = self.room.rules;
        let targets = state.loot.iter().filter(|loot| !table.is_prize(loot.row));
        let is_still = |row| table.foe(row).movement == Movement::Still;
        let guns = state.foes.iter().filter(|foe| is_still(foe.row));
        let mut pieces_by_row = [0; MOST_ROWS_IN_FLIGHT + 1];
        for square in (targets.map(|loot| loot.square)).chain(guns.map(|foe| foe.square)) {
            pieces_by_row[square.row as usize] |= 1 << square.col;
        }
        Obstacles {
            ground: &state.ground,
            pieces_by_row,
        }
    }
}

impl RoomTurn<'_> {
    /// Destroys the obstacle on a square.
    pub(super) fn demolish(&mut self, square: Position, pay: Pay, dice: &impl RoomDice) {
        let table = self.rules.room.rules;
        if self.state.ground[square].rule == GroundRule::Pillar {
            self.change_ground(square, table.ground_of(table.flight().rubble));
        }
        if let Some(&target) = self.state.loot.iter().find(|loot| loot.square == square) {
            self.take_for(target, pay, dice);
        }
        let mut foes = self.state.foes.iter();
        let gun =
            foes.find(|foe| foe.square == square && table.foe(foe.row).movement == Movement::Still);
        if let Some(id) = gun.map(|gun| gun.id) {
            self.crash_foe(id, dice);
        }
    }
}

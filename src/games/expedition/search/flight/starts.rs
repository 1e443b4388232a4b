//! The moves and the shot that a ship has from each square of the simpler stretch.

use arrayvec::ArrayVec;

use crate::{
    engine::{Direction, Position},
    games::expedition::{
        room::{Obstacles, PieceId, RoomRules, RoomState},
        table::Movement,
    },
};

/// One move in the simpler stretch.
#[derive(Clone, Copy)]
pub struct Hop {
    pub way: Direction,
    pub to: Position,
    pub speed: u8,
    pub is_crash: bool,
}

/// What never changes about flying from one square at one speed.
#[derive(Default)]
pub struct Start {
    pub hops: ArrayVec<Hop, 9>,
    /// The first piece in his sights, and the loot that firing is expected to gain.
    pub sighted: Option<PieceId>,
    pub gain: f32,
}

pub fn start(
    rules: RoomRules,
    fixed: &RoomState,
    obstacles: &Obstacles,
    square: Position,
    speed: u8,
) -> Start {
    let table = rules.room.rules;
    let is_allowed = |&way: &Direction| {
        rules
            .refusal_to_fly(obstacles, (square, speed), way)
            .is_none()
    };
    let hop = |way| {
        let course = rules.course_of(way, speed);
        Hop {
            way,
            to: course.end(square),
            speed: course.squares as u8,
            is_crash: obstacles
                .first_on(course, square, rules.loadout.turns_early)
                .is_some(),
        }
    };
    let worth_of = |piece| {
        let target = fixed.loot.iter().find(|loot| loot.id == piece);
        let gun = fixed
            .foe(piece)
            .filter(|foe| table.foe(foe.row).movement == Movement::Still);
        let bounty = gun.map_or(0, |gun| table.foe(gun.row).bounty / u16::from(gun.hearts.0));
        f32::from(target.map_or(bounty, |loot| rules.loadout.worth_of(table.item(loot.row))))
    };
    let sights = rules.laser_sights(fixed, square, speed);
    Start {
        hops: Direction::ALL
            .into_iter()
            .filter(is_allowed)
            .map(hop)
            .collect(),
        sighted: sights.first().map(|sighted| sighted.piece),
        gain: sights
            .iter()
            .map(|sighted| f32::from(sighted.chance) / 100.0 * worth_of(sighted.piece))
            .sum(),
    }
}

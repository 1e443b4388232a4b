//! Everything that changes within a room.
//!
//! The parts of a [`RoomState`] are the very components that the entities on the board have. The search puts them
//! side by side in one small value, so that it can copy and hash a position.

use arrayvec::ArrayVec;
use bevy::prelude::*;

use super::{FireLine, Room, RoomRules};
use crate::{
    engine::{Direction, Position},
    games::expedition::table::{FoeId, LootId, Movement},
};

/// A room never has more foes than this, nor more pieces of loot than that.
pub const MOST_FOES: usize = 8;
pub const MOST_LOOT: usize = 12;
/// The hero takes at most one tool at each camp, so he never has this many.
const MOST_TOOLS: usize = 8;

/// Names a piece for as long as it is in the room. A piece that arrives later has a higher number.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId(pub u16);

impl PieceId {
    pub const HERO: Self = Self(0);
}

/// The hits that a piece can still take. A foe that starts with none can't be hurt.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hearts(pub u8);

impl Hearts {
    /// The place of a living hero's worth, in a list with one for each number of hearts.
    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }
}

/// What a foe is about to do.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Intent {
    /// The way that it will try to go first, if it keeps a course of its own.
    pub heading: Direction,
    pub is_resting: bool,
}

/// What the hero has to spend or to lose.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Supplies {
    /// All the loot that he carries, from this room and earlier ones.
    pub loot: u16,
    /// The number of moves for which nothing hurts him.
    pub shield: u8,
    /// The uses that each of his tools has left in this room, in the order that he took them.
    pub charges: [u8; MOST_TOOLS],
}

/// The hero's components.
#[derive(Bundle, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeroState {
    pub square: Position,
    pub hearts: Hearts,
    pub supplies: Supplies,
}

/// A foe's components.
#[derive(Bundle, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Foe {
    pub id: PieceId,
    pub row: FoeId,
    pub square: Position,
    pub hearts: Hearts,
    pub intent: Intent,
}

/// The components of a piece of loot.
#[derive(Bundle, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Loot {
    pub id: PieceId,
    pub row: LootId,
    pub square: Position,
}

/// What the room keeps count of.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    pub wrath: u8,
    /// The id of the next piece to arrive.
    pub next_id: PieceId,
}

/// What the dice have already told the player about the coming roll.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Omens {
    /// The line that fire is aimed along this turn.
    pub aim: Option<FireLine>,
    /// The coming roll, if a tool has shown it.
    pub known_roll: Option<u8>,
}

/// One position of a room. Its foes and its loot are each in the order of their ids.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomState {
    pub hero: HeroState,
    pub foes: ArrayVec<Foe, MOST_FOES>,
    pub loot: ArrayVec<Loot, MOST_LOOT>,
    pub clock: Clock,
    pub omens: Omens,
}

impl RoomState {
    pub fn next_id(&mut self) -> PieceId {
        let id = self.clock.next_id;
        self.clock.next_id = PieceId(id.0.saturating_add(1));
        id
    }

    pub fn foe(&self, id: PieceId) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.id == id)
    }

    /// Where a piece is, if it is still in the room.
    pub fn square_of(&self, id: PieceId) -> Option<Position> {
        let hero = (id == PieceId::HERO).then_some(self.hero.square);
        let loot = self.loot.iter().find(|loot| loot.id == id);
        hero.or(self.foe(id).map(|foe| foe.square))
            .or(loot.map(|loot| loot.square))
    }
}

impl Foe {
    /// A foe as it is when it arrives. Its square decides its first heading and rest, so that foes are out of step.
    pub fn new(room: &Room, id: PieceId, row: FoeId, square: Position) -> Self {
        let kind = room.rules.foe(row);
        let heading = match kind.movement == Movement::Patrol {
            true if square.col % 2 == 0 => Direction::Down,
            true => Direction::Up,
            false => Direction::Stay,
        };
        let is_resting = kind.rests && (square.row + square.col) % 2 == 0;
        Self {
            id,
            row,
            square,
            hearts: Hearts(kind.hearts),
            intent: Intent {
                heading,
                is_resting,
            },
        }
    }
}

impl RoomRules<'_> {
    /// The room as the hero finds it, before any fire has been aimed.
    pub fn opening(self, hearts: u8, loot: u16) -> RoomState {
        let room = self.room;
        let mut supplies = Supplies { loot, ..default() };
        for (charges, &tool) in supplies.charges.iter_mut().zip(&self.loadout.tools) {
            *charges = room.rules.tool(tool).charges;
        }
        let mut state = RoomState {
            hero: HeroState {
                square: room.start,
                hearts: Hearts(hearts),
                supplies,
            },
            foes: ArrayVec::new(),
            loot: ArrayVec::new(),
            clock: Clock {
                wrath: room.alarm.wrath,
                next_id: PieceId(1),
            },
            omens: Omens::default(),
        };
        for &(square, row) in &room.loot {
            let id = state.next_id();
            state.loot.push(Loot { id, row, square });
        }
        for &(square, row) in &room.foes {
            let id = state.next_id();
            state.foes.push(Foe::new(room, id, row, square));
        }
        state
    }
}

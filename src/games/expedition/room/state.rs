//! Everything that changes within a room.
//!
//! The parts of a [`RoomState`] are the very components that the entities on the board have. The search puts them
//! side by side in one small value, so that it can copy and hash a position.

use arrayvec::ArrayVec;
use bevy::prelude::*;

use super::{AssumedDice, Cockpit, Course, FireLine, Room, RoomGround, RoomRules, ShotChance};
use crate::{
    engine::{Direction, Position, Span},
    games::expedition::table::{FoeId, LootId, Movement},
};

/// A room never has more foes than this, nor more pieces of loot than that.
pub const MOST_FOES: usize = 8;
pub const MOST_LOOT: usize = 12;
/// A call goes unanswered while this many foes are on their way.
const MOST_ARRIVALS: usize = 4;
/// The hero takes at most one tool at each camp, so he never has this many.
const MOST_TOOLS: usize = 8;

/// Names a piece for as long as it is in the room. A piece that arrives later has a higher number.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId(pub u16);

impl PieceId {
    pub const HERO: Self = Self(0);
}

impl std::fmt::Display for PieceId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::HERO => f.write_str("the hero"),
            Self(number) => write!(f, "piece {number}"),
        }
    }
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
    /// The way that it faces, or that it will try to go first if it keeps a course of its own.
    pub heading: Direction,
    /// A resting foe makes no attack this turn.
    pub is_resting: bool,
    /// A cramped foe strikes only straight ahead, where its attack is strongest.
    pub is_cramped: bool,
    pub is_asleep: bool,
    /// A staggered foe takes no step this turn.
    pub is_staggered: bool,
    /// The points of chance that are added to its own square, until the next roll.
    pub exposure: u8,
    /// The course that a ship flies after the hero's next move. Once flown, it is the speed that the ship plans from.
    pub course: Course,
    pub is_diving: bool,
    /// The points that a ship's lock on the hero adds to its fire.
    pub lock: u8,
    /// Whether the hero has fired at it in this turn.
    pub is_shot_at: bool,
}

/// What the hero has to spend or to lose.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Supplies {
    /// All the loot that he carries, from this room and earlier ones.
    pub loot: u16,
    /// The number of moves for which nothing hurts him.
    pub shield: u8,
    /// The points of chance from the loot that he has just stepped on. They last until the next roll.
    pub exposure: u8,
    /// Whether he is carrying something heavy out of this room.
    pub is_burdened: bool,
    /// Whether he has torn a web, and the foes have yet to attack. No new web catches him in that time, or a spider
    /// could hold him for ever.
    pub has_torn_web: bool,
    /// The uses that each of his tools has left in this room, in the order that he took them.
    pub charges: [u8; MOST_TOOLS],
}

/// The hero's components.
#[derive(Bundle, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeroState {
    pub square: Position,
    pub hearts: Hearts,
    pub supplies: Supplies,
    pub cockpit: Cockpit,
}

/// A foe's components.
#[derive(Bundle, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Foe {
    pub id: PieceId,
    pub row: FoeId,
    pub square: Position,
    pub span: Span,
    pub hearts: Hearts,
    pub intent: Intent,
}

/// A foe that has been called, and is marked on the square where it will arrive.
#[derive(Bundle, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrival {
    pub id: PieceId,
    pub call: Call,
    pub square: Position,
}

/// Which foe has been called, and when it comes.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub row: FoeId,
    /// Whether the player has seen the mark. If so, the foe arrives after the next roll, once its square is empty.
    pub is_due: bool,
}

/// The components of a piece of loot.
#[derive(Bundle, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Loot {
    pub id: PieceId,
    pub row: LootId,
    pub square: Position,
    pub shot: ShotChance,
}

/// What the room keeps count of.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    pub wrath: u8,
    /// The number of rolls in this room so far.
    pub turn: u16,
    /// The number of foes that have been called.
    pub calls: u8,
    /// The id of the next piece to arrive.
    pub next_id: PieceId,
}

/// What the dice have already told the player.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Omens {
    /// The line that fire is aimed along this turn.
    pub aim: Option<FireLine>,
    /// The coming roll, if a tool has shown it.
    pub known_roll: Option<u8>,
    /// The search forgets this, so that rolls which strike the same pieces lead to one position.
    pub last_roll: Option<u8>,
    /// This is set only from a roll that is a near miss until the tools have reacted to it.
    pub is_near_miss: bool,
}

/// One position of a room. Its foes, its loot and its arrivals are each in the order of their ids.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomState {
    pub hero: HeroState,
    pub foes: ArrayVec<Foe, MOST_FOES>,
    pub loot: ArrayVec<Loot, MOST_LOOT>,
    pub arrivals: ArrayVec<Arrival, MOST_ARRIVALS>,
    pub ground: RoomGround,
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

    pub fn foe_mut(&mut self, id: PieceId) -> Option<&mut Foe> {
        self.foes.iter_mut().find(|foe| foe.id == id)
    }

    pub fn foe_on(&self, square: Position) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.covers(square))
    }

    /// Whether neither the hero nor a foe is on a square.
    pub fn is_empty(&self, square: Position) -> bool {
        square != self.hero.square && self.foe_on(square).is_none()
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
        let (heading, speed) = match kind.movement {
            Movement::Patrol if square.col % 2 == 0 => (Direction::Down, 0),
            Movement::Patrol => (Direction::Up, 0),
            Movement::Fly(_) => (Direction::Right, room.rules.flight().first_speed as i8),
            Movement::Tumble(speed) => (Direction::Right, speed as i8),
            Movement::HeadOn => (Direction::Left, -1),
            Movement::Still if room.rules.has_throttle() => (Direction::Left, 0),
            Movement::Still
            | Movement::Chase
            | Movement::Oncoming
            | Movement::Shadow
            | Movement::Tail
            | Movement::Approach(_)
            | Movement::Charge => (Direction::Stay, 0),
        };
        let is_resting = kind.takes_aim() || (kind.rests && (square.row + square.col) % 2 == 0);
        Self {
            id,
            row,
            square,
            span: Span(kind.span),
            hearts: Hearts(kind.hearts),
            intent: Intent {
                heading,
                is_resting,
                is_cramped: false,
                is_asleep: kind.asleep.is_some(),
                is_staggered: kind.takes_aim(),
                exposure: 0,
                course: Course {
                    lanes: 0,
                    squares: speed,
                },
                is_diving: false,
                lock: 0,
                is_shot_at: false,
            },
        }
    }

    /// The rows down and the columns to the right, from the nearest of the foe's own squares to `square`.
    pub fn offset_to(&self, square: Position) -> (i32, i32) {
        let beyond = |distance: i32| distance - distance.min(i32::from(self.span.0) - 1).max(0);
        (
            beyond(square.row - self.square.row),
            beyond(square.col - self.square.col),
        )
    }

    pub fn steps_to(&self, square: Position) -> i32 {
        let (down, right) = self.offset_to(square);
        down.abs().max(right.abs())
    }

    pub fn covers(&self, square: Position) -> bool {
        let span = u32::from(self.span.0);
        (0..span).contains(&((square.row - self.square.row) as u32))
            && (0..span).contains(&((square.col - self.square.col) as u32))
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
        let speed = room
            .rules
            .flight
            .as_ref()
            .map_or(0, |flight| flight.first_speed);
        let mut state = RoomState {
            hero: HeroState {
                square: room.start,
                hearts: Hearts(hearts),
                supplies,
                cockpit: Cockpit {
                    speed,
                    last_flown: speed,
                    ..default()
                },
            },
            foes: ArrayVec::new(),
            loot: ArrayVec::new(),
            arrivals: ArrayVec::new(),
            ground: room.ground.clone(),
            clock: Clock {
                turn: 0,
                calls: 0,
                wrath: room.alarm.wrath,
                next_id: PieceId(1),
            },
            omens: Omens::default(),
        };
        for &(square, row) in &room.loot {
            let id = state.next_id();
            state.loot.push(Loot {
                id,
                row,
                square,
                shot: ShotChance(0),
            });
        }
        for &(square, row) in &room.foes {
            let id = state.next_id();
            state.foes.push(Foe::new(room, id, row, square));
        }
        let mut turn = self.quiet_turn(&mut state);
        turn.work_gates();
        turn.choose_intents(&AssumedDice::KIND);
        state
    }
}

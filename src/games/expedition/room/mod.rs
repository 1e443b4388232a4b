//! The rules of one room, as pure functions.
//!
//! [`Room`] is what never changes, [`RoomState`] is what does, and `turn.rs` has the one step from a state to the
//! next. The turn's systems and the search both call these, so neither has a rule of its own.

mod arrivals;
mod attacks;
mod danger;
mod dice;
mod effects;
mod event;
mod flight;
mod ground;
mod loadout;
mod movement;
mod preview;
mod room_ground;
mod shoving;
mod state;
mod tactics;
mod targets;
mod turn;

use std::sync::Arc;

pub use danger::{FireLine, MOST_AIMS, SquareThreat, strikes};
pub use dice::{AssumedDice, RoomDice, SeededDice, split_rolls};
pub use effects::Pay;
pub use event::{Payer, RoomEvent};
pub use flight::{Cockpit, Course, Obstacles, ShotChance, TorpedoState};
pub use loadout::Loadout;
pub use preview::MovePreview;
pub use room_ground::RoomGround;
pub use state::{
    Arrival, Call, Clock, Foe, Hearts, HeroState, Intent, Loot, MOST_FOES, MOST_LOOT, Omens,
    PieceId, RoomState, Supplies,
};
pub use turn::{MOST_EXPOSED, RoomEnd, RoomTurn};

use super::{
    itinerary::Place,
    table::{Alarm, FoeId, GroundRow, GroundRule, LootId, Objective, RoomRow, RuleSet, Temper},
};
use crate::engine::{Direction, Grid, Kind, Position};

/// What never changes in one room, and where its pieces start.
#[derive(Clone)]
pub struct Room {
    pub rules: &'static RuleSet,
    pub name: &'static str,
    pub objective: Objective,
    pub map: Arc<Grid<char>>,
    /// The ground as it is drawn. [`RoomState`] has the ground as it is now.
    pub ground: RoomGround,
    pub place: Place,
    pub alarm: Alarm,
    pub most_hearts: u8,
    /// The kind of foe that wrath calls.
    pub reserve: FoeId,
    pub start: Position,
    pub loot: Vec<(Position, LootId)>,
    pub foes: Vec<(Position, FoeId)>,
}

/// The rules as they stand in one room, for a hero with these tools.
#[derive(Clone, Copy)]
pub struct RoomRules<'a> {
    pub room: &'a Room,
    pub loadout: &'a Loadout,
}

impl Room {
    /// The map must have only the table's glyphs, and one hero.
    pub fn new(
        rules: &'static RuleSet,
        name: &'static str,
        objective: Objective,
        map: Grid<char>,
    ) -> Self {
        let size = map.size();
        let glyph = |square| {
            let found = rules
                .glyphs
                .iter()
                .find(|glyph| glyph.character == map[square]);
            found.expect("the map has been checked")
        };
        let pieces = || {
            size.squares()
                .filter_map(|square| Some((square, glyph(square).piece?)))
        };
        let hero = pieces().find(|&(_, kind)| kind == rules.first_hero().kind);
        let prize = map.find(rules.prize().kind.glyph).next();
        let is_approach = |square: Position| {
            rules
                .flight
                .as_ref()
                .zip(prize)
                .is_some_and(|(flight, prize)| {
                    square.row == prize.row
                        && (1..=flight.torpedo.range).contains(&(prize.col - square.col))
                })
        };
        Self {
            rules,
            name,
            objective,
            alarm: Alarm::default(),
            place: Place::FIRST,
            most_hearts: rules.first_hero().most_hearts,
            reserve: FoeId(0),
            ground: RoomGround::new(Grid::from_fn(size, |square| {
                match rules.ground_on(glyph(square).ground, square, size) {
                    ground if ground.kind == rules.floor().kind && is_approach(square) => {
                        rules.ground_with(GroundRule::Approach)
                    }
                    ground => ground,
                }
            })),
            start: hero.expect("the map has been checked").0,
            loot: pieces()
                .filter_map(|(square, kind)| Some((square, rules.loot_id(kind)?)))
                .collect(),
            foes: pieces()
                .filter_map(|(square, kind)| Some((square, rules.foe_id(kind)?)))
                .collect(),
            map: Arc::new(map),
        }
    }

    /// A room that a player has drawn.
    pub fn drawn(rules: &'static RuleSet, map: Grid<char>) -> Self {
        Self::new(rules, "The way in", Objective::ReachExit, map)
    }

    /// The row that the room was dealt from. A room that a player drew has none.
    pub fn row(&self) -> Option<&'static RoomRow> {
        self.rules.rooms.iter().find(|row| row.name == self.name)
    }

    /// Whether the hero has cleared the room by standing on this square. A gate keeps him off it until he may.
    pub fn is_cleared_on(&self, square: Position) -> bool {
        self.ground[square].is_exit()
    }

    /// The number of turns for which the way out is shut, whatever the hero does.
    pub fn turns_shut(&self) -> u16 {
        match self.objective {
            Objective::HoldOut(turns) => turns.into(),
            Objective::ReachExit
            | Objective::Fetch(_)
            | Objective::Sabotage(_)
            | Objective::Hunt(_)
            | Objective::Cover(_)
            | Objective::Race { .. } => 0,
        }
    }

    pub fn exits(&self) -> impl Iterator<Item = Position> {
        self.ground.squares_where(GroundRow::is_exit)
    }

    /// The number of steps on foot from each square to the nearest exit, over this ground.
    pub fn steps_to_exit(&self, ground: &RoomGround) -> Grid<Option<u32>> {
        ground.distances(self.exits(), |square, _| ground.is_inside(square))
    }

    /// The squares of the hero and the loot from which no way leads to an exit.
    pub fn cut_off_squares(&self) -> impl Iterator<Item = Position> {
        let steps = self.steps_to_exit(&self.ground);
        let squares = self.loot.iter().map(|&(square, _)| square);
        squares
            .chain([self.start])
            .filter(move |&square| steps[square].is_none())
    }

    /// The directions that the hero can step in with no tool.
    pub fn ways(&self) -> Vec<Direction> {
        self.rules
            .first_hero()
            .steps
            .iter()
            .map(|step| step.direction())
            .collect()
    }

    /// Whether the hero can get from his start to this square with no tool, and without leaving the room.
    pub fn can_reach(&self, target: Position) -> bool {
        let is_on_the_way = |square, _: &_| {
            self.ground.is_inside(square) || (square == target && self.ground.is_open(square))
        };
        let steps = self
            .ground
            .distances_by(&self.ways(), [self.start], is_on_the_way);
        steps[target].is_some()
    }

    /// A square on which the hero would have no move at all. Only a hero who can't wait has any.
    pub fn dead_end(&self) -> Option<Position> {
        let ways = self.ways();
        let is_stuck = |&square: &Position| {
            self.ground.is_inside(square)
                && !ways.iter().any(|&way| self.ground.is_open(square + way))
        };
        self.ground.size().squares().find(is_stuck)
    }

    /// Each kind of foe in the room with its number, and then each kind of dangerous ground with the number 1.
    pub fn threats(&self) -> Vec<(Kind, usize)> {
        let rules = self.rules;
        let foes = rules
            .foes
            .iter()
            .filter(|row| row.temper != Temper::Friendly)
            .map(|row| {
                let here = self
                    .foes
                    .iter()
                    .filter(|&&(_, foe)| rules.foe(foe).kind == row.kind);
                (row.kind, here.count())
            });
        let hazards = rules.ground.iter().filter(|row| row.chance > 0).map(|row| {
            let is_here = self
                .ground
                .iter()
                .any(|(_, ground)| ground.kind == row.kind);
            (row.kind, usize::from(is_here))
        });
        foes.chain(hazards)
            .filter(|&(_, count)| count > 0)
            .collect()
    }
}

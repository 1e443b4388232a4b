//! Lays out one stretch of the trench from its row.

use std::ops::RangeInclusive;

use super::pieces::{FLAK, POST, PYLON};
use crate::{
    engine::{Grid, Kind, LayoutRng, Map, Position},
    games::expedition::{
        itinerary::Place,
        room::{Course, Loadout, Room, RoomRules},
        table::{FloorPlan, HeroId, Movement, Objective, RoomRow, RuleSet, SHAKEN_OFF, TOP_SPEED},
    },
};

/// The hero starts in this column, so that pursuers fit behind him.
const START: i32 = SHAKEN_OFF + 1;
/// Nothing stands in his way before this column.
const FIRST_OBSTACLE: i32 = START + 4;
/// From the stretch of this number on, there is another pursuer.
const FIRST_DEEP_STRETCH: u8 = 4;
/// A column has at most this many obstacles.
const MOST_IN_A_COLUMN: usize = 2;
/// No two foes that stand still are nearer than this.
const BETWEEN_GUNS: u32 = 3;

/// Gives nothing if this try has left no square for a piece, or no fair way through.
pub fn build(
    rules: &'static RuleSet,
    row: &RoomRow,
    place: Place,
    rng: &mut LayoutRng,
) -> Option<Room> {
    let FloorPlan::Scattered { walls, hazards } = row.plan else {
        unreachable!("the trench has no drawn floor plans");
    };
    let size = rules.room_size;
    let is_wall = |square: Position| [1, size.rows].contains(&square.row);
    let mut builder = Builder {
        rules,
        map: Grid::from_fn(size, |square| {
            if is_wall(square) {
                Map::WALL
            } else {
                Map::FLOOR
            }
        }),
        kept_clear: Vec::new(),
        obstacles: Vec::new(),
        guns: Vec::new(),
        last_column: size.cols - rules.exit_columns() - 1,
        rng,
    };
    let hero = builder.rng.square(3..=size.rows - 2, START..=START);
    builder.map[hero] = rules.first_hero().kind.glyph;
    let targets = builder.put_targets(row, place)?;
    let extra_foes =
        usize::from(place.number >= FIRST_DEEP_STRETCH && row.name != rules.finale().name);
    let foes = row
        .foes
        .iter()
        .rev()
        .chain(std::iter::repeat_n(&row.foes[0], extra_foes));
    let mut guarded = targets.into_iter().cycle();
    for &kind in foes {
        builder.put_foe(kind, hero, &mut guarded)?;
    }
    for _ in 0..walls {
        builder.put_obstacle(PYLON, FIRST_OBSTACLE..=builder.last_column, |_| true)?;
    }
    for _ in 0..hazards {
        builder.put_flak();
    }
    let room = Room::new(rules, row.name, row.objective, builder.map);
    is_fair(&room).then_some(room)
}

/// Whether each way of turning gets through at each speed without a crash, and no foe starts in another's fire.
/// The hero's own lane must be blocked somewhere, so that no stretch can be flown blind.
fn is_fair(room: &Room) -> bool {
    let loadout = &Loadout::new(room.rules, HeroId::default(), &[]);
    let rules = RoomRules { room, loadout };
    let state = rules.opening(1, 0);
    let obstacles = rules.obstacles(&state);
    let gets_through = |squares: i8, turns_early| {
        let mut reached = vec![room.start];
        while reached
            .first()
            .is_some_and(|&square| !room.is_cleared_on(square))
        {
            let courses = reached
                .iter()
                .flat_map(|&from| [-1, 0, 1].map(|lanes| (from, Course { lanes, squares })));
            let clear = courses
                .filter(|&(from, course)| obstacles.first_on(course, from, turns_early).is_none());
            reached = clear.map(|(from, course)| course.end(from)).collect();
            reached.sort_unstable();
            reached.dedup();
        }
        !reached.is_empty()
    };
    let mut guns = state
        .foes
        .iter()
        .filter(|foe| !room.rules.foe(foe.row).is_ship());
    let mut own_lane =
        (room.start.col..=room.map.size().cols).map(|col| Position::new(room.start.row, col));
    own_lane.any(|square| obstacles.blocks(square))
        && (1..=TOP_SPEED as i8)
            .all(|speed| gets_through(speed, false) && gets_through(speed, true))
        && guns.all(|gun| rules.chance_on(&state, gun.square).0 == 0)
}

/// A stretch that is having its pieces put on it.
struct Builder<'a> {
    rules: &'static RuleSet,
    map: Grid<char>,
    /// The squares from which a target or the prize is fired at.
    kept_clear: Vec<Position>,
    obstacles: Vec<Position>,
    guns: Vec<Position>,
    /// Nothing stands in the hero's way after this column.
    last_column: i32,
    rng: &'a mut LayoutRng,
}

impl Builder<'_> {
    /// Spreads the targets along the stretch, and gives their squares with the richest first.
    /// Every stretch but the finale ends at a command post, so that its last turns are a gamble.
    fn put_targets(&mut self, row: &RoomRow, place: Place) -> Option<Vec<Position>> {
        let rules = self.rules;
        let size = self.map.size();
        let mut first = FIRST_OBSTACLE;
        let mut last = self.last_column;
        let mut targets = Vec::new();
        if row.name != rules.finale().name {
            let first_exit = size.cols - rules.exit_columns() + 1;
            targets.push((i32::MIN, self.put_target(POST, first_exit..=first_exit)?));
            last = first_exit - rules.flight().guarded_squares - 1;
        }
        match row.objective {
            Objective::Sabotage(kind) if kind == rules.prize().kind => {
                let prize = Position::new((size.rows + 1) / 2, size.cols);
                self.map[prize] = kind.glyph;
                self.keep_clear_before(prize, rules.flight().torpedo.range);
                last = prize.col - rules.flight().torpedo.range - 1;
            }
            Objective::Sabotage(kind) => {
                self.put_target(kind, first + 1..=first + 2)?;
                first += 4;
            }
            Objective::ReachExit
            | Objective::Fetch(_)
            | Objective::HoldOut(_)
            | Objective::Hunt(_)
            | Objective::Cover(_)
            | Objective::Race { .. } => {}
        }
        let others = row.loot as i32 - targets.len() as i32;
        let share = |number: i32| first + (last + 1 - first) * number / others;
        for number in 0..others {
            let roll = self.rng.within(0..=7) + i32::from(place.number) / 2 + row.richness - 1;
            let tier = roll.clamp(0, 8) / 4;
            let square = self.put_target(
                rules.loot[tier as usize].kind,
                share(number)..=share(number + 1) - 1,
            )?;
            targets.push((-tier, square));
        }
        targets.sort_unstable();
        Some(targets.into_iter().map(|(_, square)| square).collect())
    }

    fn put_target(&mut self, kind: Kind, columns: RangeInclusive<i32>) -> Option<Position> {
        let run = self.rules.flight().guarded_squares;
        let others = self.obstacles.clone();
        let has_run = |square: Position| {
            others
                .iter()
                .all(|other| other.row != square.row || (other.col - square.col).abs() > run)
        };
        let square = self.put_obstacle(kind, columns, has_run)?;
        self.keep_clear_before(square, run);
        Some(square)
    }

    fn keep_clear_before(&mut self, square: Position, squares: i32) {
        let before = (1..=squares).map(|cols| Position::new(square.row, square.col - cols));
        self.kept_clear.extend(before);
    }

    /// A gun stands near the next of the `guarded` targets. A ship starts at its station.
    fn put_foe(
        &mut self,
        kind: Kind,
        hero: Position,
        guarded: &mut impl Iterator<Item = Position>,
    ) -> Option<Position> {
        let row = self.rules.foe(self.rules.foe_id(kind)?);
        if row.movement == Movement::Still {
            let target = guarded.next()?;
            let guns = self.guns.clone();
            let columns =
                (target.col - 2).max(FIRST_OBSTACLE)..=(target.col + 2).min(self.last_column);
            let square = self.put_obstacle(kind, columns, |square| {
                square.steps_to(target) <= 2
                    && guns.iter().all(|&gun| gun.steps_to(square) >= BETWEEN_GUNS)
            })?;
            self.guns.push(square);
            return Some(square);
        }
        let (columns, lanes) = match row.station() {
            Some(station) => {
                let column = hero.col + i32::from(station.ahead);
                (column - 1..=column, 2)
            }
            None => (self.last_column / 2..=self.last_column, 5),
        };
        let square = self.put(kind, columns, |square| {
            square.row.abs_diff(hero.row) <= lanes
        })?;
        self.kept_clear
            .extend(square.neighbours().filter(|near| near.row == square.row));
        Some(square)
    }

    fn put_obstacle(
        &mut self,
        kind: Kind,
        columns: RangeInclusive<i32>,
        suits: impl Fn(Position) -> bool,
    ) -> Option<Position> {
        let kept_clear = self.kept_clear.clone();
        let others = self.obstacles.clone();
        let square = self.put(kind, columns, |square| {
            suits(square)
                && !kept_clear.contains(&square)
                && others
                    .iter()
                    .filter(|other| other.col == square.col)
                    .count()
                    < MOST_IN_A_COLUMN
        })?;
        self.obstacles.push(square);
        Some(square)
    }

    fn put(
        &mut self,
        kind: Kind,
        columns: RangeInclusive<i32>,
        suits: impl Fn(Position) -> bool,
    ) -> Option<Position> {
        let free = self.map.find(Map::FLOOR);
        let mut suited =
            Vec::from_iter(free.filter(|&square| columns.contains(&square.col) && suits(square)));
        let square = self.rng.take(&mut suited)?;
        self.map[square] = kind.glyph;
        Some(square)
    }

    /// A bank of flak is two columns long, so that only a ship at top speed is sure to be able to jump it.
    fn put_flak(&mut self) {
        let size = self.map.size();
        let has_prize = self
            .map
            .find(self.rules.prize().kind.glyph)
            .next()
            .is_some();
        let last = match has_prize {
            true => size.cols - self.rules.flight().torpedo.range - 1,
            false => self.last_column,
        };
        let corner = self
            .rng
            .square(1..=size.rows - 2, FIRST_OBSTACLE - 1..=last - 1);
        for row in corner.row..corner.row + 3 {
            for square in [0, 1].map(|cols| Position::new(row, corner.col + cols)) {
                if self.map[square] == Map::FLOOR {
                    self.map[square] = FLAK.glyph;
                }
            }
        }
    }
}

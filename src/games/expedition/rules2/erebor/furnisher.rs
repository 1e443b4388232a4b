//! Puts loot and foes on one of Erebor's floor plans.

use crate::{
    engine::{Direction, Grid, Kind, LayoutRng, Map, Position, Size, Span},
    games::expedition::{
        itinerary::Place,
        room::Room,
        table::{FloorPlan, GroundRow, Movement, Objective, RoomRow, RuleSet},
    },
};

/// From the room of this number on, there is another foe.
const FIRST_DEEP_ROOM: u8 = 3;
/// Nothing is dealt nearer to the hero than this.
const CLEAR_AROUND_HERO: u32 = 3;

/// No two pieces of loot are nearer than this.
const BETWEEN_LOOT: u32 = 2;

/// Gives nothing if this try has left no square for a piece, or if the hero could be cut off.
pub fn furnish(
    rules: &'static RuleSet,
    row: &RoomRow,
    place: Place,
    rng: &mut LayoutRng,
) -> Option<Room> {
    let map = Furnisher::new(rules, row, rng)?.furnish(row, place)?;
    Some(Room::new(rules, row.name, row.objective, map)).filter(stays_in_one_piece)
}

/// Whether every open square has a way to the exit, even for a hero with a heavy load after all cracked floor has fallen.
fn stays_in_one_piece(room: &Room) -> bool {
    let ways = Vec::from_iter(Direction::ALL.into_iter().filter(|way| !way.is_diagonal()));
    let has_load = room
        .loot
        .iter()
        .any(|&(_, loot)| room.rules.item(loot).is_heavy);
    let ways = if has_load { &ways[..] } else { &Direction::ALL };
    let steps = room
        .ground
        .distances_by(ways, room.exits(), |_, ground| ground.is_firm());
    let has_way_out = |square| {
        ways.iter()
            .any(|&way| steps.get(square + way).is_some_and(Option::is_some))
    };
    room.ground
        .squares_where(GroundRow::is_open)
        .all(has_way_out)
}

/// A floor plan that is having its loot and foes put on it.
struct Furnisher<'a> {
    rules: &'static RuleSet,
    map: Grid<char>,
    /// The squares that a piece may still be put on.
    free: Vec<Position>,
    start: Position,
    rng: &'a mut LayoutRng,
}

impl<'a> Furnisher<'a> {
    fn new(rules: &'static RuleSet, row: &RoomRow, rng: &'a mut LayoutRng) -> Option<Self> {
        let FloorPlan::Drawn(plans) = row.plan else {
            unreachable!("Erebor has only drawn floor plans");
        };
        let plan = rng.take(&mut plans.to_vec())?;
        let hero = rules.first_hero().kind.glyph;
        let exit = rules.exit().kind.glyph;
        let mut rows = Vec::from_iter(plan.split(' ').map(str::as_bytes));
        if !plan.contains(hero) && rng.within(0..=1) == 1 {
            rows.reverse();
        }
        let size = Size {
            rows: rows.len() as i32 + 2,
            cols: rows[0].len() as i32 + 2,
        };
        let mut map = Grid::from_fn(size, |square| {
            let drawn = rows
                .get((square.row - 2) as usize)
                .and_then(|row| row.get((square.col - 2) as usize));
            drawn.map_or(Map::WALL, |&glyph| glyph.into())
        });
        if !plan.contains(hero) {
            let mut floor_in = |col| {
                let is_midway = |square: &Position| {
                    square.col == col && (3..size.rows - 1).contains(&square.row)
                };
                rng.take(&mut map.find(Map::FLOOR).filter(is_midway).collect())
            };
            let start = floor_in(2)?;
            let before_exit = floor_in(size.cols - 1)?;
            map[start] = hero;
            map[before_exit + Direction::Right] = exit;
        }
        let start = map.find(hero).next()?;
        let large_foes = rules.foes.iter().flat_map(|foe| {
            map.find(foe.kind.glyph)
                .flat_map(|corner| Span(foe.span).squares(corner))
        });
        let taken = Vec::from_iter(large_foes.chain(map.find(exit).flat_map(Position::neighbours)));
        let is_free = |square: &Position| {
            square.steps_to(start) >= CLEAR_AROUND_HERO - 1 && !taken.contains(square)
        };
        let free = map.find(Map::FLOOR).filter(is_free).collect();
        Some(Self {
            rules,
            map,
            free,
            start,
            rng,
        })
    }

    fn furnish(mut self, row: &RoomRow, place: Place) -> Option<Grid<char>> {
        let rules = self.rules;
        let mut loot = Vec::new();
        if let Objective::Fetch(kind) = row.objective {
            let drawn = self.map.find(kind.glyph).next();
            let start = self.start;
            let exit = self.map.find(rules.exit().kind.glyph).next()?;
            let is_out_of_the_way = |square: Position| {
                square.steps_to(start).min(square.steps_to(exit)) >= CLEAR_AROUND_HERO
            };
            loot.push((
                i32::MAX,
                drawn.or_else(|| self.put(kind, is_out_of_the_way))?,
            ));
        }
        for _ in 0..row.loot {
            let roll = self.rng.within(0..=7) + i32::from(place.number) / 2 + row.richness - 1;
            let tier = roll.clamp(0, 8) / 4;
            let is_apart = |square: Position| {
                loot.iter()
                    .all(|&(_, other)| square.steps_to(other) >= BETWEEN_LOOT)
            };
            loot.push((tier, self.put(rules.loot[tier as usize].kind, is_apart)?));
        }
        // The richest loot is guarded first.
        loot.sort_by_key(|&(tier, square)| (-tier, square));

        let extra_foes = usize::from(place.number >= FIRST_DEEP_ROOM);
        let foes = row
            .foes
            .iter()
            .rev()
            .chain(std::iter::repeat_n(&row.foes[0], extra_foes));
        for (&kind, &(_, near)) in foes.zip(loot.iter().cycle()) {
            let stands_still = rules.foe(rules.foe_id(kind)?).movement == Movement::Still;
            let range = if stands_still { 1 } else { 2 };
            let start = self.start;
            self.put(kind, |square| {
                square.steps_to(near) <= range && square.steps_to(start) >= CLEAR_AROUND_HERO
            })?;
        }
        Some(self.map)
    }

    fn put(&mut self, kind: Kind, suits: impl Fn(Position) -> bool) -> Option<Position> {
        let mut suited = Vec::from_iter(self.free.iter().copied().filter(|&square| suits(square)));
        let square = self.rng.take(&mut suited)?;
        self.free.retain(|&free| free != square);
        self.map[square] = kind.glyph;
        Some(square)
    }
}

//! Deals the map, the rooms and the offers of rules 2. Each depends only on the seed and its place on the map.

use crate::{
    engine::{Direction, Grid, Kind, LayoutRng, Map, Position, Rolls, Seed, Size, Span},
    games::expedition::{
        itinerary::{Dealer, Itinerary, MapStop, Place},
        room::Room,
        table::{FloorPlan, GroundRow, Movement, Objective, RoomRow, RuleSet, ToolId},
    },
};

/// From the room of this number on, there is another foe.
const FIRST_DEEP_ROOM: u8 = 3;
/// The lanes that the two doors from each lane lead to.
const NEXT_LANES: [[u8; 2]; 3] = [[0, 1], [0, 2], [1, 2]];
/// Nothing is dealt nearer to the hero than this.
const CLEAR_AROUND_HERO: u32 = 3;

/// No two pieces of loot are nearer than this.
const BETWEEN_LOOT: u32 = 2;

/// The dealer of rules 2.
pub struct MapDealer;

/// Each part of a place is dealt from its own run of random numbers.
#[derive(Clone, Copy)]
enum Stream {
    Map = 0,
    Room = 1,
    Tools = 2,
}

impl Dealer for MapDealer {
    fn first_room(&self, itinerary: &Itinerary) -> Room {
        deal_room(itinerary, &itinerary.rules.rooms[0], Place::FIRST)
    }

    fn doors(&self, itinerary: &Itinerary, from: Place) -> Vec<Room> {
        let next = next_places(itinerary, from);
        let stops = self
            .map(itinerary)
            .into_iter()
            .filter(|stop| next.contains(&stop.place));
        stops
            .map(|stop| deal_room(itinerary, stop.row, stop.place))
            .collect()
    }

    fn shuffled_tools(&self, itinerary: &Itinerary, from: Place) -> Vec<ToolId> {
        let mut rng = rng_for(itinerary, from, Stream::Tools);
        let mut tools = Vec::from_iter(itinerary.rules.tool_ids());
        std::iter::from_fn(|| rng.take(&mut tools)).collect()
    }

    /// No kind of room comes twice until every kind has come once, and never twice with the same number.
    fn map(&self, itinerary: &Itinerary) -> Vec<MapStop> {
        let rules = itinerary.rules;
        let mut rng = rng_for(itinerary, Place::FIRST, Stream::Map);
        let mut middle_rooms = Vec::from_iter(&rules.rooms[1..rules.rooms.len() - 1]);
        let shuffled = Vec::from_iter(std::iter::from_fn(|| rng.take(&mut middle_rooms)));
        let mut deck = shuffled.into_iter().cycle();
        let mut stops = Vec::new();
        let mut places = vec![Place::FIRST];
        while !places.is_empty() {
            let first = stops.len();
            stops.extend(places.iter().map(|&place| MapStop {
                place,
                row: match place.number {
                    1 => &rules.rooms[0],
                    number if number == itinerary.rooms => rules.finale(),
                    _ => deck.next().expect("a table has several rooms"),
                },
                next: next_places(itinerary, place),
            }));
            places = stops[first..]
                .iter()
                .flat_map(|stop| stop.next.clone())
                .collect();
            places.sort_by_key(|place| place.lane);
            places.dedup();
        }
        stops
    }
}

fn next_places(itinerary: &Itinerary, from: Place) -> Vec<Place> {
    let number = from.number + 1;
    let lanes = match number.cmp(&itinerary.rooms) {
        std::cmp::Ordering::Less => &NEXT_LANES[usize::from(from.lane)][..],
        std::cmp::Ordering::Equal => &[Place::FIRST.lane],
        std::cmp::Ordering::Greater => &[],
    };
    lanes.iter().map(|&lane| Place { number, lane }).collect()
}

fn rng_for(itinerary: &Itinerary, place: Place, stream: Stream) -> LayoutRng {
    LayoutRng::new(Rolls::new(
        Seed(!itinerary.seed.0),
        place.stream(stream as u16),
    ))
}

/// Furnishes floor plans until every piece has found a square, and the hero can't be cut off.
fn deal_room(itinerary: &Itinerary, row: &RoomRow, place: Place) -> Room {
    let rules = itinerary.rules;
    let rng = &mut rng_for(itinerary, place, Stream::Room);
    loop {
        if let Some(map) = Furnisher::new(rules, row, rng).and_then(|plan| plan.furnish(row, place))
        {
            let mut room = Room::new(rules, row.name, row.objective, map);
            room.reserve = rules
                .foe_id(row.foes[0])
                .expect("a room's foes are in its table");
            if stays_in_one_piece(&room) {
                return itinerary.put_at(room, place);
            }
        }
    }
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
            unreachable!("rules 2 has only drawn floor plans");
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

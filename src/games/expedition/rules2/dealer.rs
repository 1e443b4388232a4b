//! Deals the map, the rooms and the offers of rules 2. Each depends only on the seed and its place on the map.

use crate::{
    engine::{LayoutRng, Rolls, Seed},
    games::expedition::{
        itinerary::{Dealer, Itinerary, MapStop, Place},
        room::Room,
        table::{RoomRow, RuleSet, ToolId},
    },
};

/// The lanes that the two doors from each lane lead to.
const NEXT_LANES: [[u8; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

/// The dealer of rules 2. It holds a game's own way of laying out a room, which may fail and be tried again.
pub struct MapDealer(pub fn(&'static RuleSet, &RoomRow, Place, &mut LayoutRng) -> Option<Room>);

impl MapDealer {
    fn deal_room(&self, itinerary: &Itinerary, row: &RoomRow, place: Place) -> Room {
        let rules = itinerary.rules;
        let rng = &mut rng_for(itinerary, place, Stream::Room);
        loop {
            if let Some(mut room) = self.0(rules, row, place, rng) {
                let reserve = rules.foe_id(row.foes[0]);
                room.reserve = reserve.expect("a room's foes are in its table");
                return itinerary.put_at(room, place);
            }
        }
    }
}

/// Each part of a place is dealt from its own run of random numbers.
#[derive(Clone, Copy)]
enum Stream {
    Map = 0,
    Room = 1,
    Tools = 2,
}

impl Dealer for MapDealer {
    fn first_room(&self, itinerary: &Itinerary) -> Room {
        self.deal_room(itinerary, &itinerary.rules.rooms[0], Place::FIRST)
    }

    fn doors(&self, itinerary: &Itinerary, from: Place) -> Vec<Room> {
        let next = next_places(itinerary, from);
        let stops = self
            .map(itinerary)
            .into_iter()
            .filter(|stop| next.contains(&stop.place));
        stops
            .map(|stop| self.deal_room(itinerary, stop.row, stop.place))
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

//! The map and the rooms that are dealt.

use std::collections::BTreeSet;

use crate::{
    engine::Seed,
    games::{
        expedition::{
            EREBOR, HeroId, Rank, TRENCH,
            itinerary::Itinerary,
            level::MOST_ROOMS,
            room::{Loadout, PieceId, Room, RoomRules},
        },
        testing::drawn,
    },
};

fn itineraries() -> impl Iterator<Item = Itinerary> {
    (0..60).map(|seed| Itinerary {
        rules: [&EREBOR, &TRENCH][seed % 2].rules(),
        hero: HeroId::default(),
        rank: Rank::ALL[seed % 5],
        seed: Seed(seed as u64),
        rooms: MOST_ROOMS,
    })
}

/// Every room on every map.
fn dealt_rooms() -> impl Iterator<Item = Room> {
    itineraries().flat_map(|itinerary| {
        let dealer = itinerary.rules.dealer;
        let stops = dealer.map(&itinerary).into_iter();
        stops
            .flat_map(move |stop| dealer.doors(&itinerary, stop.place))
            .chain([itinerary.first_room()])
    })
}

#[test]
fn every_kind_of_room_is_dealt() {
    let names = BTreeSet::from_iter(dealt_rooms().map(|room| room.name));
    assert_eq!(
        names.len(),
        EREBOR.rules().rooms.len() + TRENCH.rules().rooms.len()
    );
}

#[test]
fn a_dealt_room_is_one_that_the_editor_would_allow_with_no_warning() {
    for dealt in dealt_rooms() {
        let map = dealt.map.to_text();
        let level = drawn(dealt.rules.id, &map, "rules = 2");
        assert!(level.warnings().is_empty(), "{map}");
    }
}

#[test]
fn a_dealt_room_of_erebor_is_nine_squares_wide() {
    let mut rooms = dealt_rooms().filter(|room| !room.rules.is_flown());
    assert!(rooms.all(|room| room.map.size().cols == 9));
}

#[test]
fn each_stretch_ends_at_a_command_post_or_at_the_vent() {
    for room in dealt_rooms().filter(|room| room.rules.is_flown()) {
        let at_end = room
            .loot
            .iter()
            .filter(|&&(square, _)| room.is_cleared_on(square));
        let ids = Vec::from_iter(at_end.map(|&(_, row)| room.rules.item(row).kind.id));
        assert!(
            matches!(ids[..], ["post" | "vent"]),
            "{}",
            room.map.to_text()
        );
    }
}

#[test]
fn no_stretch_is_safe_to_fly_straight_on() {
    for room in &Vec::from_iter(dealt_rooms().filter(|room| room.rules.is_flown())) {
        let loadout = &Loadout::new(room.rules, HeroId::default(), &[]);
        let rules = RoomRules { room, loadout };
        let straight_on = room.rules.first_hero().neutral.into();
        let mut state = rules.opening(3, 0);
        loop {
            let mut preview = rules.preview(&state, straight_on);
            if preview.risk_to(PieceId::HERO).0 > 0 {
                break;
            }
            state = preview.results.pop().unwrap();
            assert!(rules.end_of(&state).is_none(), "{}", room.map.to_text());
        }
    }
}

#[test]
fn a_door_leads_to_the_kind_of_room_that_the_map_shows() {
    for itinerary in itineraries() {
        let dealer = itinerary.rules.dealer;
        let map = dealer.map(&itinerary);
        for door in map
            .iter()
            .flat_map(|stop| dealer.doors(&itinerary, stop.place))
        {
            assert!(
                map.iter()
                    .any(|stop| stop.place == door.place && stop.row.name == door.name)
            );
        }
    }
}

#[test]
fn a_room_is_the_same_whichever_way_the_hero_comes() {
    for itinerary in itineraries() {
        let dealer = itinerary.rules.dealer;
        let doors = Vec::from_iter(
            dealer
                .map(&itinerary)
                .iter()
                .flat_map(|stop| dealer.doors(&itinerary, stop.place)),
        );
        for door in &doors {
            assert!(
                doors
                    .iter()
                    .all(|other| other.place != door.place || other.map == door.map)
            );
        }
    }
}

//! Camps, going home, and the rooms that are dealt.

use super::on_foot;
use crate::{
    engine::{Refusal, Seed},
    games::{
        expedition::{
            HeroId, Rank,
            itinerary::{Itinerary, Place},
            room::Room,
            rule_sets,
        },
        testing::{Scenario, drawn},
    },
};

fn at_camp() -> Scenario {
    let mut game = Scenario::new(&on_foot("B$>", "rooms = 3"), 4);
    game.play("6 6");
    game
}

#[test]
fn the_hero_can_t_go_home_from_inside_a_room() {
    let mut game = Scenario::new(&on_foot("B$>", ""), 1);
    assert!(game.play("g").refusal().is_some());
}

#[test]
fn the_hero_can_t_step_at_a_camp() {
    assert!(at_camp().play("4").refusal().is_some());
}

#[test]
fn a_door_opens_only_after_a_tool_has_been_taken() {
    assert_eq!(
        at_camp().play("a").refusal(),
        Some(Refusal::Rule("Take a tool first."))
    );
}

#[test]
fn going_home_keeps_the_loot() {
    let mut game = at_camp();
    assert_eq!(game.play("g").result(), "won");
    assert_eq!(game.standing().loot, 2);
}

#[test]
fn the_loot_is_lost_with_the_last_heart() {
    let mut game = Scenario::new(&on_foot("B$>", ""), 1);
    assert_eq!(game.play("6").play(&"5".repeat(200)).result(), "wounds");
    assert_eq!(game.standing().loot, 0);
}

#[test]
fn a_door_leads_to_the_room_that_it_showed() {
    let mut game = at_camp();
    let shown = game.view().camp.unwrap().doors[1].room.map.to_text();
    assert_eq!(game.play("i b").board().replace(' ', "\n") + "\n", shown);
}

#[test]
fn the_hero_takes_what_he_holds_into_the_next_room() {
    let mut game = at_camp();
    let offers = game.view().camp.unwrap().offers;
    let offer = offers
        .iter()
        .position(|offer| offer.tool.row.purchase.is_none())
        .unwrap();
    let next = game.play(["i", "j", "k"][offer]).play("b").view();
    assert_eq!(
        (
            next.standing.hearts,
            next.standing.loot,
            next.tools[0].tool.row.id
        ),
        (3, 2, offers[offer].tool.row.id)
    );
}

/// The two doors of every camp, from sixty expeditions of each game under rules 1.
fn dealt_doors() -> impl Iterator<Item = Vec<Room>> {
    let first_rules = rule_sets().into_iter().filter(|rules| rules.version == 1);
    let itineraries = first_rules.flat_map(|rules| {
        (0..60).map(move |seed| Itinerary {
            rules,
            hero: HeroId::default(),
            rank: Rank::ALL[seed % 5],
            seed: Seed(seed as u64),
            rooms: 6,
        })
    });
    itineraries.flat_map(|itinerary| {
        (1..=5).map(move |number| {
            itinerary.rules.dealer.doors(
                &itinerary,
                Place {
                    number,
                    ..Place::FIRST
                },
            )
        })
    })
}

#[test]
fn the_second_door_has_more_loot_than_the_first() {
    let worth = |room: &Room| {
        room.loot
            .iter()
            .map(|&(_, loot)| room.rules.item(loot).worth)
            .sum::<u16>()
    };
    assert!(dealt_doors().all(|doors| worth(&doors[0]) < worth(&doors[1])));
}

#[test]
fn a_dealt_room_takes_8_to_25_steps_to_cross() {
    for room in dealt_doors().flatten() {
        let steps = room.steps_to_exit(&room.ground)[room.start].unwrap();
        assert!((8..=25).contains(&steps), "{}", room.map.to_text());
    }
}

#[test]
fn a_dealt_room_gets_no_warning_but_for_a_target_that_needs_a_tool() {
    for room in dealt_doors().flatten() {
        let mut warnings = drawn(room.rules.id, &room.map.to_text(), "").warnings();
        warnings.retain(|warning| {
            !(room.rules.is_flown() && warning.text.contains("can't be reached"))
        });
        assert!(warnings.is_empty(), "{}", room.map.to_text());
    }
}

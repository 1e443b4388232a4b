//! The lasers, and the shot at the vent.

use super::{CRUEL, KIND, seed_with, stretch, x_wing};
use crate::games::{
    expedition::{room::Clock, tests::in_flight},
    testing::{Scenario, assert_chance},
};

#[test]
fn the_lasers_chance_falls_with_range_and_with_speed() {
    let from = |start, word| x_wing(start, &[], &[]).play(word).sights();
    assert_eq!(from("X..+", "4"), [100]);
    assert_eq!(from("X....+", "4"), [80]);
    assert_eq!(from("X....+", "6"), [70]);
    assert!(from("X.....+", "4").is_empty());
}

#[test]
fn a_shot_hits_as_often_as_its_chance_says() {
    let level = stretch(". X..+", "");
    let shown = Scenario::new(&level, 0).sights()[0];
    let hits = Scenario::each_seed(&level, 600)
        .filter_map(|mut game| (game.play("s r").standing().loot > 0).then_some(()));
    assert_chance(hits.count(), 600, f64::from(shown) / 100.0);
}

#[test]
fn firing_takes_no_turn_and_the_lasers_then_rest_for_one() {
    let mut game = x_wing("X...+ .", &[], &[KIND]);
    assert_eq!(game.play("s").turn(), 0);
    assert!(game.play("4").refuses("s"));
    assert!(!game.play("f").refuses("s"));
}

#[test]
fn a_foe_s_fall_cools_the_lasers_at_once() {
    let is_hot = [KIND, CRUEL].map(|roll| {
        x_wing("......+ X...T .", &[], &[roll])
            .play("s r")
            .refuses("s")
    });
    assert_eq!(is_hot, [true, false]);
}

#[test]
fn a_pylon_blocks_the_lasers() {
    assert!(x_wing("X.I+ .", &[], &[]).refuses("s"));
}

#[test]
fn a_rich_target_guards_the_squares_from_which_it_can_be_shot() {
    assert_eq!(
        x_wing("X.....=", &[], &[]).chances(1)[..7],
        [0, 0, 20, 20, 20, 20, 0]
    );
}

#[test]
fn a_foe_that_is_shot_down_pays_in_full_and_is_not_counted_as_felled() {
    let standing = x_wing(". X...T .", &[], &[CRUEL]).play("s 7").standing();
    assert_eq!((standing.loot, standing.felled), (10, 0));
}

/// The approach starts at column 6.
fn before_the_vent(rolls: &[u8]) -> Scenario {
    let level = in_flight(
        "................ ...X...........v ................",
        "rules = 2\nrooms = 1",
    );
    Scenario::holding(&level, seed_with(rolls), &[])
}

#[test]
fn each_steady_turn_raises_the_torpedo_s_chance_and_a_change_of_speed_does_not() {
    let mut game = before_the_vent(&[]);
    let chances = ["f", "4", "f"].map(|word| game.play(word).sights());
    assert_eq!(chances, [[25], [25], [40]]);
}

#[test]
fn leaving_the_approach_loses_the_steady_turns() {
    assert_eq!(before_the_vent(&[]).play("f r v").sights(), [10]);
}

#[test]
fn each_target_that_was_hit_raises_the_torpedo_s_chance() {
    let level = in_flight("X..+............ ...............v", "rules = 2\nrooms = 1");
    let mut game = Scenario::holding(&level, seed_with(&[CRUEL]), &[]);
    assert_eq!(game.play("s v 6").sights(), [15]);
}

#[test]
fn a_hit_on_the_vent_ends_the_run() {
    let mut game = before_the_vent(&[KIND, CRUEL]);
    assert_eq!(game.play("f s f").result(), "won");
    assert_eq!(game.standing().haul(), 80);
}

#[test]
fn after_a_miss_there_is_one_second_pass_under_the_barrage() {
    let mut game = before_the_vent(&[KIND, KIND]);
    assert!(game.refuses("d"));
    assert_eq!(game.play("f s f d").hero(), [2, 6]);
    assert_eq!((game.sights(), game.danger("f")), (vec![10], 10));
    assert!(game.play("s f").refuses("d"));
}

#[test]
fn a_second_pass_brings_a_pursuer_even_when_the_reserves_were_spent() {
    let level = in_flight(
        "p............... ...X...........v ................",
        "rules = 2\nrooms = 1",
    );
    let mut game = Scenario::holding(&level, seed_with(&[KIND, KIND]), &[]);
    game.0.world.resource_mut::<Clock>().calls = u8::MAX;
    assert_eq!(game.play("f s f d").coming().len(), 1);
}

#[test]
fn the_search_counts_a_target_that_is_fired_at_and_then_rammed_on_the_way_out() {
    let level = in_flight("X+...", "rules = 2\nrooms = 1");
    let mut game = Scenario::holding(&level, 1, &[]);
    let worth = game.play("s").evaluation().chance().win;
    assert!((worth - 3.0).abs() < 0.01, "{worth}");
}

#[test]
fn a_shot_on_the_way_out_is_rolled_for_before_the_camp() {
    let level = in_flight("..X.C.. .......", "rules = 2\nrooms = 2");
    let results = [CRUEL, KIND].map(|roll| {
        let mut game = Scenario::holding(&level, seed_with(&[roll]), &[]);
        let view = game.play("s v").view();
        assert!(view.camp.is_some());
        (
            view.standing.loot,
            view.flight.unwrap().parting_words.unwrap(),
        )
    });
    assert_eq!(
        results,
        [
            (27, "You hit the command post.".to_owned()),
            (0, "The command post still stands.".to_owned())
        ]
    );
}

#[test]
fn a_pilot_who_pulls_out_is_told_what_became_of_the_vent() {
    for (moves, words) in [
        ("f s f f f f", "Your torpedo missed the exhaust vent."),
        ("f f f f f", "The exhaust vent still stands."),
    ] {
        let view = before_the_vent(&[KIND, KIND]).play(moves).view();
        assert_eq!(view.flight.unwrap().parting_words.unwrap(), words);
    }
}

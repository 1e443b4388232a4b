//! How pursuers follow the hero, and how he misleads them.

use super::{KIND, chased, stretch, x_wing};
use crate::games::testing::Scenario;

/// The chaser will dive at [2, 8].
const CHASED: &str = ". .p.X .";

#[test]
fn a_diving_pursuer_stops_just_behind_a_hero_who_flies_straight_on() {
    let mut game = chased(CHASED, &[], &[]);
    assert_eq!(game.danger("f"), 50);
    assert_eq!(game.play("f").foes(), [("pursuer", [2, 7])]);
}

#[test]
fn a_pursuer_overshoots_a_hero_who_brakes() {
    let mut game = chased(CHASED, &[], &[]);
    assert_eq!(game.danger("4"), 0);
    assert_eq!(game.play("4").sights(), [100]);
}

#[test]
fn a_pursuer_meets_the_pylon_that_the_hero_turns_away_from() {
    let standing = chased(". .p.X...I .", &[], &[KIND]).play("r").standing();
    assert_eq!((standing.felled, standing.loot, standing.hearts), (1, 2, 3));
}

#[test]
fn a_pursuer_that_is_not_diving_steers_round_a_pylon() {
    let mut game = x_wing(".p.I . ...X", &[], &[KIND]);
    assert!(game.play("f").has_foe("pursuer"));
}

#[test]
fn two_pursuers_that_dive_collide_if_the_hero_is_not_there() {
    let felled = ["4", "f"].map(|word| {
        let mut game = chased(".e ...X .e", &[], &[KIND]);
        game.play(word).standing().felled
    });
    assert_eq!(felled, [2, 0]);
}

#[test]
fn a_chaser_is_left_behind_at_top_speed() {
    let mut game = x_wing("p . ...X", &[], &[]);
    assert_eq!(game.play("6").foes(), []);
    assert!(game.said().contains("behind"));
}

#[test]
fn one_roll_of_a_tower_s_fire_can_fell_a_pursuer_and_spare_the_hero() {
    let mut game = chased(". .p.X ........T", &[], &[15]);
    assert_eq!((game.danger("r"), game.foe_risks("r")), (10, vec![20, 30]));
    assert!(!game.play("r").has_foe("pursuer"));
    assert_eq!(game.standing().hearts, 3);
}

#[test]
fn a_wreck_tumbles_on_and_destroys_what_it_hits() {
    let mut game = chased(". .p.X...I.+ .", &[], &[KIND]);
    assert_eq!(game.play("r").foes(), [("wreck", [2, 8])]);
    assert_eq!(game.play("f").standing().loot, 2 + 3);
}

#[test]
fn the_alert_calls_another_pursuer_only_to_a_stretch_that_began_with_one() {
    let called = ["p . ...X .", ". . ...X ."]
        .map(|start| x_wing(start, &[], &[]).play("6 f").coming().len());
    assert_eq!(called, [1, 0]);
}

#[test]
fn no_pursuer_fires_on_the_first_turn() {
    let mut game = Scenario::new(&stretch(CHASED, ""), 1);
    assert_eq!([game.danger("f"), game.play("f").danger("f")], [0, 40]);
}

#[test]
fn each_gain_is_put_down_to_its_source() {
    let mut game = chased(". .p.X...I .", &["scanner"], &[KIND]);
    assert_eq!(
        game.play("r").view().gains_in_words().unwrap(),
        "You gain 4 credits: chaser 2, your tools 2."
    );
}

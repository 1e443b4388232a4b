//! How the hero's ship flies, and what a crash does.

use super::{KIND, seed_with, stretch, x_wing};
use crate::games::testing::Scenario;

const OPEN: &str = ". ...X .";

fn ship(name: &str, start: &str) -> Scenario {
    let level = stretch(start, &format!("hero = '{name}'"));
    Scenario::holding(&level, seed_with(&[KIND]), &[])
}

#[test]
fn each_move_sets_the_lane_and_the_speed() {
    for (word, square, speed) in [
        ("7", [1, 5], 1),
        ("r", [1, 6], 2),
        ("8", [1, 6], 2),
        ("9", [1, 7], 3),
        ("4", [2, 5], 1),
        ("f", [2, 6], 2),
        ("6", [2, 7], 3),
        ("1", [3, 5], 1),
        ("v", [3, 6], 2),
        ("3", [3, 7], 3),
    ] {
        let mut game = x_wing(OPEN, &[], &[]);
        game.play(word);
        assert_eq!((game.hero(), game.speed()), (square, speed), "{word}");
    }
}

#[test]
fn the_ship_keeps_its_speed() {
    assert_eq!(x_wing(OPEN, &[], &[]).play("6 f").hero(), [2, 10]);
}

#[test]
fn the_ship_stays_within_its_speeds_and_within_the_trench() {
    for word in ["4", "6", "r"] {
        assert!(x_wing(OPEN, &[], &[]).play(word).refuses(word), "{word}");
    }
}

#[test]
fn the_x_wing_changes_lane_on_its_last_square() {
    let game = x_wing(". ...XI .", &[], &[]);
    assert_eq!([game.danger("r"), game.danger("7")], [100, 0]);
}

#[test]
fn the_a_wing_changes_lane_on_its_first_square() {
    let game = ship("a-wing", ". ...XI ....I");
    assert_eq!([game.danger("r"), game.danger("v")], [0, 100]);
}

#[test]
fn the_y_wing_can_t_change_its_lane_and_its_speed_at_once() {
    assert!(ship("y-wing", OPEN).refuses("9"));
}

#[test]
fn a_move_costs_one_heart_however_much_it_hits() {
    let mut game = x_wing(". ...XII .", &[], &[1]);
    assert_eq!(game.play("f").standing().hearts, 2);
    assert_eq!([game.ground(2, 5), game.ground(2, 6)], ["rubble"; 2]);
}

#[test]
fn a_target_that_is_rammed_pays_half() {
    assert_eq!(x_wing("...X.0", &[], &[]).play("f").standing().loot, 5);
}

#[test]
fn a_move_after_which_every_move_crashes_is_marked() {
    // At speed 3 the ship can't brake in time for a pylon that is straight ahead of it.
    let game = x_wing(". ...X...I .", &[], &[]);
    let moves = game.view().tactics.moves;
    let marked = moves.iter().filter(|outcome| outcome.is_dead_end);
    let words = Vec::from_iter(marked.map(|outcome| outcome.played.word()));
    assert_eq!(words, ["6"]);
}

#[test]
fn a_ship_that_has_fallen_beside_a_pylon_can_still_be_shown() {
    let mut game = x_wing("...X.~I", &[], &[1]).with_hearts(1);
    assert_eq!(game.play("f").view().standing.hearts, 0);
}

#[test]
fn a_state_line_s_speed_is_that_of_the_last_move() {
    let fields = x_wing(OPEN, &["brake"], &[])
        .use_tool("brake")
        .state()
        .game_fields;
    assert_eq!([&fields["speed"], &fields["throttle"]], [2, 1]);
}

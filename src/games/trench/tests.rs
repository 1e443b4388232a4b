//! A scenario for each of the trench's rules.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    entities::{Debris, TieFighter, XWing},
    kinds::TrenchGround,
};
use crate::{
    engine::{Cell, Position, Refusal, squares, squares_with},
    games::testing::{Scenario, assert_chance, classic, drawn},
};

/// No fighters, so no dice.
const QUIET: &str = "
    *****
    .....
    X....
    ...v.
    *****";

fn quiet() -> Scenario {
    Scenario::new(&drawn("trench", QUIET, ""), 1)
}

/// The game under the first seed whose opening move leaves this board.
fn opening(map: &str, board: &str) -> Scenario {
    let level = drawn("trench", map, "");
    let found = Scenario::each_seed(&level, 500)
        .find_map(|mut game| (game.board() == board).then_some(game));
    found.unwrap_or_else(|| panic!("{map} never opens as {board}"))
}

/// How often each opening board comes up.
fn openings(map: &str, seeds: u64) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for mut game in Scenario::each_seed(&drawn("trench", map, ""), seeds) {
        *counts.entry(game.board()).or_default() += 1;
    }
    counts
}

#[test]
fn the_classic_level_has_the_stated_places_as_entities() {
    let level = classic("trench");
    let world = &mut Scenario::new(&level, 1).0.world;
    assert_eq!(squares::<With<Cell>>(world).len(), 15 * 20);
    assert_eq!(squares::<With<XWing>>(world), [Position::new(8, 1)]);
    assert_eq!(
        squares_with(world, TrenchGround::Vent),
        [Position::new(9, 19)]
    );
    assert_eq!(level.map[Position::new(8, 10)], 'H');
    assert_eq!(squares::<With<TieFighter>>(world).len(), 1);
    let walls = squares_with(world, TrenchGround::Wall);
    assert!(walls.len() == 10 * 20 && walls.iter().all(|wall| !(6..=10).contains(&wall.row)));
}

#[test]
fn each_move_also_flies_one_column_right_and_takes_a_turn() {
    for (word, square) in [("r", [2, 2]), ("f", [3, 2]), ("v", [4, 2]), ("R", [2, 2])] {
        let mut game = quiet();
        assert_eq!((game.play(word).hero(), game.turn()), (square, 1));
    }
}

#[test]
fn a_flight_or_cheat_off_the_board_is_refused_and_moves_no_fighter() {
    let mut game = opening("X....H.v", "X....H.v");
    for word in ["r", "v", "@2,1", "@1,9"] {
        assert_eq!(game.play(word).refusal(), Some(Refusal::Bounds));
        assert_eq!((game.turn(), &*game.board()), (0, "X....H.v"));
    }
}

#[test]
fn fighters_move_before_the_first_board_evenly_among_nine_squares() {
    let counts = openings("X.... ..H.. ....v", 4500);
    assert_eq!(counts.len(), 9);
    counts
        .values()
        .for_each(|&hits| assert_chance(hits, 4500, 1.0 / 9.0));
}

#[test]
fn a_fighter_leaves_out_the_vent_and_squares_off_the_board() {
    let counts = openings("X..H ..v.", 3000);
    assert_eq!(
        counts.keys().collect::<Vec<_>>(),
        ["X... ..vH", "X..H ..v.", "X.H. ..v."]
    );
    counts
        .values()
        .for_each(|&hits| assert_chance(hits, 3000, 1.0 / 3.0));
}

#[test]
fn a_fighter_in_a_wall_is_destroyed_and_the_square_is_still_wall() {
    let mut game = opening("X*H.v", "X#..v");
    assert!(game.said().contains("wall") && game.status().contains("No tie fighters left"));
    assert_eq!((game.play("f").result(), &*game.board()), ("wall", ".X..v"));
}

#[test]
fn a_fighter_onto_the_x_wing_leaves_debris_and_loses() {
    assert_eq!(opening("XH..v", "#...v").result(), "fighter");
}

#[test]
fn the_x_wing_stays_in_the_wall_that_it_hits() {
    let mut game = quiet();
    assert_eq!(game.play("r r").result(), "wall");
    assert_eq!(game.board(), "**X** ..... ..... ...v. *****");
}

#[test]
fn the_x_wing_onto_a_fighter_leaves_debris_and_loses() {
    for arrival in ["f", "@1,2"] {
        let mut game = opening("XH..v", "XH..v");
        assert_eq!(
            (game.play(arrival).result(), &*game.board()),
            ("fighter", ".#..v")
        );
    }
}

#[test]
fn the_vent_wins_and_the_last_column_overshoots() {
    assert_eq!(quiet().play("f f v").result(), "won");
    assert_eq!(quiet().play("f f f").result(), "playing");
    assert_eq!(quiet().play("f f f f").result(), "overshot");
}

#[test]
fn in_the_last_column_a_wall_a_fighter_or_the_vent_comes_first() {
    for (square, result) in [
        ("@1,3", "wall"),
        ("@2,3", "fighter"),
        ("@3,3", "won"),
        ("@4,3", "overshot"),
    ] {
        assert_eq!(
            opening("X.* ..H ..v ...", "X.* ..H ..v ...")
                .play(square)
                .result(),
            result
        );
    }
}

#[test]
fn the_result_is_checked_before_fighters_move_again() {
    for mut game in Scenario::each_seed(&drawn("trench", "Xv.H..", ""), 30) {
        let before = game.find('H');
        assert_eq!((game.play("f").result(), game.find('H')), ("won", before));
    }
}

#[test]
fn a_cheat_move_passes_no_turn_and_moves_no_fighter() {
    let mut game = Scenario::new(&classic("trench-three"), 3);
    let before = game.find('H');
    assert_eq!(
        (game.play("@6,3 @A,H").hero(), game.turn(), game.find('H')),
        ([10, 17], 0, before)
    );
    assert_eq!(game.play("@1,1").result(), "wall");
}

#[test]
fn leaving_the_cheat_menu_moves_the_fighters_but_not_the_x_wing() {
    let level = classic("trench-three");
    for seed in 0..10 {
        let mut left = Scenario::new(&level, seed);
        let mut flown = Scenario::new(&level, seed);
        assert_eq!((left.play("c").hero(), left.turn()), ([8, 1], 1));
        assert_eq!(left.find('H'), flown.play("f").find('H'));
    }
}

#[test]
fn fighters_that_end_on_one_square_are_all_destroyed_and_their_debris_harms_nobody() {
    let mut game = opening("X.H.H.v", "X..#..v");
    assert_eq!(
        squares::<With<Debris>>(&mut game.0.world),
        [Position::new(1, 4)]
    );
    assert_eq!(game.play("f f f").board(), "...X..v");
    assert_eq!(
        (game.play("f").result(), &*game.board()),
        ("playing", "...#X.v")
    );
}

#[test]
fn fighters_that_end_on_the_x_wing_are_destroyed_with_it() {
    let mut game = opening("HXH.v", ".#..v");
    assert_eq!(game.result(), "fighter");
    assert_eq!(squares::<With<TieFighter>>(&mut game.0.world), []);
}

#[test]
fn fighters_move_at_the_same_moment_and_may_swap() {
    let level = drawn("trench", "X.vHH", "");
    let swapped = Scenario::each_seed(&level, 2000).filter_map(|mut game| {
        let world = &mut game.0.world;
        let mut fighters = world.query::<(&TieFighter, &Position)>();
        fighters
            .iter(world)
            .any(|(fighter, square)| (fighter.0, square.col) == (1, 5))
            .then_some(())
    });
    assert_chance(swapped.count(), 2000, 0.25);
}

#[test]
fn seventeen_straight_then_down_wins_as_often_as_the_reference_says() {
    let run = "f ".repeat(17) + "v";
    for (name, chance) in [("trench", 0.795684), ("trench-three", 0.650785)] {
        let level = classic(name);
        let wins = Scenario::each_seed(&level, 8000)
            .filter_map(|mut game| (game.play(&run).result() == "won").then_some(()));
        assert_chance(wins.count(), 8000, chance);
    }
}

use bevy::{input::keyboard::Key, prelude::*};

use super::player::Player;
use crate::{
    games::testing::{classic, drawn},
    history::{Aid, Run},
};

#[test]
fn one_key_switches_the_meter_and_the_danger_and_marks_nothing() {
    let mut player = Player::in_classic("erebor").with_all_buttons();
    player.until_shown("Best play wins about 23.2%");
    assert!(
        player
            .type_keys(&"2".repeat(21))
            .settle()
            .screen_text()
            .contains("up, danger 10.0%")
    );
    let hidden = player.type_keys("o").settle().screen_text();
    assert!(!hidden.contains("Best play wins"));
    assert!(!hidden.contains("danger"));
    assert!(player.get::<Run>().aids.is_empty());
}

#[test]
fn the_meter_says_plainly_when_no_way_out_is_left() {
    let mut player = Player::in_level(drawn("trench", "X.... ..... ..... ...v.", ""), 1);
    player.until_shown("Best play wins 100%");
    player.type_keys("f").until_shown("No way out is left.");
}

#[test]
fn a_hint_names_the_best_move_rates_every_move_marks_the_game_and_goes_with_the_position() {
    let mut player =
        Player::in_level(drawn("trench", "X.... ..... ..... ...v.", ""), 1).with_all_buttons();
    let text = player
        .type_keys("oi")
        .until_shown("Best: down (v), which wins 100%. Every other move loses.");
    assert!(text.contains("straight on, wins 0%"));
    assert!(text.contains("with hint"));
    assert!(
        !player
            .type_keys("v")
            .settle()
            .screen_text()
            .contains("Best:")
    );
    assert_eq!(player.get::<Run>().aids, [Aid::Hint].into());
}

#[test]
fn the_solver_plays_a_level_to_its_end_unless_a_key_stops_it() {
    let mut player = Player::in_classic("trench").with_all_buttons();
    player.type_keys("p").until_shown("Turn 2");
    assert_eq!(player.type_keys("p").frames(60).turn(), 2);
    player.activate("Best play").until_shown("You win");
    player.until_shown("Flawless.");
}

#[test]
fn the_review_follows_a_game_and_is_tied_to_the_board() {
    let mut player = Player::in_level(classic("trench"), 12);
    player
        .type_keys("frrrr")
        .until_shown("Mistakes cost you this one");
    let text = player
        .activate("Review the game")
        .until_shown("Worst move: turn 4, where up cost");
    assert!(
        text.contains("Start 98.2%") && text.contains("= 0%"),
        "{text}"
    );
    assert_eq!(player.activate("Worst move").turn(), 3);
    assert_eq!(player.click_at(Vec2::new(335.0, 630.0)).settle().turn(), 1);
    assert!(
        player
            .press(Key::ArrowRight)
            .screen_text()
            .contains("The next move, \"up\", cost")
    );
}

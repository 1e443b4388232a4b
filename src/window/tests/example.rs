//! The example game, which has no optional part and no pictures.

use bevy::input::keyboard::Key;

use super::player::Player;
use crate::{
    engine::Position,
    games::testing::drawn,
    history::Run,
    window::{board::view::View, state::Menu},
};

fn beside_two_rats() -> Player {
    Player::in_level(drawn("example", "@*r*r* .***** .....>", ""), 1)
}

#[test]
fn a_stone_is_aimed_by_keys_or_the_pointer_and_is_no_cheat() {
    let mut player = beside_two_rats();
    assert!(
        player
            .type_keys("x")
            .settle()
            .press(Key::Escape)
            .is_in(Menu::Main)
    );
    player.activate("throw").click_square(1, 5);
    assert_eq!(
        (player.last_message(), player.is_in(Menu::Aiming)),
        ("That square is out of range.", true)
    );
    assert_eq!(player.click_square(1, 3).state().board[0], "@* *r*");
    assert_eq!(
        player.type_keys("2266x8866\n").settle().state().board[0],
        " * * *"
    );
    assert_eq!(
        player.type_keys("x").settle().last_message(),
        "You have no stones left."
    );
    assert!(player.get::<Run>().aids.is_empty());
    assert!(
        player
            .type_keys("666")
            .settle()
            .screen_text()
            .contains("up the stairs")
    );
}

#[test]
fn it_is_undone_saved_cheated_at_and_inspected() {
    let mut player = beside_two_rats();
    assert!(
        player
            .type_keys("x66\n2")
            .settle()
            .screen_text()
            .contains("Stones: 1.")
    );
    assert!(
        player
            .control('z')
            .control('z')
            .screen_text()
            .contains("Stones: 2.")
    );
    let thrown = player.control('y').state();
    let mut player = player.restart_program();
    assert_eq!(player.activate("Continue").state(), thrown);

    assert_eq!(player.type_keys("ct3,5\nd").frames(20).hero(), [3, 5]);
    let rat = player
        .get::<View>()
        .square_rect(Position::new(1, 5))
        .center();
    assert!(
        player
            .point_at(rat)
            .settle()
            .screen_text()
            .contains(": rat")
    );
}

#[test]
fn the_parts_that_it_lacks_are_not_offered() {
    let mut player = beside_two_rats();
    assert!(!player.screen_text().contains("odds"));
    assert_eq!(
        player.type_keys("i").settle().last_message(),
        "The Cellar has no odds."
    );
    assert!(player.get::<Run>().aids.is_empty());
    let levels = player.press(Key::F7).screen_text().to_lowercase();
    assert!(levels.contains("the cellar, 0 stars"));
    assert!(!levels.contains("daily"));
    assert!(!levels.contains("campaign"));
    assert!(
        player
            .press(Key::Escape)
            .press(Key::F8)
            .screen_text()
            .contains("Brush: Rat")
    );
}

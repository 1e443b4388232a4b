use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        keyboard::Key,
    },
    prelude::*,
    window::WindowFocused,
};

use super::player::Player;
use crate::{
    games::testing::drawn,
    window::{
        session::DebugSwitch,
        state::{Menu, Screen},
    },
};

fn character(text: &str) -> Key {
    Key::Character(text.into())
}

fn in_open_hall() -> Player {
    Player::in_level(
        drawn("erebor", "......C ....... ...B... ....... .......", ""),
        1,
    )
}

#[test]
fn keys_within_one_frame_all_count_in_order() {
    let mut player = Player::in_classic("erebor");
    player.type_keys("22282225").frames(1);
    assert_eq!((player.turn(), player.hero()), (8, [6, 15]));
}

#[test]
fn keys_within_one_frame_keep_their_order_through_menus_and_text_fields() {
    let mut player = Player::on_title();
    player.type_keys("1Ctm,4\nq8").frames(20);
    assert_eq!((player.turn(), player.hero()), (2, [21, 4]));
}

#[test]
fn typing_in_a_text_field_makes_no_move() {
    let mut player = Player::in_classic("erebor");
    player.type_keys("ct2qd").frames(10);
    assert!(player.is_in(Menu::Cheat));
    assert!(!player.get::<DebugSwitch>().0);
    player.type_keys("\n").settle();
    assert!(player.screen_text().contains("\"2qd\" is not a square"));
    assert_eq!((player.turn(), player.hero()), (0, [1, 15]));
}

#[test]
fn after_tab_move_keys_still_work_and_space_acts_once() {
    let mut player = in_open_hall().with_all_buttons();
    for _ in 0..20 {
        if player.focused().starts_with("up-left") {
            break;
        }
        player.press(Key::Tab);
    }
    assert!(player.focused().starts_with("up-left"));
    assert_eq!(
        player.press(Key::ArrowDown).type_keys("6").settle().hero(),
        [4, 5]
    );
    assert_eq!(
        (player.press(Key::Space).hero(), player.turn()),
        ([3, 4], 3)
    );
}

#[test]
fn the_number_pad_works_with_num_lock_on_and_off_one_turn_a_key() {
    let mut player = in_open_hall();
    player
        .tap(KeyCode::Numpad3, character("3"))
        .tap(KeyCode::Numpad4, Key::ArrowLeft)
        .tap(KeyCode::Numpad5, Key::Clear);
    assert_eq!((player.settle().turn(), player.hero()), (3, [4, 4]));
}

#[test]
fn letters_follow_the_layout_and_fall_back_on_their_place() {
    let mut player = Player::in_classic("trench");
    let dvorak_f = (KeyCode::KeyY, "f");
    let dvorak_quote = (KeyCode::KeyQ, "'");
    let cyrillic_r = (KeyCode::KeyR, "к");
    let azerty_3 = (KeyCode::Digit3, "\"");
    for ((place, typed), hero) in [
        (dvorak_f, [8, 2]),
        (dvorak_quote, [8, 2]),
        (cyrillic_r, [7, 3]),
        (azerty_3, [8, 4]),
    ] {
        assert_eq!(
            player.tap(place, character(typed)).settle().hero(),
            hero,
            "{typed}"
        );
    }
    player.tap(KeyCode::KeyA, character("q")).settle();
    assert_eq!(**player.get::<State<Screen>>(), Screen::Title);
}

#[test]
fn a_laptop_reaches_all_eight_directions() {
    let mut player = in_open_hall();
    let ring = [
        [2, 3],
        [3, 3],
        [4, 2],
        [4, 3],
        [5, 4],
        [4, 4],
        [3, 5],
        [3, 4],
    ];
    assert_eq!(
        ["y", "j", "b", "l", "n", "k", "u", "h"].map(|key| player.type_keys(key).settle().hero()),
        ring
    );
    assert_eq!(
        [Key::Home, Key::End, Key::PageDown, Key::PageUp].map(|key| player.press(key).hero()),
        [[2, 3], [3, 2], [4, 3], [3, 4]]
    );
    for (code, modifier, hero) in [
        (KeyCode::ShiftLeft, Key::Shift, [2, 3]),
        (KeyCode::ControlLeft, Key::Control, [3, 2]),
    ] {
        player
            .key(code, modifier.clone(), Pressed, false)
            .press(Key::ArrowLeft)
            .key(code, modifier, Released, false);
        assert_eq!(player.hero(), hero);
    }
}

#[test]
fn a_held_key_repeats_and_stops_at_once_on_release() {
    let mut player = Player::in_classic("erebor");
    player
        .key(KeyCode::ArrowDown, Key::ArrowDown, Pressed, false)
        .frames(10);
    assert_eq!(player.turn(), 1);
    assert_eq!(
        player.frames(55).hero(),
        [15, 15],
        "the tunnel takes 1.3 seconds"
    );

    for _ in 0..9 {
        player.key(KeyCode::ArrowDown, Key::ArrowDown, Pressed, true);
    }
    assert_eq!(
        player
            .key(KeyCode::ArrowDown, Key::ArrowDown, Released, false)
            .frames(30)
            .hero(),
        [15, 15]
    );
}

#[test]
fn a_held_key_stops_at_the_chalice_and_never_walks_into_visible_danger() {
    let mut player = Player::in_level(drawn("erebor", "B..C...", "fire_chance = 0"), 1);
    assert_eq!(
        player
            .key(KeyCode::ArrowRight, Key::ArrowRight, Pressed, false)
            .frames(60)
            .hero(),
        [1, 4]
    );

    let mut player = Player::in_level(drawn("erebor", "B:!....C", "fire_chance = 0"), 1);
    player.type_keys("ct1,8\nt1,3\nt1,7\nq").frames(40);
    player
        .key(KeyCode::ArrowLeft, Key::ArrowLeft, Pressed, false)
        .frames(60);
    assert_eq!(player.state().board, [" FFB    "]);

    let mut player = Player::in_level(drawn("trench", "X....*v", ""), 1);
    assert_eq!(
        player
            .key(KeyCode::KeyF, character("f"), Pressed, false)
            .frames(60)
            .hero(),
        [1, 5]
    );
}

#[test]
fn a_wrong_key_gets_a_message_and_changes_nothing() {
    let mut player = Player::in_classic("trench");
    let before = player.state();
    assert!(
        player
            .type_keys("x")
            .settle()
            .last_message()
            .starts_with("X does nothing here")
    );
    assert!(
        player
            .press(Key::ArrowLeft)
            .last_message()
            .contains("\"left\" is not a move")
    );
    assert_eq!(player.state(), before);
    assert!(
        player
            .type_keys("q9")
            .settle()
            .screen_text()
            .contains("9 does nothing here")
    );
}

#[test]
fn f3_costs_no_turn_and_leaving_the_cheat_menu_costs_one() {
    let mut player = Player::in_classic("trench");
    assert!(player.press(Key::F3).get::<DebugSwitch>().0);
    assert!(!player.type_keys("cfpt").settle().get::<DebugSwitch>().0);
    assert_eq!((player.turn(), player.hero()), (0, [8, 1]));
    assert_eq!(
        (
            player.type_keys("Q").settle().turn(),
            player.hero(),
            player.current::<Menu>()
        ),
        (1, [8, 1], Menu::Main)
    );
}

#[test]
fn m_shows_the_directions_until_one_is_accepted() {
    let mut player = Player::in_classic("erebor");
    assert_eq!(
        player.type_keys("M8").settle().current::<Menu>(),
        Menu::Directions
    );
    assert_eq!(player.type_keys("2").settle().current::<Menu>(), Menu::Main);
}

#[test]
fn q_leaves_a_game_for_the_title_screen_and_there_ends_the_program() {
    let mut player = Player::in_classic("erebor");
    assert!(
        player
            .type_keys("q")
            .settle()
            .screen_text()
            .contains("LONG ODDS")
    );
    assert_eq!(player.app.should_exit(), None);
    assert_eq!(
        player.look().type_keys("q").frames(1).app.should_exit(),
        Some(AppExit::Success)
    );
}

#[test]
fn a_key_straight_after_a_dialog_closes_is_not_lost_to_it() {
    let mut player = Player::on_title();
    player.press(Key::F2).press(Key::Tab);
    player
        .tap(KeyCode::Escape, Key::Escape)
        .type_keys("\n2")
        .frames(8);
    assert_eq!(player.hero(), [2, 15]);
}

#[test]
fn no_key_stays_down_after_a_desktop_shortcut_has_swallowed_its_release() {
    let mut player = Player::in_classic("erebor");
    player.key(KeyCode::AltLeft, Key::Alt, Pressed, false);
    let window = player.window;
    for focused in [false, true] {
        player.send(WindowFocused { window, focused });
    }
    assert_eq!(player.settle().type_keys("2").settle().hero(), [2, 15]);
}

#[test]
fn the_warning_about_a_rebound_key_is_in_view_for_the_last_row() {
    let mut player = Player::on_title().on_page();
    player
        .press(Key::F2)
        .activate("Add a key for cheat-menu")
        .type_keys("o")
        .settle();
    assert!(player.widget("That key was taken").shown);
    assert!(player.widget("Swap").shown);
}

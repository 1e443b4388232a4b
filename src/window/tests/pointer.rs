use bevy::{
    input::{
        ButtonState,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
};

use super::player::Player;
use crate::{
    games::testing::drawn,
    window::{board::view::View, clock::FrameClock},
};

fn scroll(player: &mut Player, pixel: Vec2) -> f32 {
    let wheel = MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: 1.0,
        window: player.window,
        phase: TouchPhase::Moved,
    };
    player.point_at(pixel).send(wheel);
    player.settle().get::<View>().square_pixels()
}

#[test]
fn clicking_a_reachable_square_moves_there_at_any_scale_and_interface_size() {
    let mut player = Player::in_classic("trench").with_whole_map();
    for (col, scale, interface_size) in [(2, 1.0, 100), (3, 1.5, 100), (4, 1.5, 130), (5, 1.0, 70)]
    {
        player.settings().interface_size = interface_size;
        assert_eq!(
            player.resize(1700, 1000, scale).click_square(8, col).hero(),
            [8, col]
        );
    }
    assert!(
        player
            .click_square(8, 9)
            .last_message()
            .contains("out of reach")
    );
    assert_eq!(player.turn(), 4);
}

#[test]
fn a_click_or_scroll_on_the_panel_never_reaches_the_board_behind_it() {
    let wide = format!("B{}C {}", ".".repeat(120), ". ".repeat(40));
    let mut player = Player::in_level(drawn("erebor", &wide, ""), 1);
    let on_panel = Vec2::new(1100.0, 560.0);
    let square = player.get::<View>().square_pixels();
    assert_eq!(player.click_at(on_panel).frames(10).turn(), 0);
    assert_eq!(scroll(&mut player, on_panel), square);
    assert!(scroll(&mut player, Vec2::splat(300.0)) > square);
}

#[test]
fn dragging_pans_a_large_level_and_makes_no_move() {
    let mut player = Player::in_level(drawn("erebor", &format!("B{}C", ".".repeat(120)), ""), 1);
    let middle = player.get::<View>().visible().center();
    let before = player.get::<View>().square_at(middle).unwrap();
    let square = player.get::<View>().square_pixels();
    player
        .point_at(middle)
        .mouse(ButtonState::Pressed)
        .point_at(middle - Vec2::X * 10.0 * square)
        .mouse(ButtonState::Released);
    assert_eq!(
        player
            .frames(20)
            .get::<View>()
            .square_at(middle)
            .unwrap()
            .col,
        before.col + 10
    );
    assert_eq!(player.turn(), 0);
}

#[test]
fn clicking_a_distant_square_walks_there_around_walls() {
    let mut player = Player::in_classic("erebor").with_whole_map();
    assert_eq!(player.click_square(18, 2).frames(100).hero(), [18, 2]);
    assert_eq!(player.turn(), 26);
    assert!(player.click_square(18, 11).last_message().contains("wall"));
}

#[test]
fn a_walk_stops_when_anything_changes_or_a_key_is_pressed() {
    let mut player = Player::in_classic("erebor").with_whole_map();
    player
        .click_square(28, 15)
        .frames(9)
        .type_keys("5")
        .settle();
    let stopped = player.hero();
    assert_eq!(player.frames(30).hero(), stopped);

    assert_eq!(
        player.click_square(28, 15).frames(100).hero(),
        [21, 15],
        "the theft is a gamble"
    );
    assert_eq!(player.click_square(22, 15).hero(), [22, 15]);
    let turn = player.turn();
    assert_eq!(
        player.click_square(13, 15).frames(30).turn(),
        turn + 1,
        "the fire has moved"
    );
}

#[test]
fn ambient_motion_settles_a_few_seconds_after_the_last_input() {
    let mut player = Player::in_classic("erebor");
    assert_eq!(
        player
            .type_keys("2")
            .frames(50)
            .get::<FrameClock>()
            .liveliness(),
        1.0
    );
    assert_eq!(player.frames(130).get::<FrameClock>().liveliness(), 0.0);
}

#[test]
fn the_wheel_does_not_zoom_the_board_behind_a_camp() {
    let zooms = ["", "f"].map(|keys| {
        let map = format!("{:.>30} {:.<30}", "X....", "+");
        let level = drawn("trench-expedition", &map, "rules = 2");
        let mut player = Player::in_level(level, 1);
        let before = player
            .type_keys(keys)
            .frames(30)
            .get::<View>()
            .square_pixels();
        scroll(&mut player, Vec2::new(100.0, 400.0)) > before
    });
    assert_eq!(zooms, [true, false]);
}

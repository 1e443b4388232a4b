//! Which music plays, and when it is silent.

use bevy::window::WindowOccluded;

use super::player::Player;
use crate::{games::testing::drawn, window::settings::Settings};

#[test]
fn the_title_and_each_game_have_their_own_music() {
    let name = |player: Player| player.music().unwrap().unwrap().name;
    let players = [
        Player::on_title(),
        Player::in_classic("erebor"),
        Player::in_classic("trench"),
    ];
    assert_eq!(players.map(name), ["title", "erebor", "trench"]);
}

#[test]
fn the_music_rises_with_the_danger() {
    let danger = |map| {
        let player = Player::in_level(drawn("erebor-expedition", map, "rules = 2"), 1);
        player.music().unwrap().unwrap().danger.unwrap()
    };
    assert_eq!(danger("B...$>"), 0.0);
    assert!(danger("Bg..$>") > 0.5);
}

#[test]
fn music_has_a_volume_of_its_own() {
    let mut player = Player::on_title();
    player.settings().music_volume = 0;
    assert_eq!(player.settle().music(), Some(None));
    assert!(player.get::<Settings>().loudness() > 0.0);
}

#[test]
fn a_hidden_window_is_silent() {
    let mut player = Player::on_title();
    let window = player.window;
    player.world().write_message(WindowOccluded {
        window,
        occluded: true,
    });
    assert_eq!(player.settle().music(), Some(None));
}

#[test]
fn a_resting_game_stops_asking_for_music() {
    let mut player = Player::on_title();
    player.frames(300).music();
    assert_eq!(player.frames(300).music(), None);
}

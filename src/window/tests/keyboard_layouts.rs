//! Keys on layouts other than the US one.

use bevy::{input::keyboard::Key, prelude::*};

use super::player::Player;
use crate::window::{
    board::view::View,
    settings::{KeyName, Shortcut},
    state::Dialog,
};

/// A desktop has these on function keys, so this binds the browser's.
fn with_bracket_for_games() -> Player {
    let mut player = Player::in_classic("erebor");
    player
        .settings()
        .keys
        .bind(Shortcut::Games, KeyName::typed("["))
        .unwrap();
    player
}

#[test]
fn a_bracket_counts_wherever_the_layout_has_it() {
    let german = (KeyCode::Digit8, "[");
    let french = (KeyCode::Digit5, "[");
    let russian = (KeyCode::BracketLeft, "х");
    for (place, typed) in [german, french, russian] {
        let mut player = with_bracket_for_games();
        player.tap(place, Key::Character(typed.into())).settle();
        assert!(player.is_in(Dialog::Games), "{place:?}");
        assert_eq!(player.turn(), 0);
    }
}

#[test]
fn a_french_keyboard_zooms_out_with_the_key_beside_its_zero() {
    let mut player = Player::in_classic("erebor");
    let before = player.get::<View>().square_pixels();
    player
        .tap(KeyCode::Minus, Key::Character(")".into()))
        .frames(60);
    assert!(player.get::<View>().square_pixels() < before);
}

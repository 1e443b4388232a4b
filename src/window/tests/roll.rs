//! The die, its scale, and the order in which a turn is shown.

use super::player::Player;
use crate::{
    campaign::expeditions,
    engine::Seed,
    games::testing::drawn,
    window::{
        board::view::View,
        features::expedition::staging::Staging,
        session::{BoardSnapshot, begin},
    },
};

/// A shove puts the goblin on a hot grate, and leaves Bilbo in the reach of the bats.
fn before_a_shove() -> Player {
    Player::in_level(drawn("erebor-expedition", "wBgo>", "rules = 2"), 1)
}

#[test]
fn the_scale_says_which_rolls_would_hurt_whom_after_the_move_that_is_pointed_at() {
    let mut player = before_a_shove();
    let pixel = player.middle_of_square(1, 3);
    let text = player.point_at(pixel).settle().screen_text();
    assert!(
        text.contains("If you shove the goblin: 1–20 hits you, 1–50 hits the goblin."),
        "{text}"
    );
}

#[test]
fn what_the_roll_does_is_heard_only_once_the_die_has_landed() {
    let mut player = Player::in_level(drawn("erebor-expedition", "Bo.>", "rules = 2"), 1);
    let results = ["hurt", "spared"];
    let first = player.type_keys("6").settle().heard();
    assert!(first.contains(&"die") && !results.iter().any(|sound| first.contains(sound)));
    let later = player.frames(20).heard();
    assert!(results.iter().any(|sound| later.contains(sound)));
}

#[test]
fn a_rolling_die_never_holds_up_a_key() {
    assert_eq!(
        before_a_shove()
            .type_keys("6")
            .frames(1)
            .type_keys("5")
            .frames(1)
            .turn(),
        2
    );
}

/// The X-wing fires at a command post, and flies past it to a camp.
fn after_a_parting_shot() -> Player {
    let level = drawn("trench-expedition", "..X.C.. .......", "rules = 2");
    let mut player = Player::in_level(level, 1);
    player.type_keys("sv").settle();
    player
}

#[test]
fn a_camp_waits_for_the_die_of_a_parting_shot() {
    let mut player = after_a_parting_shot();
    let text = player.screen_text();
    assert!(
        text.contains("1–85 hits the command post") && !text.contains("is behind you"),
        "{text}"
    );
    assert!(player.frames(120).screen_text().contains("is behind you"));
}

#[test]
fn the_view_keeps_its_zoom_for_a_parting_shot() {
    let map = format!("{:.>30} {}", "X.C..", ".".repeat(30));
    let mut player = Player::in_level(drawn("trench-expedition", &map, "rules = 2"), 1);
    let before = player.settle().get::<View>().square_pixels();
    assert!(
        player
            .type_keys("sv")
            .settle()
            .get::<BoardSnapshot>()
            .is_at_camp()
    );
    assert_eq!(player.get::<View>().square_pixels(), before);
}

#[test]
fn a_key_brings_up_a_camp_that_is_waiting_and_chooses_nothing() {
    let mut player = after_a_parting_shot();
    let text = player.look().type_keys("w").settle().screen_text();
    assert!(text.contains("Stretch 1 of 6 is behind you"), "{text}");
}

#[test]
fn a_parting_shot_s_roll_is_not_shown_in_the_next_stretch() {
    let mut player = after_a_parting_shot();
    player.frames(120).look().type_keys("w").settle();
    assert!(!player.get::<BoardSnapshot>().is_at_camp());
    assert!(player.get::<Staging>().roll.is_none());
}

#[test]
fn with_reduced_motion_the_roll_and_its_stakes_are_shown_at_once() {
    let mut player = before_a_shove();
    player.settings().reduced_motion = true;
    let staging = player.type_keys("6").settle().get::<Staging>();
    assert_eq!(
        (
            staging.has_suspense,
            staging.roll.as_ref().unwrap().stakes.len()
        ),
        (false, 2)
    );
}

#[test]
fn a_room_of_erebor_fits_a_phone_whole_either_way_up() {
    for size in [(390, 844), (844, 390)] {
        let mut player = Player::on_phone(size);
        let level = expeditions::named("erebor-expedition").unwrap();
        player
            .ask(move |world| begin(world, &level, Seed(1)))
            .settle();
        let view = player.get::<View>();
        assert!(
            player
                .get::<BoardSnapshot>()
                .kinds
                .size()
                .squares()
                .all(|square| view.shows(square))
        );
        assert!(!view.is_cropped());
    }
}

#[test]
fn pointing_at_a_square_tells_of_a_web_and_of_why_a_throw_is_refused() {
    let level = drawn(
        "erebor-expedition",
        "Bg.> %...",
        "rules = 2\nhero = 'dwalin'",
    );
    let mut player = Player::in_level(level, 1);
    for ((row, col), words) in [
        ((2, 1), "A web will then hold you"),
        ((1, 2), "no room behind you"),
    ] {
        let middle = player.frames(30).middle_of_square(row, col);
        let text = player.point_at(middle).settle().screen_text();
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn foes_with_the_same_chance_are_counted_and_not_listed() {
    let level = drawn("erebor-expedition", "Bgg.> .....", "rules = 2");
    let mut player = Player::in_level(level, 1);
    let middle = player.frames(30).middle_of_square(1, 2);
    let text = player.point_at(middle).settle().screen_text();
    assert!(
        text.contains("1–50 hits 2 others") && text.contains("Goblin ×2: 50%."),
        "{text}"
    );
}

//! Travel, the second press, and what is said when a game can no longer be won.

use bevy::{
    input::{ButtonState::Pressed, keyboard::Key},
    prelude::*,
};

use super::player::{FRAME, Player};
use crate::{
    engine::{Seed, Turn},
    games::testing::drawn,
    history::{Aid, Run},
    window::{clock::FrameClock, state::IsScripted},
};

const A_SECOND: u32 = (1000 / FRAME.as_millis()) as u32;

#[test]
fn travel_crosses_a_sleeping_hall_within_a_second_and_leaves_the_theft_to_the_player() {
    let mut player = Player::in_classic("erebor");
    assert_eq!(
        player.type_keys("z").frames(A_SECOND * 3 / 4).hero(),
        [21, 15]
    );
    assert_eq!(player.type_keys("z").frames(A_SECOND).turn(), 20);
    assert!(player.last_message().contains("something to decide"));
    assert!(player.get::<Run>().aids.is_empty());

    let mut player = Player::in_level(drawn("erebor", &format!("B{}C", ".".repeat(120)), ""), 1);
    assert_eq!(
        player.activate("Travel").frames(A_SECOND * 3 / 4).hero(),
        [1, 121]
    );
}

#[test]
fn travel_flies_round_towers_to_the_vent_but_stops_well_short_of_a_fighter() {
    let mut player = Player::in_level(drawn("trench", "X..T..... ...T...v. .........", ""), 1);
    assert_eq!(
        player.click_square(2, 8).frames(A_SECOND).state().status,
        "won"
    );

    let open = ".".repeat(24);
    let map = format!(
        "{open} {open} {open} {open} X{}H...v. {open} {open} {open} {open}",
        ".".repeat(17)
    );
    for seed in 1..=5 {
        let mut player = Player::in_level(drawn("trench", &map, ""), seed);
        let state = player.type_keys("z").frames(A_SECOND).state();
        let fighter = state.board.iter().find_map(|row| row.find('H')).unwrap() as i32 + 1;
        assert!((5..=7).contains(&(fighter - state.hero[1])), "{state:?}");
    }
}

#[test]
fn travel_never_takes_a_gamble_or_answers_a_hunter() {
    let mut player = Player::in_level(drawn("erebor", "B.C.....", "fire_chance = 1"), 1);
    assert_eq!(player.type_keys("66z").frames(A_SECOND).turn(), 2);
    let mut player = Player::in_level(drawn("trench", "X...............h.v.", ""), 1);
    assert_eq!(player.type_keys("z").frames(A_SECOND).turn(), 0);
}

#[test]
fn travel_stops_before_a_gem_that_bars_the_only_way() {
    let mut player = Player::in_level(drawn("erebor", "B...$..C", ""), 1);
    assert_eq!(player.type_keys("z").frames(A_SECOND).hero(), [1, 4]);
    assert_eq!(player.type_keys("z").frames(A_SECOND).turn(), 3);
}

fn before_a_wall() -> Player {
    Player::in_level(drawn("trench", "X*.v. .....", ""), 1)
}

#[test]
fn certain_death_takes_a_second_press_or_click_and_a_held_key_never_gives_it() {
    let mut player = before_a_wall();
    player
        .key(KeyCode::KeyF, Key::Character("f".into()), Pressed, false)
        .frames(A_SECOND);
    assert!(player.turn() == 0);
    assert!(player.last_message().contains("loses for certain"));
    assert_eq!(player.type_keys("f").settle().state().status, "lost");
    assert_eq!(
        player.control('z').click_square(1, 2).turn(),
        0,
        "an undo asks anew"
    );
    assert_eq!(player.click_square(1, 2).state().status, "lost");
}

#[test]
fn nobody_is_asked_who_has_no_choice_has_said_not_to_or_reads_state_lines() {
    let mut doomed = Player::in_level(drawn("trench", "X*.v. .*...", ""), 1);
    let mut unasked = before_a_wall();
    let mut script = before_a_wall();
    unasked.settings().confirm_deadly = false;
    script.world().insert_resource(IsScripted(true));
    for player in [&mut doomed, &mut unasked, &mut script] {
        assert_eq!(player.type_keys("f").settle().state().status, "lost");
    }
}

#[test]
fn a_lost_cause_is_told_with_the_meter_off_and_one_key_undoes_or_restarts() {
    let mut player = Player::in_level(drawn("trench", "X.... ..... ..... ...v.", ""), 1);
    player.type_keys("of").until_shown("No way out is left.");
    assert!(player.get::<Run>().aids.is_empty());
    assert!(
        !player
            .activate("Take back a move")
            .screen_text()
            .contains("No way out")
    );
    assert_eq!(player.get::<Run>().aids, [Aid::Undo].into());
    player.type_keys("f").until_shown("Start again");
    assert_eq!(player.press(Key::Enter).turn(), 0);
}

#[test]
fn bad_dice_that_the_player_cannot_see_are_never_called_hopeless() {
    let level = drawn("erebor", "BC", "fire_chance = 99");
    assert_ne!(level.par_now(Seed(1)), Some(Turn(2)));
    let shown = Player::in_level(level, 1).until_shown("Best play wins");
    assert!(!shown.contains("No way out"), "{shown}");
}

#[test]
fn animation_runs_at_the_speed_that_is_set_and_still_settles() {
    let mut player = Player::in_classic("erebor");
    for (speed, seconds) in [(300, 3.0), (50, 0.5)] {
        player.settings().animation_speed = speed;
        let start = player.settle().get::<FrameClock>().animation_time();
        assert!((player.frames(A_SECOND).get::<FrameClock>().age(start) - seconds).abs() < 0.01);
    }
    assert_eq!(
        player
            .type_keys("2")
            .frames(8 * A_SECOND)
            .get::<FrameClock>()
            .liveliness(),
        0.0
    );
}

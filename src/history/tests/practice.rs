//! A game is practice only when its player has gained something.

use super::{classic, home::TestHome};
use crate::{
    campaign::{Daily, LevelSpec, Series, today},
    engine::Level,
    games::testing::drawn,
    history::Aid,
    platform::testing::disk,
};

const UNAIDED: [Aid; 0] = [];

fn corridor() -> Level {
    drawn("erebor-expedition", "B$....>", "origin = 'corridor'")
}

/// Plays on with the furthest unfinished game that has had no help.
fn play_on_unaided(home: &TestHome, words: &str) -> Vec<Aid> {
    let (id, _) = home
        .store()
        .under_way(&corridor(), crate::engine::Seed(1))
        .unwrap();
    home.resume(Some(&id), words)
}

#[test]
fn opening_an_expedition_again_without_moving_marks_neither_game() {
    let home = TestHome::new();
    home.play_new(&corridor(), 1, "6 6");
    assert_eq!(home.play_new(&corridor(), 1, ""), UNAIDED);
    assert_eq!(home.play_on("6"), UNAIDED);
}

#[test]
fn a_second_try_is_practice_from_its_first_roll() {
    let home = TestHome::new();
    home.play_new(&corridor(), 1, "6 6");
    assert_eq!(home.play_new(&corridor(), 1, "6"), [Aid::Rehearsed]);
}

#[test]
fn under_rules_2_the_same_seed_with_another_hero_or_rank_is_a_second_try() {
    let level = |name| crate::campaign::expeditions::named(name).unwrap();
    for other in ["erebor-expedition-1-nori", "erebor-expedition-2"] {
        let home = TestHome::new();
        home.play_new(&level("erebor-expedition"), 1, "5");
        assert_eq!(home.play_new(&level(other), 2, "5"), UNAIDED);
        assert_eq!(home.play_new(&level(other), 1, "5"), [Aid::Rehearsed]);
    }
}

#[test]
fn gold_that_was_sent_home_before_a_fall_counts_in_the_records() {
    let home = TestHome::new();
    let level = drawn("erebor-expedition", "Bh>", "rules = 2");
    home.play_new(&level, 1, &format!("6 6 p a {}", "5 ".repeat(60)));
    let tally = &home.library().records[0].unaided;
    assert_eq!((tally.wins, tally.best_haul), (0, Some(6)));
}

#[test]
fn the_first_try_stays_unaided_while_the_second_has_shown_nothing_new() {
    let home = TestHome::new();
    home.play_new(&corridor(), 1, "6 6");
    home.play_new(&corridor(), 1, "5 5");
    assert_eq!(play_on_unaided(&home, "6"), UNAIDED);
}

#[test]
fn the_first_try_is_practice_once_the_second_has_looked_further() {
    let home = TestHome::new();
    home.play_new(&corridor(), 1, "6 6");
    home.play_new(&corridor(), 1, "5 5 5");
    assert_eq!(play_on_unaided(&home, ""), UNAIDED);
    assert_eq!(play_on_unaided(&home, "6"), [Aid::Rehearsed]);
}

#[test]
fn a_camp_that_the_second_try_has_seen_counts_as_looking_further() {
    let home = TestHome::new();
    home.play_new(&corridor(), 1, &"5 ".repeat(7));
    home.play_new(&corridor(), 1, &"6 ".repeat(6));
    assert_eq!(play_on_unaided(&home, "6"), [Aid::Rehearsed]);
}

#[test]
fn under_rules_2_a_quicker_second_try_looks_further_by_playing_more_of_the_same_room() {
    let level = drawn("erebor-expedition", "B$>", "rules = 2\norigin = 'corridor'");
    let home = TestHome::new();
    home.play_new(&level, 1, "5 5 5 6 6 a");
    home.play_new(&level, 1, "6 6 a 5");
    let (first, _) = home
        .store()
        .under_way(&level, crate::engine::Seed(1))
        .unwrap();
    assert_eq!(home.resume(Some(&first), "5"), [Aid::Rehearsed]);
}

#[test]
fn an_old_save_that_is_put_back_after_the_end_is_marked_as_an_undo() {
    let win = "f ".repeat(16) + "v";
    let home = TestHome::new();
    home.play_new(&classic("trench"), 12, "f");
    let aside = home.files();
    home.play_on("r r r");
    for (path, bytes) in aside {
        disk::write(path, bytes).unwrap();
    }
    assert_eq!(home.play_on(&win), [Aid::Undo]);
    assert_eq!(home.library().records[0].unaided.wins, 0);
}

#[test]
fn of_two_endings_of_one_game_on_two_devices_only_the_first_counts() {
    let here = TestHome::new();
    let there = TestHome::new();
    here.play_new(&corridor(), 1, "6");
    here.send_to(&there);
    here.play_on("6 6 6 6 6 g");
    there.play_on("5 6 6 6 6 6 g");
    here.send_to(&there);
    let hauls = there.library().hauls;
    assert_eq!(
        Vec::from_iter(hauls.iter().map(|run| run.summary.turn.0)),
        [6]
    );
}

#[test]
fn two_devices_agree_on_which_try_at_a_daily_run_came_first() {
    let level = |spec| drawn("trench", "*** X.v", &format!("origin = '{spec}'"));
    let spec = LevelSpec {
        game: classic("trench").game,
        series: Series::Daily(today()),
    };
    let morning = TestHome::new();
    let noon = TestHome::new();
    morning.play_new(&level(spec), spec.seed().0, "r");
    noon.play_new(&level(spec), spec.seed().0, "f f");
    let streak = |home: &TestHome| Daily::on(today(), spec.game, &home.library()).streak;
    assert_eq!(streak(&noon), 1);
    morning.send_to(&noon);
    noon.send_to(&morning);
    assert_eq!([streak(&morning), streak(&noon)], [0, 0]);
}

#[test]
fn help_in_a_second_try_marks_the_first_only_if_it_was_about_a_turn_still_to_come() {
    for (second_try, marks) in [("6 undo", &[][..]), ("6 6 undo 6", &[Aid::Rehearsed])] {
        let home = TestHome::new();
        home.play_new(&corridor(), 1, "6 6");
        home.play_new(&corridor(), 1, second_try);
        assert_eq!(play_on_unaided(&home, "6"), marks);
    }
}

#[test]
fn a_seed_that_was_played_with_help_on_another_device_does_not_count_again() {
    let here = TestHome::new();
    let there = TestHome::new();
    here.play_new(&corridor(), 1, "6 undo 6 6 6 6 6 6 g");
    there.play_new(&corridor(), 1, "6 6 6 6 6 6 g");
    here.send_to(&there);
    assert!(there.library().hauls.is_empty());
}

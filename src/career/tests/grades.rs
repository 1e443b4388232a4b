//! The grade, and the habits that are counted from mistakes.

use bevy::prelude::default;

use super::{graded, run_of};
use crate::{
    campaign,
    career::{Grader, PlayHistory, StoredGrade, grade_trials},
    engine::{Level, Move, Seed},
    games::testing::drawn,
    odds::Habit,
    platform::Progress,
};

fn two_cups() -> Level {
    drawn("erebor-expedition", "BCC> ....", "rooms = 1")
}

#[test]
fn best_play_has_100_whatever_the_dice_do_and_walking_past_the_loot_has_less() {
    let runs = Vec::from_iter((0..40).map(|seed| graded(&run_of(&two_cups(), seed, "666")).stored));
    assert!(
        runs.iter()
            .all(|run| run.grade == 100 && run.puzzles.is_empty())
    );
    assert!(graded(&run_of(&two_cups(), 1, "369")).stored.grade < 50);
}

#[test]
fn more_random_moves_give_lower_grades() {
    let level = campaign::load("trench-expedition-v1".as_ref()).unwrap();
    let mean = |slips| {
        let trials = Progress::unwatched(|progress| {
            grade_trials(&level, slips, 4, 2.try_into().unwrap(), progress)
        });
        trials
            .iter()
            .map(|trial| u32::from(trial.grade))
            .sum::<u32>()
            / 4
    };
    let [best, slipping, random] = [0, 25, 100].map(mean);
    assert!(
        best == 100 && best > slipping && slipping > random,
        "{best} {slipping} {random}"
    );
}

#[test]
fn a_run_that_is_followed_through_an_undo_and_a_cancelled_search_gets_the_same_review() {
    let level = two_cups();
    let moves = |words| Move::parse_all(words, level.game).unwrap();
    let mut grader = Grader::default();
    let cancelled = Progress::default();
    cancelled.cancel();
    for (words, progress) in [
        ("6", &default()),
        ("62", &default()),
        ("5", &cancelled),
        ("3", &default()),
        ("36", &cancelled),
    ] {
        grader.follow(&level, Seed(1), &moves(words), progress).ok();
    }
    let followed = grader
        .grade(&level, Seed(1), &moves("369"), &default())
        .unwrap();
    let at_once = graded(&run_of(&level, 1, "369"));
    assert_eq!(followed.review.to_string(), at_once.review.to_string());
    assert_eq!(followed.stored, at_once.stored);
}

#[test]
fn going_home_after_one_room_is_counted_as_going_home_too_early() {
    let level = drawn("trench-expedition", "X+.", "");
    let habits = graded(&run_of(&level, 1, "f f g")).stored.habits;
    assert_eq!(Vec::from_iter(habits.into_keys()), [Habit::HomeTooEarly]);
}

#[test]
fn a_habit_is_named_only_once_it_has_come_up_often_enough() {
    let run = |habits: &[(Habit, u32)]| StoredGrade {
        grader: 1,
        grade: 70,
        luck: 0,
        habits: habits.iter().copied().collect(),
        puzzles: Vec::new(),
    };
    let early = run(&[(Habit::HomeTooEarly, 20), (Habit::TooBold, 5)]);
    let one_disaster = run(&[(Habit::HomeTooLate, 200)]);
    let habit = |runs: &[&StoredGrade]| {
        PlayHistory::of_runs(&Vec::from_iter(runs.iter().copied().cloned())).habit()
    };
    assert!(habit(&[&early; 4]).starts_with("After 5"));
    assert!(habit(&[&early, &early, &one_disaster, &run(&[]), &run(&[])]).starts_with("No kind"));
    assert_eq!(
        habit(&[&early, &early, &early, &one_disaster, &run(&[])]),
        "Your most costly habit is going home too early. It came up in 3 of your last 5 runs, and cost about 20 gold each time."
    );
}

//! Grades, puzzles, challenges and the calendar in the window.

use bevy::input::keyboard::Key;

use super::player::Player;
use crate::{
    campaign::{Daily, expeditions, today},
    career::CareerFiles,
    engine::{Level, Seed},
    games::{self, testing::drawn},
    history::{Aid, RecordKind, Run},
    platform::{
        page::{Page, PageGesture, PageOrder},
        testing::disk,
    },
    window::{
        features::{career::PlayerCareer, puzzles::OpenPuzzle, records::SavedRuns, rival::Rival},
        session::{begin, leave},
        state::{Dialog, Screen, enter},
    },
};

/// The hero walks out past both coins.
pub const PAST_THE_COINS: &str = "696663";

fn goblin_room() -> Level {
    drawn(
        "erebor-expedition",
        "******* *.....* *BgO$$> *.....* *******",
        "rules = 2\nrooms = 2",
    )
}

/// The X-wing flies past the only target, which is the one clear mistake that it can make.
pub const PAST_THE_TARGET: &str = "fff";

pub fn short_stretch() -> Level {
    drawn("trench-expedition", ".... X... .=..", "rooms = 1")
}

impl Player {
    pub fn go_home(&mut self) -> &mut Self {
        self.look().activate("Go home with").activate("Go home now")
    }

    /// The text that the ending's button would send.
    pub fn result(&mut self) -> String {
        self.until_shown("Grade ");
        match self.settle().widget("Copy result").gesture {
            Some(PageGesture::Share(text)) => text,
            other => panic!("{other:?}"),
        }
    }

    pub fn open(&mut self, dialog: Dialog) -> &mut Self {
        self.ask(move |world| enter(world, dialog))
            .settle()
            .settle()
            .look()
    }
}

/// The result of a run by Ana, who leaves the first room and goes home.
pub fn anas_result() -> String {
    let mut ana = Player::in_level(goblin_room(), 1).on_page();
    ana.settings().name = "Ana".to_owned();
    ana.type_keys(PAST_THE_COINS).settle().go_home().result()
}

#[test]
fn a_finished_run_is_graded_and_its_mistake_comes_back_as_a_puzzle() {
    let mut player = Player::in_level(short_stretch(), 1);
    player
        .type_keys(PAST_THE_TARGET)
        .until_shown("1 puzzle from this run");
    let mut player = player.restart_program();
    player.activate("Puzzles").until_shown("Waiting: 1");
    player
        .look()
        .activate("Next puzzle")
        .until_shown("Find the best move");
    let before = player.state();
    let puzzle = player.get::<OpenPuzzle>().puzzle.clone();

    player.look().type_keys("i").settle();
    assert!(player.last_message().contains("isn't allowed in a puzzle"));
    player
        .type_keys(puzzle.played.as_ref().unwrap())
        .until_shown("There is a better move");
    player.type_keys(&puzzle.worths[0].0).settle();
    assert_eq!(player.state(), before);
    assert!(player.get::<SavedRuns>().unfinished.is_empty());
    let attempts = CareerFiles::list(player.home.path()).read().attempts;
    assert_eq!(
        Vec::from_iter(attempts.iter().map(|attempt| attempt.solved)),
        [false]
    );

    player.press(Key::Enter).until_shown("Starter puzzle: easy");
    let best = player.get::<OpenPuzzle>().puzzle.worths[0].0.clone();
    player
        .look()
        .type_keys(&best)
        .until_shown("That is the best move");
}

#[test]
fn a_friend_s_result_opens_the_same_game_and_the_ghost_waits_until_the_room_is_left() {
    let mut ben = Player::on_title().on_page();
    let shown = ben.follow(&anas_result()).until_shown("Ana challenges you");
    assert!(!shown.contains("ghost") && ben.turn() == 0);
    ben.look()
        .type_keys("696366")
        .until_shown("Ana in this room");
    ben.look().activate("See the ghost").until_shown("You: ");
    ben.activate("Close")
        .go_home()
        .until_shown("You come out ahead");
    ben.look()
        .activate("Compare the runs")
        .until_shown("You parted on turn 4, in room 1");

    // Ana's run is not among his.
    let games = ben.settle().get::<SavedRuns>();
    assert!(games.finished.len() == 1 && games.finished[0].summary.aids.is_empty());
}

#[test]
fn a_player_who_has_finished_is_shown_both_runs_and_keeps_the_challenge() {
    let mut ben = Player::in_level(goblin_room(), 1).on_page();
    ben.type_keys(PAST_THE_COINS)
        .settle()
        .go_home()
        .ask(leave)
        .settle();
    ben.follow(&anas_result())
        .until_shown("the very same moves");
    assert!(ben.is_in(Dialog::Rival) && ben.get::<Run>().is_over());

    let mut ben = ben.restart_program();
    ben.open(Dialog::Games)
        .activate("Challenges")
        .until_shown("Compare Ana");
}

#[test]
fn watching_a_friend_s_run_first_makes_the_player_s_own_practice() {
    let result = anas_result();
    let mut ben = Player::on_title().on_page();
    ben.follow(&result).until_shown("Ana challenges you");
    ben.open(Dialog::Games)
        .activate("Challenges")
        .activate("Watch Ana")
        .until_shown("would be practice");
    assert!(ben.look().activate("Watch it anyway").is_in(Screen::Replay));
    ben.follow(&result).look().type_keys("6").settle();
    assert_eq!(Vec::from_iter(&ben.get::<Run>().aids), [&Aid::Rehearsed]);
    assert!(ben.get::<SavedRuns>().finished.is_empty());
}

#[test]
fn today_s_daily_from_a_friend_s_result_is_the_first_try() {
    let mut ana = Player::on_title().on_page();
    ana.activate("Daily, Trench").look().fly_through();
    if !ana.get::<Run>().is_over() {
        ana.go_home();
    }
    let result = ana.result();
    ana.look().activate("Copy result");
    assert!(ana.get::<Page>().orders.contains(&PageOrder::Share {
        text: result.clone()
    }));

    let mut ben = Player::on_title().on_page();
    ben.follow(&result).look().type_keys("f").settle();
    let id = ben.get::<Run>().id.clone();
    assert!(ben.get::<Rival>().challenge.is_some() && ben.get::<Run>().aids.is_empty());
    assert!(Daily::is_counting(
        &id,
        ben.ask(leave).settle().get::<SavedRuns>()
    ));
}

#[test]
fn a_damaged_challenge_is_refused_on_the_title_screen() {
    let mut player = Player::on_title().on_page();
    player
        .follow("run.eNpTNuQy5C#1")
        .until_shown("cut short or mistyped");
    assert!(player.is_in(Screen::Title));
}

#[test]
fn the_records_grade_runs_that_have_no_grade() {
    let level = expeditions::named("trench-expedition-v1").unwrap();
    let mut player = Player::in_level(level, 3);
    player.fly_through().go_home().until_shown("Grade ");
    disk::remove_dir_all(RecordKind::Grades.folder(player.settle().home.path())).unwrap();

    let mut player = player.restart_program();
    assert!(player.get::<PlayerCareer>().grades.is_empty());
    player
        .open(Dialog::Games)
        .activate("Records")
        .until_shown("Your grades: Trench Expedition, rules 1");
    assert_eq!(
        CareerFiles::list(player.settle().home.path())
            .read()
            .grades
            .len(),
        1
    );
}

#[test]
fn a_past_day_is_played_from_the_calendar_without_counting_for_the_streak() {
    let mut player = Player::on_title();
    player
        .activate("Calendar")
        .until_shown("The next daily comes at");
    player
        .look()
        .activate("Trench Expedition")
        .activate("Earlier month")
        .activate("15 ");
    let day = player.get::<Run>().daily_date().unwrap();
    assert!(day < today() && day.day() == 15);

    player.look().type_keys("f").settle().ask(leave).settle();
    player
        .open(Dialog::Calendar)
        .activate("Earlier month")
        .until_shown("turn 1, not for the streak");
    let game = games::with_id("trench-expedition").unwrap();
    assert!(
        Daily::on(day, game, player.get::<SavedRuns>())
            .first_try
            .is_none()
    );
}

#[test]
fn a_feat_is_announced_once_and_listed_after_the_run() {
    let level = drawn(
        "erebor-expedition",
        "BTO ..>",
        "rules = 2\nrooms = 1\norigin = 'erebor-expedition-1-v2'",
    );
    let mut player = Player::in_level(level.clone(), 1);
    player
        .type_keys("6")
        .until_shown("A new feat, “The bigger they are”");
    player
        .type_keys("36")
        .until_shown("The bigger they are: Put a troll");
    player
        .ask(move |world| begin(world, &level, Seed(2)))
        .settle()
        .look();
    assert!(
        !player
            .type_keys("6")
            .settle()
            .screen_text()
            .contains("A new feat")
    );

    player
        .open(Dialog::Games)
        .activate("Feats")
        .until_shown("EREBOR EXPEDITION: 1 OF");
    player
        .open(Dialog::Help)
        .until_shown("0 of 14 pairs of tools");
}

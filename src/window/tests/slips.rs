//! No slip of the hand ends a run, marks it or wastes a tool.

use bevy::{
    input::{gamepad::GamepadButton, keyboard::Key},
    prelude::*,
};

use super::{gamepad::Pad, phone::SIZES, player::Player};
use crate::{
    campaign::{self, today},
    engine::{Level, Position, Stage},
    games::testing::drawn,
    history::{Aid, Run},
    window::{
        board::{stage::StageOptions, view::View},
        features::records::SavedRuns,
        question::Question,
        session::{BoardSnapshot, EditRequested, leave, review, take_over},
        state::{IsScripted, Screen},
    },
};

fn named(name: &str) -> Level {
    campaign::load(name.as_ref()).unwrap()
}

fn on_foot(map: &str) -> Player {
    Player::in_level(drawn("erebor-expedition", map, ""), 1).on_page()
}

fn beside_the_stair() -> Player {
    on_foot("$.... ...B> .....")
}

fn at_camp() -> Player {
    let mut player = beside_the_stair();
    player.type_keys("6").settle().look();
    player
}

impl Player {
    fn is_asked(&self) -> bool {
        self.app.world().contains_resource::<Question>()
    }

    fn aids(&self) -> Vec<Aid> {
        self.get::<Run>().aids.iter().copied().collect()
    }

    fn moves_made(&self) -> usize {
        self.get::<Run>().cursor()
    }
}

#[test]
fn nothing_at_a_camp_moves_when_a_tool_is_taken() {
    for mut player in [
        at_camp(),
        Player::at_camp(SIZES[0]),
        Player::at_camp(SIZES[1]),
    ] {
        let door = player.first_door();
        let places = |player: &Player| [door, "Go home"].map(|label| player.widget(label).rect);
        let before = places(&player);
        assert_eq!(places(player.activate("Take ")), before);
        assert_eq!(player.standing().stage, Stage::ChoosingDoor);
    }
}

#[test]
fn the_second_half_of_a_double_click_on_the_stair_chooses_nothing() {
    let mut player = beside_the_stair();
    let stair = player
        .get::<View>()
        .square_rect(Position::new(2, 5))
        .center();
    let tool = player.click_at(stair).settle().middle_of("Take ");
    assert_eq!(player.click_at_once(tool).settle().moves_made(), 1);
    assert_eq!(player.click_at(tool).settle().moves_made(), 2);
}

#[test]
fn a_double_click_or_tap_on_a_door_makes_no_move_in_the_next_room() {
    let clicks: [fn(&mut Player, Vec2) -> &mut Player; 2] =
        [Player::click_at_once, Player::tap_at_once];
    for click in clicks {
        let mut player = at_camp();
        let door = player.activate("Take ").look().middle_of("Go on to");
        click(&mut player, door).settle();
        let said = player.last_message().to_owned();
        assert_eq!(click(&mut player, door).frames(60).moves_made(), 3);
        assert_eq!(player.last_message(), said);
    }
}

#[test]
fn keys_that_follow_the_last_step_of_a_room_are_dropped() {
    let mut player = beside_the_stair();
    assert_eq!(player.type_keys("6ag\n").settle().moves_made(), 1);
    assert!(!player.is_asked());
}

#[test]
fn a_tool_s_key_pressed_twice_does_not_take_a_door_too() {
    let mut player = at_camp();
    assert!(
        player
            .type_keys("aa")
            .settle()
            .get::<BoardSnapshot>()
            .is_at_camp()
    );
    assert_eq!(player.look().type_keys("a").settle().standing().room, 2);
}

#[test]
fn another_key_for_the_door_may_follow_the_tool_s_at_once() {
    assert_eq!(at_camp().type_keys("as").settle().standing().room, 2);
}

#[test]
fn a_pad_pressed_on_past_the_stair_chooses_nothing() {
    let mut pad = Pad::plugged_into(beside_the_stair());
    for button in [
        GamepadButton::DPadRight,
        GamepadButton::DPadRight,
        GamepadButton::South,
    ] {
        pad.press_at_once(button);
    }
    assert_eq!(pad.player.settle().moves_made(), 1);
}

#[test]
fn enter_at_the_moment_of_a_loss_leaves_the_result_up() {
    let mut player = Player::in_classic("trench");
    assert_eq!(player.type_keys("rrrr\n").settle().state().status, "lost");
}

#[test]
fn a_key_pressed_twice_in_a_flash_does_not_confirm_certain_death() {
    let origin = format!("origin = 'trench-daily-{}'", today());
    let mut player = Player::in_level(drawn("trench", "**** X..v", &origin), 1);
    assert_eq!(player.type_keys("rr").settle().state().status, "playing");
    assert_eq!(player.look().type_keys("r").settle().state().status, "lost");
}

#[test]
fn a_double_click_does_not_confirm_certain_death() {
    let mut player = Player::in_level(drawn("trench", "**** X..v", ""), 1);
    let wall = player
        .get::<View>()
        .square_rect(Position::new(1, 2))
        .center();
    assert_eq!(
        player
            .click_at(wall)
            .click_at_once(wall)
            .settle()
            .state()
            .status,
        "playing"
    );
    assert_eq!(player.click_at(wall).settle().state().status, "lost");
}

#[test]
fn going_home_is_confirmed() {
    let mut player = at_camp();
    assert!(player.type_keys("gg").settle().is_asked());
    assert!(!player.press(Key::Escape).get::<Run>().is_over());
    player.look().type_keys("g").settle();
    assert!(player.press(Key::Enter).get::<Run>().is_won());
}

#[test]
fn the_first_help_in_a_scored_run_is_confirmed() {
    let helps: [(fn(&mut Player) -> &mut Player, Aid); 5] = [
        (|player| player.type_keys("i"), Aid::Hint),
        (|player| player.type_keys("p"), Aid::Hint),
        (|player| player.control('z'), Aid::Undo),
        (|player| player.type_keys("cq"), Aid::Cheat),
        (
            |player| player.type_keys("c").settle().click_square(1, 3),
            Aid::Cheat,
        ),
    ];
    for (ask, aid) in helps {
        let mut player = beside_the_stair();
        ask(player.type_keys("4").settle()).frames(60);
        assert!(player.is_asked(), "{aid:?}");
        assert_eq!(player.aids(), []);
        player.press(Key::Enter);
        player.until_shown(&format!("with {}", Aid::list(&[aid].into())));
    }
}

#[test]
fn a_hint_is_confirmed_in_a_daily_run_and_not_in_a_classic() {
    let daily = drawn(
        "trench",
        "X..v",
        &format!("origin = 'trench-daily-{}'", today()),
    );
    assert!(
        Player::in_level(daily, 1)
            .type_keys("i")
            .settle()
            .is_asked()
    );
    assert!(
        !Player::in_classic("trench")
            .type_keys("i")
            .settle()
            .is_asked()
    );
}

#[test]
fn move_keys_do_not_answer_a_question() {
    let mut player = beside_the_stair();
    player
        .type_keys("i")
        .settle()
        .look()
        .type_keys("ku")
        .press(Key::Space);
    assert!(player.is_asked());
    assert_eq!(player.moves_made(), 0);
}

#[test]
fn a_script_is_never_asked_and_loses_no_key() {
    let mut player = beside_the_stair();
    player.world().insert_resource(IsScripted(true));
    assert!(player.type_keys("6ag").settle().get::<Run>().is_won());
}

#[test]
fn travel_never_crosses_the_stair() {
    let mut player = on_foot("***** *..B* *~~~> *$..* *****");
    assert_eq!(player.type_keys("z").frames(60).moves_made(), 0);
}

#[test]
fn a_walk_goes_round_the_stair_unless_that_is_its_target() {
    let map = "..... B.>.. ..... $....";
    assert_eq!(on_foot(map).click_square(2, 5).frames(60).hero(), [2, 5]);
    assert!(
        on_foot(map)
            .click_square(2, 3)
            .frames(60)
            .get::<BoardSnapshot>()
            .is_at_camp()
    );
}

#[test]
fn a_held_key_stops_before_the_stair() {
    let mut player = on_foot("B...> $....");
    player.key(
        KeyCode::ArrowRight,
        Key::ArrowRight,
        bevy::input::ButtonState::Pressed,
        false,
    );
    assert_eq!(player.frames(100).hero(), [1, 4]);
}

#[test]
fn a_tool_that_can_do_nothing_is_not_spent() {
    let mut player = Player::in_level(named("trench-expedition-v1"), 2);
    player.world().insert_resource(IsScripted(true));
    player
        .type_keys("fvvrvfrrrvvr")
        .fly_through()
        .type_keys("aa")
        .settle();
    while player
        .get::<BoardSnapshot>()
        .steps()
        .all(|(_, danger)| danger == 0.0)
    {
        assert_eq!(player.type_keys("e").settle().first_tool_charges(), 3);
        player.type_keys("f").settle();
    }
    assert_eq!(player.type_keys("eee").settle().first_tool_charges(), 2);
    assert!(player.last_message().contains("already know"));
}

#[test]
fn the_cursor_follows_a_typed_teleport_so_a_second_enter_does_nothing() {
    let mut player = Player::in_classic("erebor");
    player.type_keys("ct22,15\n\n").frames(30);
    assert_eq!(player.hero(), [22, 15]);
    assert_eq!(
        player.get::<StageOptions>().cursor,
        Some(Position::new(22, 15))
    );
}

#[test]
fn the_cheat_field_keeps_the_focus_after_a_bad_square() {
    for bad in ["99,99", "nowhere"] {
        let mut player = Player::in_classic("erebor");
        player.type_keys(&format!("ct{bad}\nL,F\n")).frames(60);
        assert_eq!(player.hero(), [21, 15], "after {bad}");
    }
}

#[test]
fn the_link_of_a_game_under_way_offers_to_continue_it() {
    let code = "erebor-expedition#5";
    let mut player = Player::on_title().on_page();
    player
        .follow(code)
        .type_keys("55")
        .settle()
        .ask(leave)
        .settle();
    assert!(player.follow(code).is_asked());
    assert_eq!(player.activate("Continue it").turn(), 2);
    assert_eq!(player.aids(), []);
}

#[test]
fn starting_a_game_again_and_leaving_without_a_move_marks_nothing() {
    let code = "erebor-expedition#5";
    let mut player = Player::on_title().on_page();
    player.follow(code).type_keys("55").settle();
    assert_eq!(player.follow(code).activate("Start again").aids(), []);
    player
        .ask(leave)
        .settle()
        .press(Key::Enter)
        .type_keys("5")
        .settle();
    assert_eq!((player.turn(), player.aids()), (3, vec![]));
}

#[test]
fn taking_over_from_a_trial_s_review_is_still_a_trial() {
    let mut player = Player::in_classic("trench");
    player.ask(EditRequested::Toggle.request()).settle();
    player
        .ask(EditRequested::Toggle.request())
        .settle()
        .type_keys("f")
        .settle();
    player
        .ask(review)
        .ask(take_over)
        .settle()
        .type_keys("f")
        .settle();
    assert!(player.is_in(Screen::Trial));
    assert!(
        player
            .ask(leave)
            .settle()
            .get::<SavedRuns>()
            .unfinished
            .is_empty()
    );
}

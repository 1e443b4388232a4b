//! Slow frames, slow work, lost focus and sudden ends.

use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        gestures::PinchGesture,
        keyboard::Key,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::{WindowEvent, WindowFocused},
};

use super::player::Player;
use crate::{
    engine::{Move, Position},
    games::testing::drawn,
    history::Run,
    platform::{
        Cancelled, Job, Progress,
        testing::{disk, pause},
        workarounds::modifiers::ModifiersState,
    },
    window::{
        board::view::View,
        features::records::SavedRuns,
        jobs,
        settings::{KeyName, Settings, Shortcut},
        state::{Dialog, Menu},
    },
};

const ROOM: &str = "game = 'trench'\nmap = \"X.....\\n......\\n.....v\"";

impl Player {
    pub fn at(&self, row: i32, col: i32) -> Vec2 {
        self.get::<View>()
            .square_rect(Position::new(row, col))
            .center()
    }

    /// Presses, moves through these squares and releases, with no frame between.
    pub fn stroke(&mut self, squares: &[(i32, i32)]) -> &mut Self {
        for (index, &(row, col)) in squares.iter().enumerate() {
            self.move_pointer(self.at(row, col));
            if index == 0 {
                self.button(Pressed);
            }
        }
        self.button(Released)
    }
}

#[test]
fn strokes_and_keys_within_one_frame_count_one_by_one_and_in_order() {
    let (mut player, _) = Player::editing(ROOM);
    player
        .stroke(&[(1, 2), (1, 4), (3, 4)])
        .type_keys("5")
        .stroke(&[(3, 1), (3, 2)])
        .frames(12);
    assert_eq!(player.drawn_map(), "X***.. ...*.. TT.*.v");
    assert_eq!(player.control('z').drawn_map(), "X***.. ...*.. ...*.v");
}

#[test]
fn typing_is_not_cut_short_by_a_later_click() {
    let mut player = Player::in_classic("erebor").with_whole_map();
    player
        .type_keys("ct(22,15)\n")
        .stroke(&[(5, 15)])
        .frames(30);
    assert_eq!(
        player
            .get::<Run>()
            .moves()
            .map(Move::word)
            .collect::<Vec<_>>(),
        ["@22,15", "@5,15"]
    );
}

#[test]
fn the_click_that_brings_the_focus_back_makes_no_move() {
    let mut player = Player::in_classic("erebor");
    let window = player.window;
    for focused in [false, true] {
        player.send(WindowFocused { window, focused });
    }
    assert_eq!(player.click_square(5, 15).frames(20).turn(), 0);
    assert_eq!(player.click_square(5, 15).frames(20).turn(), 4);
}

#[test]
fn a_modifier_is_held_if_the_system_says_so_whatever_was_released() {
    let mut player = Player::in_classic("erebor");
    player
        .type_keys("2")
        .key(KeyCode::ControlLeft, Key::Control, Pressed, false)
        .key(KeyCode::ControlLeft, Key::Control, Released, false);
    player.modifiers = ModifiersState::CONTROL;
    assert_eq!(player.type_keys("z").settle().turn(), 0);
}

#[test]
fn a_touchpad_zooms_as_fast_at_any_scale_and_a_pinch_zooms() {
    let zooms = |scale: f32, event: &dyn Fn(Entity) -> WindowEvent| {
        let mut player = Player::in_classic("erebor").with_whole_map();
        let pixel = player
            .resize((1280.0 * scale) as u32, (720.0 * scale) as u32, scale)
            .at(15, 15);
        let before = player.point_at(pixel).get::<View>().square_pixels();
        let event = event(player.window);
        player.send(event).settle().get::<View>().square_pixels() > before
    };
    for (scale, points) in [(1.0, 30.0), (2.0, 30.0), (1.0, 60.0), (2.0, 60.0)] {
        let scroll = |window| {
            MouseWheel {
                unit: MouseScrollUnit::Pixel,
                x: 0.0,
                y: points * scale,
                window,
                phase: TouchPhase::Moved,
            }
            .into()
        };
        assert_eq!(zooms(scale, &scroll), points > 50.0);
    }
    assert!(zooms(1.0, &|_| PinchGesture(0.3).into()));
}

#[test]
fn a_walk_goes_on_through_a_pool_while_smaug_sleeps() {
    let mut player = Player::in_level(drawn("erebor", "B.~...C", ""), 1);
    assert_eq!(player.click_square(1, 5).frames(30).hero(), [1, 5]);
}

#[test]
fn taking_an_action_s_only_key_is_said_and_can_be_a_swap() {
    let mut player = Player::in_classic("erebor");
    player
        .press(Key::F2)
        .activate("Add a key for hint")
        .type_keys("o")
        .settle();
    assert!(player.screen_text().contains("odds has no key now"));
    let keys = &player.activate("Swap").get::<Settings>().keys;
    assert_eq!(
        [Shortcut::Hint, Shortcut::Odds].map(|shortcut| keys.keys(shortcut).to_vec()),
        [["o"], ["i"]].map(|names| names.map(KeyName::typed).to_vec())
    );
}

#[test]
fn escape_closes_a_drop_down_and_the_file_dialog() {
    let (mut player, _) = Player::editing(ROOM);
    assert!(
        player
            .activate("None, and no stars")
            .screen_text()
            .contains("Wreck every")
    );
    assert!(
        !player
            .press(Key::Escape)
            .screen_text()
            .contains("Wreck every")
    );
    assert!(player.activate("Save as").is_in(Dialog::File));
    assert!(player.press(Key::Escape).is_in(Dialog::None));
}

#[test]
fn a_dialog_pauses_a_replay() {
    let mut player = Player::in_classic("trench");
    player
        .type_keys("ffffrrrrq")
        .settle()
        .press(Key::F6)
        .activate("Watch");
    assert_eq!(
        player
            .press_at_once(Key::F1)
            .frames(40)
            .press(Key::Escape)
            .frames(40)
            .turn(),
        0
    );
}

#[test]
fn an_unused_cheat_panel_closes_for_nothing_outside_the_classics() {
    let mut player = Player::in_classic("trench-2");
    player
        .type_keys("c")
        .settle()
        .press(Key::Escape)
        .type_keys("cc")
        .settle();
    assert!(player.is_in(Menu::Main));
    assert!(player.get::<Run>().aids.is_empty());
    assert_eq!(player.turn(), 0);
    assert_eq!(
        player.type_keys("c\n").settle().press(Key::Escape).turn(),
        1
    );
    assert_eq!(
        Player::in_classic("trench")
            .type_keys("c")
            .settle()
            .press(Key::Escape)
            .turn(),
        1
    );
}

#[test]
fn a_hint_marks_the_game_once_it_is_shown_and_then_its_seed() {
    let mut player = Player::in_classic("trench");
    assert!(
        player
            .type_keys("oif")
            .settle()
            .get::<Run>()
            .aids
            .is_empty()
    );
    player.type_keys("i").until_shown("with hint");
    assert!(
        player
            .press(Key::F5)
            .activate("With the same seed")
            .screen_text()
            .contains("with rehearsal")
    );
    assert!(
        player
            .press(Key::F5)
            .activate("With a new seed")
            .get::<Run>()
            .aids
            .is_empty()
    );
}

#[test]
fn a_draft_outlives_the_program_and_is_offered_until_it_is_saved_or_discarded() {
    let (mut player, path) = Player::editing(ROOM);
    player.click_square(2, 2).settle();
    let mut player = player.restart_program();
    assert!(player.is_in(Dialog::Recovered));
    player.press(Key::Escape);

    let mut player = player.restart_program();
    assert_eq!(
        player.activate("Open it").drawn_map(),
        "X..... .*.... .....v"
    );
    player.control('s');
    assert!(disk::read_to_string(path).unwrap().contains(".*...."));
    let mut player = player.restart_program();
    assert!(player.is_in(Dialog::None));

    player
        .press(Key::F8)
        .click_square(2, 2)
        .type_keys("q")
        .settle()
        .activate("Discard them");
    assert!(player.restart_program().is_in(Dialog::None));
}

/// Goes on until it is cancelled.
struct Endless;

impl Job for Endless {
    type State = ();
    type Answer = ();

    fn run(self, (): &mut (), progress: &Progress) -> Result<(), Cancelled> {
        loop {
            progress.go_on()?;
            pause();
        }
    }
}

#[test]
fn a_long_wait_is_shown_holds_keys_back_and_can_be_cancelled() {
    let mut player = Player::in_classic("erebor");
    jobs::start_awaited(player.world(), "Dealing…", Endless, |_, ()| {});
    player.type_keys("2");
    let shown = [5, 10].map(|frames| {
        (0..frames).for_each(|_| player.app.update());
        player.screen_text().contains("Dealing…")
    });
    assert_eq!((shown, player.turn()), ([false, true], 0));
    assert_eq!(
        player
            .tap(KeyCode::Escape, Key::Escape)
            .type_keys("22")
            .settle()
            .turn(),
        2
    );
}

#[test]
fn games_that_are_not_read_yet_are_not_shown_as_none() {
    let mut player = Player::on_title();
    player.world().insert_resource(SavedRuns::default());
    let shown = player.frames(1).screen_text();
    assert!(shown.contains("Reading your games"));
    assert!(!shown.contains("0 of 30"));
}

#[test]
fn the_review_s_plot_fits_each_game() {
    let mut player = Player::in_classic("trench");
    for (keys, turns) in [("rrrr", 3), ("ffffffffrrrr", 11)] {
        player
            .press(Key::F5)
            .activate("With the same seed")
            .type_keys(keys)
            .settle();
        player.activate("Review the game").until_shown("Worst move");
        assert_eq!(
            player
                .press(Key::Home)
                .click_at(Vec2::new(965.0, 630.0))
                .settle()
                .turn(),
            turns
        );
    }
}

//! The game at a phone's sizes, by touch.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::player::Player;
use crate::{
    engine::{BoardMap, Map, Move, Position, Seed, Stage},
    games::testing::drawn,
    history::{Aid, Run},
    platform::page::{Page, PageEvent, WidgetRole},
    window::{
        board::view::View,
        screens::Editor,
        session::{BoardSnapshot, EditRequested, begin, leave, play, review},
        state::{Dialog, Menu, enter},
    },
};

pub const SIZES: [(u32, u32); 2] = [(390, 844), (844, 390)];

impl Player {
    pub fn on_phone((width, height): (u32, u32)) -> Self {
        let mut player = Self::on_title().on_page();
        player
            .hear(PageEvent::Touch)
            .resize(width, height, 1.0)
            .settle();
        player
    }

    fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let window = self.window;
        self.send(TouchInput {
            phase,
            position,
            window,
            force: None,
            id,
        })
        .frames(2)
    }

    fn tap_square(&mut self, square: Position) -> &mut Self {
        self.tap_at(self.get::<View>().square_rect(square).center())
    }

    pub fn tap_on(&mut self, label: &str) -> &mut Self {
        let middle = self.look().middle_of(label);
        self.tap_at(middle)
    }

    /// Flies the first stretch by keys, and then takes to touch.
    pub fn at_camp(size: (u32, u32)) -> Self {
        let mut player = Self::on_phone(size);
        player
            .follow("trench-expedition-v1#2")
            .fly_through()
            .hear(PageEvent::Touch);
        player
    }

    fn scroll_to(&mut self, label: &str) -> &mut Self {
        let from = Vec2::new(100.0, 250.0);
        let swipe = Vec2::new(0.0, -40.0);
        for _ in 0..10 {
            if !self.widget(label).shown {
                self.finger(1, TouchPhase::Started, from)
                    .finger(1, TouchPhase::Moved, from + swipe)
                    .finger(1, TouchPhase::Moved, from + 2.0 * swipe)
                    .frames(30)
                    .finger(1, TouchPhase::Ended, from + 2.0 * swipe)
                    .settle();
            }
        }
        self
    }

    fn tap_at(&mut self, at: Vec2) -> &mut Self {
        self.look().tap_at_once(at)
    }

    pub fn tap_at_once(&mut self, at: Vec2) -> &mut Self {
        self.finger(1, TouchPhase::Started, at)
            .finger(1, TouchPhase::Ended, at)
            .settle()
    }

    /// The buttons and fields that are too small for a finger, or that run off the side.
    fn awkward_targets(&mut self, width: u32) -> Vec<String> {
        let widgets = self.settle().get::<Page>().widgets.iter();
        let targets: Vec<_> = widgets
            .filter(|widget| widget.role != WidgetRole::Text)
            .collect();
        assert!(!targets.is_empty());
        let is_awkward = |[left, _, wide, high]: [i32; 4]| {
            wide.min(high) < 44 || left < 0 || left + wide > width as i32
        };
        let awkward = targets.into_iter().filter(|widget| is_awkward(widget.rect));
        awkward
            .map(|widget| format!("{} {:?}", widget.label, widget.rect))
            .collect()
    }
}

#[test]
fn every_target_suits_a_finger_and_fits_the_screen() {
    let mut awkward = Vec::new();
    for size in SIZES {
        let mut player = Player::on_phone(size);
        let mut check = |player: &mut Player| awkward.extend(player.awkward_targets(size.0));
        check(&mut player);
        for (code, smallest_square) in [("erebor-expedition#3", 40.0), ("trench-3#1", 44.0)] {
            check(player.follow(code));
            assert!(player.get::<View>().square_pixels() >= smallest_square);
            player.settings().all_buttons = true;
            check(&mut player);
            check(player.ask(|world| enter(world, Menu::Cheat)));
            player
                .ask(|world| enter(world, Menu::Main))
                .settle()
                .type_keys("z")
                .frames(30)
                .hear(PageEvent::Touch);
            for dialog in [
                Dialog::Menu,
                Dialog::Help,
                Dialog::Settings,
                Dialog::Share,
                Dialog::Games,
                Dialog::Levels,
                Dialog::Puzzles,
                Dialog::Calendar,
                Dialog::None,
            ] {
                check(player.ask(move |world| enter(world, dialog)));
            }
            check(player.ask(review));
            check(player.ask(EditRequested::Toggle.request()));
            player.activate("Quit");
        }
    }
    assert_eq!(awkward, [""; 0]);
}

#[test]
fn a_finger_flies_a_stretch_with_a_throttle_fires_and_goes_on() {
    for size in SIZES {
        let mut player = Player::on_phone(size);
        let level = drawn("trench-expedition", "X..+...... ..........", "rules = 2");
        player
            .ask(move |world| begin(world, &level, Seed(1)))
            .settle()
            .frames(60);
        assert_eq!(
            player.tap_square(Position::new(1, 4)).state().game_fields["heat"],
            2
        );
        for col in [4, 7, 10] {
            player.frames(90).tap_square(Position::new(2, col));
        }
        player.frames(60).scroll_to("Go on to").tap_on("Go on to");
        assert_eq!(player.standing().room, 2);
    }
}

#[test]
fn a_risky_square_takes_two_taps_and_a_safe_one_takes_one() {
    let mut player = Player::on_phone(SIZES[0]);
    player.follow("trench-expedition-3-v1#12");
    let mut kinds = [0, 0];
    while kinds.contains(&0) {
        let steps = player.get::<BoardSnapshot>().steps();
        let (square, danger) = steps.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        let turn = player.frames(30).turn();
        if danger > 0.0 {
            assert_eq!(player.tap_square(square).turn(), turn);
            assert!(player.widget("Tap it again").shown);
            assert!(player.screen_text().contains("costs a heart"));
        }
        assert_eq!(player.tap_square(square).turn(), turn + 1);
        kinds[usize::from(danger > 0.0)] += 1;
    }
}

#[test]
fn a_drag_pans_and_a_pinch_zooms_and_neither_plays_or_paints() {
    let mut player = Player::on_phone(SIZES[0]);
    let at = Vec2::new(200.0, 250.0);
    let step = Vec2::new(40.0, 0.0);
    let place = |player: &Player| player.get::<View>().square_rect(Position::new(1, 1));
    let pinch = |player: &mut Player| {
        let before = place(player).width();
        player
            .finger(1, TouchPhase::Started, at)
            .finger(2, TouchPhase::Started, at + step);
        player.finger(2, TouchPhase::Moved, at + 2.0 * step).finger(
            2,
            TouchPhase::Moved,
            at + 3.0 * step,
        );
        player
            .finger(2, TouchPhase::Ended, at + 3.0 * step)
            .finger(1, TouchPhase::Ended, at)
            .settle();
        assert!(place(player).width() > before);
    };
    let before = place(player.follow("erebor#12").frames(60));
    player
        .finger(1, TouchPhase::Started, at)
        .finger(1, TouchPhase::Moved, at + step)
        .finger(1, TouchPhase::Moved, at + 2.0 * step);
    player
        .finger(1, TouchPhase::Ended, at + 2.0 * step)
        .settle();
    assert!(place(&player).min.x >= before.min.x + step.x);
    pinch(&mut player);
    assert_eq!(player.turn(), 0);

    pinch(player.ask(EditRequested::Toggle.request()).settle());
    assert!(!player.get::<Editor>().edit_session.is_unsaved());
}

#[test]
fn a_room_and_the_lair_each_fit_an_upright_phone_with_squares_of_40_points() {
    let mut player = Player::on_phone(SIZES[0]);
    let level = drawn("erebor-expedition", "$B>", "rules = 2\nrooms = 2");
    let in_lair = move |world: &mut World| {
        begin(world, &level, Seed(1));
        for word in ["6", "a"] {
            play(world, Move::parse(word, level.game).unwrap());
        }
    };
    let fits = |player: &mut Player| {
        player.settle().frames(60);
        let view = player.get::<View>();
        let map = player.get::<BoardMap>();
        let mut open = map.iter().filter(|&(_, &glyph)| glyph != Map::WALL);
        view.square_pixels() >= 40.0 && open.all(|(square, _)| view.shows(square))
    };
    assert!(fits(player.follow("erebor-expedition#3")));
    assert!(fits(player.ask(in_lair)));
}

#[test]
fn a_far_square_with_a_risk_says_that_a_second_tap_walks_up_to_it() {
    let mut player = Player::on_phone(SIZES[0]);
    let level = drawn("erebor-expedition", "B..C.> ......", "rooms = 1");
    player
        .ask(move |world| begin(world, &level, Seed(1)))
        .settle()
        .frames(60);
    let snapshot = player.get::<BoardSnapshot>();
    let cup = snapshot.markings.as_ref().unwrap().loot[0];
    assert!(player.tap_square(cup).widget("Tap it again to walk").shown);
    assert!(player.tap_square(cup).frames(60).turn() > 0);
}

#[test]
fn a_door_that_is_tapped_before_a_tool_says_what_comes_first() {
    for size in SIZES {
        let mut player = Player::at_camp(size);
        let door = player.first_door();
        player.frames(60).scroll_to(door).tap_on(door).frames(60);
        assert_eq!(player.last_message(), "Take a tool first.");
    }
}

#[test]
fn the_menu_says_what_would_make_an_expedition_practice() {
    for (code, notes) in [("erebor-expedition#3", 2), ("erebor#3", 0)] {
        let mut player = Player::on_phone(SIZES[0]);
        let text = player.follow(code).tap_on("Menu").screen_text();
        assert_eq!(text.matches("makes it practice").count(), notes);
    }
}

#[test]
fn a_tool_is_explained_before_it_is_spent_and_keeps_its_place() {
    for size in SIZES {
        let mut player = Player::at_camp(size);
        player
            .frames(60)
            .tap_on("Take the Force")
            .frames(60)
            .scroll_to("Go on to")
            .tap_on("Go on to");
        while player
            .get::<BoardSnapshot>()
            .steps()
            .all(|(_, danger)| danger == 0.0)
        {
            assert_eq!(player.standing().stage, Stage::InRoom);
            player.type_keys("f").settle().hear(PageEvent::Touch);
        }
        let label = "The Force";
        let place = player.widget(label).rect;
        let charges = player.first_tool_charges();
        assert!(
            player
                .tap_on(label)
                .screen_text()
                .contains("Tap it again to use it")
        );
        assert_eq!(
            (player.widget(label).rect, player.first_tool_charges()),
            (place, charges)
        );
        assert_eq!(player.tap_on(label).first_tool_charges(), charges - 1);
    }
}

#[test]
fn the_first_help_in_an_expedition_is_asked_about_and_a_hint_names_no_key() {
    for (button, aid) in [("Hint", Aid::Hint), ("Undo", Aid::Undo)] {
        let mut player = Player::at_camp(SIZES[1]);
        assert!(
            player
                .tap_on(button)
                .widget("Make this run practice?")
                .shown
        );
        assert!(player.get::<Run>().aids.is_empty());
        player
            .tap_on("Make it practice")
            .tap_on("Hint")
            .until_shown("Best: ");
        assert!(player.get::<Run>().aids.contains(&aid));
        assert!(!player.widget("Best: ").label.contains('('));
    }
}

#[test]
fn only_the_last_move_s_news_is_shown() {
    let mut player = Player::on_phone(SIZES[0]);
    let welcome = player.follow("erebor#12").last_message().to_owned();
    assert!(player.screen_text().contains(&welcome));
    assert!(
        !player
            .frames(60)
            .tap_square(Position::new(2, 15))
            .screen_text()
            .contains(&welcome)
    );
}

#[test]
fn the_title_shows_every_button_and_no_dialog_asks_for_keys() {
    for size in SIZES {
        let mut player = Player::at_camp(size);
        assert!(player.ask(leave).settle().settle().widget("Continue").shown);
        assert!(player.widget("Settings").shown);
        for dialog in [Dialog::Help, Dialog::Settings] {
            let text = player
                .ask(move |world| enter(world, dialog))
                .settle()
                .screen_text();
            // One kind of room has a key as its loot.
            let mut lines = text
                .lines()
                .filter(|&line| line != "Key" && !line.starts_with("Get the key"));
            assert!(
                lines.all(|line| !line.to_lowercase().contains("key")),
                "{text}"
            );
        }
    }
}

#[test]
fn the_move_buttons_are_all_in_view_and_stay_put_through_a_gamble() {
    for size in SIZES {
        let mut player = Player::on_phone(size);
        player.settings().all_buttons = true;
        let level = drawn("erebor-expedition", "B~~~$> ......", "");
        player
            .ask(move |world| begin(world, &level, Seed(1)))
            .settle();
        let before = player.widget("down-right");
        assert!(before.shown);
        player.tap_on("right").settle();
        assert!(player.screen_text().contains("Rolled"));
        assert_eq!(player.widget("down-right").rect, before.rect);
    }
}

#[test]
fn cheats_and_looking_show_their_panels_at_a_camp() {
    for (button, panel) in [("Cheats", "Cheats: time"), ("Look", "Stop looking")] {
        let mut player = Player::at_camp(SIZES[0]);
        assert!(player.tap_on("Menu").tap_on(button).widget(panel).shown);
    }
}

#[test]
fn the_interface_size_stops_at_the_largest_that_fits() {
    let mut player = Player::on_phone(SIZES[0]);
    player.ask(|world| enter(world, Dialog::Settings)).settle();
    for _ in 0..6 {
        player.activate("Raise interface size");
    }
    assert_eq!(player.settings().interface_size, 120);
}

#[test]
fn a_bad_code_s_reason_is_in_view_on_a_sideways_phone() {
    let mut player = Player::on_phone(SIZES[1]);
    player
        .follow("erebor#1")
        .ask(|world| enter(world, Dialog::Share))
        .settle();
    let widget = player.widget("Type a seed").id;
    player.hear(PageEvent::Focus { widget });
    player.hear(PageEvent::Type {
        text: "x".to_owned(),
    });
    player.press(bevy::input::keyboard::Key::Enter).settle();
    assert!(player.widget("\"x\" is neither").shown);
}

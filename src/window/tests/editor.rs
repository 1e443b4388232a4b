use std::path::PathBuf;

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
    window::WindowCloseRequested,
};

use super::player::Player;
use crate::{
    engine::{Level, Position},
    history::Run,
    platform::testing::disk,
    window::{
        board::view::View, features::records::SavedRuns, screens::Editor, session::EditRequested,
        state::Dialog,
    },
};

const SHORT: &str = "# Mine\ngame = 'trench'\nmap = 'X..v.'\n";

impl Player {
    pub fn editing(text: &str) -> (Self, PathBuf) {
        let mut player = Self::on_title();
        let path = player.home.path().join("mine.toml");
        disk::write(&path, text).unwrap();
        player
            .ask(EditRequested::File(path.clone()).request())
            .settle();
        (player, path)
    }

    pub fn drawn_map(&self) -> String {
        self.get::<Editor>()
            .edit_session
            .draft()
            .map
            .to_text()
            .trim_end()
            .replace('\n', " ")
    }

    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        let [from, to] = [from, to].map(|(row, col)| {
            self.get::<View>()
                .square_rect(Position::new(row, col))
                .center()
        });
        self.point_at(from)
            .mouse(ButtonState::Pressed)
            .point_at(to)
            .mouse(ButtonState::Released)
            .settle()
    }

    fn drop_file(&mut self, path_buf: PathBuf) -> &mut Self {
        let window = self.window;
        self.world()
            .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        self.settle()
    }
}

#[test]
fn a_level_is_made_from_an_empty_board_played_saved_and_found_among_the_levels() {
    let mut player = Player::on_title();
    let blank = player.press(Key::F8).screen_text();
    assert!(blank.contains("Pick a brush"));
    assert!(!blank.contains("has no Bilbo"));
    assert!(
        player
            .press(Key::F8)
            .screen_text()
            .contains("can't be played yet: the map has no Bilbo")
    );
    player
        .activate("Dismiss")
        .activate("Brush: Bilbo")
        .click_square(8, 2)
        .settle();
    player
        .activate("Brush: Chalice")
        .click_square(8, 4)
        .settle();
    player.until_shown("Best play wins about 81.0%");
    player.until_shown("games");

    player
        .type_keys("2")
        .settle()
        .drag((1, 3), (15, 3))
        .until_shown("The chalice can't be reached");
    player
        .control('z')
        .until_shown("Best play wins about 81.0%");

    assert_eq!(player.press(Key::F8).type_keys("6").settle().hero(), [8, 3]);
    assert!(
        player
            .press(Key::F8)
            .screen_text()
            .contains("unsaved changes")
    );
    assert!(
        player.get::<SavedRuns>().unfinished.is_empty(),
        "a trial is not saved"
    );

    assert!(
        player
            .control('s')
            .screen_text()
            .contains("untitled-1.toml  ·  saved")
    );
    let mut player = player.restart_program();
    player.type_keys("4").settle().settle().activate("Untitled");
    assert_eq!(player.hero(), [8, 2]);
}

#[test]
fn keys_alone_paint_and_the_buttons_resize_and_set_rules() {
    let (mut player, _) = Player::editing(SHORT);
    player
        .type_keys("5")
        .press(Key::ArrowLeft)
        .press(Key::Space);
    player
        .activate("More rows: Top")
        .activate("Fewer columns: Right")
        .activate("Foresight 2");
    assert_eq!(player.drawn_map(), ".... XT.v");
    assert_eq!(
        player
            .get::<Editor>()
            .edit_session
            .level()
            .unwrap()
            .foresight,
        2
    );
}

#[test]
fn nothing_drops_unsaved_work_without_asking() {
    let (mut player, path) = Player::editing(SHORT);
    player.click_square(1, 2).settle();
    let ways_out: [&dyn Fn(&mut Player); 6] = [
        &|player| _ = player.type_keys("q"),
        &|player| _ = player.press(Key::F9),
        &|player| _ = player.drop_file(path.clone()),
        &|player| _ = player.press(Key::F7).activate("2. "),
        &|player| _ = player.ask(EditRequested::Blank(crate::games::all()[0]).request()),
        &|player| {
            let window = player.press(Key::F8).window;
            player
                .world()
                .write_message(WindowCloseRequested { window });
        },
    ];
    for way_out in ways_out {
        way_out(&mut player);
        assert_eq!(player.settle().current::<Dialog>(), Dialog::Unsaved);
        assert_eq!(player.activate("Cancel").drawn_map(), "X*.v.");
        assert!(player.app.should_exit().is_none());
    }

    player
        .press(Key::F8)
        .type_keys("q")
        .settle()
        .activate("Save them");
    assert!(!player.world().contains_resource::<Editor>());
    assert_eq!(
        disk::read_to_string(path).unwrap(),
        "# Mine\ngame = 'trench'\nmap = '''\nX*.v.\n'''\n"
    );
}

#[test]
fn a_file_changed_elsewhere_is_written_over_or_reloaded_only_when_the_player_says() {
    let (mut player, path) = Player::editing(SHORT);
    let theirs = SHORT.replace("X..", "X.T");
    disk::write(&path, &theirs).unwrap();
    player
        .click_square(1, 2)
        .settle()
        .control('s')
        .activate("Cancel");
    assert_eq!(disk::read_to_string(&path).unwrap(), theirs);
    assert_eq!(
        player.press(Key::F9).activate("Discard them").drawn_map(),
        "X.Tv."
    );

    disk::write(&path, SHORT).unwrap();
    player.control('s').activate("Write over it");
    assert_eq!(disk::read_to_string(&path).unwrap(), theirs);
}

#[test]
fn a_dropped_level_is_played_and_one_key_reloads_it_with_the_same_seed() {
    let mut player = Player::on_title();
    let path = player.home.path().join("dropped.toml");
    disk::write(&path, SHORT).unwrap();
    let seed = player.drop_file(path.clone()).get::<Run>().seed;

    disk::write(&path, SHORT.replace("map", "mop")).unwrap();
    assert!(
        player
            .press(Key::F9)
            .screen_text()
            .contains("dropped.toml, line 3: unknown key “mop”")
    );
    disk::write(&path, SHORT.replace("X..", "X....")).unwrap();
    assert_eq!(player.press(Key::F9).get::<Level>().map.size().cols, 7);
    assert_eq!(player.get::<Run>().seed, seed);
    assert_eq!(
        player.press(Key::F8).get::<Editor>().edit_session.path(),
        Some(&*path)
    );
}

#[test]
fn the_editor_survives_any_size_of_window() {
    let (mut player, _) = Player::editing("game = 'erebor'\nchase = [1, 2]\nmap = 'B?C'");
    for (width, height) in [(1, 1), (200, 130), (400, 300), (3000, 200), (1280, 720)] {
        player
            .resize(width, height, 1.0)
            .press(Key::F7)
            .press(Key::Escape);
    }
    assert!(player.screen_text().contains("Unknown glyph"));
}

#[test]
fn the_notice_that_a_level_can_t_be_played_goes_when_it_is_edited() {
    let (mut player, _) = Player::editing("game = 'trench'\nmap = 'X...'");
    let text = player.press(Key::F8).screen_text();
    assert!(text.contains("can't be played yet"));
    assert!(!text.contains('`'));
    assert!(
        !player
            .press(Key::Space)
            .screen_text()
            .contains("can't be played yet")
    );
}

#[test]
fn help_in_the_editor_is_about_the_editor() {
    let (mut player, _) = Player::editing(SHORT);
    assert!(
        player
            .activate("Help")
            .screen_text()
            .contains("How to make a level")
    );
}

#[test]
fn an_expedition_s_odds_say_how_many_rooms_they_cover() {
    let (mut player, _) = Player::editing("game = 'erebor-expedition'\nmap = 'B$>'");
    assert!(player.screen_text().contains("the first of 6"));
}

#[test]
fn a_level_of_one_s_own_is_deleted_once_that_is_confirmed() {
    let mut player = Player::in_classic("trench");
    let path = player.home.path().join("levels/mine.toml");
    crate::platform::storage::write(&path, SHORT).unwrap();
    player.press(Key::F7).activate("Delete mine");
    assert!(path.exists());
    player.activate("Delete it");
    assert!(!path.exists());
}

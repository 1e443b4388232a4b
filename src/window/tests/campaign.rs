use bevy::input::keyboard::Key;

use super::player::Player;
use crate::{
    engine::Level,
    games::{BuiltIn, testing::drawn},
    history::Run,
    window::{
        session::{BoardSnapshot, LevelsTab, play},
        state::Dialog,
    },
};

impl Player {
    fn win_with_the_feat(&mut self) -> &mut Self {
        let Run { level, seed, .. } = self.get::<Run>().clone();
        for step in level.winning_moves(seed, level.feat).unwrap() {
            self.ask(move |world| _ = play(world, step));
        }
        self.settle().settle()
    }
}

#[test]
fn a_win_earns_stars_that_are_kept_and_leads_on_to_the_next_level() {
    let title = |name| &BuiltIn::named(name).unwrap().level.title;
    let mut player = Player::on_title();
    player.activate("Campaign, The Trench").activate("1. ");
    assert!(player.screen_text().contains("Par "));
    let shown = player.win_with_the_feat().screen_text();
    assert!(shown.matches("Earned").count() == 3);
    assert!(shown.contains(&format!("Next: {}", title("trench-2"))));
    assert!(player.heard().contains(&"star"));
    assert_eq!(
        &player.press(Key::Enter).get::<Level>().title,
        title("trench-2")
    );

    let mut player = player.restart_program();
    assert!(player.screen_text().contains("3 of 30"));
    assert!(
        player
            .type_keys("5")
            .settle()
            .screen_text()
            .contains(&format!("1. {}, 3 stars", title("trench-1")))
    );
}

#[test]
fn no_level_is_locked_and_the_last_leads_back_to_the_level_screen() {
    let mut player = Player::on_title();
    player
        .type_keys("4")
        .settle()
        .activate("10. ")
        .win_with_the_feat()
        .press(Key::Enter);
    assert_eq!(
        (player.current(), player.get::<LevelsTab>().0),
        (Dialog::Levels, 0)
    );
}

#[test]
fn the_daily_run_s_first_try_can_only_be_finished_and_then_has_a_line_to_share() {
    let mut player = Player::on_title();
    player
        .activate("Campaign, Erebor")
        .activate("Play today's, Erebor")
        .type_keys("5")
        .settle();
    let first = player.get::<Run>().id.clone();
    player
        .type_keys("q")
        .settle()
        .press(Key::F6)
        .activate("Discard");
    assert!(player.screen_text().contains("you can't delete it"));
    player
        .press(Key::Escape)
        .activate("Campaign, Erebor")
        .activate("Continue today's, Erebor");
    assert_eq!(
        (&player.get::<Run>().id, player.get::<Run>().cursor()),
        (&first, 1)
    );
    let shown = player
        .control('z')
        .press(Key::Enter)
        .win_with_the_feat()
        .screen_text();
    assert!(
        shown.contains("with undo, 2 of 3 stars, streak 0") && shown.contains("Copy result"),
        "{shown}"
    );
}

#[test]
fn a_walk_goes_round_a_gem_and_stops_at_the_first_embers() {
    let level = drawn("erebor", "B.$...... .......C.", "fire_chance = 0");
    assert_eq!(
        Player::in_level(level, 1)
            .click_square(1, 5)
            .frames(40)
            .state()
            .game_fields["gems"],
        0
    );

    let level = drawn("erebor", "B.....C", "fire_chance = 100\nforesight = 1");
    let mut player = Player::in_level(level, 1).with_all_buttons();
    assert_eq!(player.click_square(1, 7).frames(60).hero(), [1, 6]);
    assert!(player.screen_text().contains("right, deadly"));
}

#[test]
fn the_help_explains_the_devices_of_this_level_and_no_others() {
    let help = |map, keys| {
        Player::in_level(drawn("trench", map, keys), 1)
            .press(Key::F1)
            .screen_text()
    };
    let plain = help("X.....Hv.", "");
    let hunted = help("X.T...hv.", "foresight = 1");
    for device in ["Hunter\n", "Tower\n", "Next move\n"] {
        assert!(
            hunted.contains(device) && !plain.contains(device),
            "{device}"
        );
    }
    assert!(!hunted.contains("Vader\n"));
    assert!(!hunted.contains("Move after that"));
}

#[test]
fn smaug_sleeps_stirs_draws_breath_and_goes_hunting() {
    let mut player = Player::in_level(drawn("erebor", "B.!..C", "fire_chance = 0"), 1);
    let poses = ["", "666", "66", "444"].map(|keys| {
        player
            .type_keys(keys)
            .settle()
            .get::<BoardSnapshot>()
            .figure
            .unwrap()
    });
    assert_eq!(
        poses,
        [
            "lair-asleep",
            "lair-stirring",
            "lair-inhaling",
            "lair-hunting"
        ]
    );
}

//! An expedition in the window, from the title screen to its story.

use bevy::input::keyboard::Key;

use super::player::Player;
use crate::{
    campaign::expeditions,
    engine::Standing,
    games::testing::drawn,
    history::{Aid, Run},
    window::{
        features::records::SavedRuns,
        session::BoardSnapshot,
        settings::{KeyName, Shortcut},
        state::Screen,
    },
};

impl Player {
    pub fn standing(&self) -> Standing {
        self.get::<BoardSnapshot>().standing.unwrap()
    }

    pub fn first_door(&self) -> &'static str {
        let view = self
            .get::<BoardSnapshot>()
            .expedition_view
            .as_ref()
            .unwrap();
        view.camp.as_ref().unwrap().doors[0].room.name
    }

    pub fn first_tool_charges(&self) -> u8 {
        self.get::<BoardSnapshot>()
            .expedition_view
            .as_ref()
            .unwrap()
            .tools[0]
            .charges
    }

    fn field(&mut self, name: &str) -> u64 {
        self.state().game_fields[name].as_u64().unwrap()
    }

    /// Flies on, by the first lane that is open, to the end of the stretch or of the ship.
    pub fn fly_through(&mut self) -> &mut Self {
        while !self.get::<BoardSnapshot>().is_at_camp() && !self.get::<Run>().is_over() {
            let safest = self
                .get::<BoardSnapshot>()
                .dangers
                .iter()
                .filter(|(played, _)| played.takes_time())
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .unwrap()
                .0;
            self.type_keys(&safest.word()).settle();
        }
        self
    }
}

#[test]
fn an_expedition_s_camp_survives_a_kill_and_its_haul_is_listed() {
    let mut player = Player::on_title();
    let level = expeditions::named("trench-expedition-v1").unwrap();
    player
        .ask(move |world| crate::window::session::begin(world, &level, crate::engine::Seed(3)))
        .settle();
    assert!(player.screen_text().contains("Fly over targets to score"));
    player.fly_through().until_shown("with perfect care: about");
    let camp = player.look().type_keys("a").settle().state();

    let mut player = player.restart_program();
    assert_eq!(player.press(Key::Enter).state(), camp);
    assert_eq!(player.activate("Go on to").field("room"), 2);
    let loot = player.fly_through().field("loot");
    player
        .activate("Go home with")
        .activate("Go home now")
        .until_shown("ambles");
    assert_eq!(
        player.settle().get::<SavedRuns>().hauls[0].summary.haul,
        Some(loot as u16)
    );
    assert_eq!(
        player.get::<SavedRuns>().records[0].unaided.best_haul,
        Some(loot as u16)
    );
    assert_eq!(
        (player.press(Key::Enter).turn(), player.field("room")),
        (0, 1)
    );
}

#[test]
fn a_second_try_at_a_seed_is_practice_and_the_costliest_mistake_can_be_watched() {
    let mut player = Player::in_level(drawn("erebor-expedition", "B$$$> .****", "rooms = 1"), 1);
    player
        .type_keys(&"5".repeat(120))
        .settle()
        .until_shown("Costliest mistake");
    assert!(player.get::<Run>().aids.is_empty());
    player.activate("Watch the costliest").until_shown("Best: ");
    assert!(player.is_in(Screen::Replay));
    assert!(!player.get::<Run>().is_over());

    let mut player = Player::in_level(drawn("erebor-expedition", "B$>", "rooms = 1"), 1);
    player
        .type_keys("6")
        .press(Key::F5)
        .activate("With the same seed")
        .activate("Start again")
        .type_keys("66")
        .settle();
    assert_eq!(player.get::<Run>().aids, [Aid::Rehearsed].into());
    player.until_shown("Practice");
}

#[test]
fn a_walk_never_gambles_and_a_click_beside_the_hero_does() {
    let mut player = Player::in_level(drawn("erebor-expedition", "B..~$>", ""), 1);
    assert_eq!(player.click_square(1, 5).frames(30).hero(), [1, 1]);
    assert_eq!(player.click_square(1, 4).frames(30).hero(), [1, 3]);
    assert!(player.screen_text().contains("right: cracked floor, 10%"));
    assert_eq!(player.click_square(1, 4).hero(), [1, 4]);
}

#[test]
fn a_click_on_a_foe_beside_the_hero_shoves_it() {
    let mut player = Player::in_level(drawn("erebor-expedition", ">BgO", "rules = 2"), 1);
    assert_eq!(player.click_square(1, 3).settle().standing().felled, 1);
}

#[test]
fn a_screen_reader_hears_what_a_shove_would_do_to_the_foe() {
    let mut player = Player::in_level(drawn("erebor-expedition", ">Bgo", "rules = 2"), 1);
    let text = player.activate("More buttons").screen_text();
    assert!(text.contains("Goblin: 50%"), "{text}");
}

#[test]
fn pointing_at_any_part_of_the_sleeping_dragon_explains_him() {
    let level = drawn("erebor-expedition", ">B.S. bA...", "rules = 2");
    let mut player = Player::in_level(level, 1);
    for (row, col) in [(1, 4), (2, 5)] {
        let pixel = player.middle_of_square(row, col);
        let text = player.point_at(pixel).settle().screen_text();
        // The explanation takes the place of the list of all threats.
        let is_listed = ["he breathes fire", "spills flames"].map(|rule| text.contains(rule));
        assert_eq!(is_listed, [true, false], "{text}");
    }
}

#[test]
fn the_ending_shows_the_roll_that_took_the_last_heart() {
    let mut player = Player::in_level(drawn("erebor-expedition", "Bo.>", "rules = 2"), 1);
    player.type_keys("6");
    while !player.settle().get::<Run>().is_over() {
        player.type_keys("5");
    }
    let text = player.until_shown("gold lost");
    assert!(text.contains(": a hit."), "{text}");
}

#[test]
fn a_purchase_at_a_camp_survives_a_kill() {
    let mut player = Player::in_level(drawn("erebor-expedition", "Bh>", "rules = 2"), 1);
    let camp = player
        .type_keys("66")
        .settle()
        .frames(60)
        .activate("Buy a heart")
        .state();
    assert_eq!(camp.game_fields["hearts"], 4);
    assert_eq!(player.restart_program().press(Key::Enter).state(), camp);
}

#[test]
fn every_choice_at_a_camp_is_in_view_without_scrolling() {
    let mut player = Player::in_level(drawn("erebor-expedition", "Bh>", "rules = 2"), 1).on_page();
    player.type_keys("66").settle().frames(60);
    for choice in [
        "Buy a heart",
        "Go on to",
        "Go home with",
        "Room 6, Smaug's Lair",
    ] {
        assert!(player.widget(choice).shown, "{choice}");
    }
}

#[test]
fn keys_that_a_player_has_bound_still_steer() {
    let mut player = Player::in_level(drawn("erebor-expedition", "...> B$..", ""), 1);
    player
        .settings()
        .keys
        .bind(
            Shortcut::Steer(crate::engine::Direction::Up),
            KeyName::typed("w"),
        )
        .unwrap();
    assert_eq!(player.type_keys("w").settle().hero(), [1, 1]);
}

#[test]
fn a_click_on_the_target_in_the_sights_fires_at_it() {
    let mut player = Player::in_level(drawn("trench-expedition", "X.+.....", "rules = 2"), 1);
    assert_eq!(player.click_square(1, 3).settle().field("heat"), 2);
}

//! A first expedition begins with lessons.

use bevy::input::keyboard::Key;

use super::player::Player;
use crate::{
    campaign::Schooling,
    engine::Move,
    games::{self, testing::Scenario},
    history::Run,
    window::{
        features::records::SavedRuns,
        session::{self, BoardSnapshot},
    },
};

fn title(player: &Player) -> &str {
    &player.get::<Run>().level.title
}

#[test]
fn a_newcomer_goes_through_each_lesson_and_on_to_rank_1() {
    let mut player = Player::on_title();
    player.activate("Set out: Erebor").look();
    for number in 1..=3 {
        assert!(title(&player).starts_with(&format!("Lesson {number} of 3")));
        player.reach_the_exit().until_shown("Lesson passed");
        player.look().press(Key::Enter).look();
    }
    assert!(title(&player).contains("rank 1"));
    assert!(player.settle().get::<SavedRuns>().hauls.is_empty());
}

#[test]
fn a_player_who_has_skipped_the_lessons_is_not_given_them_again() {
    let mut player = Player::on_title();
    player
        .activate("Set out: Trench")
        .look()
        .activate("Skip the lessons")
        .look();
    player
        .type_keys("f")
        .settle()
        .type_keys("q")
        .settle()
        .look();
    assert!(title(player.activate("Set out: Trench")).contains("rank 1"));
}

#[test]
fn the_move_that_a_lesson_teaches_fells_its_foe() {
    for (game, lesson, word) in [
        ("erebor-expedition", 1, "6"),
        ("trench-expedition", 2, "f f v"),
    ] {
        let schooling = Schooling::of(games::with_id(game).unwrap()).unwrap();
        let mut game = Scenario::new(&schooling.lessons[lesson].level, 1);
        assert_eq!(game.play(word).state().game_fields["felled"], 1);
    }
}

impl Player {
    fn reach_the_exit(&mut self) -> &mut Self {
        let exit = self.get::<BoardSnapshot>().destinations()[0];
        self.ask(move |world| {
            session::play(world, Move::Jump(exit));
        })
        .settle()
    }
}

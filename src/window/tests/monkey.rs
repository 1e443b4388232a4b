use bevy::{input::keyboard::Key, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::player::Player;
use crate::{
    games::testing::Scenario,
    history::Run,
    window::{
        features::records::SavedRuns,
        state::{Dialog, close_dialog},
    },
};

#[test]
fn under_any_keys_and_clicks_the_board_is_what_the_recorded_moves_give() {
    use Key::*;
    let named = [
        Enter, Enter, Escape, Escape, Tab, Space, ArrowLeft, ArrowRight, ArrowDown, Home, End, F1,
        F5, F6,
    ];
    let typed = [
        "2",
        "8",
        "1",
        "f",
        "r",
        "rrr",
        "v",
        "c",
        "q",
        "m",
        "t",
        "i",
        "o",
        "p",
        "+",
        "0",
        "ct22,15\nq",
    ];
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(231);
    let (mut player, mut boards) = (Player::in_classic("trench"), 0);
    for _ in 0..700 {
        match dice.random_range(0..10) {
            // It would wander over the real disk.
            _ if player.current::<Dialog>() == Dialog::File => player.ask(close_dialog).frames(1),
            0..2 => player.press(named[dice.random_range(0..named.len())].clone()),
            2..4 => player.click_at(Vec2::new(
                dice.random_range(0.0..1280.0),
                dice.random_range(0.0..720.0),
            )),
            4 => player.control(['z', 'y'][dice.random_range(0..2)]),
            _ => player
                .type_keys(typed[dice.random_range(0..typed.len())])
                .frames(1),
        };
        if let Some(run) = player.world().get_resource::<Run>().cloned() {
            let mut straight = Scenario::new(&run.level, run.seed.0);
            run.moves().for_each(|played| straight.0.play(played));
            assert_eq!(player.state(), straight.state());
            boards += 1;
        }
    }
    assert!(boards > 200, "only {boards} boards were seen");
    assert_eq!(
        player.restart_program().get::<SavedRuns>().unreadable,
        [""; 0]
    );
}

//! Seeded random use of the whole window.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::player::Player;
use crate::{
    engine::Seed,
    games::testing::{Scenario, classic},
    history::Run,
    platform::testing::disk,
    window::{
        features::records::SavedRuns,
        session::begin,
        state::{Dialog, close_dialog},
    },
};

#[test]
fn under_any_keys_and_clicks_the_board_is_what_the_recorded_moves_give() {
    use Key::*;
    let named = [
        Enter, Enter, Escape, Escape, Tab, Space, ArrowLeft, ArrowRight, ArrowDown, Home, End, F1,
        F5, F6, F7, F8,
    ];
    let typed = [
        "2",
        "8",
        "1",
        "f",
        "r",
        "rrrr",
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
    let mut player = Player::in_classic("trench");
    let mut boards = 0;
    for _ in 0..700 {
        match dice.random_range(0..10) {
            // It would wander over the real disk.
            _ if player.current::<Dialog>() == Dialog::File => player.ask(close_dialog).frames(1),
            0..2 => player.press(named[dice.random_range(0..named.len())].clone()),
            3 if dice.random() => {
                let [from, to] = [(); 2].map(|()| {
                    Vec2::new(
                        dice.random_range(0.0..1280.0),
                        dice.random_range(0.0..720.0),
                    )
                });
                player
                    .move_pointer(from)
                    .button(ButtonState::Pressed)
                    .move_pointer(to)
                    .button(ButtonState::Released)
                    .settle()
            }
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
    assert!(boards > 100, "only {boards} boards were seen");
    assert_eq!(
        player.restart_program().get::<SavedRuns>().unreadable,
        [""; 0]
    );
}

/// Inputs that share a frame, as they do when frames are slow, must do what they do one frame at a time.
#[test]
fn the_editor_gives_the_same_draft_however_slow_the_frames_and_keeps_it_through_a_kill() {
    let edit = |most_in_a_frame: u32| {
        let [mut dice, mut pace] = [7, 8].map(Xoshiro256PlusPlus::seed_from_u64);
        let (mut player, _) =
            Player::editing("game = 'trench'\nmap = \"X.......\\n........\\n........\\n.......v\"");
        for _ in 0..120 {
            let mut square = || (dice.random_range(1..=4), dice.random_range(1..=8));
            let squares = [square(), square(), square()];
            match dice.random_range(0..6) {
                0 => player.type_keys(&dice.random_range(1..=5).to_string()),
                1 => player.type_keys(["h", "j", "k", "l", "."][dice.random_range(0..5)]),
                length => player.stroke(&squares[..(length - 1).min(3)]),
            };
            if pace.random_range(0..most_in_a_frame) == 0 {
                player.frames(2 * most_in_a_frame + 2);
            }
        }
        player.frames(60).settle();
        player
    };
    let quick = edit(1);
    let slow = edit(8);
    let drawn = quick.drawn_map();
    assert!(drawn.matches('.').count() < 20, "{drawn}");
    assert_eq!(slow.drawn_map(), drawn);
    assert_eq!(
        slow.restart_program().activate("Open it").drawn_map(),
        drawn
    );
}

#[test]
fn no_game_is_lost_to_a_disk_that_comes_and_goes_under_a_large_history() {
    let mut player = Player::in_classic("trench");
    player.type_keys("rrrr").settle();
    let replay = player.get::<SavedRuns>().finished[0].path.clone();
    let home = player.home.path().to_owned();
    let text = disk::read_to_string(&replay).unwrap();
    let year = &text[text.find("saved = ").unwrap()..][.."saved = \"2026".len()];
    let game = player.get::<Run>().identity.to_string();
    for number in 0..600 {
        // Each is a game of its own, saved at a time of its own.
        let other = format!("20200101-000000-{number:08x}");
        let text = text
            .replace(&game, &other)
            .replace(year, &format!("saved = \"{}", 1400 + number));
        disk::write(replay.with_file_name(format!("{other}.toml")), text).unwrap();
    }
    let mut player = player.restart_program();

    // A file in a folder's place refuses every write, even to the superuser.
    let set_broken = |is_broken| {
        for folder in ["saves", "replays"].map(|name| home.join(name)) {
            let aside = folder.with_extension("aside");
            if is_broken {
                disk::rename(&folder, aside)
                    .and_then(|()| disk::write(&folder, ""))
                    .unwrap();
            } else {
                disk::remove_file(&folder)
                    .and_then(|()| disk::rename(aside, &folder))
                    .unwrap();
            }
        }
    };
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut played = Vec::new();
    for seed in 0..12 {
        let is_broken = dice.random();
        if is_broken {
            set_broken(true);
        }
        player
            .ask(move |world| begin(world, &classic("trench"), Seed(100 + seed)))
            .settle()
            .look();
        for _ in 0..dice.random_range(1..6) {
            player
                .type_keys(["f", "r", "rr"][dice.random_range(0..3)])
                .settle();
        }
        played.push((Seed(100 + seed), player.state().turn));
        if is_broken {
            set_broken(false);
        }
    }
    let player = player.restart_program();
    let saved = player.get::<SavedRuns>();
    let kept: Vec<_> = saved
        .finished
        .iter()
        .chain(&saved.unfinished)
        .map(|run| (run.summary.seed, run.summary.turn))
        .collect();
    assert_eq!(kept.len(), 601 + played.len());
    assert!(played.iter().all(|game| kept.contains(game)), "{played:?}");
}

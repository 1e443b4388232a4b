use std::sync::mpsc;

use bevy::{input::keyboard::Key, prelude::*};

use super::player::Player;
use crate::{
    engine::Seed,
    games::testing::drawn,
    history::{Replay, Run},
    platform::{
        Cancelled, Job, Progress,
        testing::{disk, project_files},
    },
    window::{
        features::{
            files::{self, export},
            progress,
            records::SavedRuns,
            saving::SaveState,
        },
        jobs,
        session::undo,
        state::Screen,
    },
};

fn watching_a_loss() -> Player {
    let mut player = Player::in_classic("trench");
    player
        .type_keys("ffffrrrrq")
        .settle()
        .press(Key::F6)
        .activate("Watch The Trench, lost on turn 7 (wall)");
    player
}

#[test]
fn keys_and_buttons_undo_and_redo_out_of_a_loss_too() {
    let mut player = Player::in_classic("trench").with_all_buttons();
    let lost = player.type_keys("rrrr").settle().state();
    assert_eq!(player.control('z').control('z').activate("Undo").turn(), 0);
    assert!(
        player
            .control('z')
            .last_message()
            .contains("nothing to undo")
    );
    assert_eq!(
        player.control('y').control('Z').activate("Redo").state(),
        lost
    );
}

#[test]
fn continue_brings_back_the_position_and_its_history() {
    let mut player = Player::in_classic("trench-three");
    let third = player.type_keys("fff").settle().state();
    let second = player.control('z').state();
    let mut player = player.restart_program();
    assert!(player.screen_text().contains("Three Fighters, turn 2"));
    assert_eq!(player.activate("Continue").state(), second);
    assert_eq!(player.control('y').state(), third);
    assert_eq!(
        player.type_keys("q").settle().press(Key::Enter).state(),
        third
    );
}

#[test]
fn a_restart_keeps_the_unfinished_game_and_says_so() {
    let mut player = Player::in_classic("erebor");
    player
        .type_keys("222")
        .settle()
        .press(Key::F5)
        .activate("With the same seed");
    assert_eq!((player.turn(), *player.get::<Seed>()), (0, Seed(12)));
    assert!(player.last_message().contains("is saved"));
    assert_ne!(
        *player
            .type_keys("2")
            .press(Key::F5)
            .activate("With a new seed")
            .get::<Seed>(),
        Seed(12)
    );

    player.press(Key::F6).activate("Discard Erebor, turn 1");
    assert_eq!(
        player.get::<SavedRuns>().unfinished.len(),
        2,
        "one press only asks"
    );
    assert_eq!(
        player
            .activate("Discard it")
            .settle()
            .get::<SavedRuns>()
            .unfinished
            .len(),
        1
    );
    assert_eq!(player.activate("Continue Erebor").turn(), 3);
}

#[test]
fn a_seed_or_a_code_can_be_typed() {
    let mut player = Player::in_classic("erebor");
    assert!(player.press(Key::F5).screen_text().contains("erebor#12"));
    assert_eq!(*player.type_keys("77\n").frames(10).get::<Seed>(), Seed(77));
    assert!(
        player
            .press(Key::F5)
            .type_keys("x\n")
            .frames(10)
            .screen_text()
            .contains("neither a seed")
    );
    player
        .press(Key::Escape)
        .press(Key::F5)
        .type_keys("trench#5\n")
        .frames(20);
    assert_eq!(
        (&*player.get::<Run>().level.title, *player.get::<Seed>()),
        ("The Trench", Seed(5))
    );
}

#[test]
fn the_viewer_plays_pauses_steps_and_changes_speed_and_counts_for_nothing() {
    let mut player = watching_a_loss();
    assert_eq!(player.frames(26).press(Key::Space).frames(40).turn(), 2);
    assert_eq!(
        player
            .press(Key::ArrowRight)
            .activate("Step")
            .activate("Back")
            .turn(),
        3
    );
    assert!(player.type_keys("f").settle().turn() == 3);
    assert_eq!(
        player
            .activate("Faster")
            .activate("Faster")
            .activate("Play")
            .frames(16)
            .state()
            .status,
        "lost"
    );
    assert_eq!(
        (
            player.press(Key::Home).turn(),
            player.press(Key::End).turn()
        ),
        (0, 7)
    );
    let games = player.type_keys("q").settle().get::<SavedRuns>();
    assert_eq!((games.finished.len(), games.unfinished.len()), (1, 0));
}

#[test]
fn taking_over_starts_a_marked_game_and_leaves_the_replay_as_it_was() {
    let mut player = watching_a_loss();
    player.press(Key::End).press(Key::Enter);
    assert!(player.last_message().contains("Step back"));
    player
        .press(Key::ArrowLeft)
        .press(Key::Enter)
        .type_keys("vvvvvv")
        .settle();
    assert!(player.is_in(Screen::Play));
    let record = &player.settle().get::<SavedRuns>().records[0];
    assert_eq!((record.unaided.games, record.aided.games), (1, 1));
    assert!(
        player
            .press(Key::F6)
            .activate("Records")
            .screen_text()
            .contains("wall (1)")
    );
}

#[test]
fn a_replay_is_exported_whole_and_opens_when_dropped_on_the_window() {
    let mut player = watching_a_loss();
    let path = player.home.path().join("mine.toml");
    player
        .press(Key::Space)
        .ask({
            let path = path.clone();
            |world| export(world, path)
        })
        .settle();
    assert!(Replay::open(&path).unwrap().is_over());

    let window = player.window;
    let drop_file = |player: &mut Player| {
        player
            .type_keys("q")
            .settle()
            .world()
            .write_message(FileDragAndDrop::DroppedFile {
                window,
                path_buf: path.clone(),
            });
        player.settle().screen_text()
    };
    assert!(drop_file(&mut player).contains("Replay: move 0 of 7"));
    disk::write(
        &path,
        disk::read_to_string(&path)
            .unwrap()
            .replacen("\nr ", "\nv ", 1),
    )
    .unwrap();
    assert!(drop_file(&mut player).contains("doesn't match its check values at turn 5"));
}

/// Holds up its worker until the other end is dropped.
struct Stuck(mpsc::Receiver<()>);

impl Job for Stuck {
    type State = SaveState;
    type Answer = ();

    fn run(self, _: &mut SaveState, _: &Progress) -> Result<(), Cancelled> {
        self.0.recv().map_err(|_| Cancelled)
    }
}

#[test]
fn play_goes_on_while_the_disk_is_stuck_and_no_ending_is_lost() {
    let mut player = Player::in_classic("trench");
    let (unstick, stuck) = mpsc::channel::<()>();
    jobs::queue(player.world(), Stuck(stuck), |_, ()| {});
    player.type_keys("rrrr").frames(2);
    assert_eq!(player.ask(undo).look().type_keys("ff").frames(2).turn(), 4);

    drop(unstick);
    let player = player.restart_program();
    let games = player.get::<SavedRuns>();
    assert_eq!(
        (games.finished.len(), games.unfinished[0].summary.turn.0),
        (1, 4)
    );
}

#[test]
fn when_saving_fails_the_game_says_so_once_and_stays_playable() {
    let mut player = Player::in_classic("erebor");
    disk::write(
        player.home.path().join("saves"),
        "a file where the folder should be",
    )
    .unwrap();
    assert!(
        player
            .type_keys("2")
            .settle()
            .screen_text()
            .contains("can't be saved")
    );
    assert!(
        !player
            .activate("Dismiss")
            .type_keys("2")
            .settle()
            .screen_text()
            .contains("can't be saved")
    );
    assert_eq!(player.turn(), 2);
}

#[test]
fn a_replay_is_deleted_once_that_is_confirmed() {
    let mut player = Player::in_classic("trench");
    player
        .type_keys("rrrrq")
        .settle()
        .press(Key::F6)
        .activate("Delete The Trench");
    assert_eq!(player.get::<SavedRuns>().finished.len(), 1);
    assert!(
        player
            .activate("Delete it")
            .settle()
            .get::<SavedRuns>()
            .finished
            .is_empty()
    );
}

#[test]
fn a_progress_file_that_is_opened_as_any_file_is_imported() {
    let mut player = Player::on_title();
    let file = project_files("tests/program/released/progress.json").remove(0);
    player
        .ask(|world| files::open(world, file))
        .settle()
        .until_shown("Imported.");
    assert_eq!(player.settle().get::<SavedRuns>().finished.len(), 4);
    player.press(Key::F6).activate("Replays");
    assert!(
        player
            .screen_text()
            .contains("rank 1, brought home 33 gold from room 2")
    );
}

#[test]
fn importing_a_further_copy_of_the_game_on_the_board_carries_on_from_there_unaided() {
    let send = |from: &mut Player, to: &mut Player| {
        let file = from.home.path().join("progress.json");
        let exported = file.clone();
        from.ask(|world| progress::export(world, exported, |_, _| {}))
            .settle();
        to.ask(|world| progress::import(world, file))
            .settle()
            .settle();
    };
    let mut here = Player::in_level(drawn("erebor-expedition", "B....$>", ""), 1);
    let mut there = Player::on_title();
    send(here.type_keys("6").settle(), &mut there);
    send(there.press(Key::Enter).type_keys("66").settle(), &mut here);
    assert_eq!(here.look().type_keys("6").settle().turn(), 4);
    assert!(here.get::<Run>().aids.is_empty());
    assert_eq!(here.get::<SavedRuns>().unfinished.len(), 1);
}

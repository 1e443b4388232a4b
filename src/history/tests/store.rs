use std::path::{Path, PathBuf};

use super::TestRun;
use crate::{
    engine::Turn,
    history::{ResumeError, Store, Tally},
    platform::testing::disk,
};

fn home() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

fn store(home: &tempfile::TempDir) -> Store {
    Store::new(Some(home.path()))
}

/// Plays these words, saving after each.
fn play(store: &mut Store, game: &mut TestRun, words: &str) {
    for word in words.split_whitespace() {
        store.keep(game.play(word)).unwrap();
    }
}

fn play_new(home: &tempfile::TempDir, level: &str, words: &str) {
    play(&mut store(home), &mut TestRun::played(level, ""), words);
}

/// Oldest first.
fn saves(home: &Path) -> Vec<PathBuf> {
    let paths = disk::read_dir(home.join("saves"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut saves: Vec<_> = paths
        .filter(|path| path.extension().unwrap() == "toml")
        .collect();
    saves.sort();
    saves
}

#[test]
fn a_save_cut_short_at_any_length_falls_back_on_the_last_good_one_and_is_left_alone() {
    let home = home();
    play_new(&home, "trench", "f f f");
    let newest = saves(home.path()).pop().unwrap();
    let whole = disk::read(&newest).unwrap();
    for length in 0..=whole.len() {
        disk::write(&newest, &whole[..length]).unwrap();
        let resumed = store(&home).resume(None).unwrap();
        let lacks_more_than_the_line_end = length + 1 < whole.len();
        let expected = if lacks_more_than_the_line_end {
            (2, true)
        } else {
            (3, false)
        };
        assert_eq!(
            (resumed.run.cursor(), resumed.warning.is_some()),
            expected,
            "cut at {length}"
        );
        assert_eq!(disk::read(&newest).unwrap(), whole[..length]);
    }
}

#[test]
fn a_damaged_or_newer_save_outlives_the_rest_of_its_game() {
    for (from, to, cause) in [
        ("format = 1", "format = 2", "newer version"),
        ("\nv ", "\nr ", "at turn 3"),
    ] {
        let home = home();
        play_new(&home, "trench", "f f v");
        let newest = saves(home.path()).pop().unwrap();
        let changed = disk::read_to_string(&newest).unwrap().replace(from, to);
        disk::write(&newest, &changed).unwrap();

        let mut store = store(&home);
        let resumed = store.resume(None).unwrap();
        assert!(resumed.warning.unwrap().contains(cause));
        play(&mut store, &mut TestRun::of(resumed.run), "f r r r");
        assert_eq!(store.library().finished.len(), 1);
        assert_eq!(
            (saves(home.path()), disk::read_to_string(&newest).unwrap()),
            (vec![newest], changed)
        );
        assert!(matches!(store.resume(None), Err(ResumeError::Unusable(_))));
    }
}

#[test]
fn a_save_that_is_damaged_during_play_is_not_deleted() {
    let home = home();
    let mut game = TestRun::played("erebor", "");
    let mut store = store(&home);
    play(&mut store, &mut game, "2");
    let first = saves(home.path()).remove(0);
    disk::write(&first, "scribble").unwrap();
    play(&mut store, &mut game, "2 2 2 2");
    assert_eq!(
        (saves(home.path()).len(), store.library().unreadable.len()),
        (3, 1)
    );
    assert_eq!(disk::read_to_string(first).unwrap(), "scribble");
}

#[test]
fn starting_another_game_keeps_the_unfinished_one_until_it_is_discarded() {
    let home = home();
    let mut store = store(&home);
    play(&mut store, &mut TestRun::played("erebor", ""), "2 2");
    play(&mut store, &mut TestRun::played("trench", ""), "f");
    store
        .keep(&TestRun::played("trench-three", "").run)
        .unwrap();
    let unfinished = store.library().unfinished;
    assert_eq!(
        unfinished
            .iter()
            .map(|entry| &*entry.summary.title)
            .collect::<Vec<_>>(),
        ["The Trench", "Erebor"]
    );

    store.discard(&unfinished[0].id).unwrap();
    assert_eq!(store.resume(None).unwrap().run.level.title, "Erebor");
}

#[test]
fn a_game_that_one_copy_has_open_is_not_given_to_another() {
    let home = home();
    play_new(&home, "erebor", "2");
    play_new(&home, "trench", "f");
    let mut copies = [(); 3].map(|()| store(&home));
    let trench = copies[0].resume(None).unwrap().run;
    assert_eq!(copies[1].resume(None).unwrap().run.level.title, "Erebor");
    assert!(matches!(copies[2].resume(None), Err(ResumeError::Busy(_))));
    assert!(matches!(
        copies[2].discard(&trench.id),
        Err(ResumeError::Busy(_))
    ));
}

#[test]
fn when_saving_fails_it_says_so_and_later_carries_on() {
    let home = home();
    let mut game = TestRun::played("trench", "");
    let mut store = store(&home);
    play(&mut store, &mut game, "r r");
    disk::write(
        home.path().join("replays"),
        "a file where the folder should be",
    )
    .unwrap();
    assert!(
        store
            .keep(game.play("r"))
            .unwrap_err()
            .to_string()
            .contains("can't be saved")
    );
    assert_eq!(store.library().unfinished[0].summary.turn, Turn(2));
    play(&mut store, &mut game, "undo f");
    assert_eq!(store.library().unfinished[0].summary.turn, Turn(3));
}

#[test]
fn records_count_aided_games_apart_and_keep_a_loss_that_is_taken_back() {
    let home = home();
    let win = "f ".repeat(17) + "v";
    for words in [
        &win,
        &win,
        "r r r undo redo undo undo undo @9,18 f",
        &"f ".repeat(19),
        &win,
    ] {
        play_new(&home, "trench", words);
        // These games share a seed, and none is meant as a rehearsal of the next.
        disk::remove_dir_all(home.path().join("seen")).ok();
    }
    let library = store(&home).library();
    assert!(library.unfinished.is_empty() && saves(home.path()).is_empty());
    let losses = [("overshot".to_owned(), 1), ("wall".to_owned(), 1)].into();
    let unaided = Tally {
        games: 5,
        wins: 3,
        streak: 1,
        best_streak: 2,
        fewest_turns: Some(Turn(18)),
        best_haul: None,
        furthest_room: None,
        losses,
    };
    let aided = Tally {
        games: 1,
        wins: 1,
        streak: 1,
        best_streak: 1,
        fewest_turns: Some(Turn(1)),
        ..Tally::default()
    };
    assert_eq!(
        (&library.records[0].unaided, &library.records[0].aided),
        (&unaided, &aided)
    );
}

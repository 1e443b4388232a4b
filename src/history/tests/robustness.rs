//! A long history, a disk that fails for a while, a clock that is set back, and help had before.

use super::{TestRun, classic};
use crate::{
    history::{Aid, Library, Store},
    platform::{Lasting, testing::disk},
};

const LOSS: &str = "r r r";

fn keep(home: &tempfile::TempDir, game: &mut TestRun, words: &str) -> Option<Aid> {
    Store::new(Some(home.path())).autosave(game.play(words)).aid
}

fn library(home: &tempfile::TempDir) -> Library {
    Store::new(Some(home.path())).library()
}

#[test]
fn what_a_full_disk_refused_is_written_once_it_has_room() {
    let home = tempfile::tempdir().unwrap();
    let blocks = ["saves", "replays"].map(|folder| home.path().join(folder));
    blocks
        .iter()
        .for_each(|block| disk::write(block, "").unwrap());
    let mut store = Store::new(Some(home.path()));
    assert!(
        store
            .autosave(TestRun::played("trench", "").play(LOSS))
            .failure
            .is_some()
    );
    store.autosave(TestRun::played("erebor", "").play("2 2"));
    store.close_unless(None);
    assert_eq!(store.resume(None).unwrap().run.cursor(), 2);
    assert!(store.is_behind());

    blocks
        .iter()
        .for_each(|block| disk::remove_file(block).unwrap());
    drop(store);
    let library = library(&home);
    assert_eq!((library.finished.len(), library.unfinished.len()), (1, 1));
}

#[test]
fn the_index_spares_reading_and_can_be_lost_damaged_or_outdated() {
    let home = tempfile::tempdir().unwrap();
    for words in [LOSS, "f r r r", "f"] {
        keep(&home, &mut TestRun::played("trench", ""), words);
    }
    let turns = || {
        library(&home)
            .finished
            .iter()
            .map(|run| run.summary.turn.0)
            .collect::<Vec<_>>()
    };
    assert_eq!(turns(), [4, 3]);

    let index = home.path().join("cache/replays");
    let whole = disk::read_to_string(&index).unwrap();
    for damaged in [
        &whole.replace("\"turn\":4", "\"turn\":9"),
        &whole[..whole.len() / 2],
        "",
    ] {
        assert_ne!(damaged, whole);
        disk::write(&index, damaged).unwrap();
        assert_eq!(turns(), [4, 3]);
    }

    // A file that looks untouched isn't read again, and one that has changed is.
    let path = library(&home).finished.remove(0).path;
    let (length, modified) = disk::metadata(&path)
        .map(|file| (file.len(), file.modified().unwrap()))
        .unwrap();
    disk::write(&path, " ".repeat(length as usize)).unwrap();
    disk::File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(modified)
        .unwrap();
    assert_eq!(turns(), [4, 3]);
    disk::write(&path, "scribble").unwrap();
    assert_eq!((turns(), library(&home).unreadable.len()), (vec![3], 1));
}

#[test]
fn the_game_played_last_is_resumed_whatever_the_clock_said() {
    let home = tempfile::tempdir().unwrap();
    keep(&home, &mut TestRun::played("erebor", ""), "2");
    let earlier = library(&home).unfinished.remove(0).path;
    disk::write(
        &earlier,
        disk::read_to_string(&earlier)
            .unwrap()
            .replace("saved = \"20", "saved = \"30"),
    )
    .unwrap();
    keep(&home, &mut TestRun::played("trench", ""), "f");
    let next_year = std::time::SystemTime::now() + std::time::Duration::from_secs(32_000_000);
    disk::File::options()
        .write(true)
        .open(&earlier)
        .unwrap()
        .set_modified(next_year)
        .unwrap();

    assert_eq!(library(&home).unfinished[0].summary.title, "The Trench");
    assert_eq!(
        Store::new(Some(home.path()))
            .resume(None)
            .unwrap()
            .run
            .level
            .title,
        "The Trench"
    );
}

#[test]
fn help_with_a_level_and_seed_marks_later_games_of_them_and_no_others() {
    let home = tempfile::tempdir().unwrap();
    let trench = |seed| TestRun::new(&classic("trench"), seed);
    assert_eq!(keep(&home, &mut trench(5), LOSS), None);
    assert_eq!(keep(&home, &mut trench(5), "f"), None);

    let mut hinted = trench(5);
    hinted.run.aids.insert(Aid::Hint);
    assert_eq!(keep(&home, &mut hinted, ""), None);
    assert_eq!(keep(&home, &mut trench(5), LOSS), Some(Aid::Rehearsed));
    assert_eq!(keep(&home, &mut trench(6), LOSS), None);
    assert_eq!(
        keep(&home, &mut TestRun::new(&classic("erebor"), 5), "2"),
        None
    );
    let record = library(&home).records.remove(0);
    assert_eq!((record.unaided.games, record.aided.games), (2, 1));
}

#[test]
fn help_in_a_game_from_before_it_was_noted_counts_too() {
    let home = tempfile::tempdir().unwrap();
    keep(&home, &mut TestRun::played("trench", ""), "f undo r r r");
    disk::remove_dir_all(home.path().join("seen")).unwrap();
    library(&home);
    assert_eq!(
        keep(&home, &mut TestRun::played("trench", ""), "f"),
        Some(Aid::Rehearsed)
    );
}

//! What the released program stored opens whole. `tests/program/released` holds its files, which are never edited.

use std::path::{Path, PathBuf};

use jiff::civil::date;

use super::{classic, home::TestHome};
use crate::{
    campaign::{self, Daily},
    history::Aid,
    platform::testing::{disk, project_files},
};

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/program/released")
        .join(name)
}

fn released_home() -> TestHome {
    let home = TestHome::new();
    for path in project_files(released("home")) {
        let name = path.strip_prefix(released("home")).unwrap();
        home.write(
            name.to_str().unwrap(),
            &disk::read_to_string(&path).unwrap(),
        );
    }
    home
}

fn assert_whole(home: &TestHome) {
    let library = home.library();
    let headlines = library
        .unfinished
        .iter()
        .chain(&library.finished)
        .map(|run| run.summary.headline());
    assert_eq!(
        Vec::from_iter(headlines),
        [
            "Trench Expedition, rank 1, turn 18",
            "Erebor Expedition, rank 1, brought home 33 gold from room 2",
            "The Trench: daily run, 2026-12-26, won on turn 22",
            "The Trench: daily run, 2026-12-25, won on turn 22",
            "The Trench: daily run, 2026-12-24, won on turn 22",
        ]
    );
    assert_eq!(library.hauls.len(), 1);
    assert_eq!(
        Daily::on(date(2026, 12, 26), classic("trench").game, &library).streak,
        3
    );
    assert_eq!(home.levels().len(), 1);
    assert_eq!(home.play_on("f"), []);
    let played_before = campaign::load("erebor-expedition-v1".as_ref()).unwrap();
    assert_eq!(home.play_new(&played_before, 7001, "5"), [Aid::Rehearsed]);
}

#[test]
fn a_released_home_opens_whole() {
    assert_whole(&released_home());
}

#[test]
fn a_released_progress_file_opens_whole() {
    let home = TestHome::new();
    home.import(&released("progress.json")).unwrap();
    assert_whole(&home);
}

#[test]
fn a_released_home_gains_nothing_from_its_own_progress_file() {
    let home = released_home();
    assert!(
        home.import(&released("progress.json"))
            .unwrap()
            .contains("nothing")
    );
    assert_whole(&home);
}

#[test]
fn a_released_game_that_goes_on_here_replaces_its_old_copy() {
    let here = released_home();
    let there = released_home();
    there.play_on("f");
    there.send_to(&here);
    assert_eq!(here.turns(), [19]);
}

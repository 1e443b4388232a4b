//! Grades, attempts, challenges and feats on the disk, and between two devices.

use std::path::Path;

use jiff::tz::{TimeZone, offset};

use super::{code_of, goblin_room, graded, read, recorded, run_of};
use crate::{
    campaign::next_daily,
    career::{Career, CareerFiles, StoredGrade},
    history::{
        Aid, RecordKind, Run, Store,
        archive::{self, Import, ImportStep},
    },
    platform::{Lasting, testing::disk},
};

fn career(home: &Path) -> Career {
    CareerFiles::list(home).read()
}

fn carry(from: &Store, to: &Store) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress.json");
    archive::export(from, &file).unwrap();
    let mut import = Import::open(to, &file).unwrap();
    while !matches!(import.step().unwrap(), ImportStep::Done(_)) {}
}

fn short_run(seed: u64) -> Run {
    run_of(&goblin_room(), seed, "6 9 6 6 6 3")
}

/// Stores a run with its grade, an attempt at a puzzle, and a challenge that every device has.
fn play(store: &mut Store, seed: u64) {
    let run = short_run(seed);
    store.autosave(&run);
    let mut career = Career::default();
    let records = [
        career.add_grade(&run, graded(&run).stored),
        Some(career.add_attempt(seed as u32, true)),
        career.add_challenge(&read(&code_of(&short_run(9), "Ana")).unwrap()),
    ];
    records
        .into_iter()
        .for_each(|record| store.keep_record(record.unwrap()));
}

#[test]
fn two_devices_end_with_the_same_records_however_often_they_import() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [mut first, mut second] = homes.each_ref().map(|home| Store::new(Some(home.path())));
    play(&mut first, 1);
    play(&mut second, 2);
    for _ in 0..2 {
        carry(&first, &second);
        carry(&second, &first);
    }
    let [one, other] = homes.each_ref().map(|home| career(home.path()));
    assert_eq!(
        (one.grades.len(), one.attempts.len(), one.challenges.len()),
        (2, 2, 1)
    );
    assert!(one.ungraded(&first.library()).is_empty());
    assert_eq!(
        (one.grades, one.attempts, one.challenges),
        (other.grades, other.attempts, other.challenges)
    );
}

#[test]
fn a_run_is_graded_again_if_its_grade_is_damaged_or_from_another_grader() {
    for spoil in [
        |path: &Path| disk::write(path, "{").unwrap(),
        |path: &Path| {
            disk::rename(path, path.to_str().unwrap().replace("grader1", "grader12")).unwrap()
        },
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut store = Store::new(Some(home.path()));
        play(&mut store, 1);
        let folder = RecordKind::Grades.folder(home.path());
        spoil(
            &disk::read_dir(folder)
                .unwrap()
                .next()
                .unwrap()
                .unwrap()
                .path(),
        );
        assert_eq!(career(home.path()).ungraded(&store.library()).len(), 1);
    }
}

#[test]
fn at_most_the_latest_twenty_runs_are_graded_at_once() {
    let home = tempfile::tempdir().unwrap();
    let mut store = Store::new(Some(home.path()));
    for seed in 0..22 {
        store.autosave(&short_run(seed));
    }
    let library = store.library();
    let seeds = Career::default()
        .ungraded(&library)
        .into_iter()
        .map(|run| run.summary.seed.0);
    assert_eq!(Vec::from_iter(seeds), Vec::from_iter((2..22).rev()));
}

#[test]
fn a_record_that_can_t_be_written_is_exported_and_tried_again() {
    let [home, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut store = Store::new(Some(home.path()));
    let obstacle = home.path().join("records");
    disk::write(&obstacle, "").unwrap();
    store.keep_record(Career::default().add_attempt(7, false));
    carry(&store, &Store::new(Some(other.path())));
    assert!(store.is_behind() && career(other.path()).attempts.len() == 1);
    disk::remove_file(obstacle).unwrap();
    store.catch_up();
    assert_eq!(career(home.path()).attempts.len(), 1);
}

#[test]
fn the_first_grade_format_is_read() {
    let text = r#"{"grader":1,"grade":61,"luck":-12,"habits":{"home-too-early":40},"puzzles":[{"game":"erebor-expedition","code":"erebor-expedition-1-v2#5","moves":"66","worths":[["9",101.5]],"played":"5","level":null}]}"#;
    let grade: StoredGrade = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&grade).unwrap(), text);
}

#[test]
fn only_a_run_without_help_adds_to_the_collection() {
    let met = |aids: &[Aid]| {
        let home = tempfile::tempdir().unwrap();
        let mut store = Store::new(Some(home.path()));
        let mut run = recorded(0);
        run.aids.extend(aids);
        store.autosave(&run);
        // The second reading comes from the index.
        let [deeds, again] = [(); 2].map(|()| store.library().deeds(run.level.game, None));
        assert_eq!(deeds, again);
        (deeds.met.count() > 20, deeds.feats.count() > 0)
    };
    assert_eq!(
        [met(&[]), met(&[Aid::Hint])],
        [(true, true), (false, false)]
    );
}

#[test]
fn the_next_daily_is_given_in_the_player_s_own_time() {
    let now = "2026-12-31T20:54:30Z".parse().unwrap();
    assert_eq!(
        next_daily(now, TimeZone::fixed(offset(-5))),
        "The next daily comes at 19:00 your time, in 3 h 6 min."
    );
}

//! Exporting and importing, case by case. `merging.rs` checks the whole with random histories.

use super::{TestRun, classic, home::TestHome};
use crate::{
    history::{
        LibraryReader, UnjudgedFile,
        archive::{Import, ImportStep, export},
    },
    platform::{storage, testing::disk},
};

const LOSS: &str = "r r r";

#[test]
fn importing_adds_what_is_new_once_and_changes_no_file() {
    let here = TestHome::new();
    let there = TestHome::new();
    here.start("2");
    there.start("2 2");
    let mut lost = TestRun::played("trench", &"f ".repeat(40));
    assert!(lost.play("").is_over());
    there.store().keep(&lost.run).unwrap();
    for (home, text) in [(&here, "mine"), (&there, "theirs")] {
        storage::write(&home.path("levels/cave.toml"), text).unwrap();
    }
    let before = here.files();

    assert_eq!(
        there.send_to(&here),
        "Imported. Unfinished games: 1. Replays: 1. Levels: 1."
    );
    let after = here.files();
    assert!(before.iter().all(|(path, bytes)| after[path] == *bytes));
    assert!(after.values().any(|bytes| bytes == b"theirs"));
    assert_eq!(
        (here.turns(), here.store().library().records.len()),
        (vec![1, 2], 1)
    );

    assert!(there.send_to(&here).contains("nothing"));
    assert_eq!(here.files(), after);
}

#[test]
fn a_game_that_is_carried_to_and_fro_stays_one_game_until_it_goes_two_ways() {
    let here = TestHome::new();
    let there = TestHome::new();
    here.start("2").send_to(&there);
    there.play_on("2 2");
    assert!(here.send_to(&there).contains("nothing"));
    there.send_to(&here);
    assert_eq!((here.turns(), there.turns()), (vec![3], vec![3]));

    here.play_on("8");
    there.play_on("2 2");
    for _ in 0..2 {
        there.send_to(&here);
        assert_eq!(here.turns(), [4, 5]);
    }
}

#[test]
fn a_game_that_is_open_here_is_left_alone() {
    let here = TestHome::new();
    let there = TestHome::new();
    here.start("2").send_to(&there);
    there.play_on("2");
    let mut playing = here.store();
    playing.resume(None).unwrap();
    assert!(there.send_to(&here).contains("open in another copy"));
    assert_eq!(here.turns(), [1, 2]);
    drop(playing);
    there.send_to(&here);
    assert_eq!(here.turns(), [2]);
}

#[test]
fn help_that_was_had_elsewhere_is_remembered() {
    let here = TestHome::new();
    let there = TestHome::new();
    let run = TestRun::played("erebor", "2").run;
    there.store().note_help(&run.level, run.seed);
    there.send_to(&here);
    assert!(here.store().autosave(&run).aid.is_some());
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_nothing_is_written() {
    let home = TestHome::new();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress.json");
    let named =
        |name| format!(r#"{{"long_odds_progress": 1, "levels": {{"a.toml": "", "{name}": ""}}}}"#);
    for (text, cause) in [
        ("game = 'trench'".to_owned(), "not a progress file"),
        ("{}".to_owned(), "not a progress file"),
        (named("b.toml")[..40].to_owned(), "damaged"),
        (
            r#"{"long_odds_progress": 2, "saves": []}"#.to_owned(),
            "newer version",
        ),
        (named("../settings.toml"), "not a plain file name"),
        (named(".."), "not a plain file name"),
    ] {
        disk::write(&file, &text).unwrap();
        assert!(
            home.import(&file).is_err_and(|why| why.contains(cause)),
            "{text}"
        );
        assert_eq!(storage::files(&home.path("")).count(), 0);
    }
    disk::write(&file, format!("\u{feff}{}\r\n", named("b.toml"))).unwrap();
    assert!(
        home.import(&file)
            .is_ok_and(|report| report.ends_with("Levels: 2."))
    );
}

#[test]
fn files_that_are_judged_apart_give_the_same_library_and_are_judged_once() {
    let home = TestHome::new();
    home.start("2").start("2 2");
    let mut reader = LibraryReader::new(Some(&home.path("")));
    let judged: Vec<_> = reader
        .unjudged()
        .into_iter()
        .filter_map(|(path, stamp)| UnjudgedFile::read(path, stamp).unwrap().judge())
        .collect();
    assert_eq!(judged.len(), home.files().len());
    reader.learn(judged);
    let mut turns: Vec<_> = reader
        .survey()
        .unfinished
        .iter()
        .map(|run| run.summary.turn.0)
        .collect();
    turns.sort();
    assert_eq!((turns, reader.unjudged().len()), (vec![1, 2], 0));
}

#[test]
fn a_game_that_is_finished_elsewhere_is_finished_here() {
    let here = TestHome::new();
    let there = TestHome::new();
    here.play_new(&classic("trench"), 1, "r");
    here.send_to(&there);
    there.play_on("r r");
    there.send_to(&here);
    assert!(here.turns().is_empty());
    assert_eq!(here.library().records[0].unaided.games, 1);
}

#[test]
fn a_game_whose_loss_was_undone_arrives_unfinished() {
    let here = TestHome::new();
    let there = TestHome::new();
    there.play_new(&classic("trench"), 1, "r r r undo");
    there.send_to(&here);
    assert_eq!(here.turns(), [2]);
    assert_eq!(here.library().finished.len(), 1);
}

#[test]
fn a_copy_that_undid_moves_and_went_on_replaces_the_one_that_it_came_from() {
    let here = TestHome::new();
    let there = TestHome::new();
    here.start("2 2 2").send_to(&there);
    there.play_on("undo undo 8");
    there.send_to(&here);
    assert_eq!(here.turns(), [2]);
}

#[test]
fn a_game_and_a_level_that_went_two_ways_are_two_however_often_they_are_carried() {
    let here = TestHome::new();
    let there = TestHome::new();
    here.start("2").send_to(&there);
    for (home, words) in [(&here, "8"), (&there, "2 2")] {
        home.play_on(words);
        home.write("levels/door.toml", words);
    }
    for _ in 0..4 {
        there.send_to(&here);
        here.send_to(&there);
    }
    for home in [here, there] {
        assert_eq!(home.turns(), [2, 3]);
        assert_eq!(home.levels(), ["2 2", "8"]);
    }
}

#[test]
fn a_game_is_the_same_game_under_any_file_name() {
    let here = TestHome::new();
    let there = TestHome::new();
    here.play_new(&classic("trench"), 1, LOSS);
    here.start("2").send_to(&there);
    for (number, path) in there.files().into_keys().enumerate() {
        disk::rename(&path, path.with_file_name(format!("mine-{number}.toml"))).unwrap();
    }
    there.play_on("2");
    there.send_to(&here);
    assert_eq!(here.turns(), [2]);
    assert_eq!(here.library().finished.len(), 1);
}

#[test]
fn a_second_import_waits_for_the_first_and_doubles_nothing() {
    let here = TestHome::new();
    let there = TestHome::new();
    there.start("2").write("levels/door.toml", "door");
    let file = there.export();
    let [mut first, mut second] = [(); 2].map(|()| Import::open(&here.store(), &file).unwrap());
    while !matches!(first.step().unwrap(), ImportStep::Done(_)) {
        assert!(matches!(second.step().unwrap(), ImportStep::Waiting));
    }
    while !matches!(second.step().unwrap(), ImportStep::Done(_)) {}
    assert_eq!(here.files().len(), 2);
}

#[test]
fn a_level_with_any_name_can_be_imported() {
    let home = TestHome::new();
    let names = [
        r"up\\down".to_owned(),
        r"..\\settings".to_owned(),
        "é".repeat(120),
        "con".to_owned(),
        "why?".to_owned(),
    ];
    let levels = names
        .each_ref()
        .map(|name| format!(r#""{name}.toml": "{name}""#));
    let json = format!(
        r#"{{"long_odds_progress": 1, "levels": {{{}}}}}"#,
        levels.join(",")
    );
    for _ in 0..2 {
        home.import_text(&json).unwrap();
        assert_eq!(home.levels().len(), names.len());
    }
}

#[test]
fn what_can_t_be_read_is_kept_once_and_reported() {
    let home = TestHome::new();
    let json = r#"{"long_odds_progress": 1, "saves": {"later.1.toml": "format = 2"}}"#;
    for _ in 0..2 {
        let report = home.import_text(json).unwrap();
        assert!(
            report.contains("later.1.toml is from a newer version"),
            "{report}"
        );
        assert_eq!(Vec::from_iter(home.files().into_values()), [b"format = 2"]);
    }
}

#[test]
fn a_damaged_copy_never_replaces_a_good_one() {
    let here = TestHome::new();
    let there = TestHome::new();
    here.play_new(&classic("trench"), 1, "r");
    here.send_to(&there);
    there.play_on("r r");
    let json = disk::read_to_string(there.export()).unwrap();
    here.import_text(&json.replace("turn = 3", "turn = 4"))
        .unwrap();
    assert_eq!(here.turns(), [1]);
}

#[test]
fn a_kind_of_record_that_this_version_lacks_is_carried_on() {
    let here = TestHome::new();
    let there = TestHome::new();
    here.import_text(r#"{"long_odds_progress": 1, "records": {"puzzles": {"7": "solved"}}}"#)
        .unwrap();
    here.send_to(&there);
    assert_eq!(
        disk::read(there.path("records/puzzles/7")).unwrap(),
        b"solved"
    );
}

#[test]
fn an_imported_game_that_was_played_long_ago_is_not_the_one_resumed() {
    let here = TestHome::new();
    let there = TestHome::new();
    there.start("2");
    here.start("2 2");
    there.send_to(&here);
    assert_eq!(here.store().resume(None).unwrap().run.cursor(), 2);
}

#[test]
fn an_export_holds_the_games_that_the_disk_refused() {
    let here = TestHome::new();
    let there = TestHome::new();
    ["saves", "replays"]
        .iter()
        .for_each(|folder| here.write(folder, ""));
    let mut store = here.store();
    store.autosave(TestRun::played("trench", "").play(LOSS));
    store.autosave(TestRun::played("erebor", "").play("2 2"));
    export(&store, &here.path("all.json")).unwrap();
    there.import(&here.path("all.json")).unwrap();
    assert_eq!(there.turns(), [2]);
    assert_eq!(there.library().finished.len(), 1);
}

#[test]
fn deleting_a_loss_does_not_mend_a_streak() {
    let home = TestHome::new();
    let win = "f ".repeat(17) + "v";
    for words in [&win, LOSS, &win] {
        home.play_new(&classic("trench"), 12, words);
    }
    disk::remove_file(&home.library().finished[1].path).unwrap();
    let tally = home.library().records.remove(0).unaided;
    assert_eq!((tally.games, tally.streak, tally.best_streak), (2, 1, 1));
}

#[test]
fn a_copy_that_arrives_while_its_game_s_result_is_shown_outlasts_an_undo() {
    let here = TestHome::new();
    let there = TestHome::new();
    let mut store = here.store();
    let mut game = TestRun::played("trench", "r");
    store.autosave(&game.run);
    here.send_to(&there);
    there.play_on("f f f f");
    store.autosave(game.play("r r"));
    let mut import = Import::open(&store, &there.export()).unwrap();
    while !matches!(import.step().unwrap(), ImportStep::Done(_)) {}
    store.autosave(game.play("undo"));
    assert_eq!(here.turns(), [2, 5]);
}

#[test]
fn a_game_played_after_an_import_is_the_last_even_if_the_clock_was_set_back() {
    let here = TestHome::new();
    let there = TestHome::new();
    here.start("2");
    let identity = &here.library().unfinished[0].summary.identity;
    here.write("played.txt", &format!("{identity} 9000000000000000\n"));
    there.start("2 2").send_to(&here);
    here.start("2 2 2");
    assert_eq!(here.store().resume(None).unwrap().run.cursor(), 3);
}

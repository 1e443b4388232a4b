//! A run is shared from one home, and played and compared in another.

use std::{fs, path::Path};

use crate::{Finished, finish, long_odds, program};

const LEVEL: &str = "game = 'erebor-expedition'\nrooms = 1\nmap = '''\nBCC>\n....'''";

fn at_home(home: &Path, args: &[&str], input: &str) -> Finished {
    finish(program(args).env("LONG_ODDS_HOME", home), input.as_bytes())
}

fn only_file_in(folder: &Path) -> String {
    let mut files = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path());
    files
        .find(|path| path.extension().is_some_and(|end| end == "toml"))
        .unwrap()
        .to_str()
        .unwrap()
        .to_owned()
}

/// Ana walks past the cups. This gives what her terminal printed, and her challenge's code.
fn anas_run() -> (String, String) {
    let home = tempfile::tempdir().unwrap();
    let level = home.path().join("cups.toml");
    fs::write(&level, LEVEL).unwrap();
    let played = at_home(
        home.path(),
        &["text", level.to_str().unwrap(), "--seed", "4"],
        "369\n",
    );
    let replay = only_file_in(&home.path().join("replays"));
    let shared = at_home(home.path(), &["share", &replay, "--name", "Ana"], "");
    (played.out, shared.out.trim().to_owned())
}

#[test]
fn the_terminal_prints_a_grade_and_a_result_whose_code_has_the_same_review() {
    let (printed, code) = anas_run();
    let review: serde_json::Value =
        serde_json::from_str(&long_odds(&["replay", &code, "--review", "--json"]).out).unwrap();
    let grade = review["grade"].as_u64().unwrap();
    assert!(grade < 100 && review["result"] == 0.0);
    assert!(
        printed.contains(&format!("Grade: {grade} of 100")),
        "{printed}"
    );
    assert!(
        printed.contains(&format!("🟩\n0 gold · grade {grade}\nrun.")),
        "{printed}"
    );
}

#[test]
fn a_code_is_a_level_for_a_new_game_which_is_then_compared() {
    let (_, code) = anas_run();
    assert_eq!(
        long_odds(&["run", &code, "--moves", "6", "--json"])
            .out
            .lines()
            .count(),
        2
    );
    let home = tempfile::tempdir().unwrap();
    let played = at_home(home.path(), &["text", &code], "666\n").out;
    for wanted in [
        "You come out ahead: 8 gold, against 0 gold.",
        "You parted on turn 1, in room 1.",
        "Ana chose",
    ] {
        assert!(played.contains(wanted), "{played}");
    }
    assert_eq!(
        fs::read_dir(home.path().join("replays")).unwrap().count(),
        1
    );
    assert!(!played.contains("practice"));
}

#[test]
fn replaying_a_code_first_makes_the_new_game_practice() {
    let (_, code) = anas_run();
    let home = tempfile::tempdir().unwrap();
    assert_eq!(at_home(home.path(), &["replay", &code], "").status, 0);
    assert!(
        at_home(home.path(), &["text", &code], "666\n")
            .out
            .contains("practice (rehearsal)")
    );
}

#[test]
fn a_damaged_code_and_an_unfinished_game_are_refused() {
    let (_, code) = anas_run();
    for command in ["replay", "text"] {
        let refused = long_odds(&[command, &code[..code.len() / 2]]);
        assert!(
            refused.status == 1 && refused.err.contains("cut short"),
            "{}",
            refused.err
        );
    }
    let home = tempfile::tempdir().unwrap();
    at_home(home.path(), &["text", &code], "6\nq\n");
    let refused = long_odds(&["share", &only_file_in(&home.path().join("saves"))]);
    assert!(
        refused.status == 1 && refused.err.contains("isn't finished"),
        "{}",
        refused.err
    );
}

//! `run`, `levels` and `check`, and the exit statuses of every command.

use std::{fs, io::Read};

use serde_json::json;

use crate::{long_odds, program, state_lines};

#[test]
fn run_prints_the_opening_and_a_state_line_for_each_move() {
    let lines = state_lines("erebor", "1", "2 4 @31,1 @M,F");
    let refusals: Vec<_> = lines.iter().map(|line| line["refused"].as_str()).collect();
    assert_eq!(refusals, [None, None, Some("wall"), Some("bounds"), None]);

    let mut last = lines[4].clone();
    assert_eq!(last["board"].take()[21], "  *   *   *   B   *   *   *    ");
    let expected = json!({"turn": 1, "status": "playing", "cause": null, "refused": null, "hero": [22, 15], "chalice": true, "mode": 2, "board": null});
    assert_eq!(last, expected);
}

#[test]
fn a_lost_game_is_a_job_done_and_moves_left_over_are_skipped() {
    let lines = state_lines("trench", "18446744073709551615", "r r r f f");
    assert_eq!(
        (lines.len(), &lines[3]["status"], &lines[3]["cause"]),
        (4, &json!("lost"), &json!("wall"))
    );
    let run = long_odds(&["run", "trench", "--seed", "1", "--moves", "r r r"]);
    assert!(run.status == 0 && run.out.contains("5 |*|*|*|X|*|") && run.out.contains("You lose"));
}

/// These games were recorded once. If they change, so has every seed that a player has shared.
#[test]
fn recorded_seeds_give_the_same_games() {
    let recorded: Vec<serde_json::Value> = include_str!("recorded.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(!recorded.is_empty());
    for game in recorded {
        let [level, seed, moves] =
            ["level", "seed", "moves"].map(|key| game[key].as_str().unwrap());
        assert_eq!(
            state_lines(level, seed, moves).last(),
            Some(&game["end"]),
            "{level} {seed}"
        );
    }
}

#[test]
fn bad_input_is_named_and_nothing_is_played() {
    for (level, moves, cause) in [
        ("erebor", "2 2 f", "\"f\" is not a move"),
        ("trench", "f 5", "\"5\" is not a move"),
        ("trench", "@8", "\"@8\" is not a move"),
        ("trench", "\u{1b}[2J", "\"\\u{1b}[2J\" is not a move"),
        ("erebr", "2", "did you mean \"erebor\"?"),
        (".", "2", "can't be read"),
    ] {
        let run = long_odds(&["run", level, "--seed", "1", "--moves", moves, "--json"]);
        assert_eq!((run.status, &*run.out), (1, ""));
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn wrong_usage_exits_with_2_and_help_with_0() {
    for args in [
        &["fly"][..],
        &["run", "erebor"],
        &["check"],
        &["text", "erebor", "--seed", "-1"],
    ] {
        assert_eq!(long_odds(args).status, 2, "{args:?}");
    }
    let help = long_odds(&["--help"]);
    assert!(help.status == 0 && help.out.contains("levels"));
}

#[test]
fn levels_lists_the_built_in_ones() {
    let listed = long_odds(&["levels", "--json"]).out;
    let listed: Vec<serde_json::Value> = listed
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let classic = |name, game| json!({"name": name, "game": game, "classic": true});
    assert_eq!(
        listed[..3],
        [
            classic("erebor", "erebor"),
            classic("trench", "trench"),
            classic("trench-three", "trench")
        ]
    );
    assert_eq!(
        listed[3],
        json!({"name": "erebor-1", "game": "erebor", "classic": false})
    );
    assert!(listed[3..].iter().all(|level| level["classic"] == false));
    assert_eq!(
        [listed.len(), long_odds(&["levels"]).out.lines().count()],
        [23; 2]
    );
}

#[test]
fn check_reports_on_every_file_and_a_good_one_plays() {
    let folder = tempfile::tempdir().unwrap();
    let [bad, good] = ["bad.toml", "très bon.toml"]
        .map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    fs::write(&bad, "game = 'trench'\nmap = '''\nX..\n.?v'''").unwrap();
    fs::write(&good, "game = 'trench'\nmap = 'X.v'").unwrap();

    let check = long_odds(&["check", &bad, "missing.toml", &good]);
    assert_eq!(check.status, 1);
    assert!(
        check.err.contains("bad.toml, line 4: unknown glyph '?'")
            && check.err.contains("missing.toml: can't be read")
    );
    assert!(check.out.contains("très bon.toml: ok"));
    assert_eq!(long_odds(&["check", &good]).status, 0);
    assert_eq!(state_lines(&good, "1", "f f")[2]["status"], "won");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = program(&[
        "run",
        "erebor",
        "--seed",
        "1",
        "--json",
        "--moves",
        &"5 ".repeat(2000),
    ])
    .spawn()
    .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_program_says_what_to_do() {
    for (display, remedy) in [("", "set DISPLAY"), ("nonsense", "Check DISPLAY")] {
        let play = crate::finish(program(&["play", "erebor"]).env("DISPLAY", display), b"");
        assert_eq!(play.status, 1);
        assert!(
            play.err.contains(remedy) && play.err.contains("long-odds text"),
            "{}",
            play.err
        );
    }
}

#[test]
fn odds_and_simulate_agree_and_print_json() {
    assert_eq!(
        long_odds(&["odds", "trench", "--json"]).out,
        "{\"win\":0.98204,\"error\":0.0}\n"
    );
    assert_eq!(
        long_odds(&["odds", "erebor"]).out,
        "Erebor: best play wins about 23.2%.\n"
    );

    let simulated = long_odds(&[
        "simulate", "trench", "--player", "best", "--games", "500", "--seed", "1", "--json",
    ]);
    let result: serde_json::Value = serde_json::from_str(&simulated.out).unwrap();
    assert_eq!((&result["games"], &*simulated.err), (&json!(500), ""));
    assert!((479..500).contains(&result["wins"].as_u64().unwrap()));
    assert!(
        long_odds(&["simulate", "trench", "--player", "random", "--games", "0"])
            .err
            .contains("seed is")
    );
}

#[test]
fn a_replay_is_reviewed() {
    let replay = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/program/kept/1/trench-wall.toml"
    );
    let review = long_odds(&["replay", replay, "--review"]).out;
    assert!(
        review.contains("Start 98.2%") && review.contains("Worst move: turn 3, where up cost"),
        "{review}"
    );
}

#[test]
fn solve_gives_moves_that_win_or_says_that_it_found_none() {
    let solved: serde_json::Value =
        serde_json::from_str(&long_odds(&["solve", "erebor-3", "--seed", "5", "--json"]).out)
            .unwrap();
    let end = state_lines("erebor-3", "5", solved["moves"].as_str().unwrap())
        .pop()
        .unwrap();
    assert_eq!(
        (&end["status"], &end["turn"]),
        (&json!("won"), &solved["turns"])
    );

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("walled.toml");
    fs::write(&file, "game = 'trench'\nmap = 'X*v'").unwrap();
    let file = file.to_str().unwrap();
    assert!(
        long_odds(&["solve", file, "--seed", "1"])
            .out
            .contains("found no way")
    );
    let checked = long_odds(&["check", file]);
    assert!(
        checked.status == 0
            && checked
                .err
                .contains("warning at (1,3): this vent can't be reached")
    );
}

#[test]
fn a_file_named_like_a_campaign_level_is_still_that_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("trench-2"),
        "game = 'trench'\nmap = 'Xv'",
    )
    .unwrap();
    let odds = crate::finish(
        program(&["odds", "trench-2"]).current_dir(folder.path()),
        b"",
    );
    assert_eq!(odds.out, "trench-2: best play wins 100%.\n");
}

#[test]
fn the_completions_and_the_manual_cover_the_commands() {
    assert!(long_odds(&["completions", "bash"]).out.contains("simulate"));
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        long_odds(&["manual", folder.path().to_str().unwrap()]).status,
        0
    );
    assert!(
        fs::read_to_string(folder.path().join("long-odds-edit.1"))
            .unwrap()
            .contains("level editor")
    );
}

#[test]
fn the_editor_refuses_a_file_that_it_cannot_show_before_it_needs_a_display() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bad.toml");
    fs::write(&file, "game = ").unwrap();
    let edit = long_odds(&["edit", file.to_str().unwrap()]);
    assert!(
        edit.status == 1 && edit.err.contains("bad.toml, line 1"),
        "{}",
        edit.err
    );
}

#[test]
fn the_example_game_is_only_in_a_build_that_asks_for_it() {
    assert_eq!(
        long_odds(&["levels"]).out.contains("cellar"),
        cfg!(feature = "example")
    );
}

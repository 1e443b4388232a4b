//! Playing from a script, and sharing.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::{finish, long_odds, program, state_lines};

/// Follows the hints, reading each state line before writing the next move.
fn follow_hints(level: &str) -> Vec<Value> {
    let home = tempfile::tempdir().unwrap();
    let mut command = program(&[
        "run", level, "--seed", "5", "--moves", "-", "--json", "--hints",
    ]);
    let mut child = command.env("LONG_ODDS_HOME", home.path()).spawn().unwrap();
    let answer = |line: std::io::Result<String>| {
        let state: Value = serde_json::from_str(&line.unwrap()).unwrap();
        if let Some(hint) = state["hint"].as_str() {
            writeln!(child.stdin.as_ref().unwrap(), "{hint}").unwrap();
        }
        state
    };
    let states = BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .map(answer)
        .collect();
    assert!(child.wait().unwrap().success());
    states
}

#[test]
fn a_script_plays_any_level_knowing_only_the_options() {
    for level in [
        "trench",
        "erebor",
        "trench-expedition",
        "erebor-expedition-3",
    ] {
        let states = follow_hints(level);
        let (last, earlier) = states.split_last().unwrap();
        assert!(last["status"] != "playing" && last.get("options").is_none());
        for state in earlier {
            let options = state["options"].as_array().unwrap();
            assert!(
                state["refused"].is_null()
                    && options.iter().any(|option| option["move"] == state["hint"])
            );
            assert!(
                options
                    .iter()
                    .all(|option| option["danger"].is_f64() && option["worth"].is_f64())
            );
        }
        assert_eq!(
            last["room"].as_u64().is_some_and(|room| room > 1),
            level.contains("expedition")
        );
    }
}

#[test]
fn typed_moves_may_have_any_line_end_and_a_bad_one_is_named() {
    let run = |input: &str| {
        finish(
            &mut program(&[
                "run",
                "trench",
                "--seed",
                "1",
                "--moves",
                "-",
                "--json",
                "--options",
            ]),
            input.as_bytes(),
        )
    };
    assert_eq!(run("\u{feff}F\r\n\r\n v").out, run("f\nv\n").out);
    let bad = run("f\nfly\nf\n");
    assert!(bad.status == 1 && bad.out.lines().count() == 2 && bad.err.contains("\"fly\""));
    assert!(bad.out.contains("danger") && !bad.out.contains("worth"));
}

/// These were recorded once. If they change, so has every expedition that a player has shared.
#[test]
fn recorded_expeditions_give_the_same_games() {
    let recorded = include_str!("recorded-expeditions.jsonl");
    assert!(recorded.lines().count() >= 10);
    for line in recorded.lines() {
        let game: Value = serde_json::from_str(line).unwrap();
        let [level, seed, moves] =
            ["level", "seed", "moves"].map(|key| game[key].as_str().unwrap());
        let end = state_lines(level, seed, moves).pop().unwrap();
        for (field, value) in game["end"].as_object().unwrap() {
            assert_eq!(end[field], *value, "{field} of {level} {seed}");
        }
    }
}

#[test]
fn a_code_opens_the_same_game_anywhere_and_holds_a_level_of_one_s_own() {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("own.toml");
    std::fs::write(&own, "game = 'trench'\nmap = \"X..H..\\n....v.\"").unwrap();
    for level in [
        "trench-3",
        "Trench-Expedition-3",
        "trench-expedition-daily-2026-03-01",
        own.to_str().unwrap(),
    ] {
        let code = long_odds(&["share", level, "--seed", "7"]).out;
        let by_code = long_odds(&["run", code.trim(), "--moves", "f f", "--json"]);
        assert_eq!(
            by_code.out,
            long_odds(&["run", level, "--seed", "7", "--moves", "f f", "--json"]).out,
            "{}",
            by_code.err
        );
        assert!(code.lines().count() == 1 && by_code.status == 0 && !code.contains("own"));
    }
    assert_eq!(
        long_odds(&["share", "erebor-expedition", "--seed", "7"]).out,
        "erebor-expedition-1-v1#7\n"
    );
    assert!(
        long_odds(&["run", "level.AAAA#7", "--moves", "f"])
            .err
            .contains("cut short or mistyped")
    );
}

#[test]
fn simulate_counts_loot_and_the_terminal_plays_through_a_camp() {
    let simulate = |player| {
        let out = long_odds(&[
            "simulate",
            "trench-expedition-3",
            "--player",
            player,
            "--games",
            "6",
            "--seed",
            "1",
            "--json",
        ])
        .out;
        let totals: Value = serde_json::from_str(&out).unwrap();
        assert!(totals["finished"].as_u64().unwrap() <= totals["wins"].as_u64().unwrap());
        totals["loot"].as_f64().unwrap()
    };
    assert!(simulate("timid") > simulate("reckless"));

    let input = b"c\nt\n4,14\nq\ni\nh\ng\n";
    let out = finish(
        &mut program(&["text", "trench-expedition", "--seed", "1"]),
        input,
    )
    .out;
    for expected in [
        "Hearts: 3.",
        "(i) Take ",
        "(a) Go on to ",
        "Best: ",
        "Back to base",
    ] {
        assert!(out.contains(expected), "{expected} is not in {out}");
    }
}

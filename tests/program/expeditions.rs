//! Playing from a script, and sharing.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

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
    let recorded = [
        include_str!("recorded-expeditions.jsonl"),
        include_str!("recorded-rules-2.jsonl"),
    ]
    .concat();
    assert!(recorded.lines().count() >= 20);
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

/// `released/expeditions.jsonl` was recorded from the release that brought rules 1. Each line has a level's name or its
/// file, a seed, moves, and the CRC-32 of all that `run --json --options` printed. Never record it again.
#[test]
fn the_released_expeditions_print_the_same_state_lines() {
    let recorded = include_str!("released/expeditions.jsonl");
    assert!(recorded.lines().count() >= 1000);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room.toml");
    for line in recorded.lines() {
        let game: Value = serde_json::from_str(line).unwrap();
        if let Some(file) = game["file"].as_str() {
            std::fs::write(&path, file).unwrap();
        }
        let level = game["level"].as_str().or(path.to_str()).unwrap();
        let [seed, moves, crc] = ["seed", "moves", "lines"].map(|key| game[key].as_str().unwrap());
        let run = long_odds(&[
            "run",
            level,
            "--seed",
            seed,
            "--moves",
            moves,
            "--json",
            "--options",
        ]);
        assert_eq!(
            format!("{:08x}", crc32fast::hash(run.out.as_bytes())),
            crc,
            "{line}"
        );
    }
}

fn guide(level: &str) -> Vec<Value> {
    let out = long_odds(&["guide", level, "--json"]).out;
    out.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn an_expedition_s_guide_has_every_role() {
    let mut roles = Vec::from_iter(
        guide("trench-expedition")
            .into_iter()
            .map(|entry| entry["role"].clone()),
    );
    roles.dedup();
    assert_eq!(roles, ["hero", "foe", "ground", "loot", "tool", "room"]);
}

#[test]
fn a_guide_s_rule_gives_its_row_s_numbers() {
    let goblin = json!({
        "role": "foe",
        "id": "goblin",
        "name": "goblin",
        "rule": "Paces up and down. Danger: 50% on its own square; 15% all around it.",
    });
    assert!(guide("erebor-expedition-v1").contains(&goblin));
}

#[test]
fn a_classic_level_has_a_guide_too() {
    assert!(
        long_odds(&["guide", "erebor"])
            .out
            .contains("Chalice (C): ")
    );
}

/// Plays moves in the terminal, and gives what `replay --review --json` prints for the game.
fn review(level: &str, moves: &str) -> Value {
    let home = tempfile::tempdir().unwrap();
    let mut text = program(&["text", level, "--seed", "5"]);
    finish(
        text.env("LONG_ODDS_HOME", home.path()),
        format!("{moves}\n").as_bytes(),
    );
    let replay = std::fs::read_dir(home.path().join("replays"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    serde_json::from_str(
        &long_odds(&["replay", replay.to_str().unwrap(), "--review", "--json"]).out,
    )
    .unwrap()
}

#[test]
fn a_review_s_terms_add_up_to_its_result() {
    for (level, moves) in [
        ("trench", "f".repeat(30)),
        ("trench-expedition-v1", "f".repeat(12) + "g"),
        ("trench-expedition", "f".repeat(12) + "g"),
        ("erebor-expedition-3", "5".repeat(40)),
    ] {
        let terms = review(level, &moves);
        let sum: f64 = ["expected", "luck", "choices", "other"]
            .map(|term| terms[term].as_f64().unwrap())
            .iter()
            .sum();
        assert!(
            (sum - terms["result"].as_f64().unwrap()).abs() < 1e-9,
            "{terms}"
        );
    }
}

#[test]
fn following_the_hints_earns_the_top_grade() {
    let states = follow_hints("trench-expedition-5");
    let moves = String::from_iter(states.iter().filter_map(|state| state["hint"].as_str()));
    assert_eq!(review("trench-expedition-5", &moves)["grade"], 100.0);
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

    assert!(
        long_odds(&["run", "level.AAAA#7", "--moves", "f"])
            .err
            .contains("cut short or mistyped")
    );
}

#[test]
fn a_code_names_its_rank_its_hero_and_its_rules() {
    for (level, code) in [
        ("erebor-expedition", "erebor-expedition-1-v2#7\n"),
        ("erebor-expedition-v1", "erebor-expedition-1-v1#7\n"),
        (
            "Erebor-Expedition-3-Nori",
            "erebor-expedition-3-nori-v2#7\n",
        ),
    ] {
        assert_eq!(long_odds(&["share", level, "--seed", "7"]).out, code);
    }
}

#[test]
fn a_name_plays_the_newest_rules_unless_it_gives_a_version_or_a_date() {
    for (level, rules) in [
        ("erebor-expedition-3", Some(2)),
        ("erebor-expedition-3-dwalin", Some(2)),
        ("erebor-expedition-3-v1", None),
        ("erebor-expedition-daily", Some(2)),
        ("erebor-expedition-daily-2026-01-05", None),
        ("erebor-expedition-daily-2026-01-05-v2", Some(2)),
    ] {
        assert_eq!(
            state_lines(level, "1", "")[0]["rules"].as_u64(),
            rules,
            "{level}"
        );
    }
}

#[test]
fn a_state_line_names_the_foes_that_an_option_may_hurt_and_those_that_it_did() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room.toml");
    std::fs::write(&path, "game = 'erebor-expedition'\nrules = 2\nmap = '>BgO'").unwrap();
    let run = long_odds(&[
        "run",
        path.to_str().unwrap(),
        "--seed=1",
        "--moves=6",
        "--json",
        "--options",
    ]);
    let states = Vec::from_iter(
        run.out
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()),
    );
    let goblin = &states[0]["foes"][0]["id"];
    let mut options = states[0]["options"].as_array().unwrap().iter();
    let shove = options.find(|option| option["move"] == "6").unwrap();
    assert_eq!(
        [&shove["foes"], &states[1]["foes_hurt"]],
        [&json!([{"id": goblin, "danger": 1.0}]), &json!([goblin])]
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
        &mut program(&["text", "trench-expedition-v1", "--seed", "1"]),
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

//! Saves and replays, against kills, second copies and the passing of versions.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Command},
    thread,
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{finish, long_odds, program};

const KEPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/kept");

fn at_home(home: &Path, args: &[&str]) -> Command {
    let mut command = program(args);
    command.env("LONG_ODDS_HOME", home);
    command
}

fn turn_in(line: &str) -> Option<u32> {
    line.strip_prefix("Turn ")?.split_once('.')?.0.parse().ok()
}

fn last_turn(text: &str) -> Option<u32> {
    text.lines().rev().find_map(turn_in)
}

/// Starts a terminal game, and gives it with its first turn and the rest of its output.
fn start(command: &mut Command) -> (Child, u32, impl Read + use<>) {
    let mut child = command.spawn().unwrap();
    let mut out = BufReader::new(child.stdout.take().unwrap());
    let turn = out
        .by_ref()
        .lines()
        .find_map(|line| turn_in(&line.unwrap()))
        .expect("a board");
    (child, turn, out)
}

#[test]
fn no_save_is_lost_to_200_kills_at_random_moments() {
    let home = tempfile::tempdir().unwrap();
    let level = home.path().join("small.toml");
    fs::write(&level, "game = 'erebor'\nmap = 'B.C'").unwrap();
    finish(
        &mut at_home(home.path(), &["text", level.to_str().unwrap()]),
        b"m\n5\n",
    );
    fs::remove_file(level).unwrap();

    let mut dice = Xoshiro256PlusPlus::seed_from_u64(231);
    let mut shown = 1;
    let mut caught_saving = 0;
    for kill in 0..200 {
        let (mut child, resumed, mut out) = start(&mut at_home(home.path(), &["resume", "--text"]));
        assert!(
            (shown..=shown + 1).contains(&resumed),
            "kill {kill}: turn {shown} was shown, and {resumed} came back"
        );
        caught_saving += u32::from(resumed > shown);

        // With its input waiting, the program does little else but save.
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all("m\n5\n".repeat(200).as_bytes())
            .unwrap();
        thread::sleep(Duration::from_micros(dice.random_range(0..12_000)));
        child.kill().unwrap();
        let mut rest = String::new();
        out.read_to_string(&mut rest).unwrap();
        shown = last_turn(&rest).unwrap_or(resumed);
        assert_eq!(
            String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap(),
            "",
            "no save was damaged"
        );
        caught_saving += u32::from(fs::read_dir(home.path().join("saves")).unwrap().count() > 3);
    }
    assert!(
        caught_saving > 0,
        "no kill fell during a save, so nothing was tested"
    );
    println!("{caught_saving} kills left signs of falling during a save");
}

#[test]
fn two_copies_at_once_keep_their_own_games_and_share_the_records() {
    let home = tempfile::tempdir().unwrap();
    let copies = [
        ("erebor", "m\n2\n".repeat(9)),
        ("trench", "r\nr\nr\ns\n".repeat(10) + "f\nf\n"),
    ]
    .map(|(level, input)| {
        let (mut child, _, out) =
            start(&mut at_home(home.path(), &["text", level, "--seed", "12"]));
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        (
            child,
            thread::spawn(move || std::io::read_to_string(out).unwrap()),
        )
    });
    for (child, out) in copies {
        assert_eq!(child.wait_with_output().unwrap().stderr, b"");
        out.join().unwrap();
    }
    assert_eq!(
        fs::read_dir(home.path().join("replays")).unwrap().count(),
        10
    );

    let resumed = [(); 2].map(|()| start(&mut at_home(home.path(), &["resume", "--text"])));
    let third = finish(&mut at_home(home.path(), &["resume", "--text"]), b"");
    assert!(third.status == 1 && third.err.contains("another copy"));
    let mut turns =
        resumed.map(|(child, turn, _out)| child.wait_with_output().map(|_| turn).unwrap());
    turns.sort_unstable();
    assert_eq!(turns, [2, 9]);
}

#[cfg(unix)]
#[test]
fn a_full_disk_loses_no_earlier_save_and_the_player_is_told_once() {
    let home = tempfile::tempdir().unwrap();
    finish(&mut at_home(home.path(), &["text", "erebor"]), b"m\n2\n");
    // A limit on the size of files fails a write part of the way through, as a full disk does.
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" resume --text",
        env!("CARGO_BIN_EXE_long-odds"),
    ]);
    let piped = std::process::Stdio::piped;
    let full = finish(
        limited
            .env("LONG_ODDS_HOME", home.path())
            .stdin(piped())
            .stdout(piped())
            .stderr(piped()),
        b"m\n2\nm\n2\n",
    );
    assert_eq!(
        (
            full.status,
            last_turn(&full.out),
            full.err.matches("can't be saved").count()
        ),
        (0, Some(3), 1)
    );

    let after = finish(&mut at_home(home.path(), &["resume", "--text"]), b"");
    assert_eq!((last_turn(&after.out), &*after.err), (Some(1), ""));
}

/// Each file there was written by the version that brought in its format, and must never be edited.
#[test]
fn kept_replays_and_saves_of_every_format_play_exactly() {
    let mut endings = Vec::new();
    for file in fs::read_dir(KEPT)
        .unwrap()
        .flat_map(|format| fs::read_dir(format.unwrap().path()).unwrap())
    {
        let path = file.unwrap().path();
        if path.extension().unwrap() != "toml" {
            continue;
        }
        let replay = long_odds(&["replay", path.to_str().unwrap(), "--json"]);
        let end: serde_json::Value =
            serde_json::from_str(replay.out.lines().last().expect(&replay.err)).unwrap();
        let expected: serde_json::Value =
            serde_json::from_slice(&fs::read(path.with_extension("json")).unwrap()).unwrap();
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&end[field], value, "{}", path.display());
        }
        endings.push(
            end["cause"]
                .as_str()
                .or(end["status"].as_str())
                .unwrap()
                .to_owned(),
        );

        if end["status"] == "playing" {
            let home = tempfile::tempdir().unwrap();
            fs::create_dir(home.path().join("saves")).unwrap();
            fs::copy(&path, home.path().join("saves/kept.1.toml")).unwrap();
            let redone = finish(&mut at_home(home.path(), &["resume", "--text"]), b"y\n");
            assert_eq!(
                last_turn(&redone.out).map(u64::from),
                end["turn"].as_u64().map(|turn| turn + 1)
            );
        }
    }
    for ending in ["playing", "won", "fire", "wall", "fighter", "overshot"] {
        assert!(
            endings.iter().any(|found| found == ending),
            "no kept game ends in {ending}"
        );
    }
}

#[test]
fn what_is_not_a_replay_is_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.toml");
    let drifting = fs::read_to_string(format!("{KEPT}/1/trench-wall.toml"))
        .unwrap()
        .replacen("\nr ", "\nf ", 1);
    for (contents, reason) in [
        (drifting, "doesn't match its check values at turn 1"),
        ("#".repeat((4 << 20) + 1), "larger than 4 MiB"),
        (
            "game = 'trench'\nmap = 'Xv'".to_owned(),
            "is a level, not a replay",
        ),
        (String::new(), "no format version"),
    ] {
        fs::write(&file, contents).unwrap();
        let refused = long_odds(&["replay", file.to_str().unwrap(), "--json"]);
        assert_eq!((refused.status, &*refused.out), (1, ""));
        assert!(
            refused.err.contains("game.toml") && refused.err.contains(reason),
            "{}",
            refused.err
        );
    }
    let nothing = long_odds(&["resume"]);
    assert!(nothing.status == 1 && nothing.err.contains("no unfinished game"));
}

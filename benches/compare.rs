//! This build beside another, taking turns so that a slow spell of the machine falls on both.
//!
//! `LONG_ODDS_OTHER` names the other build's program.

#[cfg(target_os = "linux")]
#[path = "../tests/program/desktop.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod desktop;
mod support;

use std::{env, ffi::OsStr, process::Command, time::Instant};

use support::median;

const ROUNDS: usize = 9;

fn main() {
    let Some(other) = env::var_os("LONG_ODDS_OTHER") else {
        return println!("skipped: set LONG_ODDS_OTHER to another build's program");
    };
    let programs = [&*other, OsStr::new(env!("CARGO_BIN_EXE_long-odds"))];
    println!("| | The other build | This one | Ratio |\n|---|---|---|---|");

    let burning_hall = format!("@22,15 @5,15 {}", "5 ".repeat(20_000));
    for (words, moves) in [
        ("run erebor --seed 1 --moves", Some(&burning_hall)),
        ("odds trench-three", None),
        ("odds erebor-9", None),
        ("odds trench-9", None),
        ("simulate erebor --player best --games 1000 --seed 1", None),
        (
            "simulate erebor-9 --player greedy --games 2000 --seed 1",
            None,
        ),
        (
            "simulate trench-9 --player best --games 1000 --seed 1",
            None,
        ),
        ("solve erebor-hard-7 --seed 1 --feat", None),
        ("solve trench-hard-7 --seed 1 --feat", None),
    ] {
        compare([&format!("`{words}`, ms")], programs, |program| {
            let home = tempfile::tempdir().unwrap();
            let start = Instant::now();
            let run = Command::new(program)
                .env("LONG_ODDS_HOME", home.path())
                .args(words.split(' '))
                .args(moves)
                .output();
            assert!(run.unwrap().status.success());
            [start.elapsed().as_secs_f64() * 1000.0]
        });
    }
    #[cfg(target_os = "linux")]
    window(programs);
}

fn compare<const N: usize>(
    names: [&str; N],
    programs: [&OsStr; 2],
    measure: impl Fn(&OsStr) -> [f64; N],
) {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| programs.map(&measure)).collect();
    for (figure, name) in names.into_iter().enumerate() {
        let [other, this] =
            [0, 1].map(|build| median(rounds.iter().map(|round| round[build][figure]).collect()));
        println!("| {name} | {other:.1} | {this:.1} | {:.2} |", this / other);
    }
}

#[cfg(target_os = "linux")]
fn window(programs: [&OsStr; 2]) {
    let desktop = desktop::Desktop::start();
    let names = [
        "Window up, ms",
        "The board on the display, ms",
        "A frame of the burning hall, ms",
        "Its work, ms",
        "Resident, MB",
    ];
    compare(names, programs, |program| {
        let home = tempfile::tempdir().unwrap();
        let start = Instant::now();
        let mut command = desktop.command(program);
        command.env("LONG_ODDS_HOME", home.path());
        let game = desktop.open(command.args(["play", "erebor", "--seed", "1", "--json"]));
        let up = start.elapsed();
        game.wait_for_board();
        let shown = start.elapsed();
        game.next_state();
        game.xdotool("key c t 2 2 comma 1 5 Return t 5 comma 1 5 Return q 0 sleep 1");
        game.frames();
        game.xdotool(&"key 5 sleep 0.4 ".repeat(5));
        let frames = game.frames();
        let ms = |time: std::time::Duration| time.as_secs_f64() * 1000.0;
        [
            ms(up),
            ms(shown),
            median(
                frames
                    .windows(2)
                    .map(|pair| ms(pair[1].logged - pair[0].logged))
                    .collect(),
            ),
            median(frames.iter().map(|frame| ms(frame.work)).collect()),
            support::memory_mb(game.process.0.id(), "VmRSS:"),
        ]
    });
}

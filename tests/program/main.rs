//! The real binary, from outside. One test program, since each would link Bevy again.

mod challenges;
mod commands;
#[cfg(target_os = "linux")]
mod desktop;
mod expeditions;
mod progress;
mod saves;
mod text;
#[cfg(target_os = "linux")]
mod window;

use std::{
    io::Write,
    process::{Command, Stdio},
};

struct Finished {
    status: i32,
    out: String,
    err: String,
}

/// The program, with no display.
fn program(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_long-odds"));
    command
        .args(args)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &[u8]) -> Finished {
    // No test may touch the real player's files.
    let home = tempfile::tempdir().unwrap();
    if command.get_envs().all(|(name, _)| name != "LONG_ODDS_HOME") {
        command.env("LONG_ODDS_HOME", home.path());
    }
    let mut child = command.spawn().unwrap();
    // The program may end before it has read everything.
    child.stdin.take().unwrap().write_all(input).ok();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panic"), "{err}");
    Finished {
        status: output.status.code().unwrap(),
        out,
        err,
    }
}

fn long_odds(args: &[&str]) -> Finished {
    finish(&mut program(args), b"")
}

fn state_lines(level: &str, seed: &str, moves: &str) -> Vec<serde_json::Value> {
    let run = long_odds(&["run", level, "--seed", seed, "--moves", moves, "--json"]);
    assert_eq!((run.status, &*run.err), (0, ""));
    run.out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

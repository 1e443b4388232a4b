//! Runs the real program, for the benchmarks that need no window.

#![allow(
    dead_code,
    reason = "each benchmark is a program of its own, and uses only part of this"
)]

use std::{
    fs,
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Output, Stdio},
    time::Instant,
};

/// What the program printed, and the milliseconds that it took.
pub fn long_odds(args: &[&str]) -> (Output, f64) {
    let home = tempfile::tempdir().unwrap();
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_long-odds"))
        .env("LONG_ODDS_HOME", home.path())
        .args(args)
        .output()
        .unwrap();
    (output, start.elapsed().as_secs_f64() * 1000.0)
}

pub fn json(args: &[&str]) -> (serde_json::Value, f64) {
    let (output, ms) = long_odds(&[args, &["--json"]].concat());
    (serde_json::from_slice(&output.stdout).unwrap(), ms)
}

/// The games won from seed 1, and the milliseconds that they took.
pub fn simulate(level: &str, player: &str, games: u32) -> (u64, f64) {
    let (result, ms) = json(&[
        "simulate",
        level,
        "--player",
        player,
        "--games",
        &games.to_string(),
        "--seed",
        "1",
    ]);
    (result["wins"].as_u64().unwrap(), ms)
}

/// Plays the search's win, if it finds one, as a game that is kept in `program`'s home.
pub fn win_in_terminal(program: &mut Command, level: &str, seed: u64) -> bool {
    let seed = format!("--seed={seed}");
    let Some(moves) = json(&["solve", level, &seed]).0["moves"]
        .as_str()
        .map(str::to_owned)
    else {
        return false;
    };
    let mut game = program
        .args(["text", level, &seed])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    writeln!(game.stdin.take().unwrap(), "{moves}").unwrap();
    game.wait().unwrap().success()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn most(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}

/// One of the sizes in a process's status file.
pub fn memory_mb(process: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kibibytes = status
        .split_once(field)
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6
}

/// A game of `long-odds text`.
pub struct Terminal {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    /// From starting the process to the first board.
    pub opening_ms: f64,
    _home: tempfile::TempDir,
}

impl Terminal {
    /// Without a seed, the game deals one.
    pub fn open(level: &str, seed: Option<u64>) -> Self {
        let home = tempfile::tempdir().unwrap();
        let start = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_long-odds"));
        command
            .args(["text", level])
            .args(seed.map(|seed| format!("--seed={seed}")));
        command
            .env("LONG_ODDS_HOME", home.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut terminal = Self {
            child,
            output,
            opening_ms: 0.0,
            _home: home,
        };
        terminal.until(&["(q) quit"]);
        terminal.opening_ms = start.elapsed().as_secs_f64() * 1000.0;
        terminal
    }

    /// The milliseconds that a hint takes, and its move unless all is lost.
    pub fn hint(&mut self) -> (f64, Option<char>) {
        let (ms, advice) = self.ask("h", &["Best: ", "No way out"]);
        self.until(&["(q) quit"]);
        (
            ms,
            advice
                .split_once('(')
                .and_then(|(_, key)| key.chars().next()),
        )
    }

    /// The milliseconds that a move takes, unless it ends the game.
    pub fn play(&mut self, key: char) -> Option<f64> {
        let answer = if key.is_ascii_digit() {
            format!("m\n{key}")
        } else {
            key.to_string()
        };
        let (ms, line) = self.ask(&answer, &["(q) quit", "You win", "You lose"]);
        line.contains("(q) quit").then_some(ms)
    }

    /// The milliseconds of each hint, in a game that follows them.
    pub fn follow_hints(&mut self) -> Vec<f64> {
        let mut times = Vec::new();
        loop {
            let (ms, key) = self.hint();
            times.push(ms);
            if key.and_then(|key| self.play(key)).is_none() {
                return times;
            }
        }
    }

    pub fn peak_mb(&self) -> f64 {
        memory_mb(self.child.id(), "VmHWM:")
    }

    pub fn ask(&mut self, answer: &str, awaited: &[&str]) -> (f64, String) {
        let start = Instant::now();
        writeln!(self.child.stdin.as_ref().unwrap(), "{answer}").unwrap();
        let line = self.until(awaited);
        (start.elapsed().as_secs_f64() * 1000.0, line)
    }

    fn until(&mut self, awaited: &[&str]) -> String {
        let mut lines = self.output.by_ref().map(Result::unwrap);
        lines
            .find(|line| awaited.iter().any(|text| line.contains(text)))
            .expect("the program ended early")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

/// An open hall with fierce fire and foresight. Bilbo starts by a pool, and the chalice is next to that.
pub fn wide_hall(side: usize) -> String {
    let mut rows = vec![".".repeat(side); side];
    rows[side / 2].replace_range(side / 2..side / 2 + 3, "B~C");
    format!(
        "game = 'erebor'\nfire_chance = 30\nforesight = 2\nmap = '''\n{}'''",
        rows.join("\n")
    )
}

/// An open trench with foresight and the most fighters allowed, every ninth a hunter.
pub fn crowded_trench(side: usize) -> String {
    let mut rows = vec![".".repeat(side); side];
    rows[side / 2].replace_range(..1, "X");
    rows[side / 2].replace_range(side - 2..side - 1, "v");
    for ship in 0..64 {
        let row = ship / 8 * side / 8 + 1;
        let col = side / 2 + ship % 8 * side / 16;
        rows[row].replace_range(col..=col, if ship % 9 == 0 { "h" } else { "H" });
    }
    format!(
        "game = 'trench'\nforesight = 2\nmap = '''\n{}'''",
        rows.join("\n")
    )
}

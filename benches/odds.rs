//! How long the solver takes, asked for hints through the real `long-odds text`; and `simulate`.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

const RUNS: usize = 5;

fn main() {
    let home = tempfile::tempdir().unwrap();
    let open_board = home.path().join("open.toml");
    fs::write(&open_board, open_board_with_three_fighters()).unwrap();

    println!(
        "| Level | First hint, with the solving | Slowest later hint | Peak memory |\n|---|---|---|---|"
    );
    let (walk, fly) = (["m\n2"; 22], ["f"; 16]);
    for (level, moves) in [
        ("erebor", &walk[..]),
        ("trench", &fly),
        ("trench-three", &fly),
        (open_board.to_str().unwrap(), &fly[..3]),
    ] {
        let runs: Vec<_> = (0..RUNS)
            .map(|_| hints(home.path(), level, moves))
            .collect();
        let [first, later, peak] =
            [0, 1, 2].map(|figure| median(runs.iter().map(|run| run[figure]).collect()));
        let name = Path::new(level).file_stem().unwrap().display();
        println!("| {name} | {first:.1} ms | {later:.2} ms | {peak:.0} MB |");
    }

    println!("\n| 10,000 games of | best | greedy | random |\n|---|---|---|---|");
    for level in ["erebor", "trench", "trench-three"] {
        let cells = ["best", "greedy", "random"].map(|player| {
            let start = Instant::now();
            let mut simulate = Command::new(env!("CARGO_BIN_EXE_long-odds"));
            simulate.args([
                "simulate", level, "--player", player, "--games", "10000", "--seed", "1", "--json",
            ]);
            let result: serde_json::Value =
                serde_json::from_slice(&simulate.output().unwrap().stdout).unwrap();
            format!(
                "{} won, {:.1} s",
                result["wins"],
                start.elapsed().as_secs_f64()
            )
        });
        println!("| {level} | {} |", cells.join(" | "));
    }
}

/// As large a table as the classic size allows: no walls, spread-out fighters, a column of vents.
fn open_board_with_three_fighters() -> String {
    let mut rows = vec![format!("{}v", ".".repeat(19)); 15];
    for (row, col, glyph) in [(7, 0, "X"), (3, 8, "H"), (11, 8, "H"), (7, 15, "H")] {
        rows[row].replace_range(col..=col, glyph);
    }
    format!("game = 'trench'\nmap = '''\n{}'''", rows.join("\n"))
}

/// The milliseconds to the first hint and to the slowest later one, and the peak megabytes.
fn hints(home: &Path, level: &str, moves: &[&str]) -> [f64; 3] {
    let mut command = Command::new(env!("CARGO_BIN_EXE_long-odds"));
    command
        .args(["text", level, "--seed", "12"])
        .env("LONG_ODDS_HOME", home);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    let mut ask = |answer: &str, awaited: &str| {
        let start = Instant::now();
        input.write_all(answer.as_bytes()).unwrap();
        assert!(
            output.any(|line| line.unwrap().contains(awaited)),
            "no {awaited}"
        );
        start.elapsed().as_secs_f64() * 1000.0
    };

    ask("", "Turn ");
    let first = ask("h\n", "Danger");
    let later = moves.iter().map(|played| {
        ask(&format!("{played}\n"), "Turn ");
        ask("h\n", "Danger")
    });
    let slowest = later.fold(0.0, f64::max);
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let kibibytes = status
        .split_once("VmHWM:")
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    child.kill().and_then(|()| child.wait()).unwrap();
    [first, slowest, kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6]
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

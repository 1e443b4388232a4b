//! Turns a second in the burning hall, with no window.
//!
//! It times the real `long-odds run`, start-up included. That plays on one thread.

use std::{process::Command, time::Instant};

const TURNS: usize = 50_000;
const RUNS: usize = 7;

fn main() {
    // With the chalice, and safe in the tunnel, Bilbo can pass for ever while the hall burns.
    let moves = format!("@22,15 @5,15 {}", "5 ".repeat(TURNS));
    let mut rates: Vec<_> = (0..RUNS)
        .map(|seed| {
            let mut run = Command::new(env!("CARGO_BIN_EXE_long-odds"));
            run.args([
                "run",
                "erebor",
                "--seed",
                &seed.to_string(),
                "--moves",
                &moves,
            ]);
            let start = Instant::now();
            let board = String::from_utf8(run.output().unwrap().stdout).unwrap();
            let seconds = start.elapsed().as_secs_f64();
            assert!(board.contains(&format!("Turn {TURNS}.")) && board.contains("breathing fire"));
            TURNS as f64 / seconds
        })
        .collect();
    rates.sort_by(f64::total_cmp);
    println!(
        "burning hall: {:.0} turns a second (median of {RUNS}; {:.0} to {:.0})",
        rates[RUNS / 2],
        rates[0],
        rates[RUNS - 1]
    );
}

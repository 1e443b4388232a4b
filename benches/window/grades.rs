//! How soon an ending has its grade, and the most work that any frame does in the meantime.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;

use crate::{
    desktop::{Desktop, wait_for},
    support::most,
};

const RECORDED: &str = include_str!("../../tests/program/recorded-rules-2.jsonl");
/// This is much quicker than a person plays, so the grader has less time than it usually would.
const PAUSE: Duration = Duration::from_millis(400);
const ONE_RUN_IN: usize = 5;

pub fn measure(desktop: &Desktop) {
    println!(
        "\n| Run | From the last move to the grade | The most work in a frame until then |\n|---|---|---|"
    );
    for line in RECORDED.lines().step_by(ONE_RUN_IN) {
        let run: Value = serde_json::from_str(line).unwrap();
        let [level, seed, moves] =
            ["level", "seed", "moves"].map(|field| run[field].as_str().unwrap());
        let home = tempfile::tempdir().unwrap();
        let game = desktop.open(
            desktop
                .long_odds(&format!("play {level} --seed {seed} --json"))
                .env("LONG_ODDS_HOME", home.path())
                .env(
                    "RUST_LOG",
                    "error,long_odds::frames=trace,long_odds::grades=trace",
                ),
        );
        let mut state = game.next_state();
        let mut pressed = Instant::now();
        for word in moves.chars() {
            sleep(PAUSE);
            game.frames();
            pressed = Instant::now();
            state = game.play(&key_for(word, &state).to_string());
        }
        let mut works = Vec::new();
        let graded = wait_for("the grade", || {
            game.frames_until("long_odds::grades", &mut works)
        });
        println!(
            "| `{level}` | {} ms | {:.0} ms |",
            (graded - pressed).as_millis(),
            most(works.iter().map(|frame| frame.work.as_secs_f64() * 1000.0))
        );
    }
}

/// A camp's choices have other keys in the window than their words.
fn key_for(word: char, state: &Value) -> char {
    let place = "ijklpabwetx"
        .find(word)
        .filter(|_| state["phase"] == "camp");
    place.map_or(word, |place| char::from(b"asdfrwx1234"[place]))
}

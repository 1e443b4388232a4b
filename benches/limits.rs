//! How time and memory grow up to the largest level allowed, and how soon a larger one is refused.

mod support;

use std::fs::{self, File};

use support::{Terminal, crowded_trench, long_odds, median, wide_hall};

const RUNS: usize = 5;
const TURNS: usize = 7;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.toml");
    let level = path.to_str().unwrap();

    println!(
        "| Level | Squares | Opening | A turn | First hint | Peak memory |\n|---|---|---|---|---|---|"
    );
    // The hall is lit by a teleport to the chalice, and Bilbo then waits in the pool.
    let hall_lead = |side: usize| {
        format!(
            "c\nt\n{0},{1}\nt\n{0},{2}\nq",
            side / 2 + 1,
            side / 2 + 3,
            side / 2 + 2
        )
    };
    for (name, draw, key) in [
        ("hall", wide_hall as fn(usize) -> String, '5'),
        ("trench", crowded_trench, 'f'),
    ] {
        for side in [32, 64, 128] {
            fs::write(&path, draw(side)).unwrap();
            let run = |_| {
                let mut game = Terminal::open(level, Some(1));
                if name == "hall" {
                    game.ask(&hall_lead(side), &["(q) quit"]);
                }
                let hint = game.hint().0;
                let turn = median((0..TURNS).map_while(|_| game.play(key)).collect());
                [game.opening_ms, turn, hint, game.peak_mb()]
            };
            let runs: Vec<_> = (0..RUNS).map(run).collect();
            let [opening, turn, hint, peak] =
                [0, 1, 2, 3].map(|figure| median(runs.iter().map(|run| run[figure]).collect()));
            println!(
                "| {name}, {side} by {side} | {} | {opening:.0} ms | {turn:.1} ms | {hint:.0} ms | {peak:.0} MB |",
                side * side
            );
        }
    }

    let refusal = |what| {
        let refuse = |_| {
            let (output, ms) = long_odds(&["check", level]);
            assert!(String::from_utf8_lossy(&output.stderr).contains("limit"));
            ms
        };
        println!(
            "refusing {what}: {:.0} ms",
            median((0..RUNS).map(refuse).collect())
        );
    };
    fs::write(&path, wide_hall(1000)).unwrap();
    refusal("a map of 1,000 by 1,000");
    File::create(&path).unwrap().set_len(1 << 30).unwrap();
    refusal("a file of 1 GiB");
}

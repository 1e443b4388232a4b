//! How long the solver takes, asked for hints through the real `long-odds text`; and `simulate`.

mod support;

use std::{fs, path::Path};

use support::{Terminal, median, most, simulate};

const RUNS: usize = 5;

fn main() {
    let home = tempfile::tempdir().unwrap();
    let open_board = home.path().join("open.toml");
    fs::write(&open_board, open_board_with_three_fighters()).unwrap();

    println!(
        "| Level | First hint, with the solving | Slowest later hint | Peak memory |\n|---|---|---|---|"
    );
    let walk = ['2'; 22];
    let fly = ['f'; 16];
    for (level, moves) in [
        ("erebor", &walk[..]),
        ("trench", &fly),
        ("trench-three", &fly),
        (open_board.to_str().unwrap(), &fly[..3]),
    ] {
        let runs: Vec<_> = (0..RUNS).map(|_| hints(level, moves)).collect();
        let [first, later, peak] =
            [0, 1, 2].map(|figure| median(runs.iter().map(|run| run[figure]).collect()));
        let name = Path::new(level).file_stem().unwrap().display();
        println!("| {name} | {first:.1} ms | {later:.2} ms | {peak:.0} MB |");
    }

    println!("\n| 10,000 games of | best | greedy | random |\n|---|---|---|---|");
    for level in ["erebor", "trench", "trench-three"] {
        let cells = ["best", "greedy", "random"].map(|player| {
            let (wins, ms) = simulate(level, player, 10_000);
            format!("{wins} won, {:.1} s", ms / 1000.0)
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
fn hints(level: &str, moves: &[char]) -> [f64; 3] {
    let mut game = Terminal::open(level, Some(12));
    let first = game.hint().0;
    let slowest = most(moves.iter().map(|&key| {
        game.play(key).expect("the game goes on");
        game.hint().0
    }));
    [first, slowest, game.peak_mb()]
}

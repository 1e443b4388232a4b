//! How soon the window has the odds of levels that are slow to solve, and the memory that they take.

use std::fs;

use crate::{
    desktop::{Desktop, Window, wait_for},
    support,
};

fn level(keys: &str, rows: &[String]) -> String {
    format!("{keys}\nmap = '''\n{}'''", rows.join("\n"))
}

/// Three fighters by the vent, in open sky.
fn open_trench(rows: usize, cols: usize) -> String {
    let mut map = vec![".".repeat(cols); rows];
    let middle = rows / 2;
    map[middle] = format!("X{}H..v.", ".".repeat(cols - 6));
    map[middle - 1].replace_range(cols - 3..cols - 2, "H");
    map[middle + 1].replace_range(cols - 4..cols - 3, "H");
    level("game = 'trench'", &map)
}

/// A way that winds to and fro for 8,000 steps, from the exit to the chalice.
fn maze(keys: &str, ground: &str, end: &str) -> String {
    let row = |row: usize| match row % 4 {
        1 => "*".repeat(127) + ground,
        3 => ground.to_owned() + &"*".repeat(127),
        _ => ground.repeat(128),
    };
    let mut map: Vec<_> = (0..127).map(row).collect();
    map[0].replace_range(..2, "EB");
    map[126].replace_range(..end.len(), end);
    level(&format!("game = 'erebor'\nforesight = 2\n{keys}"), &map)
}

pub fn measure(desktop: &Desktop) {
    let peak = |game: &Window| {
        game.rest();
        support::memory_mb(game.process.0.id(), "VmHWM:")
    };
    let classic = peak(&desktop.open(&mut desktop.long_odds("play trench")));
    println!(
        "\n| Level | From the first frame to the odds | Peak memory above `trench` |\n|---|---|---|"
    );
    for (name, level) in [
        ("trench, 15 by 20, three fighters", open_trench(15, 20)),
        ("trench, 3 by 100, three fighters", open_trench(3, 100)),
        (
            "trench, 128 by 128, 64 fighters",
            support::crowded_trench(128),
        ),
        (
            "the same, with no hunters or foresight",
            support::crowded_trench(128)
                .replace("foresight = 2", "")
                .replace(".h", ".H"),
        ),
        ("hall, 128 by 128", support::wide_hall(128)),
        (
            "hall, a maze of 128 by 128",
            maze("fire_chance = 1", ".", "C"),
        ),
        (
            "a tunnel of 8,000 steps",
            maze("chase = [50, 50]", ":", "C.!"),
        ),
    ] {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("level.toml");
        fs::write(&path, level).unwrap();
        let mut command = desktop.long_odds("play --seed 1");
        command.arg(path).env("LONG_ODDS_HOME", home.path()).env(
            "RUST_LOG",
            "error,long_odds::frames=trace,long_odds::odds=trace",
        );
        let game = desktop.open(&mut command);
        let opened = wait_for("a frame", || game.logged("long_odds::frames"));
        let shown = wait_for("the odds", || game.logged("long_odds::odds"));
        println!(
            "| {name} | {} ms | {:.0} MB |",
            (shown - opened).as_millis(),
            peak(&game) - classic
        );
    }
}

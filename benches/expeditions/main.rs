//! The figures of `docs/expeditions.md`. Games are played through `run --hints`, as any script can play them.
//!
//! An argument that is a number sets how many expeditions are played. Others pick games or parts by name.

mod gambles;
mod random_rooms;
mod script;
#[path = "../support/mod.rs"]
mod support;
mod worths;

use script::{Players, follow_hint};

const GAMES: [&str; 2] = ["erebor", "trench"];
const PARTS: [&str; 4] = ["ranks", "deeper", "rooms", "finishing"];

fn main() {
    let args = Vec::from_iter(std::env::args().skip(1));
    let count = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(500);
    let picked = |names: &[&'static str]| {
        let named = Vec::from_iter(
            names
                .iter()
                .copied()
                .filter(|name| args.iter().any(|arg| arg == name)),
        );
        if named.is_empty() {
            names.to_vec()
        } else {
            named
        }
    };
    for game in picked(&GAMES) {
        for part in picked(&PARTS) {
            println!("\n{game}: {part}");
            match part {
                "ranks" => ranks(game, count),
                "deeper" => worths::deeper(&level(game, 3), count.min(100)),
                "rooms" => random_rooms::print(game),
                _ => gambles::finishing(game, count.min(100)),
            }
        }
    }
}

fn level(game: &str, rank: u8) -> String {
    format!("{game}-expedition-{rank}")
}

fn ranks(game: &str, count: u64) {
    let mut hint_times = Vec::new();
    for rank in 1..=5 {
        let level = level(game, rank);
        let games = Players::new(&level).play_all(count, follow_hint);
        worths::promises(&level, &games);
        if rank == 3 {
            gambles::print(&level, &games);
        }
        // The time of a game's first line includes starting the program.
        hint_times.extend(
            games
                .iter()
                .flat_map(|game| &game[1..])
                .map(|played| played.ms),
        );
    }
    hint_times.sort_by(f64::total_cmp);
    let at = |share: f64| hint_times[((hint_times.len() - 1) as f64 * share) as usize];
    println!(
        "{} hints: usually {:.1} ms, the slowest in 10,000 {:.0} ms, the slowest of all {:.0} ms",
        hint_times.len(),
        at(0.5),
        at(0.9999),
        at(1.0)
    );
}

//! The figures of `docs/expeditions.md`. Games are played through `run --hints`, as any script can play them.
//!
//! An argument that is a number sets how many expeditions are played. Others pick games or parts by name.

mod flight;
mod gambles;
mod grades;
mod random_rooms;
mod script;
#[path = "../support/mod.rs"]
mod support;
mod tactics;
mod worths;

use script::{Played, Players, never_go_home, stop_where_hinted};

/// One version of one game's expedition.
#[derive(Clone, Copy)]
struct Game {
    setting: &'static str,
    rules: u8,
}

const GAMES: [Game; 4] = [
    Game {
        setting: "trench",
        rules: 2,
    },
    Game {
        setting: "erebor",
        rules: 2,
    },
    Game {
        setting: "erebor",
        rules: 1,
    },
    Game {
        setting: "trench",
        rules: 1,
    },
];
const PARTS: [&str; 10] = [
    "rank-1", "rank-2", "rank-3", "rank-4", "rank-5", "players", "heroes", "deeper", "rooms",
    "grades",
];
/// The figures about play are taken at this rank.
const MIDDLE_RANK: u8 = 3;

impl Game {
    fn name(self) -> String {
        format!("{}-v{}", self.setting, self.rules)
    }

    fn has_throttle(self) -> bool {
        self.setting == "trench" && self.rules > 1
    }

    fn other_players(self) -> Vec<&'static str> {
        let mut players = vec!["reckless", "timid"];
        if self.rules > 1 {
            players.extend(["hasty", "meek"]);
        }
        if self.has_throttle() {
            players.extend(["slow", "cruising", "fast"]);
        }
        players
    }

    fn level(self, rank: u8) -> String {
        format!("{}-expedition-{rank}-v{}", self.setting, self.rules)
    }
}

fn main() {
    let args = Vec::from_iter(std::env::args().skip(1));
    let count = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(500);
    for game in picked(&GAMES, &args, Game::name) {
        let middle = game.level(MIDDLE_RANK);
        for part in picked(&PARTS, &args, str::to_owned) {
            println!("\n{}: {part}", game.name());
            match part {
                "players" => gambles::other_players(&middle, &game.other_players(), count),
                "heroes" => tactics::heroes(&middle, count),
                "deeper" => worths::deeper(&middle, count.min(100)),
                "grades" => grades::print(&middle, count),
                "rooms" => random_rooms::print(game),
                _ => rank(game, part["rank-".len()..].parse().unwrap(), count),
            }
        }
    }
}

/// Those whose names start with an argument, or else all.
fn picked<T: Copy>(all: &[T], args: &[String], name: fn(T) -> String) -> Vec<T> {
    let is_named = |&one: &T| args.iter().any(|arg| name(one).starts_with(arg));
    let named = Vec::from_iter(all.iter().copied().filter(is_named));
    if named.is_empty() {
        all.to_vec()
    } else {
        named
    }
}

/// A game that never goes home is also `best`'s game, up to where the hint is to go home. So one set serves for both.
fn rank(game: Game, rank: u8, count: u64) {
    let level = game.level(rank);
    let whole_games = Players::new(&level).play_all(count, never_go_home);
    let finished = whole_games
        .iter()
        .map(|game| game[game.len() - 1].state["status"] == "won");
    println!(
        "always going on finishes {} of {count}",
        gambles::share(finished)
    );
    hint_times(&whole_games);

    let games = Vec::from_iter(whole_games.into_iter().map(stop_where_hinted));
    worths::promises(&level, &games);
    if rank == MIDDLE_RANK {
        gambles::print(&games);
        if game.rules > 1 {
            tactics::print(&games);
        }
        if game.has_throttle() {
            flight::print(&games);
        }
    }
}

fn hint_times(games: &[Vec<Played>]) {
    // The time of a game's first line includes starting the program.
    let mut times = Vec::from_iter(
        games
            .iter()
            .flat_map(|game| &game[1..])
            .map(|played| played.ms),
    );
    times.sort_by(f64::total_cmp);
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize];
    println!(
        "{} hints: usually {:.1} ms, the slowest in 10,000 {:.0} ms, the slowest of all {:.0} ms",
        times.len(),
        at(0.5),
        at(0.9999),
        at(1.0)
    );
}

//! Whether expeditions ask the player to weigh the odds.

use std::collections::BTreeMap;

use crate::{
    level,
    script::{Played, Players, follow_hint, haul},
    support::json,
    worths::Mean,
};

/// The timid and the reckless player each play at most this many games. They are far from their targets.
const MOST_OTHER_GAMES: usize = 100;

fn is_step(word: &str) -> bool {
    "123456789rfv".contains(word) && !word.is_empty()
}

fn share(all: impl Iterator<Item = bool>) -> String {
    format!("{:.1}%", 100.0 * Mean::of(all.map(f64::from)).value)
}

/// Prints how `best` played these games, and how two other players do.
pub fn print(level: &str, games: &[Vec<Played>]) {
    let all = || games.iter().flatten();
    // A tool that takes no turn is not counted as a safer move.
    let passes_up = |played: &Played| {
        played
            .options()
            .any(|option| is_step(option.word) && option.danger < played.danger())
    };
    let steps = all().filter(|played| is_step(&played.word));
    println!(
        "  best passes up a safer move on {} of turns",
        share(steps.map(passes_up))
    );

    let asked = all()
        .filter(|played| played.number("room") >= 3.0 && ["a", "b", "g"].contains(&&*played.word));
    println!(
        "  from the third room on, best goes home {} of the times asked",
        share(asked.map(|played| played.word == "g"))
    );

    other_players(level, games);
    tools_taken(games);
    hits(games);
}

fn other_players(level: &str, games: &[Vec<Played>]) {
    let loot = Mean::of(games.iter().map(|game| haul(game))).value;
    let count = format!("--games={}", games.len().min(MOST_OTHER_GAMES));
    for player in ["timid", "reckless"] {
        let totals = json(&["simulate", level, "--player", player, &count, "--seed=1"]).0;
        println!(
            "  {player} brings home {:.1}% of what best does",
            100.0 * totals["loot"].as_f64().unwrap() / loot
        );
    }
}

fn tools_taken(games: &[Vec<Played>]) {
    let mut tools = BTreeMap::<_, Vec<_>>::new();
    for played in games.iter().flatten() {
        for (tool, word) in played.state["offers"]
            .as_array()
            .unwrap()
            .iter()
            .zip(["i", "j", "k"])
        {
            tools
                .entry(tool.as_str().unwrap())
                .or_default()
                .push(played.word == word);
        }
    }
    let taken = tools
        .into_iter()
        .map(|(tool, taken)| format!("{tool} {}", share(taken.into_iter())));
    println!("  taken when offered: {}", Vec::from_iter(taken).join(", "));
}

fn hits(games: &[Vec<Played>]) {
    let moves = games.iter().flat_map(|game| game.windows(2));
    let hits = moves
        .filter(|pair| pair[1].number("hearts") < pair[0].number("hearts"))
        .count();
    let dangers = || games.iter().flatten().map(Played::danger);
    let due: f64 = dangers().sum();
    let variance: f64 = dangers().map(|danger| danger * (1.0 - danger)).sum();
    println!(
        "  hits: {hits}, against {due:.0} ± {:.0} shown",
        variance.sqrt()
    );
}

/// Prints how often a player who follows the hints, but never goes home, gets through the finale.
pub fn finishing(game: &str, count: u64) {
    let always_on = |played: &Played| match follow_hint(played) {
        hint if hint != "g" => hint,
        _ => {
            let on = played.options().filter(|option| option.word != "g");
            on.max_by(|a, b| a.worth.total_cmp(&b.worth))
                .unwrap()
                .word
                .to_owned()
        }
    };
    for rank in 1..=5 {
        let games = Players::new(&level(game, rank)).play_all(count, always_on);
        let finished = games
            .iter()
            .map(|game| game[game.len() - 1].state["status"] == "won");
        println!(
            "always going on finishes {} of {count} at rank {rank}",
            share(finished)
        );
    }
}

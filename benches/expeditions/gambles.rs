//! Whether expeditions ask the player to weigh the odds.

use std::collections::BTreeMap;

use crate::{
    script::{Played, turns},
    support::json,
    worths::Mean,
};

pub fn share(all: impl Iterator<Item = bool>) -> String {
    format!("{:.1}%", 100.0 * Mean::of(all.map(f64::from)).value)
}

/// Prints how `best` played these games.
pub fn print(games: &[Vec<Played>]) {
    let all = || games.iter().flatten();
    // A tool that takes no turn is not counted as a safer move.
    let passes_up = |played: &Played| played.steps().any(|step| step.danger < played.danger());
    println!(
        "  best passes up a safer move on {} of turns",
        share(turns(games).map(passes_up))
    );
    println!(
        "  the two best moves are within 1% on {}",
        close_calls(games)
    );

    let asked = all()
        .filter(|played| played.number("room") >= 3.0 && ["a", "b", "g"].contains(&&*played.word));
    println!(
        "  from the third room on, best goes home {} of the times asked",
        share(asked.map(|played| played.word == "g"))
    );

    tools_taken(games);
    hits(games);
}

/// The share of turns on which the second best move is within 1% of the best. Loot that has been sent home is left out.
pub fn close_calls(games: &[Vec<Played>]) -> String {
    let is_close = |played: &Played| {
        let sent = played.state["sent"].as_f64().unwrap_or(0.0);
        let mut worths = Vec::from_iter(played.steps().map(|step| step.worth - sent));
        worths.sort_by(|a, b| b.total_cmp(a));
        matches!(worths[..], [best, second, ..] if second >= 0.99 * best)
    };
    share(turns(games).map(is_close))
}

/// Prints what each simulated player brings home. Compare it with `best`'s haul at the same rank.
pub fn other_players(level: &str, players: &[&str], count: u64) {
    for &player in players {
        let games = format!("--games={count}");
        println!(
            "  {player}: {}",
            json(&["simulate", level, "--player", player, &games, "--seed=1"]).0
        );
    }
}

fn tools_taken(games: &[Vec<Played>]) {
    let mut tools = BTreeMap::<_, Vec<_>>::new();
    for game in games {
        // A camp can have several positions, and only its first is counted.
        for camp in game.chunk_by(|a, b| a.state["offers"] == b.state["offers"]) {
            let offers = camp[0].state["offers"].as_array().unwrap();
            for (tool, word) in offers.iter().zip(["i", "j", "k"]) {
                if camp[0].options().any(|option| option.word == word) {
                    let is_taken = camp.iter().any(|played| played.word == word);
                    tools
                        .entry(tool.as_str().unwrap())
                        .or_default()
                        .push(is_taken);
                }
            }
        }
    }
    let taken = tools
        .into_iter()
        .map(|(tool, taken)| format!("{tool} {}", share(taken.into_iter())));
    println!("  taken when offered: {}", Vec::from_iter(taken).join(", "));
}

fn hits(games: &[Vec<Played>]) {
    let moves = games.iter().flat_map(|game| game.windows(2));
    // A freed dwarf can give a heart on the move that loses one, so such moves are left out.
    let frees_dwarf = |pair: &&[Played]| {
        pair[0].state["has_dwarf"] == true && pair[1].state["has_dwarf"] == false
    };
    let moves = moves.filter(|pair| !frees_dwarf(pair));
    let is_hit = |pair: &[Played]| pair[1].number("hearts") < pair[0].number("hearts");
    println!(
        "  hits on the hero: {}",
        hits_against_shown(moves.map(|pair| (pair[0].danger(), is_hit(pair))))
    );
}

/// Each roll is the chance that was shown, and whether it struck.
pub fn hits_against_shown(rolls: impl Iterator<Item = (f64, bool)>) -> String {
    let rolls = Vec::from_iter(rolls);
    let hits = rolls.iter().filter(|(_, is_hit)| *is_hit).count();
    let due: f64 = rolls.iter().map(|(chance, _)| chance).sum();
    let variance: f64 = rolls
        .iter()
        .map(|(chance, _)| chance * (1.0 - chance))
        .sum();
    format!("{hits}, against {due:.0} ± {:.0} shown", variance.sqrt())
}

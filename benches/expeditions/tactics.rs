//! Whether the player uses foes against each other, and has choices to make at a camp. Rules 1 has neither.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{
    gambles::{hits_against_shown, share},
    script::{Played, Players, follow_hint, turns},
    support::long_odds,
    worths::{Mean, haul_without_luck},
};

/// Prints how `best` played these games.
pub fn print(games: &[Vec<Played>]) {
    let has_no_choice = |played: &Played| {
        played.danger() > 0.0 && played.steps().all(|step| step.danger == played.danger())
    };
    println!(
        "  every move has the same danger on {} of turns",
        share(turns(games).map(has_no_choice))
    );
    let endangers_foe = |played: &Played| {
        played
            .steps()
            .any(|step| step.word == played.word && step.on_foes >= 0.3)
    };
    println!(
        "  a foe is left on 30% or more on {}",
        share(turns(games).map(endangers_foe))
    );
    let total = |field| {
        games
            .iter()
            .map(|game| game[game.len() - 1].number(field))
            .sum::<f64>()
    };
    println!(
        "  a run has {:.0} turns, and {:.2} foes fall in a room",
        turns(games).count() as f64 / games.len() as f64,
        total("felled") / total("room")
    );
    hits_on_foes(games);
    camps(games);
    feats(games);
}

fn feats(games: &[Vec<Played>]) {
    let mut runs = BTreeMap::<_, usize>::new();
    for feat in games
        .iter()
        .filter_map(|game| game.last()?.state["feats"].as_array())
        .flatten()
    {
        *runs.entry(feat.as_str().unwrap()).or_default() += 1;
    }
    println!("  the runs that do each feat, of {}: {runs:?}", games.len());
}

/// One roll strikes several foes, so only the first foe of each move is counted. That keeps the rolls independent.
fn hits_on_foes(games: &[Vec<Played>]) {
    let roll = |pair: &[Played]| {
        let mut options = pair[0].state["options"].as_array()?.iter();
        let foe = options.find(|option| option["move"] == *pair[0].word)?["foes"].get(0)?;
        Some((
            foe["danger"].as_f64()?,
            pair[1].state["foes_hurt"].as_array()?.contains(&foe["id"]),
        ))
    };
    let moves = games.iter().flat_map(|game| game.windows(2));
    println!(
        "  hits on foes: {}",
        hits_against_shown(moves.filter_map(roll))
    );
}

fn camps(games: &[Vec<Played>]) {
    let phases = games
        .iter()
        .flat_map(|game| game.chunk_by(|a, b| a.state["phase"] == b.state["phase"]));
    let camps = Vec::from_iter(
        phases.filter(|phase| phase[0].state["phase"] == "camp" && !phase[0].word.is_empty()),
    );
    let has_played =
        |camp: &[Played], words: &[&str]| camp.iter().any(|played| words.contains(&&*played.word));
    for (what, words) in [
        ("buys", &["i", "j", "k", "l"][..]),
        ("sends loot home", &["p"]),
    ] {
        let possible = camps
            .iter()
            .filter(|camp| camp[0].options().any(|option| words.contains(&option.word)));
        println!(
            "  best {what} at {} of the camps where it can",
            share(possible.map(|camp| has_played(camp, words)))
        );
    }
    let healthy_at_last = camps
        .iter()
        .filter(|camp| camp[0].state["doors"][1].is_null() && camp[0].number("hearts") >= 2.0);
    println!(
        "  best enters the finale in {} of runs, and in {} of those with two hearts at the last camp; it goes home in {}",
        share(
            games
                .iter()
                .map(|game| game[game.len() - 1].state["finale"] == true)
        ),
        share(healthy_at_last.map(|camp| !has_played(camp, &["g"]))),
        share(games.iter().map(|game| has_played(game, &["g"])))
    );
}

/// Prints what `best` brings home as each hero but the first.
pub fn heroes(level: &str, count: u64) {
    let guide = long_odds(&["guide", level, "--json"]).0.stdout;
    let entries = serde_json::Deserializer::from_slice(&guide)
        .into_iter::<Value>()
        .map(Result::unwrap);
    for hero in entries.filter(|entry| entry["role"] == "hero").skip(1) {
        let id = hero["id"].as_str().unwrap();
        let games =
            Players::new(&level.replace("-v", &format!("-{id}-v"))).play_all(count, follow_hint);
        println!(
            "  {id} brings home {} without luck",
            Mean::of(games.iter().map(|game| haul_without_luck(game)))
        );
    }
}

//! Whether the worths are true, and whether the search is deep enough.

use std::fmt;

use crate::{
    gambles::close_calls,
    script::{Played, Players, follow_hint, haul},
    support::json,
};

/// A mean, with its standard error.
#[derive(Clone, Copy)]
pub struct Mean {
    pub value: f64,
    pub error: f64,
}

impl Mean {
    pub fn of(samples: impl Iterator<Item = f64>) -> Self {
        let samples = Vec::from_iter(samples);
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - value).powi(2)).sum();
        Self {
            value,
            error: (squares / (count - 1.0) / count).sqrt(),
        }
    }

    pub fn as_percent_of(self, whole: f64) -> String {
        format!(
            "{:+.1}% ± {:.1}",
            100.0 * self.value / whole,
            100.0 * self.error / whole
        )
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1} ± {:.1}", self.value, self.error)
    }
}

/// The haul, less what the dice added after the first of these positions. The dice add nothing on average, so this has
/// the haul's mean with much less noise.
pub fn haul_without_luck(game: &[Played]) -> f64 {
    let luck = game[1..]
        .iter()
        .filter_map(|played| played.state["luck"].as_f64());
    haul(game) - luck.sum::<f64>()
}

/// What `odds` promises before the first roll.
pub fn promised(level: &str) -> f64 {
    json(&["odds", level]).0["loot"].as_f64().unwrap()
}

/// Sets the promise at the start, and at each camp, beside what came home.
pub fn promises(level: &str, games: &[Vec<Played>]) {
    let promised = promised(level);
    println!(
        "{level}: promised {promised:.1}, brought home {}, or {} without luck, which is {}",
        Mean::of(games.iter().map(|game| haul(game))),
        Mean::of(games.iter().map(|game| haul_without_luck(game))),
        Mean::of(games.iter().map(|game| haul_without_luck(game) - promised))
            .as_percent_of(promised),
    );
    let at_camp = |room: u8| {
        let is_camp =
            |played: &Played| played.state["room"] == room && played.state["doors"][0].is_object();
        let rests = games
            .iter()
            .filter_map(|game| Some(&game[game.iter().position(is_camp)?..]));
        let promised = Mean::of(rests.clone().map(|rest| rest[0].worth())).value;
        Mean::of(rests.map(|rest| haul_without_luck(rest) - rest[0].worth()))
            .as_percent_of(promised)
    };
    println!(
        "  from each camp: {}",
        Vec::from_iter((1..=5).map(at_camp)).join(", ")
    );
}

/// Plays the same seeds with the usual search and with eight times the positions.
pub fn deeper(level: &str, count: u64) {
    let mut players = Players::new(level);
    let usual = players.play_all(count, follow_hint);
    players.is_deep = true;
    let deep = players.play_all(count, follow_hint);
    println!(
        "in the deep search, the two best moves are within 1% on {} of turns",
        close_calls(&deep)
    );
    for (name, measure) in [
        ("in hauls", haul as fn(&[Played]) -> f64),
        ("without luck", haul_without_luck),
    ] {
        let whole = Mean::of(usual.iter().map(|game| measure(game))).value;
        let gains = usual
            .iter()
            .zip(&deep)
            .map(|(usual, deep)| measure(deep) - measure(usual));
        println!(
            "over {count} pairs, the deep search gains {} {name}",
            Mean::of(gains).as_percent_of(whole)
        );
    }
}

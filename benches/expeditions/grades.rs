//! Whether the grade follows a player's choices, and not his luck.

use serde_json::Value;

use crate::{gambles::share, support::long_odds, worths::Mean};

/// The percentages of moves on which each player moves at random.
const SLIPS: [&str; 4] = ["0", "5", "10", "25"];

pub fn print(level: &str, count: u64) {
    for slips in SLIPS {
        let printed = long_odds(&["grades", level, slips, &count.to_string()])
            .0
            .stdout;
        let runs = serde_json::Deserializer::from_slice(&printed).into_iter::<Value>();
        let runs = Vec::from_iter(runs.map(Result::unwrap));
        let [grades, lucks] = ["grade", "luck"]
            .map(|field| Vec::from_iter(runs.iter().map(|run| run[field].as_f64().unwrap())));
        println!(
            "  with {slips}% random moves, the grade is {}, and at least 90 in {} of runs; its correlation with luck is {}",
            Mean::of(grades.iter().copied()),
            share(grades.iter().map(|&grade| grade >= 90.0)),
            correlation(&grades, &lucks),
        );
    }
}

fn correlation(first: &[f64], second: &[f64]) -> String {
    let centred = |values: &[f64]| {
        let mean = Mean::of(values.iter().copied()).value;
        Vec::from_iter(values.iter().map(|value| value - mean))
    };
    let (first, second) = (centred(first), centred(second));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    match (dot(&first, &first) * dot(&second, &second)).sqrt() {
        0.0 => "none, since the grade never varies".to_owned(),
        spread => format!(
            "{:+.2} ± {:.2}",
            dot(&first, &second) / spread,
            1.0 / (first.len() as f64 - 1.0).sqrt()
        ),
    }
}

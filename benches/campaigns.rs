//! How much skill decides in each campaign level and in generated ones, and how fast they answer.

mod support;

use support::{Terminal, json, long_odds, median, most, simulate};

const GAMES: u32 = 1000;
const PLAYERS: [&str; 3] = ["best", "greedy", "random"];
const HINTED_GAMES: u64 = 3;
const DEALS: usize = 10;
const LAYOUTS_TIMED: u64 = 100;
const LAYOUTS_PLAYED: u64 = 20;

fn main() {
    println!(
        "| Level | best | greedy | random | Par | Slowest hint | Slowest deal |\n|---|---|---|---|---|---|---|"
    );
    for line in String::from_utf8(long_odds(&["levels"]).0.stdout)
        .unwrap()
        .lines()
    {
        let name = line.split(' ').next().unwrap();
        let [best, greedy, random] =
            PLAYERS.map(|player| simulate(name, player, GAMES).0 as f64 * 100.0 / f64::from(GAMES));
        let pars = (1..=21).filter_map(|seed| {
            json(&["solve", name, "--seed", &seed.to_string()]).0["turns"].as_f64()
        });
        let hint = most(
            (1..=HINTED_GAMES).flat_map(|seed| Terminal::open(name, Some(seed)).follow_hints()),
        );
        let deal = most((0..DEALS).map(|_| Terminal::open(name, None).opening_ms));
        let par = median(pars.collect());
        println!(
            "| `{name}` | {best:.1}% | {greedy:.1}% | {random:.1}% | {par} | {hint:.0} ms | {deal:.0} ms |"
        );
    }

    println!(
        "\n| Generated | best | worst layout | greedy | random | Time to make | Slowest |\n|---|---|---|---|---|---|---|"
    );
    for game in ["erebor", "trench"] {
        for difficulty in ["easy", "normal", "hard"] {
            let names = |count| (1..=count).map(move |seed| format!("{game}-{difficulty}-{seed}"));
            let times: Vec<_> = names(LAYOUTS_TIMED)
                .map(|name| json(&["run", &name, "--seed", "1", "--moves", ""]).1)
                .collect();
            let [best, greedy, random] = PLAYERS.map(|player| -> Vec<_> {
                names(LAYOUTS_PLAYED)
                    .map(|name| simulate(&name, player, 100).0)
                    .collect()
            });
            let mean = |wins: &[u64]| wins.iter().sum::<u64>() as f64 / wins.len() as f64;
            println!(
                "| `{game}-{difficulty}` | {:.0}% | {}% | {:.0}% | {:.1}% | {:.0} ms | {:.0} ms |",
                mean(&best),
                best.iter().min().unwrap(),
                mean(&greedy),
                mean(&random),
                median(times.clone()),
                most(times)
            );
        }
    }
}

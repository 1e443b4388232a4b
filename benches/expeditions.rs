//! Whether expeditions ask the player to weigh the odds. It plays through `run --hints`, as any script can.
//!
//! An argument that is a number sets how many are played, and any other picks a game.

mod support;

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    sync::Mutex,
    thread,
    time::Instant,
};

use serde_json::Value;
use support::{json, median, most};

/// One position, the word that was played in it, and the milliseconds that its line took to come.
struct Played {
    state: Value,
    word: String,
    ms: f64,
}

impl Played {
    fn options(&self) -> impl Iterator<Item = (&str, f64, f64)> {
        let options = self.state["options"].as_array().into_iter().flatten();
        options.map(|option| {
            (
                option["move"].as_str().unwrap(),
                number(&option["danger"]),
                option["worth"].as_f64().unwrap_or(0.0),
            )
        })
    }

    fn danger(&self) -> f64 {
        self.options()
            .find(|&(word, ..)| word == self.word)
            .map_or(0.0, |(_, danger, _)| danger)
    }
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn is_step(word: &str) -> bool {
    "123456789rfv".contains(word) && !word.is_empty()
}

fn play(
    level: &str,
    seed: u64,
    flag: &str,
    mut choose: impl FnMut(&Played) -> String,
) -> Vec<Played> {
    let (mut command, home) = (
        Command::new(env!("CARGO_BIN_EXE_long-odds")),
        tempfile::tempdir().unwrap(),
    );
    command.env("LONG_ODDS_HOME", home.path());
    command.args([
        "run",
        level,
        "--seed",
        &seed.to_string(),
        "--moves",
        "-",
        "--json",
        flag,
    ]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut game, mut asked) = (Vec::new(), Instant::now());
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        let ms = asked.elapsed().as_secs_f64() * 1000.0;
        let mut played = Played {
            state: serde_json::from_str(&line.unwrap()).unwrap(),
            word: String::new(),
            ms,
        };
        if played.state["status"] == "playing" {
            (played.word, asked) = (choose(&played), Instant::now());
            writeln!(child.stdin.as_ref().unwrap(), "{}", played.word).unwrap();
        }
        game.push(played);
    }
    assert!(child.wait().unwrap().success());
    game
}

/// Plays seeds 1 to `count` on every core, and gives what `keep` makes of each game.
fn play_all<T: Send>(
    level: &str,
    count: u64,
    choose: fn(&Played) -> String,
    keep: fn(Vec<Played>) -> T,
) -> Vec<T> {
    let (seeds, games) = (Mutex::new(1..=count), Mutex::new(BTreeMap::new()));
    let next = || seeds.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some(seed) = next() {
                    let game = keep(play(level, seed, "--hints", choose));
                    games.lock().unwrap().insert(seed, game);
                }
            });
        }
    });
    games.into_inner().unwrap().into_values().collect()
}

fn best(played: &Played) -> String {
    played.state["hint"].as_str().unwrap().to_owned()
}

fn always_on(played: &Played) -> String {
    let on = played
        .options()
        .filter(|&(word, ..)| word != "g")
        .max_by(|a, b| a.2.total_cmp(&b.2));
    Some(best(played))
        .filter(|word| word != "g")
        .unwrap_or_else(|| on.unwrap().0.to_owned())
}

fn main() {
    let args: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let count = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(500);
    let picked: Vec<_> = ["erebor", "trench"]
        .into_iter()
        .filter(|game| args.iter().any(|arg| arg == game))
        .collect();
    for game in if picked.is_empty() {
        vec!["erebor", "trench"]
    } else {
        picked
    } {
        println!("\n{game}, {count} expeditions a player");
        at_rank_three(&format!("{game}-expedition-3"), count);
        let finishes = |game: Vec<Played>| game[game.len() - 1].state["status"] == "won";
        for rank in 1..=5 {
            let finished = play_all(
                &format!("{game}-expedition-{rank}"),
                count,
                always_on,
                finishes,
            );
            println!(
                "always going on finishes {} at rank {rank}",
                share(finished.into_iter())
            );
        }
    }
}

fn share(all: impl Iterator<Item = bool>) -> String {
    let (yes, count) = all.fold((0.0, 0.0), |(yes, count), is_so| {
        (yes + f64::from(is_so), count + 1.0)
    });
    format!("{:.1}%", 100.0 * yes / count)
}

fn at_rank_three(level: &str, count: u64) {
    let games = play_all(level, count, best, |game| game);
    let all = || games.iter().flatten();

    // A tool that takes no turn is not counted as a safer move.
    let passes_up = |played: &Played| {
        played
            .options()
            .any(|(word, danger, _)| is_step(word) && danger < played.danger())
    };
    println!(
        "best passes up a safer move on {} of turns",
        share(all().filter(|played| is_step(&played.word)).map(passes_up))
    );

    let loot = games
        .iter()
        .map(|game| number(&game[game.len() - 1].state["loot"]))
        .sum::<f64>()
        / count as f64;
    println!("best brings home {loot:.1}");
    for player in ["timid", "reckless"] {
        let totals = json(&[
            "simulate",
            level,
            "--player",
            player,
            "--games",
            &count.to_string(),
            "--seed",
            "1",
        ])
        .0;
        println!(
            "{player} brings home {:.1}% of that",
            100.0 * number(&totals["loot"]) / loot
        );
    }

    let asked = all().filter(|played| {
        number(&played.state["room"]) >= 3.0 && ["a", "b", "g"].contains(&&*played.word)
    });
    println!(
        "from the third room on, best goes home {} of the times asked",
        share(asked.map(|played| played.word == "g"))
    );

    let mut tools = BTreeMap::<_, Vec<_>>::new();
    for played in all() {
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
    let taken: Vec<_> = tools
        .into_iter()
        .map(|(tool, taken)| format!("{tool} {}", share(taken.into_iter())))
        .collect();
    println!("taken when offered: {}", taken.join(", "));

    let moves = || games.iter().flat_map(|game| game.windows(2));
    let hits = moves()
        .filter(|pair| number(&pair[1].state["hearts"]) < number(&pair[0].state["hearts"]))
        .count();
    let (due, variance) = all()
        .map(Played::danger)
        .fold((0.0, 0.0), |(due, variance), danger| {
            (due + danger, variance + danger * (1.0 - danger))
        });
    println!(
        "hits: {hits}, against {due:.0} shown, with a standard error of {:.0}",
        f64::sqrt(variance)
    );

    let turns_in = |game: &[Played], room| {
        game.iter()
            .filter(|played| is_step(&played.word) && played.state["room"] == room)
            .count() as f64
    };
    let cleared = games.iter().flat_map(|game| {
        (1..number(&game[game.len() - 1].state["room"]) as u64).map(|room| turns_in(game, room))
    });
    let mut turns: Vec<_> = cleared.collect();
    turns.sort_by(f64::total_cmp);
    println!(
        "a room takes {} to {} turns, and usually {}",
        turns[0],
        turns[turns.len() - 1],
        median(turns.clone())
    );

    // Timed alone, since above every core was busy.
    let again = |flag| {
        let replays = (1..).zip(&games).take(30).map(|(seed, game)| {
            let mut words = game.iter().map(|played| played.word.clone());
            play(level, seed, flag, |_| words.next().unwrap()).split_off(1)
        });
        replays.flatten().collect::<Vec<_>>()
    };
    let hints: Vec<_> = again("--hints").iter().map(|played| played.ms).collect();
    println!(
        "a hint: {:.1} ms, and at most {:.0} ms",
        median(hints.clone()),
        most(hints)
    );
    let camps = again("--options")
        .into_iter()
        .filter(|played| played.state["offers"][0].is_string());
    println!(
        "the move that deals two rooms: at most {:.1} ms",
        most(camps.map(|played| played.ms))
    );
}

//! Plays games through `long-odds run`, one move at a time.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    sync::Mutex,
    thread,
    time::Instant,
};

use serde_json::Value;

/// One position, the word that was played in it, and the milliseconds that its line took to come.
pub struct Played {
    pub state: Value,
    pub word: String,
    pub ms: f64,
}

/// One of the moves that a state line offers.
pub struct MoveOption<'a> {
    pub word: &'a str,
    pub danger: f64,
    pub worth: f64,
    /// The highest chance that it puts on a foe.
    pub on_foes: f64,
}

impl Played {
    pub fn options(&self) -> impl Iterator<Item = MoveOption<'_>> {
        let options = self.state["options"].as_array().into_iter().flatten();
        options.map(|option| MoveOption {
            word: option["move"].as_str().unwrap(),
            danger: option["danger"].as_f64().unwrap(),
            worth: option["worth"].as_f64().unwrap(),
            on_foes: option["foes"]
                .as_array()
                .into_iter()
                .flatten()
                .map(|foe| foe["danger"].as_f64().unwrap())
                .fold(0.0, f64::max),
        })
    }

    /// The moves that take a turn.
    pub fn steps(&self) -> impl Iterator<Item = MoveOption<'_>> {
        self.options().filter(|option| is_step(option.word))
    }

    /// The danger of the move that was played.
    pub fn danger(&self) -> f64 {
        let chosen = self.options().find(|option| option.word == self.word);
        chosen.map_or(0.0, |option| option.danger)
    }

    /// The worth that the position promises.
    pub fn worth(&self) -> f64 {
        self.options()
            .map(|option| option.worth)
            .fold(0.0, f64::max)
    }

    pub fn number(&self, field: &str) -> f64 {
        self.state[field].as_f64().unwrap()
    }
}

pub fn haul(game: &[Played]) -> f64 {
    game[game.len() - 1].number("loot")
}

pub fn follow_hint(played: &Played) -> String {
    played.state["hint"].as_str().unwrap().to_owned()
}

/// Follows the hints, but takes the next best choice where the hint is to go home.
pub fn never_go_home(played: &Played) -> String {
    match follow_hint(played) {
        hint if hint != "g" => hint,
        _ => {
            let on = played.options().filter(|option| option.word != "g");
            on.max_by(|a, b| a.worth.total_cmp(&b.worth))
                .unwrap()
                .word
                .to_owned()
        }
    }
}

/// The game as it would have been if its player had gone home at the first hint to do so.
pub fn stop_where_hinted(mut game: Vec<Played>) -> Vec<Played> {
    let Some(place) = game.iter().position(|played| played.state["hint"] == "g") else {
        return game;
    };
    game.truncate(place + 1);
    let last = &mut game[place];
    last.word = "g".to_owned();
    let mut state = last.state.clone();
    state["loot"] = (last.number("loot") + last.state["sent"].as_f64().unwrap_or(0.0)).into();
    state["status"] = "won".into();
    for field in ["options", "luck"] {
        state[field].take();
    }
    game.push(Played {
        state,
        word: String::new(),
        ms: 0.0,
    });
    game
}

pub fn is_step(word: &str) -> bool {
    "123456789rfv".contains(word) && !word.is_empty()
}

/// The positions in which the player took a turn in a room.
pub fn turns(games: &[Vec<Played>]) -> impl Iterator<Item = &Played> {
    games
        .iter()
        .flatten()
        .filter(|played| is_step(&played.word))
}

/// Plays one level, with the usual search or the deep one.
pub struct Players<'a> {
    level: &'a str,
    pub is_deep: bool,
}

impl<'a> Players<'a> {
    pub fn new(level: &'a str) -> Self {
        Self {
            level,
            is_deep: false,
        }
    }

    /// Plays seeds 1 to `count`, on every core.
    pub fn play_all(&self, count: u64, choose: fn(&Played) -> String) -> Vec<Vec<Played>> {
        let seeds = Mutex::new(1..=count);
        let games = Mutex::new(BTreeMap::new());
        let next = || seeds.lock().unwrap().next();
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().unwrap().get() {
                scope.spawn(|| {
                    while let Some(seed) = next() {
                        let game = self.play(seed, choose);
                        games.lock().unwrap().insert(seed, game);
                    }
                });
            }
        });
        games.into_inner().unwrap().into_values().collect()
    }

    fn play(&self, seed: u64, choose: fn(&Played) -> String) -> Vec<Played> {
        let home = tempfile::tempdir().unwrap();
        let mut child = Command::new(env!("CARGO_BIN_EXE_long-odds"))
            .env("LONG_ODDS_HOME", home.path())
            .args([
                "run",
                self.level,
                &format!("--seed={seed}"),
                "--moves=-",
                "--json",
                "--hints",
            ])
            .args(self.is_deep.then_some("--deep"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut game = Vec::new();
        let mut asked = Instant::now();
        for line in BufReader::new(child.stdout.take().unwrap()).lines() {
            let mut played = Played {
                ms: asked.elapsed().as_secs_f64() * 1000.0,
                state: serde_json::from_str(&line.unwrap()).unwrap(),
                word: String::new(),
            };
            played.state["has_dwarf"] = played.state["board"].to_string().contains('d').into();
            // No figure needs these, and they would take most of the memory.
            for field in ["warnings", "board", "foes", "route"] {
                played.state[field].take();
            }
            if played.state["status"] == "playing" {
                played.word = choose(&played);
                asked = Instant::now();
                writeln!(child.stdin.as_ref().unwrap(), "{}", played.word).unwrap();
            }
            game.push(played);
        }
        assert!(child.wait().unwrap().success());
        game
    }
}

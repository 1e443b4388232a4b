//! Plays small games through the real turn schedule, so that a test can read like its rule.

use std::path::Path;

use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    engine::{Feat, Headless, Level, Move, Position, Refusal, Seed, StateLine, TurnEvent},
    platform::Progress,
};

pub fn classic(name: &str) -> Level {
    super::BuiltIn::named(name).unwrap().level.clone()
}

/// A level from a map whose rows are separated by spaces, and any other keys.
pub fn drawn(game: &str, map: &str, keys: &str) -> Level {
    let rows: Vec<_> = map.split_whitespace().collect();
    let text = format!("game = '{game}'\n{keys}\nmap = '''\n{}'''", rows.join("\n"));
    Level::read(Path::new("drawn"), text.as_bytes(), &super::every_version()).unwrap()
}

pub struct Scenario(pub Headless);

impl Scenario {
    pub fn new(level: &Level, seed: u64) -> Self {
        Self(Headless::start(level, Seed(seed)))
    }

    /// The same level under each of the first `count` seeds.
    pub fn each_seed(level: &Level, count: u64) -> impl Iterator<Item = Self> {
        (0..count).map(|seed| Self::new(level, seed))
    }

    pub fn play(&mut self, words: &str) -> &mut Self {
        for played in Move::parse_all(words, self.0.world.resource::<Level>().game).unwrap() {
            self.0.play(played);
        }
        self
    }

    pub fn state(&mut self) -> StateLine {
        self.0.state()
    }

    pub fn hero(&mut self) -> [i32; 2] {
        self.state().hero
    }

    pub fn turn(&mut self) -> u32 {
        self.state().turn.0
    }

    /// `playing`, `won`, or the cause of the loss.
    pub fn result(&mut self) -> &'static str {
        let state = self.state();
        state.cause.unwrap_or(state.status)
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.0.refusal()
    }

    /// The board as maps are drawn here: rows separated by spaces, and `.` for an empty square.
    pub fn board(&mut self) -> String {
        self.state()
            .board
            .join("/")
            .replace(' ', ".")
            .replace('/', " ")
    }

    pub fn find(&mut self, glyph: char) -> Vec<Position> {
        let board = crate::engine::top_kinds(&mut self.0.world);
        board
            .iter()
            .filter(|(_, kind)| kind.glyph == glyph)
            .map(|(square, _)| square)
            .collect()
    }

    pub fn status(&mut self) -> String {
        let game = self.0.world.resource::<Level>().game;
        game.status(&mut self.0.world)
            .into_iter()
            .map(|status| status.text + " ")
            .collect()
    }

    /// The messages of the last move.
    pub fn said(&self) -> String {
        let message = |event: &TurnEvent| match event {
            TurnEvent::Rule(event_kind, _) => event_kind.message,
            TurnEvent::Debug(_) => None,
        };
        self.0.last.iter().flatten().filter_map(message).collect()
    }

    pub fn debug_messages(&self) -> Vec<String> {
        let text = |event: &TurnEvent| match event {
            TurnEvent::Debug(text) => Some(text.clone()),
            TurnEvent::Rule(..) => None,
        };
        self.0.last.iter().flatten().filter_map(text).collect()
    }
}

/// Fails unless `hits` of `tries` is within four standard errors of `chance`.
#[track_caller]
pub fn assert_chance(hits: usize, tries: usize, chance: f64) {
    let seen = hits as f64 / tries as f64;
    let error = (chance * (1.0 - chance) / tries as f64).sqrt();
    assert!(
        (seen - chance).abs() <= 4.0 * error,
        "{hits} of {tries} is {seen}, not {chance}"
    );
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(231),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Numbers, which `moves` turns into those of a particular level.
pub fn raw_moves() -> impl Strategy<Value = Vec<(usize, i32, i32)>> {
    prop::collection::vec((0..24usize, 0..64, 0..64), 0..50)
}

pub fn moves(level: &Level, raw_moves: &[(usize, i32, i32)]) -> Vec<Move> {
    let size = level.map.size();
    let actions = level.game.actions();
    let square = |row, col| Position::new(row % (size.rows + 2), col % (size.cols + 2));
    let to_move = |&(pick, row, col): &(usize, i32, i32)| match pick {
        0..18 => {
            let action = &actions[pick % actions.len()];
            Move::Act(action, action.range.map(|_| square(row, col)))
        }
        18..21 => Move::Yield,
        _ => Move::Jump(square(row, col)),
    };
    raw_moves.iter().map(to_move).collect()
}

impl Level {
    pub fn winning_moves(&self, seed: Seed, feat: Option<Feat>) -> Option<Vec<Move>> {
        Progress::unwatched(|progress| self.search(seed, feat, progress)).found()
    }
}

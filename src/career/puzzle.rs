//! A position in which one move is clearly better than most, and the verdict on an answer to it.
//!
//! An answer is never played, so no die is rolled for it.

use bevy::prelude::World;
use serde::{Deserialize, Serialize};

use crate::{
    campaign::read_code,
    engine::{Game, Level, Move, Seed, amount_of, capitalised},
    history::Run,
    odds::{self, Review, ReviewedMove, is_mistake},
    platform::{Cancelled, Progress},
};

/// A move is clearly worse than the best if it gives up this share of the worth, and also this much loot.
const CLEAR_SHARE: f64 = 0.04;
const CLEAR_LOOT: f64 = 3.0;
/// At most one move in this many may be a right answer.
const MOVES_FOR_EACH_ANSWER: usize = 3;
const MOST_FROM_A_RUN: usize = 3;

/// A position, with what a deep search found each move to be worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The id of the game, and the share code of the level and the seed.
    pub game: String,
    pub code: String,
    /// The moves that lead to the position.
    pub moves: String,
    /// Each move's word with its worth, and the best first.
    pub worths: Vec<(String, f64)>,
    /// The word of the move that the player made, if the position is from his own run.
    pub played: Option<String>,
    /// Only the starter set has this.
    pub level: Option<PuzzleLevel>,
}

/// How far ahead a player must look to find the answer.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleLevel {
    /// A player who looks one turn ahead finds it.
    Easy,
    /// A small search finds it.
    Medium,
    Hard,
}

impl PuzzleLevel {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// What the player is told after answering.
pub struct PuzzleVerdict {
    pub is_solved: bool,
    pub answer: Move,
    pub best: Move,
    pub headline: &'static str,
    pub sentences: Vec<String>,
    /// The loot that each move gives up. It is `None` for a move that is about as good as the best.
    pub costs: Vec<(Move, Option<f64>)>,
}

pub fn is_clearly_worse(cost: f64, worth: f64) -> bool {
    cost >= CLEAR_LOOT.max(CLEAR_SHARE * worth)
}

impl Puzzle {
    /// `worths` has the best move first.
    pub(super) fn new(game: &dyn Game, code: &str, moves: &[Move], worths: &[(Move, f64)]) -> Self {
        let in_tenths =
            |&(played, worth): &(Move, f64)| (played.word(), (worth * 10.0).round() / 10.0);
        Self {
            game: game.id().to_owned(),
            code: code.to_owned(),
            moves: Move::write_all(moves),
            worths: worths.iter().map(in_tenths).collect(),
            played: None,
            level: None,
        }
    }

    /// The clearest mistakes that a run made in its rooms. There is at most one from each room, so that no two are alike.
    pub(super) fn from_mistakes(review: &Review, game: &dyn Game, code: &str) -> Vec<Self> {
        let moves = Vec::from_iter(review.entries.iter().filter_map(|entry| entry.played));
        let candidate = |(number, entry): (usize, &ReviewedMove)| {
            let worths = &entry.better.as_ref()?.opinion.as_ref()?.worths;
            let gamble = entry.gamble.filter(|gamble| !gamble.is_at_camp)?;
            let puzzle = Self {
                played: entry.played.map(Move::word),
                ..Self::new(game, code, &moves[..number], worths)
            };
            let is_good = is_clearly_worse(entry.mistake, worths[0].1)
                && puzzle.answers().count() * MOVES_FOR_EACH_ANSWER <= worths.len()
                && !moves[..number].iter().any(|played| played.is_cheat());
            is_good.then_some((entry.mistake, gamble.room, puzzle))
        };
        let mut found =
            Vec::from_iter(review.entries[1..].iter().enumerate().filter_map(candidate));
        found.sort_by(|a, b| a.1.cmp(&b.1).then(b.0.total_cmp(&a.0)));
        found.dedup_by_key(|&mut (_, room, _)| room);
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        found
            .into_iter()
            .take(MOST_FROM_A_RUN)
            .map(|(.., puzzle)| puzzle)
            .collect()
    }

    /// Names the position, on every device.
    pub fn id(&self) -> u32 {
        crc32fast::hash(format!("{} {}", self.code, self.moves).as_bytes())
    }

    pub fn seed(&self) -> Option<Seed> {
        self.code.rsplit_once('#')?.1.parse().ok()
    }

    /// The level, the seed and the moves that lead to the position. It gives none if its file has been damaged.
    pub fn position(
        &self,
        progress: &Progress,
    ) -> Result<Option<(Level, Seed, Vec<Move>)>, Cancelled> {
        let Ok((level, seed)) = read_code(&self.code, None, |_| None, progress)? else {
            return Ok(None);
        };
        let is_sound = |moves: &Vec<Move>| {
            level.game.expedition().is_some()
                && Run::of_moves(&level, seed, moves).is_ok_and(|run| !run.is_over())
        };
        let moves = Move::parse_all(&self.moves, level.game)
            .ok()
            .filter(is_sound);
        Ok(moves.map(|moves| (level, seed, moves)))
    }

    /// The loot that a move gives up, unless it is about as good as the best.
    fn cost_of(&self, word: &str) -> Option<f64> {
        let best = self.worths.first().map_or(0.0, |&(_, worth)| worth);
        let rated = self.worths.iter().find(|(rated, _)| rated == word);
        let cost = best - rated.map_or(0.0, |&(_, worth)| worth);
        is_mistake(cost, best).then_some(cost)
    }

    /// The words of the moves that count as right.
    pub fn answers(&self) -> impl Iterator<Item = &str> {
        let words = self.worths.iter().map(|(word, _)| &**word);
        words.filter(|word| self.cost_of(word).is_none())
    }

    /// Judges an accepted move. `world` must hold the puzzle's position.
    pub fn judge(&self, world: &mut World, answer: Move) -> PuzzleVerdict {
        let game = world.resource::<Level>().game;
        let loot = game
            .expedition()
            .map_or("", |expedition| expedition.words_for_loot().loot);
        let dangers = odds::dangers(world);
        let rated = |word: &str| {
            dangers
                .iter()
                .copied()
                .find(|(played, _)| played.word() == word)
        };
        let best = self.answers().find_map(rated);
        let own = self.played.as_deref().and_then(rated);
        let chosen = rated(&answer.word());
        let cost = self.cost_of(&answer.word());

        // A right answer is set beside the move that tempts most: the player's old one, or else the best of the safest.
        let least_danger = dangers
            .iter()
            .filter(|(played, _)| played.takes_time())
            .map(|&(_, danger)| danger)
            .fold(1.0, f64::min);
        let mut in_order = self.worths.iter().filter_map(|(word, _)| rated(word));
        let safest =
            in_order.find(|&(played, danger)| played.takes_time() && danger == least_danger);
        let (better, worse) = match cost {
            None => (chosen, own.or(safest)),
            Some(_) => (best, chosen),
        };
        let mut sentences =
            Vec::from_iter(better.map(|(played, danger)| describe(world, played, danger)));
        if let Some((played, danger)) = worse
            && let Some(cost) = self.cost_of(&played.word())
        {
            let cost = amount_of(cost.round() as u32, loot);
            let history = if worse == own {
                " You chose it in your run."
            } else {
                ""
            };
            sentences.push(format!(
                "{} On average it brings home {cost} less.{history}",
                describe(world, played, danger)
            ));
        }
        let best = best.map_or(answer, |(played, _)| played);
        PuzzleVerdict {
            is_solved: cost.is_none(),
            headline: match cost {
                None if answer == best => "That is the best move",
                None => "That is as good as the best",
                Some(_) => "There is a better move",
            },
            costs: dangers
                .iter()
                .map(|&(played, _)| (played, self.cost_of(&played.word())))
                .collect(),
            answer,
            best,
            sentences,
        }
    }
}

/// What a move risks, and what it is sure to do.
fn describe(world: &mut World, played: Move, danger: f64) -> String {
    let game = world.resource::<Level>().game;
    let risk = match danger {
        _ if !played.takes_time() => "takes no turn".to_owned(),
        0.0 => "is safe".to_owned(),
        _ => format!("risks {:.0}%", danger * 100.0),
    };
    let prospects = game.prospects().filter(|_| played.takes_time());
    let consequences =
        prospects.map_or_else(Vec::new, |prospects| prospects.consequences(world, played));
    let consequences =
        String::from_iter(consequences.iter().map(|sure| format!(" {}", sure.words)));
    format!(
        "“{}” {risk}.{consequences}",
        capitalised(&odds::label(world, played))
    )
}

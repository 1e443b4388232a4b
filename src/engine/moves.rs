//! What a player can do, and why it may be refused.

use bevy::prelude::*;

use super::{Direction, Game, Position, printable};

/// As a resource, the move that the turn schedule is carrying out.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// One of the game's [`Choice`](super::Choice)s.
    Step(Direction),
    /// The cheat move: the hero arrives on a square, and no time passes.
    Jump(Position),
    /// The hero stays put and the world moves, as on leaving the cheat menu.
    Yield,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("\"{word}\" is not a move in this game: use {known}, @ROW,COL or c")]
pub struct UnknownWord {
    word: String,
    known: String,
}

impl Move {
    pub fn takes_time(self) -> bool {
        !matches!(self, Self::Jump(_))
    }

    pub fn destination(self, from: Position) -> Position {
        match self {
            Self::Step(direction) => from + direction,
            Self::Jump(square) => square,
            Self::Yield => from,
        }
    }

    /// The main menu move that has this key, in either case.
    pub fn from_key(key: char, game: &dyn Game) -> Option<Self> {
        let choice = game
            .choices()
            .iter()
            .find(|choice| choice.word.eq_ignore_ascii_case(&key))?;
        Some(Self::Step(choice.direction))
    }

    /// Reads move words separated by spaces.
    pub fn parse_all(words: &str, game: &dyn Game) -> Result<Vec<Self>, UnknownWord> {
        words
            .split_whitespace()
            .map(|word| Self::parse(word, game))
            .collect()
    }

    /// The word that [`Move::parse`] reads as this move.
    pub fn word(self, game: &dyn Game) -> String {
        match self {
            Self::Step(direction) => game
                .choices()
                .iter()
                .filter(|choice| choice.direction == direction)
                .map(|choice| choice.word)
                .collect(),
            Self::Jump(square) => format!("@{},{}", square.row, square.col),
            Self::Yield => "c".to_owned(),
        }
    }

    pub fn parse(word: &str, game: &dyn Game) -> Result<Self, UnknownWord> {
        let known = match word.strip_prefix('@') {
            Some(square) => square.parse().ok().map(Self::Jump),
            None if word.eq_ignore_ascii_case("c") => Some(Self::Yield),
            None => word.parse().ok().and_then(|key| Self::from_key(key, game)),
        };
        known.ok_or_else(|| {
            let words: Vec<_> = game.choices().iter().map(|c| c.word.to_string()).collect();
            UnknownWord {
                word: printable(word),
                known: words.join(", "),
            }
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    Wall,
    Bounds,
}

impl Refusal {
    pub fn message(self, game: &dyn Game) -> &'static str {
        match self {
            Self::Wall => game.words().refused_wall,
            Self::Bounds => game.words().refused_bounds,
        }
    }
}

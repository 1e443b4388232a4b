//! Reads seeds, squares and lists of moves as people type them. The command line, the terminal and
//! the window all use these parsers.

use std::{num::IntErrorKind, str::FromStr};

use super::{Action, Game, Move, Position, Seed, printable};

/// The reason that typed text can't be read as a seed.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NotASeed {
    #[error("\"{0}\" is not a seed: type a whole number of up to 64 bits, such as 482913")]
    Malformed(String),
    #[error(
        "\"{0}\" could be one number or several: group a seed's digits in threes, or not at all"
    )]
    Ambiguous(String),
}

impl FromStr for Seed {
    type Err = NotASeed;

    fn from_str(typed: &str) -> Result<Self, NotASeed> {
        let lowercase = typed.trim().to_lowercase();
        let number = lowercase
            .strip_prefix("seed")
            .unwrap_or(&lowercase)
            .trim()
            .replace('_', "");
        let groups: Vec<_> = number
            .split(|c: char| c.is_whitespace() || ",.'’".contains(c))
            .collect();
        let seed = groups
            .concat()
            .parse()
            .map_err(|_| NotASeed::Malformed(printable(typed.trim())))?;
        let is_grouped =
            (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
        if groups.len() > 1 && !is_grouped {
            return Err(NotASeed::Ambiguous(printable(typed.trim())));
        }
        Ok(Self(seed))
    }
}

/// The reason that typed text can't be read as a square.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NotASquare {
    #[error(
        "\"{0}\" is not a square: type ROW,COL in numbers or legend letters, such as 8,12 or 8,C"
    )]
    Malformed(String),
    #[error(
        "\"{0}\" doesn't say where the row ends and the column begins: put a comma between them"
    )]
    Ambiguous(String),
}

impl FromStr for Position {
    type Err = NotASquare;

    /// This doesn't check that the square is on the board. The rules check that later.
    fn from_str(typed: &str) -> Result<Self, NotASquare> {
        let typed = typed.trim();
        match take_square(typed.strip_prefix('@').unwrap_or(typed)) {
            Some((square, "")) => Ok(square),
            _ if typed.len() > 1 && typed.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(NotASquare::Ambiguous(typed.to_owned()))
            }
            _ => Err(NotASquare::Malformed(printable(typed))),
        }
    }
}

/// Reads a square from the start of `text`, and gives what is left.
fn take_square(text: &str) -> Option<(Position, &str)> {
    let text = text.trim_start();
    if let Some(inside) = text.strip_prefix(['(', '[']) {
        let (square, rest) = take_bare_square(inside)?;
        return Some((square, rest.trim_start().strip_prefix([')', ']'])?));
    }
    take_bare_square(text)
}

fn take_bare_square(text: &str) -> Option<(Position, &str)> {
    let (row, rest) = take_coordinate(text.trim_start())?;
    let rest = rest.trim_start();
    let (col, rest) = take_coordinate(rest.strip_prefix([',', ';']).unwrap_or(rest).trim_start())?;
    Some((Position::new(row, col), rest))
}

/// A coordinate is a number, or one of the legend's letters.
fn take_coordinate(text: &str) -> Option<(i32, &str)> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let rest = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
    match text[..text.len() - rest.len()]
        .parse::<i32>()
        .map_err(|error| *error.kind())
    {
        Ok(number) => Some((number, rest)),
        Err(IntErrorKind::PosOverflow) => Some((i32::MAX, rest)),
        Err(IntErrorKind::NegOverflow) => Some((i32::MIN, rest)),
        Err(_) => Some((text.chars().next()?.to_digit(36)? as i32, &text[1..])),
    }
}

/// The reason that typed text can't be read as moves.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum UnknownWord {
    #[error("\"{word}\" is not a move in this game: use {known}, @ROW,COL or c")]
    Malformed { word: String, known: String },
    #[error(
        "\"{0}\" could be a square or a run of moves: write @{0} for the square, or leave the comma out"
    )]
    Ambiguous(String),
}

impl UnknownWord {
    fn new(word: &str, game: &dyn Game) -> Self {
        let form =
            |action: &Action| format!("{}{}", action.key, action.range.map_or("", |_| "@ROW,COL"));
        let forms: Vec<_> = game.actions().iter().map(form).collect();
        Self::Malformed {
            word: printable(word),
            known: forms.join(", "),
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

impl Move {
    /// Reads moves that are run together, or have spaces or commas between them.
    pub fn parse_all(typed: &str, game: &dyn Game) -> Result<Vec<Self>, UnknownWord> {
        let mut moves = Vec::new();
        let mut rest = typed.trim_start_matches(is_separator);
        while let Some(word) = rest.split_whitespace().next() {
            let is_number =
                |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
            if word.split_once(',').is_some_and(|(row, col)| {
                is_number(row) && is_number(col) && (4..=7).contains(&word.len())
            }) {
                return Err(UnknownWord::Ambiguous(word.to_owned()));
            }
            while !rest.is_empty() && !rest.starts_with(char::is_whitespace) {
                let (played, later) =
                    take_move(rest, game).ok_or_else(|| UnknownWord::new(word, game))?;
                moves.push(played);
                rest = later.trim_start_matches([',', ';']);
            }
            rest = rest.trim_start_matches(is_separator);
        }
        Ok(moves)
    }

    /// The shortest text that [`Self::parse_all`] reads as these moves.
    pub fn write_all(moves: &[Self]) -> String {
        let spaced = |word: String| {
            if word.len() > 1 {
                format!(" {word} ")
            } else {
                word
            }
        };
        moves.iter().map(|played| spaced(played.word())).collect()
    }

    /// Reads exactly one move.
    pub fn parse(word: &str, game: &dyn Game) -> Result<Self, UnknownWord> {
        match take_move(word, game) {
            Some((played, "")) => Ok(played),
            _ => Err(UnknownWord::new(word, game)),
        }
    }
}

fn take_move<'a>(text: &'a str, game: &dyn Game) -> Option<(Move, &'a str)> {
    let target = |text: &'a str| {
        take_square(text.strip_prefix('@')?)
            .filter(|(_, rest)| rest.is_empty() || rest.starts_with(is_separator))
    };
    let mut characters = text.chars();
    let key = characters.next()?;
    let rest = characters.as_str();
    match game.action_with_key(key) {
        Some(action) if action.range.is_some() => {
            target(rest).map(|(square, rest)| (Move::Act(action, Some(square)), rest))
        }
        Some(action) => Some((action.into(), rest)),
        None if key.eq_ignore_ascii_case(&'c') => Some((Move::Yield, rest)),
        None => target(text).map(|(square, rest)| (Move::Jump(square), rest)),
    }
}

//! A finished run as a code, such as `run.eNp…#482913`, for a friend to play against.
//!
//! The code holds no result. Whoever opens it plays its moves on the real rules, so it can't claim a haul that wasn't played.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    CodeError, packing,
    pasted::{code_in, is_invisible},
    read_code,
};
use crate::{
    engine::{Level, Move, Seed},
    history::{Aid, Run},
    platform::{Cancelled, Progress},
};

const PREFIX: &str = "run.";
const FORMAT: &str = "1";
pub const MOST_NAME_CHARACTERS: usize = 20;
const MOST_MOVES: usize = 10_000;
const MOST_BYTES: u64 = 1 << 17;
const TOO_LARGE: &str = "it is larger than a challenge may be, which is 10,000 moves and 128 KiB";
const AID_LETTERS: [(Aid, char); 4] = [
    (Aid::Cheat, 'c'),
    (Aid::Undo, 'u'),
    (Aid::Hint, 'h'),
    (Aid::Rehearsed, 'r'),
];

/// Someone's finished run, which has been checked against the rules.
#[derive(Clone, Serialize, Deserialize)]
pub struct Challenge {
    /// The code that it was read from, with nothing around it.
    pub code: String,
    pub level: Level,
    pub seed: Seed,
    pub moves: Vec<Move>,
    pub aids: BTreeSet<Aid>,
    /// This is empty if the sender gave no name.
    pub name: String,
}

impl Challenge {
    /// The code for a run. `game` is the share code of its level and seed.
    pub fn write(run: &Run, game: &str, name: &str) -> Result<String, &'static str> {
        let moves = Vec::from_iter(run.moves());
        let used = AID_LETTERS.iter().filter(|(aid, _)| run.aids.contains(aid));
        let aids = String::from_iter(used.map(|&(_, letter)| letter));
        let level = game.rsplit_once('#').map_or(game, |(level, _)| level);
        let text = format!(
            "{FORMAT}\n{level}\n{aids}\n{}\n{}",
            tidy_name(name),
            Move::write_all(&moves)
        );
        if !run.is_over() {
            return Err("it isn't finished");
        }
        // The rest of the limit is left for the seed's line.
        if moves.len() > MOST_MOVES || text.len() as u64 > MOST_BYTES - 32 {
            return Err(TOO_LARGE);
        }
        Ok(format!("{PREFIX}{}", packing::squeeze(&text, run.seed)))
    }

    /// Whether pasted text has at least the start of a challenge in it.
    pub fn is_meant(pasted: &str) -> bool {
        packed_in(pasted).is_some()
    }

    pub fn read(pasted: &str, progress: &Progress) -> Result<Result<Self, CodeError>, Cancelled> {
        let refuse = |why: &str| Ok(Err(CodeError::BadChallenge(why.to_owned())));
        let packed = packed_in(pasted).unwrap_or_default();
        let Some((bytes, seed)) = packing::unsqueeze(&packed, MOST_BYTES) else {
            return refuse(packing::CUT_SHORT);
        };
        if bytes.len() as u64 == MOST_BYTES {
            return refuse(TOO_LARGE);
        }
        let text = String::from_utf8_lossy(&bytes);
        let (level, aids, name, moves) = match Vec::from_iter(text.split('\n'))[1..] {
            [FORMAT, level, aids, name, moves] if !Self::is_meant(level) => {
                (level, aids, name, moves)
            }
            [FORMAT, ..] => return refuse("its parts are not those of a challenge"),
            _ => return refuse("it is from a newer version of Long Odds, so update to open it"),
        };
        let level = match read_code(&format!("{level}#{seed}"), None, |_| None, progress)? {
            Ok((level, _)) => level,
            Err(error) => return Ok(Err(error)),
        };
        let moves = match Move::parse_all(moves, level.game) {
            Ok(moves) if moves.len() > MOST_MOVES => return refuse(TOO_LARGE),
            Ok(moves) => moves,
            Err(_) => return refuse("it has a move that this game doesn't have"),
        };
        let mut run = match Run::of_moves(&level, seed, &moves) {
            Ok(run) if run.is_over() => run,
            Ok(_) => return refuse("its moves stop before the end of the game"),
            Err(number) => return refuse(&format!("the rules don't allow its move {number}")),
        };
        let used = AID_LETTERS
            .iter()
            .filter(|&&(_, letter)| aids.contains(letter));
        run.aids.extend(used.map(|&(aid, _)| aid));
        Ok(Ok(Self {
            code: format!("{PREFIX}{packed}"),
            name: tidy_name(name),
            aids: run.aids,
            level,
            seed,
            moves,
        }))
    }

    /// The sender's run, at its end.
    pub fn run(&self) -> Run {
        let run = Run::of_moves(&self.level, self.seed, &self.moves);
        let mut run = run.expect("its moves were checked when it was read");
        run.aids.clone_from(&self.aids);
        run
    }

    /// What to call the sender, at the start of a sentence.
    pub fn sender(&self) -> &str {
        match &*self.name {
            "" => "Your friend",
            name => name,
        }
    }
}

/// What follows the prefix of the challenge in pasted text. Other lines of a result may come before it.
fn packed_in(pasted: &str) -> Option<String> {
    let code = String::from_iter(code_in(pasted).split_whitespace());
    // A phone's keyboard may capitalise the prefix.
    let lowercase = code.to_ascii_lowercase();
    let mut rests = lowercase
        .match_indices(PREFIX)
        .map(|(at, _)| &code[at + PREFIX.len()..]);
    rests
        .find(|rest| rest.starts_with(packing::ZLIB_HEADER))
        .map(str::to_owned)
}

/// A name as one short line of plain text. It can't move a terminal's cursor, or turn the text around it back to front.
fn tidy_name(name: &str) -> String {
    let words = Vec::from_iter(name.split_whitespace()).join(" ");
    // A joiner is part of some letters and of many emoji.
    let is_kept =
        |&c: &char| !c.is_control() && (!is_invisible(c) || matches!(c, '\u{200c}' | '\u{200d}'));
    let name = String::from_iter(words.chars().filter(is_kept).take(MOST_NAME_CHARACTERS));
    name.trim().to_owned()
}

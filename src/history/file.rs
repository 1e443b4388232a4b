//! The one file format of saves and replays. `docs/saves.md` describes it.

use std::{collections::BTreeSet, fmt::Write as _, io, path::Path};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Aid, Run, Summary, checksum::Checksum, run::RecordedMove};
use crate::{
    engine::{Level, Move, Seed, Turn, decode, line_at, printable},
    games,
    platform::{clock, storage},
};

const FORMAT: i64 = 1;
const MAX_BYTES: u64 = 4 << 20;
const MAX_MOVES: usize = 100_000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    format: i64,
    saved: String,
    /// The seed is text, because TOML's integers stop at 63 bits.
    seed: String,
    turn: Turn,
    status: String,
    cause: Option<String>,
    aids: BTreeSet<Aid>,
    level: toml::Table,
    /// The moves come last, so that a file which is cut short anywhere lacks its closing quotes.
    play: Play,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Play {
    undone: usize,
    moves: String,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayFault {
    #[error("can't be read: {0}")]
    Unreadable(io::Error),
    #[error("is larger than 4 MiB, the limit for a replay")]
    TooLarge,
    #[error("has more than 100,000 moves, the limit for a replay")]
    TooLong,
    #[error("is from a newer version of Long Odds (format {0}): update to open it")]
    Newer(i64),
    #[error("is a level, not a replay: play it with `long-odds play`")]
    IsALevel,
    #[error("is damaged, or is not a replay: {}", printable(.0))]
    Damaged(String),
    #[error("doesn't match its check values at turn {turn}: {what}")]
    Drifts { turn: u32, what: String },
}

#[derive(Debug, thiserror::Error)]
#[error("{file} {fault}")]
pub struct ReplayError {
    file: String,
    fault: ReplayFault,
}

impl ReplayFault {
    pub(super) fn in_file(self, path: &Path) -> ReplayError {
        ReplayError {
            file: printable(&path.to_string_lossy()),
            fault: self,
        }
    }
}

pub struct Replay {
    pub(super) summary: Summary,
    pub(super) level: Level,
    opening: Checksum,
    steps: Vec<RecordedMove>,
    undone: usize,
}

impl Replay {
    /// Reads a file and plays it through.
    pub fn open(path: &Path) -> Result<Run, ReplayError> {
        let opened = || Self::parse(&read_bytes(path)?)?.verify(&mut World::new());
        opened().map_err(|fault| fault.in_file(path))
    }

    /// Whether a file that may be damaged is meant as a replay, and not as a level.
    pub fn is_meant(path: &Path) -> bool {
        let text = read_bytes(path).ok().and_then(|bytes| decode(&bytes).ok());
        text.is_some_and(|text| {
            text.lines()
                .any(|line| matches!(line.trim(), "[level]" | "[play]"))
        })
    }

    pub fn write(run: &Run) -> Result<String, ReplayFault> {
        if run.steps.len() > MAX_MOVES {
            return Err(ReplayFault::TooLong);
        }
        let mut moves = format!("start {}\n", run.opening);
        for step in &run.steps {
            writeln!(moves, "{} {}", step.played.word(), step.checksum).ok();
        }
        let (status, cause) = run.outcome.in_words();
        let document = Document {
            format: FORMAT,
            saved: format!("{:.6}", clock::now()),
            seed: run.seed.to_string(),
            turn: run.turn,
            status: status.to_owned(),
            cause: cause.map(str::to_owned),
            aids: run.aids.clone(),
            level: run.level.to_table(),
            play: Play {
                undone: run.steps.len() - run.cursor,
                moves,
            },
        };
        let text = toml::to_string(&document).expect("every field has a form in TOML");
        let text =
            format!("# A game of Long Odds. `long-odds replay FILE --watch` shows it.\n{text}");
        if text.len() as u64 > MAX_BYTES {
            return Err(ReplayFault::TooLarge);
        }
        Ok(text)
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, ReplayFault> {
        let document = read_document(bytes)?;
        if document.play.moves.lines().count() > MAX_MOVES + 1 {
            return Err(ReplayFault::TooLong);
        }
        let level = Level::from_table(&document.level, &games::all())
            .map_err(|why| damaged(format!("in its level, {why}")))?;

        let mut lines = document
            .play
            .moves
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(|line| {
                let (word, checksum) = line.trim().split_once(char::is_whitespace)?;
                Some((word, checksum.trim().parse::<Checksum>().ok()?))
            });
        let Some(Some(("start", opening))) = lines.next() else {
            return Err(damaged(
                "its moves don't begin with `start` and a check value",
            ));
        };
        let step = |(line, number): (Option<(&str, Checksum)>, usize)| {
            let (word, checksum) = line
                .ok_or_else(|| damaged(format!("move {number} is not a word and a check value")))?;
            let played = Move::parse(word, level.game)
                .map_err(|why| damaged(format!("at move {number}, {why}")))?;
            Ok(RecordedMove { played, checksum })
        };
        let steps = lines
            .zip(1..)
            .map(step)
            .collect::<Result<Vec<_>, ReplayFault>>()?;
        if document.play.undone > steps.len() {
            return Err(damaged("`undone` is more than its moves"));
        }

        let summary = Summary {
            saved: document
                .saved
                .parse()
                .map_err(|_| damaged("`saved` is not a time"))?,
            seed: Seed(
                document
                    .seed
                    .parse()
                    .map_err(|_| damaged("`seed` is not a 64-bit number"))?,
            ),
            level: level.id(),
            game: level.game.id().to_owned(),
            title: level.title.clone(),
            origin: level.origin.clone(),
            turn: document.turn,
            status: document.status,
            cause: document.cause.as_deref().map(printable),
            aids: document.aids,
            haul: None,
        };
        Ok(Self {
            summary,
            level,
            opening,
            steps,
            undone: document.play.undone,
        })
    }

    /// Whether `later` is this same game, as far on or further.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        self.opening == later.opening && later.steps.starts_with(&self.steps)
    }

    /// Plays every move on the real rules, and compares each position with its check value.
    pub(super) fn verify(self, world: &mut World) -> Result<Run, ReplayFault> {
        let (mut run, _) = Run::begin(world, &self.level, self.summary.seed);
        if run.opening != self.opening {
            return Err(ReplayFault::Drifts {
                turn: 0,
                what: "its level or seed has been changed".to_owned(),
            });
        }
        for (number, step) in (1..).zip(&self.steps) {
            let turn = run.turn.0 + u32::from(step.played.takes_time());
            let what = match (run.is_over(), run.play(world, step.played)) {
                (true, _) => "comes after the end of the game",
                (_, Err(_)) => "is refused",
                _ if run.checksum() != step.checksum => "leads to another position",
                _ => continue,
            };
            return Err(ReplayFault::Drifts {
                turn,
                what: format!("move {number} {what}"),
            });
        }
        if self.undone > 0 {
            run.seek(world, self.steps.len() - self.undone);
        }

        let claimed = (
            self.summary.turn,
            (&*self.summary.status, self.summary.cause.as_deref()),
        );
        if claimed != (run.turn, run.outcome.in_words()) {
            return Err(damaged(
                "its `turn`, `status` or `cause` is not where its moves lead",
            ));
        }
        run.aids.extend(self.summary.aids);
        Ok(run)
    }
}

fn read_document(bytes: &[u8]) -> Result<Document, ReplayFault> {
    let text = decode(bytes).map_err(|_| damaged("it is not text"))?;
    let table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let line = line_at(&text, error.span().map_or(0, |span| span.start));
        damaged(format!("line {line}: {}", error.message().trim()))
    })?;
    match table.get("format").and_then(toml::Value::as_integer) {
        _ if table.contains_key("map") => Err(ReplayFault::IsALevel),
        Some(FORMAT) => table
            .try_into()
            .map_err(|error: toml::de::Error| damaged(error.message().trim())),
        Some(newer @ FORMAT..) => Err(ReplayFault::Newer(newer)),
        _ => Err(damaged("it has no format version")),
    }
}

fn damaged(why: impl Into<String>) -> ReplayFault {
    ReplayFault::Damaged(why.into())
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, ReplayFault> {
    let bytes = storage::read(path, MAX_BYTES).map_err(ReplayFault::Unreadable)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReplayFault::TooLarge);
    }
    Ok(bytes)
}

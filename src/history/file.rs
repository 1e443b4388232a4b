//! The one file format of saves and replays. `docs/saves.md` describes it.

use std::{collections::BTreeSet, fmt::Write as _, io, path::Path};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Aid, Identity, Run, RunId, Summary,
    checksum::{Checksum, MovesId},
    copies::GameCopy,
    run::RecordedMove,
};
use crate::{
    engine::{Level, Move, Seed, Turn, decode, line_at, printable},
    games,
    platform::{clock, storage},
};

const FORMAT: i64 = 1;
const MAX_BYTES: u64 = 4 << 20;
const MAX_MOVES: usize = 100_000;

// These two lines are TOML comments rather than keys, because the first release rejects unknown
// keys. A device that hasn't been updated can therefore still open every game.
const IDENTITY_LINE: &str = "# game:";
const TAKEN_BACK_LINE: &str = "# taken back:";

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
    /// The moves come last. A truncated file then lacks their closing quotes, and fails to parse.
    play: Play,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Play {
    undone: usize,
    moves: String,
}

/// What is wrong with a save or a replay. Each message is worded to follow the file's name.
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

/// A [`ReplayFault`], together with the name of the file that has it.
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

/// A save or a replay that has been parsed. It becomes a [`Run`] once its moves have been played
/// and checked.
pub struct Replay {
    pub(super) summary: Summary,
    pub(super) level: Level,
    opening: Checksum,
    steps: Vec<RecordedMove>,
    undone: usize,
    taken_back: BTreeSet<MovesId>,
}

impl Replay {
    /// Reads a file and plays it through.
    pub fn open(path: &Path) -> Result<Run, ReplayError> {
        let bytes = read_bytes(path).map_err(|fault| fault.in_file(path))?;
        Self::from_bytes(path, &bytes)
    }

    /// Like [`Self::open`], for a file whose bytes are already in memory.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Run, ReplayError> {
        Self::parse(path, bytes)
            .and_then(|replay| replay.verify(&mut World::new()))
            .map_err(|fault| fault.in_file(path))
    }

    /// Whether the file looks like a replay, even a damaged one, rather than a level.
    pub fn is_meant(path: &Path) -> bool {
        let text = read_bytes(path).ok().and_then(|bytes| decode(&bytes).ok());
        text.is_some_and(|text| {
            text.lines()
                .any(|line| matches!(line.trim(), "[level]" | "[play]"))
        })
    }

    /// Writes a game as it stands after its last move, wherever its cursor is.
    pub fn write_whole(run: &Run) -> Result<String, ReplayFault> {
        let mut run = run.clone();
        run.seek(&mut World::new(), run.move_count());
        Self::write(&run)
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
        let text = heading(run) + &text;
        if text.len() as u64 > MAX_BYTES {
            return Err(ReplayFault::TooLarge);
        }
        Ok(text)
    }

    pub(super) fn parse(path: &Path, bytes: &[u8]) -> Result<Self, ReplayFault> {
        let text = decode(bytes).map_err(|_| damaged("it is not text"))?;
        let document = read_document(&text)?;
        if document.play.moves.lines().count() > MAX_MOVES + 1 {
            return Err(ReplayFault::TooLong);
        }
        let level = Level::from_table(&document.level, &games::every_version())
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

        let saved = document
            .saved
            .parse()
            .map_err(|_| damaged("`saved` is not a time"))?;
        let played = &steps[..steps.len() - document.play.undone];
        let moves = MovesId::along(opening, played.iter().map(|step| step.played))
            .last()
            .expect("even no moves have an id");
        // Older files have their identity only in the file name. If such a file was renamed, make
        // an identity from its time and its moves.
        let identity = heading_line(&text, IDENTITY_LINE)
            .and_then(Identity::find_in)
            .or_else(|| Identity::find_in(&path.file_name()?.to_string_lossy()))
            .unwrap_or_else(|| Identity::new(saved, moves.0));
        let taken_back = heading_line(&text, TAKEN_BACK_LINE).unwrap_or_default();
        let summary = Summary {
            identity,
            moves,
            saved,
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
            room: None,
        };
        Ok(Self {
            summary,
            level,
            opening,
            steps,
            undone: document.play.undone,
            taken_back: taken_back.split_whitespace().flat_map(str::parse).collect(),
        })
    }

    pub(super) fn to_copy(&self) -> GameCopy {
        let moves = MovesId::along(self.opening, self.steps.iter().map(|step| step.played));
        GameCopy {
            summary: self.summary.clone(),
            visited: moves.chain(self.taken_back.iter().copied()).collect(),
        }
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
        run.id = RunId::of(&self.summary.identity);
        run.identity = self.summary.identity;
        run.taken_back = self.taken_back;
        Ok(run)
    }
}

fn heading(run: &Run) -> String {
    let mut heading = format!(
        "# A game of Long Odds. `long-odds replay FILE --watch` shows it.\n{IDENTITY_LINE} {}\n",
        run.identity
    );
    if !run.taken_back.is_empty() {
        let ids = Vec::from_iter(run.taken_back.iter().map(MovesId::to_string));
        writeln!(heading, "{TAKEN_BACK_LINE} {}", ids.join(" ")).ok();
    }
    heading
}

/// What follows `label` on its line, among the comments at the top of a file.
fn heading_line<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    text.lines()
        .map(str::trim)
        .take_while(|line| line.is_empty() || line.starts_with('#'))
        .find_map(|line| line.strip_prefix(label))
}

fn read_document(text: &str) -> Result<Document, ReplayFault> {
    let table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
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

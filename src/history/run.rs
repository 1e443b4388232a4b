//! One game's moves, and the way back and forth through them.

use std::{collections::BTreeSet, fmt};

use bevy::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    EndingKey, Identity,
    checksum::{Checksum, MovesId},
    dice_seen::DiceSeen,
};
use crate::engine::{self, Level, Move, Outcome, Refusal, Seed, Turn, TurnEvent};

/// Names the files of one copy of a game, on this device. It is never made from anything that a player typed.
///
/// If a game is continued differently on two devices, the two copies share one [`Identity`] but
/// have different `RunId`s.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RunId(pub(super) String);

impl RunId {
    pub(super) fn of(identity: &Identity) -> Self {
        Self(identity.to_string())
    }

    /// A name for a further copy of a game.
    pub(super) fn of_another_copy(identity: &Identity) -> Self {
        Self(format!("{identity}-{:08x}", rand::random::<u32>()))
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Names one position of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PositionId {
    pub run: RunId,
    pub(super) checksum: Checksum,
}

/// A kind of help that a player has had. The game stays marked with it even if the move is undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    Cheat,
    Undo,
    Hint,
    /// The player learnt something about this game outside it. `practice.rs` has the cases.
    Rehearsed,
}

impl Aid {
    /// Lists the aids in words, such as `cheat, undo`.
    pub fn list(aids: &BTreeSet<Self>) -> String {
        let names: Vec<_> = aids
            .iter()
            .map(|aid| match aid {
                Self::Cheat => "cheat",
                Self::Undo => "undo",
                Self::Hint => "hint",
                Self::Rehearsed => "rehearsal",
            })
            .collect();
        names.join(", ")
    }
}

/// One accepted move in a game's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct RecordedMove {
    pub played: Move,
    /// The checksum of the position that the move led to.
    pub checksum: Checksum,
}

/// A game's history. Each method keeps `world` at the position that the cursor names.
#[derive(Resource, Clone)]
pub struct Run {
    pub id: RunId,
    pub identity: Identity,
    pub level: Level,
    pub seed: Seed,
    pub aids: BTreeSet<Aid>,
    pub(super) opening: Checksum,
    /// The accepted moves. Those from the cursor on have been undone, and can be redone.
    pub(super) steps: Vec<RecordedMove>,
    pub(super) cursor: usize,
    /// The ids of positions that were undone and then replaced by other moves. An import uses them
    /// to recognise older copies of this game.
    pub(super) taken_back: BTreeSet<MovesId>,
    /// The turn, the outcome and the dice seen are those at the cursor.
    pub(super) turn: Turn,
    pub(super) outcome: Outcome,
    pub(super) dice_seen: DiceSeen,
}

impl Run {
    /// Starts a game. Also returns the events of the world's opening move.
    pub fn begin(world: &mut World, level: &Level, seed: Seed) -> (Self, Vec<TurnEvent>) {
        let events = engine::start(world, level, seed);
        let identity = Identity::fresh();
        let run = Self {
            id: RunId::of(&identity),
            identity,
            level: level.clone(),
            seed,
            aids: BTreeSet::new(),
            opening: Checksum::of_opening(world),
            steps: Vec::new(),
            cursor: 0,
            taken_back: BTreeSet::new(),
            turn: *world.resource(),
            outcome: *world.resource(),
            dice_seen: DiceSeen::on_board(world),
        };
        (run, events)
    }

    /// Starts a game in a world of its own, and plays these moves. If one can't be played, it gives that move's number.
    pub fn of_moves(level: &Level, seed: Seed, moves: &[Move]) -> Result<Self, usize> {
        let world = &mut World::new();
        let (mut run, _) = Self::begin(world, level, seed);
        for (number, &played) in (1..).zip(moves) {
            if run.is_over() || run.play(world, played).is_err() {
                return Err(number);
            }
        }
        Ok(run)
    }

    /// Plays a new move. If it is accepted, what had been undone can no longer be redone.
    pub fn play(&mut self, world: &mut World, played: Move) -> Result<Vec<TurnEvent>, Refusal> {
        if self.is_over() {
            return Ok(Vec::new());
        }
        let events = engine::play(world, played)?;
        if played.is_cheat() {
            self.aids.insert(Aid::Cheat);
        }
        let checksum = self.checksum().then(world);
        self.forget_undone();
        self.steps.push(RecordedMove { played, checksum });
        self.advance(world);
        Ok(events)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self, world: &mut World) -> bool {
        let Some(before) = self.cursor.checked_sub(1) else {
            return false;
        };
        self.aids.insert(Aid::Undo);
        self.seek(world, before);
        true
    }

    /// Plays the next undone move again, if there is one.
    pub fn redo(&mut self, world: &mut World) -> Option<(Move, Vec<TurnEvent>)> {
        let played = self.steps.get(self.cursor)?.played;
        let events = engine::play(world, played).expect("it was accepted here before");
        self.advance(world);
        Some((played, events))
    }

    /// Goes to the position after this many moves, by replaying them from the start. Because undo
    /// works this way, no rule needs code to reverse itself.
    pub fn seek(&mut self, world: &mut World, moves: usize) {
        engine::start(world, &self.level, self.seed);
        self.move_cursor(world, 0);
        while self.cursor < moves && self.redo(world).is_some() {}
    }

    /// Turns this into a new game that continues from the cursor. It is marked as undone, because
    /// the player has seen the coming dice.
    pub fn branch(&mut self) {
        self.identity = Identity::fresh();
        self.id = RunId::of(&self.identity);
        self.forget_undone();
        self.taken_back.clear();
        self.aids.insert(Aid::Undo);
    }

    pub fn forget_undone(&mut self) {
        if self.cursor < self.steps.len() {
            let moves = self.steps.iter().map(|step| step.played);
            let undone = MovesId::along(self.opening, moves).skip(self.cursor + 1);
            self.taken_back.extend(undone);
            self.steps.truncate(self.cursor);
        }
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn move_count(&self) -> usize {
        self.steps.len()
    }

    /// The moves that led to this position.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.all_moves().take(self.cursor)
    }

    /// Every move, the undone ones too.
    pub fn all_moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().map(|step| step.played)
    }

    pub fn position(&self) -> PositionId {
        PositionId {
            run: self.id.clone(),
            checksum: self.checksum(),
        }
    }

    /// The position that the game reaches if every undone move is redone.
    pub fn last_position(&self) -> PositionId {
        let checksum = self.steps.last().map_or(self.opening, |step| step.checksum);
        PositionId {
            checksum,
            ..self.position()
        }
    }

    /// The key that this position's [`Summary`](super::Summary) has.
    pub fn key(&self) -> EndingKey {
        let moves = MovesId::along(self.opening, self.moves()).last();
        EndingKey::new(&self.identity, moves.expect("even no moves have an id"))
    }

    /// The date of the daily run, if this game is one.
    pub fn daily_date(&self) -> Option<Date> {
        daily_date(self.level.origin.as_deref())
    }

    /// Whether help would cost this game its place among the hauls, or in the daily streak.
    pub fn is_scored(&self) -> bool {
        is_ranked(&self.level) && self.aids.is_empty() && !self.is_over()
    }

    /// Whether its feats will count. They do in a built-in expedition that has had no help.
    pub fn earns_deeds(&self) -> bool {
        self.level.origin.is_some() && self.aids.is_empty()
    }

    pub fn is_won(&self) -> bool {
        self.outcome.is_won()
    }

    pub fn is_over(&self) -> bool {
        self.outcome.0.is_some()
    }

    pub(super) fn checksum(&self) -> Checksum {
        self.steps[..self.cursor]
            .last()
            .map_or(self.opening, |step| step.checksum)
    }

    fn move_cursor(&mut self, world: &World, cursor: usize) {
        self.cursor = cursor;
        self.turn = *world.resource();
        self.outcome = *world.resource();
        self.dice_seen = DiceSeen::on_board(world);
    }

    fn advance(&mut self, world: &mut World) {
        self.move_cursor(world, self.cursor + 1);
        // A Bevy app clears these trackers every frame. A replay has no frames, so without this the
        // list of despawned entities would keep growing.
        if self.cursor.is_multiple_of(4096) {
            world.clear_trackers();
        }
    }
}

/// Whether only the first unaided try at this level and a given seed counts. This is true of
/// expeditions and daily runs.
pub fn is_ranked(level: &Level) -> bool {
    level.game.expedition().is_some() || daily_date(level.origin.as_deref()).is_some()
}

pub fn daily_date(origin: Option<&str>) -> Option<Date> {
    split_version(origin?)
        .0
        .split_once("-daily-")?
        .1
        .parse()
        .ok()
}

/// Splits a level's name from the version of the rules that it ends in, as `erebor-expedition-3-v2` does.
pub fn split_version(name: &str) -> (&str, Option<u8>) {
    let split = name
        .rsplit_once("-v")
        .and_then(|(rest, version)| Some((rest, Some(version.parse().ok()?))));
    split.unwrap_or((name, None))
}

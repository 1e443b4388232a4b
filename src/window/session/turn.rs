//! Every way in which the window changes a game: a move, an undo, a redo or a jump in a replay. Each one
//! ends by triggering [`TurnPlayed`].

use bevy::prelude::*;

use super::snapshot::BoardSnapshot;
use crate::{
    engine::{self, Move, Refusal, TurnEvent},
    history::{Aid, Run},
    window::{
        messages::reject,
        request::trigger_now,
        state::{Screen, is_in},
    },
};

/// Triggered when the board has changed or a move has been refused.
///
/// Saving, the log, sound and the records each observe this event, so none of them needs to know about the
/// others. Bevy runs an observer as soon as its event is triggered, not in a later frame.
#[derive(Event)]
pub struct TurnPlayed {
    pub cause: TurnCause,
    pub events: Vec<TurnEvent>,
}

/// The reason why [`TurnPlayed`] was triggered.
#[derive(Clone, Copy, PartialEq)]
pub enum TurnCause {
    /// A game has been put on the board.
    Opening,
    /// A move has been played, or played again.
    Move(Move),
    Refused(Move, Refusal),
    Undo,
    /// A replay has gone to another position.
    Seek,
}

impl TurnPlayed {
    pub fn refusal(&self) -> Option<Refusal> {
        match self.cause {
            TurnCause::Refused(_, refusal) => Some(refusal),
            _ => None,
        }
    }
}

/// Triggered when the game is first marked with some kind of help, such as a hint, without a turn being
/// played.
#[derive(Event)]
pub struct AidTaken;

/// Triggered in place of playing a move that the rules allow, when that move is the answer to a puzzle.
#[derive(Event)]
pub struct MoveProposed(pub Move);

/// Whether the debug gizmos and messages are switched on.
#[derive(Resource, Default)]
pub struct DebugSwitch(pub bool);

/// How much a move changed. A walk or a held key uses this to decide whether to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveImpact {
    Nothing,
    /// The board changed.
    Board,
    /// The player was told something: a message about an event, a refusal or the end of the game.
    News,
}

/// Plays a new move. Every new move in the window goes through this function.
pub fn play(world: &mut World, played: Move) -> MoveImpact {
    if world.resource::<Run>().is_over() {
        return MoveImpact::News;
    }
    if is_in(world, Screen::Puzzle) && engine::check(world, played).is_ok() {
        trigger_now(world, MoveProposed(played));
        return MoveImpact::News;
    }
    match with_run(world, |run, world| run.play(world, played)) {
        Ok(events) => publish(world, TurnCause::Move(played), events),
        Err(refusal) => publish(world, TurnCause::Refused(played, refusal), Vec::new()),
    }
}

/// Refuses a move that the rules would allow. The player sees it like any other refused move.
pub fn decline(world: &mut World, played: Move, reason: &'static str) {
    publish(
        world,
        TurnCause::Refused(played, Refusal::Rule(reason)),
        Vec::new(),
    );
}

pub fn undo(world: &mut World) {
    if with_run(world, Run::undo) {
        publish(world, TurnCause::Undo, Vec::new());
    } else {
        reject(world, "There is nothing to undo.");
    }
}

pub fn redo(world: &mut World) {
    if let Some((played, events)) = with_run(world, Run::redo) {
        publish(world, TurnCause::Move(played), events);
    } else {
        reject(world, "There is nothing to redo.");
    }
}

/// Goes to the position after this many moves of a replay.
pub fn seek(world: &mut World, moves: usize) {
    if moves != world.resource::<Run>().cursor() {
        with_run(world, |run, world| run.seek(world, moves));
        publish(world, TurnCause::Seek, Vec::new());
    }
}

/// Records that the player has had this kind of help in the current game.
pub fn mark_as_aided(world: &mut World, aid: Aid) {
    if world.resource_mut::<Run>().aids.insert(aid) {
        trigger_now(world, AidTaken);
    }
}

pub fn toggle_debug(world: &mut World) {
    world.resource_mut::<DebugSwitch>().0 ^= true;
}

/// Updates the [`BoardSnapshot`], and triggers [`TurnPlayed`].
pub fn publish(world: &mut World, cause: TurnCause, events: Vec<TurnEvent>) -> MoveImpact {
    let turn = TurnPlayed { cause, events };
    let snapshot = BoardSnapshot::read(world);
    let impact = impact(&turn, world.get_resource(), &snapshot);
    world.insert_resource(snapshot);
    trigger_now(world, turn);
    impact
}

fn impact(turn: &TurnPlayed, before: Option<&BoardSnapshot>, after: &BoardSnapshot) -> MoveImpact {
    // A walk or a held key stops at the first warning of fire, so that the player can choose when to go on.
    let is_first_warning =
        before.is_some_and(|before| before.forecasts.is_empty()) && !after.forecasts.is_empty();
    if turn.refusal().is_some() || after.ending.is_some() || is_first_warning {
        return MoveImpact::News;
    }
    let impacts = turn.events.iter().map(|event| match event {
        TurnEvent::Rule(kind, _) if kind.message.is_some() => MoveImpact::News,
        TurnEvent::Rule(kind, _) if kind.changes_board => MoveImpact::Board,
        TurnEvent::Rule(..) | TurnEvent::Debug(_) => MoveImpact::Nothing,
    });
    impacts.max().unwrap_or(MoveImpact::Nothing)
}

/// Calls `change` with both the [`Run`] and the rest of the `World`. Bevy takes the resource out of the
/// world for the call, so that both can be borrowed mutably.
fn with_run<T>(world: &mut World, change: impl FnOnce(&mut Run, &mut World) -> T) -> T {
    world.resource_scope(|world, mut run: Mut<Run>| change(&mut run, world))
}

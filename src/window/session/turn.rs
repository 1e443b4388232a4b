//! The ways in which the window changes a game. Each ends in one [`TurnPlayed`].

use bevy::prelude::*;

use super::snapshot::BoardSnapshot;
use crate::{
    engine::{Move, Refusal, TurnEvent},
    history::{Aid, Run},
    window::{messages::reject, request::trigger_now},
};

/// The board has changed, or a move has been refused. Saving, the log, sound and the records each
/// observe this, and know nothing of one another.
#[derive(Event)]
pub struct TurnPlayed {
    pub cause: TurnCause,
    pub events: Vec<TurnEvent>,
}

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

/// The game has been marked as helped in a new way, with no turn played.
#[derive(Event)]
pub struct AidTaken;

#[derive(Resource, Default)]
pub struct DebugSwitch(pub bool);

/// How much a move changed, for whatever is deciding whether to play another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveImpact {
    Nothing,
    /// The board changed.
    Board,
    /// The player was told something: news, a refusal or the end.
    News,
}

/// The one way in which the window plays a new move.
pub fn play(world: &mut World, played: Move) -> MoveImpact {
    if world.resource::<Run>().is_over() {
        return MoveImpact::News;
    }
    match with_run(world, |run, world| run.play(world, played)) {
        Ok(events) => publish(world, TurnCause::Move(played), events),
        Err(refusal) => publish(world, TurnCause::Refused(played, refusal), Vec::new()),
    }
}

/// Turns down a move that the rules would accept, as they do one that they wouldn't.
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
        reject(world, "There is no later move.");
    }
}

/// Goes to the position after this many moves of a replay.
pub fn seek(world: &mut World, moves: usize) {
    if moves != world.resource::<Run>().cursor() {
        with_run(world, |run, world| run.seek(world, moves));
        publish(world, TurnCause::Seek, Vec::new());
    }
}

pub fn mark(world: &mut World, aid: Aid) {
    if world.resource_mut::<Run>().aids.insert(aid) {
        trigger_now(world, AidTaken);
    }
}

pub fn toggle_debug(world: &mut World) {
    world.resource_mut::<DebugSwitch>().0 ^= true;
}

pub fn publish(world: &mut World, cause: TurnCause, events: Vec<TurnEvent>) -> MoveImpact {
    let turn = TurnPlayed { cause, events };
    let snapshot = BoardSnapshot::read(world);
    let impact = impact(&turn, world.get_resource(), &snapshot);
    world.insert_resource(snapshot);
    trigger_now(world, turn);
    impact
}

fn impact(turn: &TurnPlayed, before: Option<&BoardSnapshot>, after: &BoardSnapshot) -> MoveImpact {
    // A walk or a held key stops for the first embers, so that the player can pick a moment.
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

fn with_run<T>(world: &mut World, change: impl FnOnce(&mut Run, &mut World) -> T) -> T {
    world.resource_scope(|world, mut run: Mut<Run>| change(&mut run, world))
}

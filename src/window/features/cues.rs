//! Turns a turn's events into cues. Later in the frame, each cue becomes a sound and a visual effect.

use bevy::prelude::*;

use super::expedition::staging::Staging;
use crate::{
    engine::{Position, TurnEvent},
    look::{Feedback, VisualEffect},
    window::{
        clock::FrameClock,
        session::{BoardSnapshot, TurnCause, TurnPlayed},
        state::{FrameStep, OnBoard},
    },
};

pub fn plugin(app: &mut App) {
    let clear = |mut cues: ResMut<Messages<Cue>>, mut waiting: ResMut<AfterRoll>| {
        cues.clear();
        *waiting = default();
    };
    app.add_message::<Cue>()
        .init_resource::<AfterRoll>()
        .add_observer(cue_turn)
        .add_systems(
            Update,
            release.after(FrameStep::Continue).before(FrameStep::React),
        )
        .add_systems(OnExit(OnBoard), clear);
}

/// The cues that follow from a roll, while they wait for the die to land.
#[derive(Resource, Default)]
struct AfterRoll {
    cues: Vec<Cue>,
    is_new: bool,
}

fn release(
    mut waiting: ResMut<AfterRoll>,
    mut cues: MessageWriter<Cue>,
    staging: Res<Staging>,
    clock: Res<FrameClock>,
) {
    if std::mem::take(&mut waiting.is_new) && staging.has_suspense {
        cues.write(Cue(Feedback::sound("die"), Position::new(1, 1)));
    }
    if staging.since_strike(&clock) >= 0.0 {
        cues.write_batch(waiting.cues.drain(..));
    }
}

/// Asks for a sound and an effect on a square.
#[derive(Message, Clone, Copy)]
pub struct Cue(pub Feedback, pub Position);

fn cue_turn(
    turn: On<TurnPlayed>,
    mut cues: ResMut<Messages<Cue>>,
    mut waiting: ResMut<AfterRoll>,
    snapshot: Res<BoardSnapshot>,
) {
    // A new move doesn't wait for the last one's die.
    cues.write_batch(waiting.cues.drain(..));
    let look = snapshot.look;
    let hero = snapshot.hero;
    let of_cause = match turn.cause {
        TurnCause::Opening | TurnCause::Seek => None,
        TurnCause::Move(played) if played.takes_time() => {
            Some(Cue(Feedback::sound(look.step_sound()), hero))
        }
        TurnCause::Move(played) if !played.is_cheat() => None,
        TurnCause::Move(_) => Some(Cue(
            Feedback::sound("jump").with(VisualEffect::Sparkle(Color::srgb(0.8, 0.65, 1.0))),
            hero,
        )),
        TurnCause::Refused(played, _) => {
            Some(Cue(Feedback::sound("refuse"), played.destination(hero)))
        }
        TurnCause::Undo => {
            cues.clear();
            Some(Cue(Feedback::sound("click"), hero))
        }
    };
    let cue = |event: &TurnEvent| match *event {
        TurnEvent::Rule(kind, square) => Some(Cue(look.feedback(kind), square)),
        TurnEvent::Debug(_) => None,
    };
    let mut halves = turn.events.splitn(2, TurnEvent::is_roll);
    let before_roll = halves.next().into_iter().flatten().filter_map(cue);
    let warning = snapshot
        .is_warned()
        .then(|| Cue(Feedback::sound(look.warning_sound()), hero));
    let ending = snapshot
        .ending
        .map(|ending| Cue(look.ending_feedback(ending), hero));
    cues.write_batch(of_cause.into_iter().chain(before_roll).chain(warning));
    match halves.next() {
        Some(after_roll) => {
            waiting.cues = after_roll.iter().filter_map(cue).chain(ending).collect();
            waiting.is_new = true;
        }
        None => drop(cues.write_batch(ending)),
    }
}

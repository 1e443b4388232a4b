//! Turns a turn's events into cues. Later in the frame, each cue becomes a sound and a visual effect.

use bevy::prelude::*;

use crate::{
    engine::{Position, TurnEvent},
    look::{Feedback, VisualEffect},
    window::{
        session::{BoardSnapshot, TurnCause, TurnPlayed},
        state::OnBoard,
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_observer(cue_turn)
        .add_systems(OnExit(OnBoard), |mut cues: ResMut<Messages<Cue>>| {
            cues.clear()
        });
}

/// Asks for a sound and an effect on a square.
#[derive(Message, Clone, Copy)]
pub struct Cue(pub Feedback, pub Position);

fn cue_turn(turn: On<TurnPlayed>, mut cues: ResMut<Messages<Cue>>, snapshot: Res<BoardSnapshot>) {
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
    let of_events = turn.events.iter().filter_map(|event| match *event {
        TurnEvent::Rule(kind, square) => Some(Cue(look.feedback(kind), square)),
        TurnEvent::Debug(_) => None,
    });
    let warning = snapshot
        .is_warned()
        .then(|| Cue(Feedback::sound(look.warning_sound()), hero));
    let ending = snapshot
        .ending
        .map(|ending| Cue(look.ending_feedback(ending), hero));
    cues.write_batch(
        of_cause
            .into_iter()
            .chain(of_events)
            .chain(warning)
            .chain(ending),
    );
}

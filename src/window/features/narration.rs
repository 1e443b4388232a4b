//! Writes each turn's events in the log.

use bevy::prelude::*;

use crate::{
    engine::{EventKind, Level, TurnEvent},
    platform::console::complain,
    window::{
        messages::{Log, Tone},
        session::{BoardSnapshot, DebugSwitch, TurnCause, TurnPlayed},
        state::{OnBoard, Screen},
    },
};

pub fn plugin(app: &mut App) {
    let clear = |mut log: ResMut<Log>| *log = Log::default();
    app.add_observer(narrate)
        .add_systems(OnExit(OnBoard), clear)
        .add_systems(OnExit(Screen::Editor), clear);
}

fn narrate(
    turn: On<TurnPlayed>,
    mut log: ResMut<Log>,
    level: Res<Level>,
    snapshot: Res<BoardSnapshot>,
    debug: Res<DebugSwitch>,
) {
    match turn.cause {
        TurnCause::Opening | TurnCause::Seek => *log = Log::default(),
        TurnCause::Move(_) => log.age(),
        TurnCause::Refused(_, refusal) => log.say(Tone::Refusal, refusal.message(level.game)),
        TurnCause::Undo => log.say(Tone::Story, "You take back a move."),
    }
    for event in &turn.events {
        match event {
            TurnEvent::Rule(
                EventKind {
                    message: Some(message),
                    ..
                },
                _,
            ) => log.say(Tone::Story, *message),
            TurnEvent::Debug(text) if debug.0 => {
                complain(format_args!("debug: {text}"));
                log.say(Tone::Debug, text);
            }
            TurnEvent::Rule(..) | TurnEvent::Debug(_) => {}
        }
    }
    if let (TurnCause::Move(_), Some(gains)) = (turn.cause, snapshot.gains_in_words()) {
        log.say(Tone::Story, gains);
    }
}

//! Checks with the player before anything that ends a run, marks it as practice or wastes a tool.
//!
//! Keys, clicks, taps and pad buttons all come through here.

use bevy::prelude::*;

use crate::{
    engine::{Action, ActionRole, Level, Move, Position, Stage},
    history::Run,
    look::Feedback,
    window::{
        features::cues::Cue,
        input::{ScreenChange, Slips},
        messages::reject,
        question::Question,
        request::Request,
        session::{self, BoardSnapshot, TurnCause, TurnPlayed},
        settings::Settings,
        state::{IsScripted, Screen, is_in},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<FatalStep>()
        .add_observer(|_: On<TurnPlayed>, mut fatal: ResMut<FatalStep>| fatal.0 = None)
        .add_observer(note_new_phase);
}

/// The square of a fatal step that the player has asked for once. Asking again confirms it.
#[derive(Resource, Default)]
pub struct FatalStep(pub Option<Position>);

/// Plays a move that the player has chosen, or first asks about it.
pub fn play(world: &mut World, played: Move) {
    let play = move |world: &mut World| {
        session::play(world, played);
    };
    let Some(action) = played.action() else {
        return with_help("A cheat", play)(world);
    };
    let game = world.resource::<Level>().game;
    if game.forbids(world, action).is_some() {
        play(world);
    } else if let Some(reason) = game.wastes(world, action) {
        session::decline(world, played, reason);
    } else if game.role_of(action) == ActionRole::GoHome {
        ask_about_going_home(world, play);
    } else if is_step_confirmed(world, action) {
        play(world);
    }
}

/// Wraps a request for help, so that the player must confirm it if it would turn a scored game into practice.
/// `help` names the help at the start of a sentence, such as "A hint".
pub fn with_help(help: &'static str, request: impl Request) -> impl Request {
    move |world| {
        if is_in(world, Screen::Puzzle) {
            return reject(world, format!("{help} isn't allowed in a puzzle."));
        }
        let run = world.resource::<Run>();
        if !(is_in(world, Screen::Play) && run.is_scored()) {
            return request(world);
        }
        let score = match run.daily_date() {
            Some(_) => "for your streak",
            None => "among your hauls",
        };
        let text = format!("{help} makes this run practice, so it won't count {score}.");
        Question::new("Make this run practice?", text).confirm(world, "Make it practice", request);
    }
}

fn ask_about_going_home(world: &mut World, go: impl Request) {
    let Some(expedition) = world.resource::<Level>().game.expedition() else {
        return;
    };
    let words = expedition.words_for_loot();
    let standing = expedition.standing(world);
    let heading = format!("Go home with {} {}?", standing.haul(), words.loot);
    let text = format!(
        "That ends the expedition after {} {} of {}.",
        words.room, standing.room, standing.rooms
    );
    Question::new(heading, text).confirm(world, "Go home now", go);
}

/// Whether this step may be taken now. A step onto certain death needs a second press.
fn is_step_confirmed(world: &mut World, action: &Action) -> bool {
    let snapshot = world.resource::<BoardSnapshot>();
    let square = snapshot.square_after(action);
    let is_asked = world.resource::<Settings>().confirm_deadly && !world.resource::<IsScripted>().0;
    if !is_asked
        || !snapshot.is_needlessly_fatal(action)
        || world.resource::<FatalStep>().0 == Some(square)
    {
        return true;
    }
    warn_of_death(world, square);
    reject(
        world,
        "That move loses for certain. Make it again if you mean it.",
    );
    world.write_message(Cue(Feedback::sound("refuse"), square));
    false
}

/// Records the first of the two presses that a fatal step needs. The second half of a double click doesn't
/// count as the second press. In a scored run, an immediate repeat of a key doesn't either.
pub fn warn_of_death(world: &mut World, square: Position) {
    world.insert_resource(FatalStep(Some(square)));
    if world.resource::<Slips>().was_click() || world.resource::<Run>().is_scored() {
        world.resource_mut::<Slips>().note(ScreenChange::Expected);
    }
}

/// The parts of a game in which the same key or click means different things.
#[derive(Clone, Copy, Default, PartialEq)]
enum PlayPhase {
    #[default]
    Moving,
    ChoosingTool,
    ChoosingDoor,
    Ended,
}

fn note_new_phase(
    turn: On<TurnPlayed>,
    snapshot: Res<BoardSnapshot>,
    screen: Res<State<Screen>>,
    mut slips: ResMut<Slips>,
    mut phase: Local<PlayPhase>,
) {
    let now = match snapshot.standing.map(|standing| standing.stage) {
        _ if snapshot.ending.is_some() => PlayPhase::Ended,
        Some(Stage::ChoosingTool) => PlayPhase::ChoosingTool,
        Some(Stage::ChoosingDoor) => PlayPhase::ChoosingDoor,
        Some(Stage::InRoom) | None => PlayPhase::Moving,
    };
    let before = std::mem::replace(&mut *phase, now);
    match turn.cause {
        TurnCause::Opening => slips.note(ScreenChange::Expected),
        TurnCause::Move(_) if now == before || **screen == Screen::Replay => {}
        TurnCause::Move(_) if before == PlayPhase::Moving => slips.note(ScreenChange::Unexpected),
        TurnCause::Move(_) => slips.note(ScreenChange::Expected),
        TurnCause::Refused(..) | TurnCause::Undo | TurnCause::Seek => {}
    }
}

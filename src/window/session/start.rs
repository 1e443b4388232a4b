//! Puts games on the board, and takes them off.

use bevy::prelude::*;

use super::{
    navigation::EditedLevel,
    snapshot::BoardSnapshot,
    turn::{TurnCause, publish},
};
use crate::{
    engine,
    engine::{Level, Seed, Turn, TurnEvent},
    history::{Resumed, Run, RunId},
    window::{
        messages::{IsUnsaved, say, tell},
        state::{EditorState, Screen, is_in, switch_screen},
    },
};

pub fn begin(world: &mut World, level: &Level, seed: Seed) {
    let left_unfinished = make_room(world, screen_for_playing(world, level), None);
    let (run, opening) = Run::begin(world, level, seed);
    open(
        world,
        run,
        opening,
        Some(level.introduction().to_owned()),
        left_unfinished,
    );
}

/// The editor's level is played on the trial screen, and any other level on the play screen.
fn screen_for_playing(world: &World, level: &Level) -> Screen {
    match world.resource::<EditedLevel>().id == Some(level.id()) {
        true => Screen::Trial,
        false => Screen::Play,
    }
}

pub fn play_on(world: &mut World, resumed: Resumed) {
    restore(world, resumed.run, Screen::Play);
    if let Some(warning) = resumed.warning {
        tell(world, warning);
    }
}

/// Shows a replay from its start.
pub fn watch(world: &mut World, mut run: Run) {
    // A save can hold moves that were undone. The replay shouldn't show them.
    run.forget_undone();
    run.seek(&mut World::new(), 0);
    restore(world, run, Screen::Replay);
}

/// Turns the game on the board into a replay, at its current position.
pub fn review(world: &mut World) {
    let mut run = world.resource::<Run>().clone();
    run.forget_undone();
    restore(world, run, Screen::Replay);
}

/// Puts a puzzle's position on the board.
pub fn pose(world: &mut World, run: Run) {
    restore(world, run, Screen::Puzzle);
}

/// Starts a new game from the replay's current position.
pub fn take_over(world: &mut World) {
    let mut run = world.resource::<Run>().clone();
    run.branch();
    let screen = screen_for_playing(world, &run.level);
    restore(world, run, screen);
}

/// Goes back to the editor if it is open, and otherwise to the title screen.
pub fn leave(world: &mut World) {
    let is_editing = is_in(world, EditorState::Open);
    switch_screen(
        world,
        if is_editing {
            Screen::Editor
        } else {
            Screen::Title
        },
    );
}

pub fn clear_board(world: &mut World) {
    engine::clear(world);
    world.remove_resource::<Run>();
    world.remove_resource::<BoardSnapshot>();
}

fn restore(world: &mut World, mut run: Run, screen: Screen) {
    let left_unfinished = make_room(world, screen, Some(&run.id));
    run.seek(world, run.cursor());
    let is_over = run.is_over();
    let welcome = format!("You play on from turn {}.", world.resource::<Turn>().0);
    open(
        world,
        run,
        Vec::new(),
        (matches!(screen, Screen::Play | Screen::Trial) && !is_over).then_some(welcome),
        left_unfinished,
    );
}

/// Clears the board for the `next` game. Returns whether the game that was removed is a different one and is
/// unfinished.
fn make_room(world: &mut World, screen: Screen, next: Option<&RunId>) -> bool {
    let left = is_in(world, Screen::Play).then(|| world.resource::<Run>());
    let is_unfinished =
        left.is_some_and(|run| Some(&run.id) != next && run.move_count() > 0 && !run.is_over());
    switch_screen(world, screen);
    is_unfinished
}

fn open(
    world: &mut World,
    run: Run,
    opening: Vec<TurnEvent>,
    welcome: Option<String>,
    left_unfinished: bool,
) {
    world.insert_resource(run);
    publish(world, TurnCause::Opening, opening);
    // We log these after the opening's own messages, because the log shows its newest line first.
    if let Some(welcome) = welcome {
        say(world, welcome);
    }
    if left_unfinished {
        let message = match world.resource::<IsUnsaved>().0 {
            true => "The game that you left couldn't be saved. Export your progress to keep it.",
            false => "The game that you left is saved, under Games on the title screen.",
        };
        say(world, message);
    }
}

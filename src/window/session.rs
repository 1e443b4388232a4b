//! Starts, plays and ends games in the window, and tells the rest of it what happened.

use std::io::{
    Write, {self},
};

use bevy::prelude::*;

use super::{
    Screen,
    editor::Editor,
    goals::LevelGoals,
    intent::Dialog,
    log::{Log, Tone},
    save_worker::{Report, SaveWorker},
    settings::Notice,
    snapshot::BoardSnapshot,
    viewer::Viewer,
};
use crate::{
    engine::{
        Level, Move, Position, Refusal, Seed, StateLine, Turn, TurnEvent, {self},
    },
    history::{Aid, Run, RunId, Stars},
    look::{Feedback, VisualEffect},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Log>()
        .init_resource::<Menu>()
        .init_resource::<DebugSwitch>()
        .init_resource::<PrintStateLines>()
        .add_message::<Cue>();
}

/// Which of the classic menus the player is in.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Menu {
    #[default]
    Main,
    /// The main menu, with each move's key shown on the board.
    Directions,
    /// `cursor` lets keys and pads pick a square.
    Cheat { cursor: Position },
}

impl Menu {
    pub fn is_cheat(self) -> bool {
        matches!(self, Self::Cheat { .. })
    }
}

#[derive(Resource, Default)]
pub struct DebugSwitch(pub bool);

#[derive(Resource, Default)]
pub struct PrintStateLines(pub bool);

/// Present while the game on the board tries out the editor's level. It is neither saved nor counted.
#[derive(Resource)]
pub struct Trial;

/// Asks for a sound and an effect on a square.
#[derive(Message, Clone, Copy)]
pub struct Cue(pub Feedback, pub Position);

/// How much a move changed, for whatever is deciding whether to play another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveImpact {
    Nothing,
    /// The board changed.
    Board,
    /// The player was told something: news, a refusal or the end.
    News,
}

pub fn begin(world: &mut World, level: &Level, seed: Seed) {
    let left_unfinished = leave_for(world, None);
    let (run, opening) = Run::begin(world, level, seed);
    world.insert_resource(run);
    if world
        .get_resource::<Editor>()
        .is_some_and(|editor| editor.id == Some(level.id()))
    {
        world.insert_resource(Trial);
    }
    enter(world, opening, Some(level.introduction()), left_unfinished);
}

/// Puts a game on the board at its cursor, to play on or, with a `viewer`, to watch.
pub fn restore(world: &mut World, mut run: Run, viewer: Option<Viewer>) {
    let left_unfinished = leave_for(world, Some(&run.id));
    run.seek(world, run.cursor());
    world.insert_resource(run);
    let welcome = match viewer {
        Some(viewer) => {
            world.insert_resource(viewer);
            None
        }
        None => Some(format!(
            "You play on from turn {}.",
            world.resource::<Turn>().0
        )),
    };
    enter(world, Vec::new(), welcome.as_deref(), left_unfinished);
}

fn enter(world: &mut World, opening: Vec<TurnEvent>, welcome: Option<&str>, left_unfinished: bool) {
    world.insert_resource(LevelGoals::new(
        world.resource(),
        world.contains_resource::<Trial>(),
    ));
    publish(world, Ok(opening));
    // After the opening move's news, since the newest line stands first.
    welcome.into_iter().for_each(|welcome| say(world, welcome));
    if left_unfinished {
        say(
            world,
            "The game that you left is saved, under Games on the title screen.",
        );
    }
    switch(world, Screen::Game);
}

/// Back to the editor if it is open, and otherwise to the title screen.
pub fn leave(world: &mut World) {
    leave_for(world, None);
    if world.contains_resource::<Editor>() {
        switch(world, Screen::Editor);
    }
}

/// Clears the board for the `next` game, and says whether another is left unfinished.
fn leave_for(world: &mut World, next: Option<&RunId>) -> bool {
    let was_watching = world.remove_resource::<Viewer>().is_some();
    let was_trying = world.remove_resource::<Trial>().is_some();
    let left = world
        .remove_resource::<Run>()
        .filter(|run| !was_watching && !was_trying && Some(&run.id) != next);
    if was_watching || left.is_some() {
        world.insert_resource(Notice(None));
    }
    let next = next.cloned();
    world.resource::<SaveWorker>().later(move |store| {
        store.close_unless(next.as_ref());
        Some(Report::Library(store.library()))
    });

    engine::clear(world);
    world.remove_resource::<BoardSnapshot>();
    world.insert_resource(Log::default());
    world.insert_resource(Menu::Main);
    world.resource_mut::<Dialog>().set_if_neq(Dialog::None);
    world.resource_mut::<Messages<Cue>>().clear();
    switch(world, Screen::Title);
    left.is_some_and(|run| run.move_count() > 0 && !run.is_over())
}

/// Changes screen at once: the next key may be waiting in this same frame.
pub fn switch(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.run_schedule(StateTransition);
}

/// The one way in which the window plays a new move.
pub fn play(world: &mut World, played: Move) -> MoveImpact {
    let Some(before) = world
        .get_resource::<BoardSnapshot>()
        .filter(|now| now.ending.is_none())
    else {
        return MoveImpact::News;
    };
    let square = played.destination(before.hero);
    let result = with_run(world, |run, world| run.play(world, played));
    if result.is_ok() {
        cue_move(world, played);
    } else {
        world.write_message(Cue(Feedback::sound("refuse"), square));
    }
    publish(world, result)
}

pub fn undo(world: &mut World) {
    if !with_run(world, Run::undo) {
        return reject(world, "There is nothing to undo.");
    }
    world.resource_mut::<Messages<Cue>>().clear();
    world.write_message(Cue(
        Feedback::sound("click"),
        world.resource::<BoardSnapshot>().hero,
    ));
    say(world, "You take back a move.");
    publish(world, Ok(Vec::new()));
}

pub fn redo(world: &mut World) {
    let Some((played, events)) = with_run(world, Run::redo) else {
        return reject(world, "There is no later move.");
    };
    cue_move(world, played);
    publish(world, Ok(events));
}

/// Goes to the position after this many moves of a replay.
pub fn seek(world: &mut World, moves: usize) {
    if moves != world.resource::<Run>().cursor() {
        with_run(world, |run, world| run.seek(world, moves));
        world.insert_resource(Log::default());
        publish(world, Ok(Vec::new()));
    }
}

pub fn mark(world: &mut World, aid: Aid) {
    if world.resource_mut::<Run>().aids.insert(aid) && is_kept(world) {
        world.resource::<SaveWorker>().keep(world.resource());
    }
}

pub fn reject(world: &mut World, message: impl Into<String>) {
    world.resource_mut::<Log>().say(Tone::Refusal, message);
}

/// For trouble with a file, which stays until it is dismissed.
pub fn tell(world: &mut World, notice: impl Into<String>) {
    world.insert_resource(Notice(Some(notice.into())));
}

fn say(world: &mut World, message: impl Into<String>) {
    world.resource_mut::<Log>().say(Tone::Story, message);
}

fn is_kept(world: &World) -> bool {
    !world.contains_resource::<Viewer>() && !world.contains_resource::<Trial>()
}

fn with_run<T>(world: &mut World, change: impl FnOnce(&mut Run, &mut World) -> T) -> T {
    world.resource_scope(|world, mut run: Mut<Run>| change(&mut run, world))
}

fn cue_move(world: &mut World, played: Move) {
    let feedback = if played.takes_time() {
        world.insert_resource(Menu::Main);
        Feedback::sound(world.resource::<BoardSnapshot>().look.step_sound())
    } else {
        Feedback::sound("jump").with(VisualEffect::Sparkle(Color::srgb(0.8, 0.65, 1.0)))
    };
    let square = engine::hero_square(world);
    world.write_message(Cue(feedback, square));
}

fn publish(world: &mut World, result: Result<Vec<TurnEvent>, Refusal>) -> MoveImpact {
    record(world, result.as_ref().err().copied());
    let snapshot = BoardSnapshot::read(world);
    let debug = world.resource::<DebugSwitch>().0;
    let mut impact = MoveImpact::Nothing;

    if let Err(refusal) = result {
        reject(world, refusal.message(snapshot.game));
        impact = MoveImpact::News;
    }
    for event in result.unwrap_or_default() {
        match event {
            TurnEvent::Rule(event_kind, square) => {
                world.write_message(Cue(snapshot.look.feedback(event_kind), square));
                impact = impact.max(MoveImpact::Board);
                if let Some(message) = event_kind.message {
                    say(world, message);
                    impact = MoveImpact::News;
                }
            }
            TurnEvent::Debug(text) if debug => {
                writeln!(io::stderr(), "debug: {text}").ok();
                world.resource_mut::<Log>().say(Tone::Debug, text);
            }
            TurnEvent::Debug(_) => {}
        }
    }
    if snapshot.is_warned() {
        world.write_message(Cue(
            Feedback::sound(snapshot.look.warning_sound()),
            snapshot.hero,
        ));
    }
    // A walk or a held key stops for the first embers, so that the player can pick a moment.
    let saw_none = world
        .get_resource::<BoardSnapshot>()
        .is_some_and(|before| before.forecasts.is_empty());
    if saw_none && !snapshot.forecasts.is_empty() {
        impact = MoveImpact::News;
    }
    let stars = with_run(world, |run, world| Stars::earned(run, world));
    world.resource_mut::<LevelGoals>().stars = stars;
    if stars.count() == stars.0.len() {
        world.write_message(Cue(Feedback::sound("star"), snapshot.hero));
    }
    if let Some(ending) = snapshot.ending {
        world.write_message(Cue(snapshot.look.ending_feedback(ending), snapshot.hero));
        world.insert_resource(Menu::Main);
        impact = MoveImpact::News;
    }
    world.insert_resource(snapshot);
    impact
}

/// Has the clerk save the game, and then print its state line.
fn record(world: &mut World, refused: Option<Refusal>) {
    let line = world
        .resource::<PrintStateLines>()
        .0
        .then(|| StateLine::read(world, refused).to_json());
    let (save_worker, run) = (world.resource::<SaveWorker>(), world.resource::<Run>());
    let changed = refused.is_none() && is_kept(world);
    if changed {
        save_worker.keep(run);
    }
    line.into_iter().for_each(|line| save_worker.print(line));
    if changed && run.is_over() {
        save_worker.survey();
    }
}

//! Saves each position, and then prints its state line. No frame waits for the disk.

use std::io;

use bevy::prelude::*;

use crate::{
    engine::{Refusal, StateLine},
    history::{Run, RunId, SaveError, Store},
    platform::{Cancelled, Job, Progress, console},
    window::{
        jobs,
        jobs::Ticket,
        messages::tell,
        request::exit,
        session::{AidTaken, TurnCause, TurnPlayed},
        state::{OnBoard, Screen, is_in},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<WaitingSave>()
        .add_observer(|turn: On<TurnPlayed>, mut commands: Commands| {
            let (cause, refusal) = (turn.cause, turn.refusal());
            commands.queue(move |world: &mut World| keep_turn(world, cause, refusal));
        })
        .add_observer(|_: On<AidTaken>, mut commands: Commands| {
            commands.queue(|world: &mut World| keep(world, true, None))
        })
        .add_systems(
            OnExit(OnBoard),
            (|world: &mut World| close_unless(world, None)).run_if(not(in_state(OnBoard))),
        );
}

#[derive(Resource)]
pub struct PrintStateLines(pub bool);

/// The state of the worker that writes saves. Nothing slow may be given to it.
pub struct SaveState {
    pub store: Store,
    /// These lines wait for a save that has been left to a later job.
    unprinted: Vec<String>,
}

impl SaveState {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            unprinted: Vec::new(),
        }
    }
}

/// The last save that was asked for, if a later one of the same game would make it needless.
#[derive(Resource, Default)]
struct WaitingSave(Option<(RunId, Ticket)>);

fn keep_turn(world: &mut World, cause: TurnCause, refusal: Option<Refusal>) {
    if cause == TurnCause::Opening {
        close_unless(world, Some(world.resource::<Run>().id.clone()));
    }
    let line = world
        .resource::<PrintStateLines>()
        .0
        .then(|| StateLine::read(world, refusal).to_json());
    keep(world, refusal.is_none(), line);
}

fn keep(world: &mut World, has_changed: bool, line: Option<String>) {
    let run = (has_changed && is_in(world, Screen::Play)).then(|| world.resource::<Run>().clone());
    let saved = run.as_ref().map(|run| (run.id.clone(), run.is_over()));
    if run.is_none() && line.is_none() {
        return;
    }
    let ticket = jobs::queue(world, Keep { run, line }, report);
    // On a slow disk, only the latest position of a game is worth writing. An ending always is,
    // since it counts even if it is taken back.
    if let Some((id, is_over)) = saved {
        let mut waiting = world.resource_mut::<WaitingSave>();
        if let Some((_, earlier)) = waiting.0.take().filter(|(earlier, _)| *earlier == id) {
            earlier.skip_if_waiting();
        }
        waiting.0 = (!is_over).then_some((id, ticket));
    }
}

fn report(world: &mut World, (failure, printed): <Keep as Job>::Answer) {
    if let Some(failure) = failure {
        tell(world, failure.to_string());
    }
    match printed {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => exit(world),
        Err(error) => {
            error!("a state line can't be written: {error}");
            world.write_message(AppExit::error());
        }
    }
}

struct Keep {
    run: Option<Run>,
    line: Option<String>,
}

impl Job for Keep {
    type State = SaveState;
    type Answer = (Option<SaveError>, io::Result<()>);

    fn run(self, state: &mut SaveState, progress: &Progress) -> Result<Self::Answer, Cancelled> {
        let is_behind = self.run.is_none() && !state.unprinted.is_empty();
        state.unprinted.extend(self.line);
        progress.go_on()?;
        if is_behind {
            return Err(Cancelled);
        }
        let failure = self.run.and_then(|run| state.store.autosave(&run));
        Ok((
            failure,
            state
                .unprinted
                .drain(..)
                .try_for_each(|line| console::print(&line)),
        ))
    }
}

fn close_unless(world: &mut World, next: Option<RunId>) {
    jobs::queue(world, CloseUnless(next), |_, ()| {});
}

/// Lets other copies of the program open the game that was being saved, unless it is this one.
struct CloseUnless(Option<RunId>);

impl Job for CloseUnless {
    type State = SaveState;
    type Answer = ();

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<(), Cancelled> {
        state.store.close_unless(self.0.as_ref());
        Ok(())
    }
}

/// This is answered once every save before it is on the disk.
pub struct AfterSaves;

impl Job for AfterSaves {
    type State = SaveState;
    type Answer = ();

    fn run(self, _: &mut SaveState, _: &Progress) -> Result<(), Cancelled> {
        Ok(())
    }
}

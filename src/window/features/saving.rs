//! Saves the game after each move. With `--json`, it then prints the position as a "state line". A background
//! worker does the writing, so no frame waits for the disk.

use std::io;

use bevy::prelude::*;

use crate::{
    engine::{Refusal, StateLine},
    history::{Autosave, Run, RunId, Store},
    platform::{Cancelled, Job, Lasting, Progress, console, storage::Wanted},
    window::{
        jobs,
        jobs::Ticket,
        request::{exit, trigger_now},
        session::{AidTaken, TurnCause, TurnPlayed, mark_as_aided},
        state::{IsScripted, OnBoard, Screen, is_in},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<WaitingSave>()
        .add_observer(|turn: On<TurnPlayed>, mut commands: Commands| {
            let cause = turn.cause;
            let refusal = turn.refusal();
            commands.queue(move |world: &mut World| keep_turn(world, cause, refusal));
        })
        .add_observer(|_: On<AidTaken>, mut commands: Commands| commands.queue(keep_aid))
        .add_systems(
            OnExit(OnBoard),
            (|world: &mut World| close_unless(world, None)).run_if(not(in_state(OnBoard))),
        );
}

/// The state of the worker that writes saves. Don't give this worker slow jobs, because saves would wait
/// behind them.
pub struct SaveState {
    pub store: Store,
    /// The state lines of moves whose save was skipped because a newer save was waiting. We print them once
    /// the newer save is written.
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

impl Lasting for SaveState {
    fn is_behind(&self) -> bool {
        self.store.is_behind()
    }

    fn catch_up(&mut self) {
        self.store.catch_up();
    }
}

/// The latest save that was requested, if a later save of the same game may replace it.
#[derive(Resource, Default)]
struct WaitingSave(Option<(RunId, Ticket)>);

fn keep_turn(world: &mut World, cause: TurnCause, refusal: Option<Refusal>) {
    if cause == TurnCause::Opening {
        close_unless(world, Some(world.resource::<Run>().id.clone()));
    }
    // Note when the player learns something about this seed's dice. A replay or a puzzle reveals them as soon
    // as it opens. A trial reveals them only once a move is made.
    let shows_something = match cause {
        TurnCause::Opening => is_in(world, Screen::Replay) || is_in(world, Screen::Puzzle),
        TurnCause::Move(_) => is_in(world, Screen::Trial),
        TurnCause::Refused(..) | TurnCause::Undo | TurnCause::Seek => false,
    };
    if shows_something {
        note_uncounted(world);
    }
    let line = world
        .resource::<IsScripted>()
        .0
        .then(|| StateLine::read(world, refusal).to_json());
    keep(world, refusal.is_none(), line);
}

fn keep_aid(world: &mut World) {
    if is_in(world, Screen::Trial) {
        note_uncounted(world);
    }
    keep(world, true, None);
}

fn note_uncounted(world: &mut World) {
    let note = NoteUncounted {
        run: world.resource::<Run>().clone(),
        is_trial: is_in(world, Screen::Trial),
    };
    jobs::queue(world, note, |_, ()| {});
}

fn keep(world: &mut World, has_changed: bool, line: Option<String>) {
    let run = (has_changed && is_in(world, Screen::Play)).then(|| world.resource::<Run>().clone());
    let saved = run.as_ref().map(|run| (run.id.clone(), run.is_over()));
    if run.is_none() && line.is_none() {
        return;
    }
    let id = world.resource::<Run>().id.clone();
    let ticket = jobs::queue(world, Keep { run, line }, move |world, answer| {
        report(world, &id, answer)
    });
    // If the disk is slow, we skip a waiting save when a newer one of the same game comes. We never skip an
    // ending, because it counts even if the player undoes it.
    if let Some((id, is_over)) = saved {
        let mut waiting = world.resource_mut::<WaitingSave>();
        if let Some((_, earlier)) = waiting.0.take().filter(|(earlier, _)| *earlier == id) {
            earlier.skip_if_waiting();
        }
        waiting.0 = (!is_over).then_some((id, ticket));
    }
}

/// Triggered with the reason when a save fails, and with `None` when saving works again.
#[derive(Event)]
pub struct SavingChanged(pub Option<String>);

fn heed(world: &mut World, id: &RunId, autosave: Autosave) {
    if let Some(aid) = autosave.aid
        && is_in(world, Screen::Play)
        && world.resource::<Run>().id == *id
    {
        mark_as_aided(world, aid);
    }
    if autosave.failure.is_some() || autosave.has_recovered {
        trigger_now(
            world,
            SavingChanged(autosave.failure.map(|failure| failure.to_string())),
        );
    }
}

fn report(world: &mut World, id: &RunId, (autosave, printed): <Keep as Job>::Answer) {
    if let Some(autosave) = autosave {
        heed(world, id, autosave);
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
    type Answer = (Option<Autosave>, io::Result<()>);

    fn wants(&self, state: &SaveState) -> Vec<Wanted> {
        self.run
            .iter()
            .flat_map(|run| state.store.wants_to_save(run))
            .collect()
    }

    fn run(self, state: &mut SaveState, progress: &Progress) -> Result<Self::Answer, Cancelled> {
        let is_behind = self.run.is_none() && !state.unprinted.is_empty();
        state.unprinted.extend(self.line);
        progress.go_on()?;
        if is_behind {
            return Err(Cancelled);
        }
        let autosave = self.run.map(|run| state.store.autosave(&run));
        Ok((
            autosave,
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

/// The job that unlocks the game that was being saved, so that other copies of the program can open it. If
/// that game's id is the one given here, the game stays locked.
struct CloseUnless(Option<RunId>);

impl Job for CloseUnless {
    type State = SaveState;
    type Answer = ();

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<(), Cancelled> {
        state.store.close_unless(self.0.as_ref());
        Ok(())
    }
}

/// The job that records that the player has seen a level and seed in a trial or a replay. A later game with
/// the same level and seed is marked as rehearsed, because the player may know its dice.
struct NoteUncounted {
    run: Run,
    is_trial: bool,
}

impl Job for NoteUncounted {
    type State = SaveState;
    type Answer = ();

    fn wants(&self, state: &SaveState) -> Vec<Wanted> {
        state.store.wants_to_save(&self.run)
    }

    fn run(self, state: &mut SaveState, _: &Progress) -> Result<(), Cancelled> {
        let Self { mut run, is_trial } = self;
        if is_trial {
            state.store.note_trial(&run.level, run.seed);
        } else {
            run.seek(&mut World::new(), run.move_count());
            state.store.note_review(&run);
        }
        Ok(())
    }
}

/// A job that does nothing. Its answer shows that every earlier save has been written.
pub struct AfterSaves;

impl Job for AfterSaves {
    type State = SaveState;
    type Answer = ();

    fn run(self, _: &mut SaveState, _: &Progress) -> Result<(), Cancelled> {
        Ok(())
    }
}

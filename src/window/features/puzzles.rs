//! Puts a puzzle on the board, judges the player's answer, and records the attempt.

use bevy::prelude::*;

use super::{
    career::{self, PlayerCareer},
    cues::Cue,
    records::SavedRuns,
};
use crate::{
    career::{Puzzle, PuzzleQueue, PuzzleVerdict},
    engine::{Move, hero_square},
    history::Run,
    look::Feedback,
    platform::clock,
    window::{
        computations::FindPuzzlePosition,
        jobs,
        messages::tell,
        request::Request,
        session::{self, MoveProposed},
        state::{Dialog, Screen, enter},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(|proposed: On<MoveProposed>, mut commands: Commands| {
        let answer = proposed.0;
        commands.queue(move |world: &mut World| judge(world, answer));
    })
    .add_systems(OnExit(Screen::Puzzle), |mut commands: Commands| {
        commands.remove_resource::<OpenPuzzle>()
    });
}

/// The puzzle on the board. This resource exists only on the puzzle screen.
#[derive(Resource)]
pub struct OpenPuzzle {
    pub puzzle: Puzzle,
    /// There is none until the player has answered.
    pub verdict: Option<PuzzleVerdict>,
}

pub fn queue<'a>(career: &'a PlayerCareer, games: &SavedRuns) -> PuzzleQueue<'a> {
    PuzzleQueue::new(career, games, clock::now().as_microsecond())
}

pub fn open(puzzle: Puzzle) -> impl Request {
    move |world| {
        let job = FindPuzzlePosition(puzzle.clone());
        jobs::compute_awaited(world, "Setting up the puzzle…", job, |world, position| {
            let Some((mut level, seed, moves)) = position else {
                career::add(world, |career| {
                    career.drop_puzzle(puzzle.id());
                    None
                });
                tell(
                    world,
                    "A puzzle was passed over, because its file has been damaged.",
                );
                return enter(world, Dialog::Puzzles);
            };
            // It isn't a try at the rank or the daily run that it came from.
            level.origin = None;
            level.title = match puzzle.level {
                Some(difficulty) => {
                    format!("Starter puzzle: {}", difficulty.to_string().to_lowercase())
                }
                None => "A puzzle from your own run".to_owned(),
            };
            session::pose(
                world,
                Run::of_moves(&level, seed, &moves).expect("the job checked these moves"),
            );
            world.insert_resource(OpenPuzzle {
                puzzle,
                verdict: None,
            });
        });
    }
}

/// Opens the next puzzle. If all the others rest, it shows the list of them instead.
pub fn next(world: &mut World) {
    let just_seen = world
        .get_resource::<OpenPuzzle>()
        .map(|open| open.puzzle.id());
    match queue(world.resource(), world.resource())
        .next(just_seen)
        .cloned()
    {
        Some(puzzle) => open(puzzle)(world),
        None => enter(world, Dialog::Puzzles),
    }
}

/// Only the first answer counts.
fn judge(world: &mut World, answer: Move) {
    let unanswered = world
        .get_resource::<OpenPuzzle>()
        .filter(|open| open.verdict.is_none());
    let Some(puzzle) = unanswered.map(|open| open.puzzle.clone()) else {
        return;
    };
    let verdict = puzzle.judge(world, answer);
    career::add(world, |career| {
        Some(career.add_attempt(puzzle.id(), verdict.is_solved))
    });
    let sound = if verdict.is_solved { "star" } else { "refuse" };
    let square = hero_square(world);
    world.write_message(Cue(Feedback::sound(sound), square));
    world.resource_mut::<OpenPuzzle>().verdict = Some(verdict);
}

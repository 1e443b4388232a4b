//! Grades, puzzles, challenges and their records, without a window.

mod challenges;
mod grades;
mod puzzles;
mod records;

use super::{GradedRun, Grader};
use crate::{
    campaign::{self, Challenge, CodeError, share_code},
    engine::{Level, Move, Seed},
    games::testing::drawn,
    history::Run,
    platform::Progress,
};

/// Stepping into the goblin drops it in the hole. Any other move leaves it to strike.
fn goblin_room() -> Level {
    drawn(
        "erebor-expedition",
        "******* *.....* *BgO$$> *.....* *******",
        "rules = 2\nrooms = 1",
    )
}

fn run_of(level: &Level, seed: u64, words: &str) -> Run {
    let moves = Move::parse_all(words, level.game).unwrap();
    Run::of_moves(level, Seed(seed), &moves).unwrap()
}

/// A whole dealt run of Erebor under rules 2, which the program's tests also replay. The first goes through every room.
fn recorded(line: usize) -> Run {
    let lines = include_str!("../../../tests/program/recorded-rules-2.jsonl").lines();
    let game: serde_json::Value = serde_json::from_str(Vec::from_iter(lines)[line]).unwrap();
    let [level, seed, moves] = ["level", "seed", "moves"].map(|key| game[key].as_str().unwrap());
    run_of(
        &campaign::load(level.as_ref()).unwrap(),
        seed.parse().unwrap(),
        moves,
    )
}

fn graded(run: &Run) -> GradedRun {
    let moves = Vec::from_iter(run.moves());
    Progress::unwatched(|progress| Grader::default().grade(&run.level, run.seed, &moves, progress))
}

fn code_of(run: &Run, name: &str) -> String {
    let game = Progress::unwatched(|progress| share_code(&run.level, run.seed, progress));
    Challenge::write(run, &game, name).unwrap()
}

fn read(pasted: &str) -> Result<Challenge, CodeError> {
    Progress::unwatched(|progress| Challenge::read(pasted, progress))
}

//! Which positions become puzzles, how an answer is judged, and when a puzzle comes back.

use super::{graded, run_of};
use crate::{
    career::{
        Career, Puzzle, PuzzleAttempt, PuzzleLevel, PuzzleQueue, PuzzleStanding, PuzzleVerdict,
        starters::STARTERS,
    },
    engine::{Headless, Level, Move, Turn},
    games::testing::drawn,
    history::{Library, Store},
    odds,
    platform::Progress,
};

const MINUTE: i64 = 60_000_000;
const DAY: i64 = 24 * 60 * MINUTE;

fn on_board(puzzle: &Puzzle) -> Headless {
    let (level, seed, moves) = Progress::unwatched(|progress| puzzle.position(progress)).unwrap();
    let mut game = Headless::start(&level, seed);
    moves.into_iter().for_each(|played| game.play(played));
    game
}

fn answer(puzzle: &Puzzle, word: &str) -> PuzzleVerdict {
    let mut game = on_board(puzzle);
    let turn: Turn = *game.world.resource();
    let played = Move::parse(word, game.world.resource::<Level>().game).unwrap();
    let verdict = puzzle.judge(&mut game.world, played);
    assert_eq!(*game.world.resource::<Turn>(), turn);
    verdict
}

/// A stretch with a generator in the lane below the X-wing's.
fn short_stretch() -> Level {
    drawn("trench-expedition", ".... X... .=..", "rooms = 1")
}

/// A run that flies past the generator.
fn career_with_a_mistake() -> Career {
    let run = run_of(&short_stretch(), 1, "f f f");
    let mut career = Career::default();
    career.add_grade(&run, graded(&run).stored);
    career
}

#[test]
fn a_clear_mistake_is_kept_and_its_answer_is_explained() {
    let career = career_with_a_mistake();
    let puzzle = PuzzleQueue::new(&career, &Library::default(), 0)
        .next(None)
        .unwrap();
    assert!(puzzle.level.is_none());
    let missed = answer(puzzle, puzzle.played.as_ref().unwrap());
    assert!(!missed.is_solved && missed.sentences[1].ends_with("You chose it in your run."));
    assert!(answer(puzzle, &missed.best.word()).is_solved);
}

#[test]
fn any_move_that_is_about_as_good_counts() {
    let worths = [("6", 100.0), ("9", 98.5), ("3", 97.5)];
    let puzzle = Puzzle {
        worths: worths.map(|(word, worth)| (word.to_owned(), worth)).into(),
        ..STARTERS[0].clone()
    };
    assert_eq!(Vec::from_iter(puzzle.answers()), ["6", "9"]);
}

#[test]
fn a_missed_puzzle_returns_and_a_solved_one_rests_for_longer_each_time() {
    let [first, other] = [0, 1].map(|place| STARTERS[place].id());
    let standing = |attempts: &[(u32, bool)], now| {
        let mut career = Career::default();
        career
            .attempts
            .extend(
                (0..)
                    .zip(attempts)
                    .map(|(time, &(puzzle, solved))| PuzzleAttempt {
                        time,
                        puzzle,
                        solved,
                    }),
            );
        PuzzleQueue::new(&career, &Library::default(), now).0[0].1
    };
    let (missed, solved, elsewhere) = ((first, false), (first, true), (other, true));
    assert_eq!(standing(&[], 0), PuzzleStanding::New);
    assert_eq!(standing(&[missed], MINUTE), PuzzleStanding::JustMissed);
    assert_eq!(standing(&[missed], 11 * MINUTE), PuzzleStanding::Returned);
    assert_eq!(
        standing(&[missed, elsewhere, elsewhere, elsewhere], MINUTE),
        PuzzleStanding::Returned
    );
    assert_eq!(
        standing(&[missed, solved], 2 * DAY),
        PuzzleStanding::Resting
    );
    assert_eq!(standing(&[missed, solved], 4 * DAY), PuzzleStanding::Rested);
    assert_eq!(
        standing(&[solved, solved], 4 * DAY),
        PuzzleStanding::Resting
    );
}

#[test]
fn a_puzzle_is_hidden_while_a_run_on_its_dice_is_under_way() {
    let career = career_with_a_mistake();
    let own_with_seed_under_way = |seed| {
        let home = tempfile::tempdir().unwrap();
        let mut store = Store::new(Some(home.path()));
        store.autosave(&run_of(&short_stretch(), seed, "f"));
        PuzzleQueue::new(&career, &store.library(), 0).own().0
    };
    assert_eq!([1, 2].map(own_with_seed_under_way), [0, 1]);
}

#[test]
fn each_starter_has_one_answer_which_is_not_the_safest_move() {
    assert!(STARTERS.len() >= 40);
    for level in PuzzleLevel::ALL {
        assert!(
            STARTERS
                .iter()
                .filter(|puzzle| puzzle.level == Some(level))
                .count()
                >= 10
        );
    }
    for puzzle in STARTERS.iter() {
        let mut dangers = odds::dangers(&mut on_board(puzzle).world);
        assert_eq!(dangers.len(), puzzle.worths.len(), "{}", puzzle.code);
        dangers.retain(|(played, _)| played.takes_time());
        let best = dangers
            .iter()
            .find(|(played, _)| played.word() == puzzle.worths[0].0)
            .unwrap();
        assert!(
            dangers.iter().any(|other| other.1 < best.1),
            "{}",
            puzzle.code
        );
        assert_eq!(puzzle.answers().count(), 1, "{}", puzzle.code);
    }
}

#[test]
fn a_damaged_puzzle_has_no_position() {
    for moves in ["?", "gggg"] {
        let puzzle = Puzzle {
            moves: moves.to_owned(),
            ..STARTERS[0].clone()
        };
        assert!(Progress::unwatched(|progress| puzzle.position(progress)).is_none());
    }
}

//! The starter set of puzzles, and the search that finds them for `scripts/puzzles`.

use std::sync::LazyLock;

use super::{Puzzle, PuzzleLevel, puzzle::is_clearly_worse};
use crate::{
    campaign::share_code,
    engine::{Evaluation, Expedition, Headless, Level, Move, PlayStyle, SearchDepth, Seed, Stage},
    odds::{self, is_mistake},
    platform::{Cancelled, Progress},
};

/// No game that a player is dealt has a seed so large, so these puzzles give away no dice.
const FIRST_SEED: u64 = 1 << 61;

/// The file has one puzzle on each line. They are offered from the easiest, and the two games take turns.
pub static STARTERS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/puzzles.jsonl").lines();
    let mut puzzles = Vec::from_iter(
        lines.map(|line| serde_json::from_str::<Puzzle>(line).expect("`scripts/puzzles` wrote it")),
    );
    puzzles.sort_by_key(|puzzle| puzzle.level);
    puzzles
});

/// Follows the hints through runs of a level, until it has found this many puzzles of each difficulty.
pub fn find_starters(
    level: &Level,
    of_each: usize,
    progress: &Progress,
) -> Result<Vec<Puzzle>, Cancelled> {
    let expedition = level
        .game
        .expedition()
        .expect("only an expedition has puzzles");
    let wanted = of_each * PuzzleLevel::ALL.len();
    let mut found = Vec::<Puzzle>::new();
    let mut seed = Seed(FIRST_SEED);
    while found.len() < wanted {
        seed.0 += 1;
        let code = share_code(level, seed, progress)?;
        let mut game = Headless::start(level, seed);
        let mut moves = Vec::new();
        let mut last_room_used = 0;
        while game.ending().is_none() {
            progress.report(found.len() as f64 / wanted as f64)?;
            let search = |game: &Headless, depth| {
                Ok(expedition
                    .appraise(&game.world, depth, progress)?
                    .evaluation()
                    .clone())
            };
            let usual = search(&game, SearchDepth::Usual)?;
            let standing = expedition.standing(&game.world);
            if standing.stage == Stage::InRoom
                && standing.room > last_room_used
                && is_puzzling(&mut game, &usual)
            {
                let deep = search(&game, SearchDepth::Deep)?;
                let difficulty = difficulty(
                    expedition,
                    &game,
                    deep.best,
                    &search(&game, SearchDepth::Shallow)?,
                );
                let has_room = found
                    .iter()
                    .filter(|puzzle| puzzle.level == Some(difficulty))
                    .count()
                    < of_each;
                let puzzle = Puzzle::new(level.game, &code, &moves, &deep.worths());
                // A puzzle's worths are rounded, which can make another move count too.
                let has_one_answer = puzzle.answers().count() == 1;
                if has_room
                    && has_one_answer
                    && deep.best == usual.best
                    && is_puzzling(&mut game, &deep)
                {
                    last_room_used = standing.room;
                    found.push(Puzzle {
                        level: Some(difficulty),
                        ..puzzle
                    });
                }
            }
            moves.push(usual.best);
            game.play(usual.best);
        }
    }
    found.sort_by_key(|puzzle| puzzle.level);
    Ok(found)
}

/// Whether the only right answer is a step that takes a risk, and every safer step is clearly worse.
fn is_puzzling(game: &mut Headless, evaluation: &Evaluation) -> bool {
    let worth = evaluation.chance().win;
    let cost_of = |played| worth - evaluation.after(played).map_or(0.0, |chance| chance.win);
    let mut steps = odds::dangers(&mut game.world);
    let is_only_answer = steps
        .iter()
        .all(|&(played, _)| played == evaluation.best || is_mistake(cost_of(played), worth));
    steps.retain(|(played, _)| played.takes_time());
    let Some(&(_, risk)) = steps.iter().find(|&&(played, _)| played == evaluation.best) else {
        return false;
    };
    steps.retain(|&(_, danger)| danger < risk);
    is_only_answer
        && !steps.is_empty()
        && steps
            .iter()
            .all(|&(played, _)| is_clearly_worse(cost_of(played), worth))
}

fn difficulty(
    expedition: &dyn Expedition,
    game: &Headless,
    best: Move,
    shallow: &Evaluation,
) -> PuzzleLevel {
    if expedition.move_of(&game.world, PlayStyle::Hasty) == best {
        PuzzleLevel::Easy
    } else if shallow.best == best {
        PuzzleLevel::Medium
    } else {
        PuzzleLevel::Hard
    }
}

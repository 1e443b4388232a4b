//! Reviews a game that is played to win.

use super::{BetterMove, ReviewedMove, WORTH_NAMING};
use crate::{
    engine::{Chance, Evaluation, Headless, Move, Solver, Verdict},
    platform::{Cancelled, Progress},
};

/// Plays `moves` on `game`, and gives an entry for the opening and for each of them.
pub fn review(
    solver: &dyn Solver,
    game: &mut Headless,
    start: Chance,
    moves: &[Move],
    progress: &Progress,
) -> Result<Vec<ReviewedMove>, Cancelled> {
    let (mut before, mut evaluation) = judge(solver, game, progress)?;
    let mut entries = vec![ReviewedMove::opening(game, start, before)];
    for &played in moves {
        progress.report(entries.len() as f64 / (moves.len() + 1) as f64)?;
        game.play(played);
        let (chance, next) = judge(solver, game, progress)?;
        let mut entry = ReviewedMove::new(game, Some(played), played.label(), before, chance);
        if let Some(evaluation) = evaluation.filter(|_| !played.is_cheat()) {
            // An action that the solver doesn't rate is no mistake, as far as it can tell.
            let chosen = evaluation.after(played).unwrap_or(before);
            let doubt = (chosen.win - chosen.low) + (before.win - before.low);
            entry.mistake = before.win - chosen.win;
            entry.better = (entry.mistake >= WORTH_NAMING.max(doubt)).then(|| BetterMove {
                opinion: None,
                played: evaluation.best,
                label: evaluation.best.label(),
            });
            entry.luck = chance.win - chosen.win;
        }
        entries.push(entry);
        before = chance;
        evaluation = next;
    }
    Ok(entries)
}

/// The chance of winning, and the rated moves if the game is not over.
fn judge(
    solver: &dyn Solver,
    game: &mut Headless,
    progress: &Progress,
) -> Result<(Chance, Option<Evaluation>), Cancelled> {
    Ok(match game.ending() {
        Some(ending) if ending.verdict == Verdict::Won => (Chance::CERTAIN, None),
        Some(_) => (Chance::NONE, None),
        None => {
            let evaluation = solver.judge(&mut game.world, progress)?;
            (evaluation.chance(), Some(evaluation))
        }
    })
}

//! Reviews an expedition.
//!
//! Its worths are estimates. So a move is called a mistake only if a deeper search agrees, and the luck of a roll is
//! measured within one search. What is left over, when the next search corrects an estimate, is neither of the two.

use bevy::prelude::World;
use serde::{Deserialize, Serialize};

use super::{BetterMove, ReviewedMove};
use crate::{
    engine::{
        Appraisal, Chance, Evaluation, Expedition, Headless, Level, Move, SearchDepth, Stage,
    },
    platform::{Cancelled, Progress},
};

/// A mistake gives up more than this share of its position's worth, and also more than this much loot.
const LEAST_SHARE: f64 = 0.02;
const LEAST_LOOT: f64 = 0.5;

/// A move of an expedition, as it stood when it was chosen.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Gamble {
    pub room: u8,
    pub hearts: u8,
    pub danger: f64,
    /// The worth that a hit would cost.
    pub stake: f64,
    pub was_hit: bool,
}

/// The worth that a move gives up, and the better move if that makes it a mistake.
#[derive(Default)]
struct MoveCost {
    cost: f64,
    better: Option<BetterMove>,
}

/// The searches that a review makes.
struct Reviewer<'a> {
    expedition: &'a dyn Expedition,
    progress: &'a Progress,
}

/// Plays `moves` on `game`, and gives an entry for the opening and for each of them.
pub fn review(
    expedition: &dyn Expedition,
    game: &mut Headless,
    start: Chance,
    moves: &[Move],
    progress: &Progress,
) -> Result<Vec<ReviewedMove>, Cancelled> {
    let reviewer = Reviewer {
        expedition,
        progress,
    };
    let (worth, mut appraisal) = reviewer.appraise(game)?;
    let mut entries = vec![ReviewedMove {
        dealing: worth.win - start.win,
        ..ReviewedMove::opening(game, start, worth)
    }];
    for &played in moves {
        progress.report(entries.len() as f64 / (moves.len() + 1) as f64)?;
        let Some(before) = appraisal else {
            break;
        };
        let (entry, next) = reviewer.play(game, &*before, played)?;
        entries.push(entry);
        appraisal = next;
    }
    Ok(entries)
}

impl Reviewer<'_> {
    /// The position's worth, and its search if the game is not over.
    fn appraise(&self, game: &Headless) -> Result<(Chance, Option<Box<dyn Appraisal>>), Cancelled> {
        if game.ending().is_some() {
            let haul = self.expedition.standing(&game.world).haul();
            return Ok((Chance::exactly(haul.into()), None));
        }
        let appraisal = self
            .expedition
            .appraise(&game.world, SearchDepth::Usual, self.progress)?;
        Ok((appraisal.evaluation().chance(), Some(appraisal)))
    }

    /// Plays one move, and gives its entry and the search of the next position.
    fn play(
        &self,
        game: &mut Headless,
        before: &dyn Appraisal,
        played: Move,
    ) -> Result<(ReviewedMove, Option<Box<dyn Appraisal>>), Cancelled> {
        let evaluation = before.evaluation();
        let label = self.expedition.label(&game.world, played);
        let stood = self.expedition.standing(&game.world);
        let odds = game.world.resource::<Level>().game.odds();
        let danger = odds.map_or(0.0, |odds| odds.danger(&mut game.world, played));
        let MoveCost { cost, better } = self.cost_of(&game.world, evaluation, played)?;

        game.play(played);
        let (worth, next) = self.appraise(game)?;
        let mut entry = ReviewedMove::new(game, Some(played), label, evaluation.chance(), worth);
        if let Some(chosen) = evaluation.after(played).filter(|_| !played.is_cheat()) {
            let stands = self.expedition.standing(&game.world);
            let dice = before.luck(played, &game.world);
            let is_dealt =
                next.is_some() && (stood.stage == Stage::InRoom) != (stands.stage == Stage::InRoom);
            entry.dealing = if is_dealt {
                worth.win - chosen.win - dice
            } else {
                0.0
            };
            entry.luck = dice + entry.dealing;
            entry.mistake = cost;
            entry.better = better;
            entry.gamble = Some(Gamble {
                room: stood.room,
                hearts: stood.hearts,
                danger,
                stake: before.stake(played),
                was_hit: stands.hearts < stood.hearts,
            });
        }
        Ok((entry, next))
    }

    fn cost_of(
        &self,
        world: &World,
        evaluation: &Evaluation,
        played: Move,
    ) -> Result<MoveCost, Cancelled> {
        if played.is_cheat() || played == evaluation.best {
            return Ok(MoveCost::default());
        }
        let is_large = |cost: f64| cost > LEAST_LOOT.max(LEAST_SHARE * evaluation.chance().win);
        let cost = given_up(evaluation, played);
        if !is_large(cost) {
            return Ok(MoveCost { cost, better: None });
        }
        let deeper = self
            .expedition
            .appraise(world, SearchDepth::Deep, self.progress)?;
        let deeper = deeper.evaluation();
        let cost = given_up(deeper, played);
        let better = is_large(cost).then(|| BetterMove {
            played: deeper.best,
            label: self.expedition.label(world, deeper.best),
        });
        Ok(MoveCost { cost, better })
    }
}

fn given_up(evaluation: &Evaluation, played: Move) -> f64 {
    evaluation
        .after(played)
        .map_or(0.0, |chosen| evaluation.chance().win - chosen.win)
}

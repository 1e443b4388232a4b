//! Reviews an expedition.
//!
//! Its worths are estimates. So a move is called a mistake only if a deeper search agrees, and the luck of a roll is
//! measured within one search. What is left over, when the next search corrects an estimate, is neither of the two.

use bevy::prelude::World;
use serde::{Deserialize, Serialize};

use super::{
    BetterMove, Review, ReviewedMove,
    habit::{Habit, MoveFacts},
};
use crate::{
    engine::{
        ActionRole, Appraisal, Chance, Evaluation, Expedition, Headless, Level, LevelId, Move,
        SearchDepth, Seed, Stage,
    },
    platform::{Cancelled, Progress},
};

/// A mistake gives up more than this share of its position's worth, and also more than this much loot.
const LEAST_SHARE: f64 = 0.02;
const LEAST_LOOT: f64 = 0.5;

/// Whether giving up this much, in a position of this worth, is a mistake.
pub fn is_mistake(cost: f64, worth: f64) -> bool {
    cost > LEAST_LOOT.max(LEAST_SHARE * worth)
}

/// A move of an expedition, as it stood when it was chosen.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Gamble {
    pub room: u8,
    pub is_at_camp: bool,
    pub hearts: u8,
    pub danger: f64,
    /// The worth that a hit would cost.
    pub stake: f64,
    pub was_hit: bool,
    /// The worth that a move picked at random would have given up.
    pub random_cost: f64,
}

/// What the deeper search found, where it agreed that a move was a mistake.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SecondOpinion {
    pub habit: Habit,
    pub worths: Vec<(Move, f64)>,
}

/// Reviews an expedition, and remembers its work. If the same game has gone on, only the new moves are searched.
#[derive(Default)]
pub struct Reviewer {
    game: Option<(LevelId, Seed)>,
    /// One for the opening position, and one for each move that has been reviewed.
    entries: Vec<ReviewedMove>,
    /// The search of the last of those positions, if it is still at hand.
    appraisal: Option<Box<dyn Appraisal>>,
}

impl Reviewer {
    /// Reviews whichever of these moves it hasn't yet, and gives the game after them. If it is cancelled, it keeps what it has done.
    pub fn follow(
        &mut self,
        level: &Level,
        seed: Seed,
        moves: &[Move],
        progress: &Progress,
    ) -> Result<Headless, Cancelled> {
        let searcher = PositionSearch {
            expedition: level
                .game
                .expedition()
                .expect("only an expedition is given to a reviewer"),
            progress,
        };
        self.forget_all_but((level.id(), seed), moves);
        let mut game = Headless::start(level, seed);
        if self.entries.is_empty() {
            let (worth, appraisal) = searcher.appraise(&game)?;
            self.entries
                .push(ReviewedMove::opening(&game, worth, worth));
            self.appraisal = appraisal;
        }
        let (known, new) = moves.split_at(self.entries.len() - 1);
        known.iter().for_each(|&played| game.play(played));
        for &played in new {
            progress.report(self.entries.len() as f64 / (moves.len() + 1) as f64)?;
            if self.appraisal.is_none() {
                self.appraisal = searcher.appraise(&game)?.1;
            }
            let Some(before) = &self.appraisal else {
                break;
            };
            let (entry, next) = searcher.play(&mut game, &**before, played)?;
            self.entries.push(entry);
            self.appraisal = next;
        }
        Ok(game)
    }

    /// Forgets each entry that isn't on the way to the position after these moves.
    fn forget_all_but(&mut self, game: (LevelId, Seed), moves: &[Move]) {
        let reviewed = self.entries.iter().filter_map(|entry| entry.played);
        let shared = reviewed
            .zip(moves)
            .take_while(|(old, new)| old == *new)
            .count();
        let kept = if self.game.replace(game) == Some(game) {
            1 + shared
        } else {
            0
        };
        if kept < self.entries.len() {
            self.entries.truncate(kept);
            self.appraisal = None;
        }
    }

    /// The moves of the position that it has just followed a game to. There are none if that game is over.
    pub fn evaluation(&self) -> Option<&Evaluation> {
        Some(self.appraisal.as_ref()?.evaluation())
    }

    /// The review of the `game` that it has just followed. `start` is the worth before the first room was dealt.
    pub fn review(&self, game: &Headless, start: Chance) -> Review {
        let mut entries = self.entries.clone();
        let opening = &mut entries[0];
        opening.luck = opening.chance.win - start.win;
        opening.dealing = opening.luck;
        Review::of_entries(game, start, entries)
    }
}

/// The worth that a move gives up, and the better move if that makes it a mistake.
#[derive(Default)]
struct MoveCost {
    cost: f64,
    better: Option<BetterMove>,
}

/// The searches that a review makes.
struct PositionSearch<'a> {
    expedition: &'a dyn Expedition,
    progress: &'a Progress,
}

impl PositionSearch<'_> {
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
        let facts = self.facts(&mut game.world, played);
        let MoveCost { cost, better } = self.cost_of(&mut game.world, evaluation, played)?;

        game.play(played);
        let (worth, next) = self.appraise(game)?;
        let mut entry = ReviewedMove::new(game, Some(played), label, evaluation.chance(), worth);
        if let Some(chosen) = evaluation.after(played).filter(|_| !played.is_cheat()) {
            let stands = self.expedition.standing(&game.world);
            let dice = before.luck(played, &game.world);
            let is_dealt = next.is_some() && facts.is_at_camp != (stands.stage != Stage::InRoom);
            entry.dealing = if is_dealt {
                worth.win - chosen.win - dice
            } else {
                0.0
            };
            entry.luck = dice + entry.dealing;
            entry.mistake = cost;
            entry.better = better;
            let costs = evaluation
                .moves
                .iter()
                .map(|&(other, _)| given_up(evaluation, other));
            entry.gamble = Some(Gamble {
                room: stood.room,
                is_at_camp: facts.is_at_camp,
                hearts: stood.hearts,
                danger: facts.danger,
                stake: before.stake(played),
                was_hit: stands.hearts < stood.hearts,
                random_cost: costs.sum::<f64>() / evaluation.moves.len() as f64,
            });
        }
        Ok((entry, next))
    }

    fn facts(&self, world: &mut World, played: Move) -> MoveFacts {
        let odds = world.resource::<Level>().game.odds();
        let foes = self.expedition.foes_at_risk(world, played);
        MoveFacts {
            role: played
                .action()
                .map_or(ActionRole::Step, |action| self.expedition.role_of(action)),
            is_at_camp: self.expedition.standing(world).stage != Stage::InRoom,
            danger: odds.map_or(0.0, |odds| odds.danger(world, played)),
            on_foes: foes.iter().flatten().map(|foe| foe.danger).sum(),
        }
    }

    fn cost_of(
        &self,
        world: &mut World,
        evaluation: &Evaluation,
        played: Move,
    ) -> Result<MoveCost, Cancelled> {
        if played.is_cheat() || played == evaluation.best {
            return Ok(MoveCost::default());
        }
        let worth = evaluation.chance().win;
        let cost = given_up(evaluation, played);
        if !is_mistake(cost, worth) {
            return Ok(MoveCost { cost, better: None });
        }
        let deeper = self
            .expedition
            .appraise(world, SearchDepth::Deep, self.progress)?;
        let deeper = deeper.evaluation();
        let cost = given_up(deeper, played);
        let better = is_mistake(cost, worth).then(|| BetterMove {
            played: deeper.best,
            label: self.expedition.label(world, deeper.best),
            opinion: Some(SecondOpinion {
                habit: Habit::of(&self.facts(world, played), &self.facts(world, deeper.best)),
                worths: deeper.worths(),
            }),
        });
        Ok(MoveCost { cost, better })
    }
}

fn given_up(evaluation: &Evaluation, played: Move) -> f64 {
    evaluation
        .after(played)
        .map_or(0.0, |chosen| evaluation.chance().win - chosen.win)
}

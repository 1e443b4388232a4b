//! Splits a game into what the player did and what luck did.
//!
//! Choosing a move takes the position's worth from that of the best move to that of the move played. The drop is the
//! mistake. The world's answer then takes the worth to that of the next position, and that change is the luck. So the
//! starting worth, plus the luck, less the mistakes, is the result.
//!
//! - `classic.rs` does this for a game that is played to win, where a worth is a chance of winning.
//! - `expedition.rs` does it for a game that is played for loot, where a worth is an estimate.
//! - `grade.rs` and `habit.rs` say how well an expedition was played, and what kind of mistake each was.
//! - `words.rs` and `story.rs` put a review into sentences.

mod classic;
mod expedition;
mod grade;
mod habit;
mod story;
mod words;

use expedition::{Gamble, SecondOpinion};
pub use expedition::{Reviewer, is_mistake};
pub use grade::GRADER_VERSION;
pub use habit::Habit;
use serde::{Deserialize, Serialize};
use story::Story;

use super::Prize;
use crate::{
    engine::{Chance, Headless, Level, Move, Seed, Solver, Turn, Verdict},
    history::Run,
    platform::{Cancelled, Progress},
};

/// A smaller mistake would show as 0.0 points.
const WORTH_NAMING: f64 = 0.0005;

/// One position of a game, and how the game came to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub turn: Turn,
    /// The move that was played. The opening position has none.
    pub played: Option<Move>,
    /// What that move was called.
    pub label: String,
    /// What the move risked, in an expedition.
    pub gamble: Option<Gamble>,
    /// The worth that the move gave up.
    pub mistake: f64,
    /// The better move, if the mistake is beyond doubt.
    pub better: Option<BetterMove>,
    pub luck: f64,
    /// The part of the luck that came from the dealing of rooms and tools, and not from a roll.
    pub dealing: f64,
    /// The change that a cheat made, which is neither skill nor luck.
    pub cheated: Option<f64>,
    /// The worth of the position.
    pub chance: Chance,
}

/// The move that should have been played, and what it is called.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BetterMove {
    pub played: Move,
    pub label: String,
    /// Only an expedition has this.
    pub opinion: Option<SecondOpinion>,
}

impl ReviewedMove {
    /// The entry for the position on the board, with no mistake and no luck yet.
    fn new(
        game: &Headless,
        played: Option<Move>,
        label: String,
        before: Chance,
        chance: Chance,
    ) -> Self {
        Self {
            turn: *game.world.resource(),
            played,
            label,
            gamble: None,
            mistake: 0.0,
            better: None,
            luck: 0.0,
            dealing: 0.0,
            cheated: played
                .is_some_and(Move::is_cheat)
                .then_some(chance.win - before.win),
            chance,
        }
    }

    /// The entry for the opening position. All that has happened since `start` is luck.
    fn opening(game: &Headless, start: Chance, chance: Chance) -> Self {
        Self {
            luck: chance.win - start.win,
            ..Self::new(game, None, "opening".to_owned(), start, chance)
        }
    }

    fn is_rated(&self) -> bool {
        self.cheated.is_none() && self.chance.is_known()
    }
}

/// What each move of a game cost, and what luck did after it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Review {
    /// The worth of the game before the first roll.
    pub start: Chance,
    /// One for the opening position, and one for each move.
    pub entries: Vec<ReviewedMove>,
    /// Whether the game was won, once it is over.
    is_won: Option<bool>,
    pub prize: Prize,
    /// What an expedition calls a room.
    room_word: String,
}

/// The terms that add up to a game's result. `replay --review --json` prints these.
#[derive(Serialize)]
pub struct ReviewTerms {
    pub result: f64,
    pub expected: f64,
    pub luck: f64,
    /// This is never positive.
    pub choices: f64,
    /// What cheats did, and the corrections that later searches made to earlier estimates.
    pub other: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<u8>,
    /// The number of moves that are mistakes beyond doubt.
    pub mistakes: usize,
    /// While a game is not over, its result is the worth of its position.
    pub over: bool,
}

impl Review {
    /// Reviews a game's moves, undone ones too.
    pub fn new(solver: &dyn Solver, run: &Run, progress: &Progress) -> Result<Self, Cancelled> {
        let moves: Vec<_> = run.all_moves().collect();
        Self::of_moves(solver, &run.level, run.seed, &moves, progress)
    }

    pub fn of_moves(
        solver: &dyn Solver,
        level: &Level,
        seed: Seed,
        moves: &[Move],
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let start = solver.watched_opening(progress)?;
        if level.game.expedition().is_some() {
            let mut reviewer = Reviewer::default();
            let game = reviewer.follow(level, seed, moves, progress)?;
            return Ok(reviewer.review(&game, start));
        }
        let game = &mut Headless::start(level, seed);
        let entries = classic::review(solver, game, start, moves, progress)?;
        Ok(Self::of_entries(game, start, entries))
    }

    fn of_entries(game: &Headless, start: Chance, entries: Vec<ReviewedMove>) -> Self {
        let rules = game.world.resource::<Level>().game;
        let room_word = rules
            .expedition()
            .map_or("", |expedition| expedition.words_for_loot().room);
        Self {
            start,
            entries,
            is_won: game.ending().map(|ending| ending.verdict == Verdict::Won),
            prize: Prize::of(rules),
            room_word: room_word.to_owned(),
        }
    }

    /// Whether every position's worth is known. If one isn't, neither is the luck.
    pub fn is_known(&self) -> bool {
        self.start.is_known() && self.entries.iter().all(|entry| entry.chance.is_known())
    }

    pub fn luck(&self) -> f64 {
        self.entries.iter().map(|entry| entry.luck).sum()
    }

    pub fn mistakes(&self) -> f64 {
        self.entries.iter().map(|entry| entry.mistake).sum()
    }

    /// The change that cheats made, if any was used.
    pub fn cheats(&self) -> Option<f64> {
        self.entries
            .iter()
            .filter_map(|entry| entry.cheated)
            .reduce(|a, b| a + b)
    }

    pub fn result(&self) -> Chance {
        self.entries.last().map_or(self.start, |entry| entry.chance)
    }

    pub fn terms(&self) -> ReviewTerms {
        let result = self.result().win;
        // Subtracting from zero gives 0 where there are no mistakes. Negating would give -0.
        let choices = 0.0 - self.mistakes();
        ReviewTerms {
            result,
            expected: self.start.win,
            luck: self.luck(),
            choices,
            other: result - self.start.win - self.luck() - choices,
            grade: (self.prize != Prize::Win).then(|| self.grade()),
            mistakes: self
                .entries
                .iter()
                .filter(|entry| entry.better.is_some())
                .count(),
            over: self.is_won.is_some(),
        }
    }

    /// The index of the entry with the costliest mistake.
    pub fn worst(&self) -> Option<usize> {
        let mistakes = self
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.better.is_some());
        mistakes
            .max_by(|a, b| a.1.mistake.total_cmp(&b.1.mistake))
            .map(|(index, _)| index)
    }

    /// How an expedition went, in sentences. Other games have no story.
    pub fn story(&self) -> Option<Story<'_>> {
        let Prize::Loot(loot) = self.prize else {
            return None;
        };
        Some(Story { review: self, loot })
    }
}

//! Splits a game into what the player did and what the dice did.
//!
//! A move takes the chance of winning from that of the best move to that of the move played: the
//! drop is the mistake. The world's answer then takes it to that of the next position: that change is
//! the luck. So the starting chance, plus the luck, less the mistakes, is the result.
//!
//! An expedition's worths are estimates that shift as rooms are dealt, so only its rolls count as luck.

use std::fmt;

use super::{Prize, Story, label, story::Gamble};
use crate::{
    engine::{Chance, Evaluation, Headless, Level, Move, Seed, Solver, Turn, Verdict},
    games::expedition,
    history::Run,
    platform::{Cancelled, Progress},
};

/// A smaller mistake would show as 0.0 points.
const WORTH_NAMING: f64 = 0.0005;

/// One position of a game, and how the game came to it.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct ReviewedMove {
    pub turn: Turn,
    /// The move that was played, which the opening position lacks.
    pub played: Option<Move>,
    /// What that move was called.
    pub label: String,
    pub gamble: Option<Gamble>,
    pub mistake: f64,
    /// The better move's name, if the mistake is beyond doubt.
    pub better: Option<String>,
    pub luck: f64,
    /// The change that a cheat made, which is neither skill nor luck.
    pub cheated: Option<f64>,
    pub chance: Chance,
}

impl ReviewedMove {
    fn is_rated(&self) -> bool {
        self.cheated.is_none() && self.chance.is_known()
    }
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Review {
    /// The chance of winning before the first roll.
    pub start: Chance,
    /// One for the opening position, and one for each move.
    pub entries: Vec<ReviewedMove>,
    /// Whether the game was won, once it is over.
    is_won: Option<bool>,
    pub prize: Prize,
    pub(super) room_word: String,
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
        let mut game = Headless::start(level, seed);
        let mut review = Self {
            start: solver.opening(),
            entries: Vec::new(),
            is_won: None,
            prize: Prize::of(level.game),
            room_word: expedition::theme_of(level.game)
                .map_or("", |theme| theme.terms.room)
                .to_owned(),
        };
        let mut evaluation: Option<Evaluation> = None;

        for (done, played) in [None]
            .into_iter()
            .chain(moves.iter().copied().map(Some))
            .enumerate()
        {
            let before = review
                .entries
                .last()
                .map_or(review.start, |entry| entry.chance);
            // An action that the solver doesn't rate is no mistake, as far as it can tell.
            let (chosen, best) = match (played, &evaluation) {
                (Some(played), Some(evaluation)) if !played.is_cheat() => (
                    Some(evaluation.after(played).unwrap_or(before)),
                    Some(evaluation.best),
                ),
                (None, _) => (Some(before), None),
                _ => (None, None),
            };
            let [label, best] =
                [played, best].map(|named| named.map(|named| label(&mut game.world, named)));
            let gamble = played.and_then(|played| Gamble::before(&mut game.world, played));
            played.into_iter().for_each(|played| game.play(played));
            let gamble = gamble.map(|gamble| gamble.settled(&game.world));

            review.is_won = game.ending().map(|ending| ending.verdict == Verdict::Won);
            evaluation = review
                .is_won
                .is_none()
                .then(|| solver.judge(&mut game.world, progress))
                .transpose()?;
            let chance = match (&evaluation, review.is_won) {
                (Some(evaluation), _) => evaluation.chance(),
                (_, Some(true)) => expedition::journey(&game.world)
                    .map_or(Chance::CERTAIN, |journey| {
                        Chance::exactly(journey.loot().into())
                    }),
                _ => Chance::NONE,
            };
            let mistake = chosen.map_or(0.0, |chosen| before.win - chosen.win);
            let uncertainty =
                chosen.map_or(0.0, |chosen| chosen.win - chosen.low) + (before.win - before.low);
            review.entries.push(ReviewedMove {
                turn: *game.world.resource(),
                played,
                label: label.unwrap_or("opening".to_owned()),
                gamble,
                mistake,
                better: best.filter(|_| mistake >= WORTH_NAMING.max(uncertainty)),
                luck: match review.prize {
                    Prize::Win => chosen.map_or(0.0, |chosen| chance.win - chosen.win),
                    Prize::Loot(_) => gamble.map_or(0.0, Gamble::luck),
                },
                cheated: played
                    .is_some_and(Move::is_cheat)
                    .then_some(chance.win - before.win),
                chance,
            });
            progress.report(done as f64 / (moves.len() + 1) as f64)?;
        }
        Ok(review)
    }

    /// Where a chance isn't known, neither is the luck.
    pub fn is_known(&self) -> bool {
        self.start.is_known() && self.entries.iter().all(|entry| entry.chance.is_known())
    }

    pub fn luck(&self) -> f64 {
        self.entries.iter().map(|entry| entry.luck).sum()
    }

    pub fn mistakes(&self) -> f64 {
        self.entries.iter().map(|entry| entry.mistake).sum()
    }

    fn story(&self) -> Option<Story<'_>> {
        let Prize::Loot(loot) = self.prize else {
            return None;
        };
        Some(Story { review: self, loot })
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

    pub fn summary(&self) -> String {
        if let Some(story) = self.story() {
            return story.luck();
        }
        if !self.is_known() {
            return "The odds of this game are not known, so neither is its luck.".to_owned();
        }
        let skill = match self.worst() {
            _ if self.cheats().is_some() => {
                return "Cheats had a hand in this one, and aren't rated.".to_owned();
            }
            None => "Flawless.",
            Some(_) if self.mistakes() < 0.05 => "Well played, with a slip or two.",
            Some(_) => "There was better play to be had.",
        };
        let fortune = match self.is_won {
            None => "The game isn't over yet.",
            Some(true) if self.luck() > 0.5 => "The dice were kind.",
            Some(true) => "You earned this one.",
            Some(_) if self.start.is_hopeless() => "This level can't be won.",
            Some(_) if self.mistakes() > -self.luck() => {
                "Mistakes cost you this one, more than the dice."
            }
            Some(_) => "The dice cost you this one.",
        };
        format!("{skill} {fortune}")
    }

    /// The sum that accounts for the result.
    pub fn balance(&self) -> String {
        if let Some(story) = self.story() {
            return format!("{} {}", story.skill(), story.boldest().unwrap_or_default());
        }
        if !self.is_known() {
            return format!(
                "Start {}, result {}",
                self.prize.short(self.start),
                self.prize.short(self.result())
            );
        }
        let term = |name, share: f64| {
            format!(
                " {} {name} {:.1}",
                if share < -WORTH_NAMING { '-' } else { '+' },
                share.abs() * 100.0
            )
        };
        let cheats = self
            .cheats()
            .map(|share| term("cheats", share))
            .unwrap_or_default();
        let mistakes = self.mistakes().abs() * 100.0;
        format!(
            "Start {}{} - mistakes {mistakes:.1}{cheats} = {}",
            self.prize.short(self.start),
            term("luck", self.luck()),
            self.prize.short(self.result())
        )
    }

    pub fn worst_in_words(&self) -> Option<String> {
        if let Some(story) = self.story() {
            return story.costliest();
        }
        let entry = &self.entries[self.worst()?];
        let (played, better) = (&entry.label, entry.better.as_ref()?);
        Some(format!(
            "Worst move: turn {}, where {played} cost {:.1} points and {better} was better.",
            entry.turn.0,
            entry.mistake * 100.0
        ))
    }

    fn points(&self, worth: f64) -> String {
        let points = self.prize.points(worth);
        if points.abs() < 100.0 * WORTH_NAMING {
            "0.0".to_owned()
        } else {
            format!("{points:+.1}")
        }
    }

    pub fn entry_in_words(&self, entry: &ReviewedMove) -> String {
        let played = entry.played.map_or("the opening", |_| &entry.label);
        let split = match entry.is_rated() {
            false => "not rated".to_owned(),
            true => format!(
                "choice {}, dice {}",
                self.points(-entry.mistake),
                self.points(entry.luck)
            ),
        };
        format!(
            "Turn {}, {played}: {split}, leaving {}",
            entry.turn.0,
            self.prize.short(entry.chance)
        )
    }
}

/// A review prints as a table for the terminal. Choice and dice are in percentage points.
impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Turn  Move            Choice    Dice     Win  Better")?;
        writeln!(
            f,
            "      {:<14}{:>24}",
            "before a roll",
            self.prize.short(self.start)
        )?;
        for entry in &self.entries {
            let played = &entry.label;
            let split = match entry.is_rated() {
                false => format!("{:>16}", "not rated"),
                true => format!(
                    "{:>8}{:>8}",
                    self.points(-entry.mistake),
                    self.points(entry.luck)
                ),
            };
            let better = entry.better.as_deref().unwrap_or_default();
            let line = format!(
                "{:>4}  {played:<14}{split}{:>8}  {better}",
                entry.turn.0,
                self.prize.short(entry.chance)
            );
            writeln!(f, "{}", line.trim_end())?;
        }
        writeln!(f, "\n{}", self.balance())?;
        self.worst_in_words()
            .into_iter()
            .chain([self.summary()])
            .try_for_each(|line| writeln!(f, "{line}"))
    }
}

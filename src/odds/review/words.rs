//! A review in words: its verdict, its sum, and its table for the terminal.

use std::fmt;

use super::{Review, ReviewedMove, WORTH_NAMING};
use crate::odds::Prize;

impl Review {
    /// The verdict on the game, in a sentence or two.
    pub fn summary(&self) -> String {
        if let Some(story) = self.story() {
            return story.luck();
        }
        if !self.is_known() {
            return "The odds of this game are not known, so neither is its luck.".to_owned();
        }
        let skill = match self.worst() {
            _ if self.cheats().is_some() => {
                return "This game used cheats, which aren't rated.".to_owned();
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
            return story.sum();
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
        let played = &entry.label;
        let better = &entry.better.as_ref()?.label;
        Some(format!(
            "Worst move: turn {}, where {played} cost {:.1} points and {better} was better.",
            entry.turn.0,
            entry.mistake * 100.0
        ))
    }

    /// All that the review says of the game as a whole.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = vec![self.balance()];
        sentences.extend(
            self.story()
                .map(|story| format!("Grade: {} of 100. {}", self.grade(), story.skill())),
        );
        sentences.extend(self.worst_in_words());
        sentences.extend(self.story().and_then(|story| story.boldest()));
        sentences.push(self.summary());
        sentences
    }

    fn points(&self, worth: f64) -> String {
        let points = self.prize.points(worth);
        if points.abs() < 100.0 * WORTH_NAMING {
            "0.0".to_owned()
        } else {
            format!("{points:+.1}")
        }
    }

    /// The caption for the position after `moves` moves. It is about the move that led there, unless the next move is
    /// a mistake. The board then shows the choice that the player had, so the caption is about that choice.
    pub fn caption(&self, moves: usize) -> String {
        match self.entries.get(moves + 1) {
            Some(next) if let Some(better) = &next.better => format!(
                "The next move, \"{}\", cost {}. Better was \"{}\".",
                next.label,
                self.amount(next.mistake),
                better.label
            ),
            _ => self.entry_in_words(&self.entries[moves]),
        }
    }

    fn entry_in_words(&self, entry: &ReviewedMove) -> String {
        let opening = match entry.played {
            None => "This is the start.".to_owned(),
            Some(_) => format!("Turn {}: you chose \"{}\".", entry.turn.0, entry.label),
        };
        if !entry.is_rated() {
            return format!("{opening} It is not rated.");
        }
        let cause = if entry.dealing == 0.0 {
            "The dice"
        } else {
            "What you were dealt"
        };
        let clause = |subject: &str, verb: &str, worth: f64| {
            let is_worth_naming = self.prize.points(worth) >= 100.0 * WORTH_NAMING;
            is_worth_naming.then(|| format!(" {subject} {verb} {}.", self.amount(worth)))
        };
        let clauses = [
            clause("That", "cost", entry.mistake),
            clause(cause, "gave you", entry.luck),
            clause(cause, "cost you", -entry.luck),
        ];
        opening + &String::from_iter(clauses.into_iter().flatten())
    }

    /// A worth with its unit, such as "2.7 gold".
    fn amount(&self, worth: f64) -> String {
        let unit = match self.prize {
            Prize::Win => "points",
            Prize::Loot(loot) => loot,
        };
        format!("{:.1} {unit}", self.prize.points(worth))
    }
}

/// A review prints as a table for the terminal. Its figures are in percentage points, or in loot.
impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = self.entries.iter().map(|entry| entry.label.chars().count());
        let width = names.fold(14, usize::max);
        let last_columns = match self.prize {
            Prize::Win => "Dice     Win",
            Prize::Loot(_) => "Luck   Worth",
        };
        writeln!(
            f,
            "Turn  {:<width$}  Choice    {last_columns}  Better",
            "Move"
        )?;
        writeln!(
            f,
            "      {:<width$}{:>24}",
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
            let better = entry.better.as_ref().map_or("", |better| &better.label);
            let line = format!(
                "{:>4}  {played:<width$}{split}{:>8}  {better}",
                entry.turn.0,
                self.prize.short(entry.chance)
            );
            writeln!(f, "{}", line.trim_end())?;
        }
        writeln!(f)?;
        self.sentences()
            .iter()
            .try_for_each(|line| writeln!(f, "{line}"))
    }
}

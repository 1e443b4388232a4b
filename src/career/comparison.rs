//! Sets the player's run beside a friend's on the same dice.

use std::{cmp::Ordering, collections::BTreeSet};

use serde::{Deserialize, Serialize};

use super::{StoredGrade, Trace};
use crate::{
    engine::{Headless, Level, Move, Seed, Stage, Turn, standing},
    history::Aid,
    odds,
};

/// The first position in which two runs made different moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parting {
    /// The number of moves that they share.
    pub moves: usize,
    /// Where that was, such as "turn 4, in room 1".
    place: String,
    own: String,
    theirs: String,
}

impl Parting {
    pub fn of(level: &Level, seed: Seed, own: &[Move], theirs: &[Move]) -> Option<Self> {
        let moves = own
            .iter()
            .zip(theirs)
            .position(|(own, theirs)| own != theirs)?;
        let mut game = Headless::start(level, seed);
        own[..moves].iter().for_each(|&played| game.play(played));
        let Turn(turn) = *game.world.resource();
        let room = level.game.expedition().zip(standing(&game.world));
        let room = room.map(|(expedition, standing)| {
            let word = if standing.stage == Stage::InRoom {
                "in"
            } else {
                "after"
            };
            format!(
                ", {word} {} {}",
                expedition.words_for_loot().room,
                standing.room
            )
        });
        Some(Self {
            place: format!("turn {}{}", turn + 1, room.unwrap_or_default()),
            own: odds::label(&game.world, own[moves]),
            theirs: odds::label(&game.world, theirs[moves]),
            moves,
        })
    }
}

/// One of the two runs.
#[derive(Clone, Copy)]
pub struct Contestant<'a> {
    pub name: &'a str,
    pub trace: &'a Trace,
    /// This is missing until the run has been graded.
    pub grade: Option<&'a StoredGrade>,
    pub aids: &'a BTreeSet<Aid>,
}

/// Two finished runs.
pub struct Comparison<'a> {
    pub own: Contestant<'a>,
    pub theirs: Contestant<'a>,
    pub parting: Option<&'a Parting>,
}

impl Comparison<'_> {
    /// Who did better, in a sentence.
    pub fn headline(&self) -> String {
        let name = self.theirs.name;
        let (own, theirs) = (&self.own.trace.result, &self.theirs.trace.result);
        match self.own.trace.score.cmp(&self.theirs.trace.score) {
            Ordering::Greater => format!("You come out ahead: {own}, against {theirs}."),
            Ordering::Less => format!("{name} comes out ahead: {theirs}, against {own}."),
            Ordering::Equal => format!("{name} and you are level."),
        }
    }

    /// A table with a heading for each row, and then the player's figure and the friend's.
    pub fn rows(&self) -> Vec<[String; 3]> {
        let row = |heading: &str, cell: fn(&Contestant) -> String| {
            [heading.to_owned(), cell(&self.own), cell(&self.theirs)]
        };
        let mut rows = vec![
            row("", |run| run.name.to_owned()),
            row("Result", |run| run.trace.result.clone()),
        ];
        if self.own.trace.rooms > 0 {
            rows.push(row("Grade", |run| {
                run.grade
                    .map_or("…".to_owned(), |stored| stored.grade.to_string())
            }));
            rows.push(row("Luck", |run| {
                run.grade
                    .map_or("…".to_owned(), |stored| format!("{:+}", stored.luck))
            }));
        }
        if !(self.own.aids.is_empty() && self.theirs.aids.is_empty()) {
            rows.push(row("Help", |run| match run.aids.is_empty() {
                true => "none".to_owned(),
                false => Aid::list(run.aids),
            }));
        }
        rows
    }

    pub fn parting_in_words(&self) -> String {
        match self.parting {
            None => "The two runs made the very same moves.".to_owned(),
            Some(Parting {
                place, own, theirs, ..
            }) => format!(
                "You parted on {place}. You chose “{own}”. {} chose “{theirs}”.",
                self.theirs.name
            ),
        }
    }
}

//! The best move, and a line on why.

use bevy::prelude::*;

use super::{NO_WAY_OUT, dangers, percent, short};
use crate::{
    engine::{Chance, Move, Solver},
    platform::{Cancelled, Progress},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub played: Move,
    pub chance: Chance,
    pub danger: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The chance of winning from this position.
    pub chance: Chance,
    pub best: Rating,
    pub moves: Vec<Rating>,
}

impl Hint {
    pub fn new(
        solver: &dyn Solver,
        world: &mut World,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let evaluation = solver.judge(world, progress)?;
        let rate = |(played, danger)| {
            Some(Rating {
                played,
                chance: evaluation.after(played)?,
                danger,
            })
        };
        let moves: Vec<_> = dangers(world).into_iter().filter_map(rate).collect();
        let best = moves.iter().find(|rating| rating.played == evaluation.best);
        Ok(Self {
            chance: evaluation.chance(),
            best: *best.expect("the best move is an accepted one"),
            moves,
        })
    }

    pub fn advice(&self) -> String {
        if self.chance.is_hopeless() {
            return format!("{NO_WAY_OUT} No move can win from here.");
        }
        let Rating { played, chance, .. } = self.best;
        if !chance.is_known() {
            return format!(
                "Best: {} ({}), though its chance of winning is not known.",
                played.label(),
                played.word()
            );
        }
        format!(
            "Best: {} ({}), which wins {}. {}",
            played.label(),
            played.word(),
            short(chance),
            self.why()
        )
    }

    /// Sets the best move beside the best of those that are plainly worse.
    fn why(&self) -> String {
        let best = self.best;
        let worse = self.moves.iter().filter(|other| {
            !Chance::is_as_good(other.chance.win, best.chance.win)
                && percent(other.chance.win) != percent(best.chance.win)
        });
        let Some(rival) = worse.max_by(|a, b| a.chance.win.total_cmp(&b.chance.win)) else {
            return "No move is much worse, and this one gets on with it.".to_owned();
        };
        let (label, now, theirs) = (
            rival.played.label(),
            percent(best.danger),
            percent(rival.danger),
        );
        if rival.chance.is_hopeless() {
            let good = self
                .moves
                .iter()
                .filter(|other| !other.chance.is_hopeless())
                .count();
            return if good == 1 {
                "Every other move loses."
            } else {
                "Any move that doesn't lose is about as good."
            }
            .to_owned();
        }
        match best.danger.total_cmp(&rival.danger) {
            std::cmp::Ordering::Less => {
                format!("It is safer: {now} danger this turn, against {theirs} for {label}.")
            }
            std::cmp::Ordering::Equal => format!(
                "The next best, {label}, is as safe now but wins only {}.",
                short(rival.chance)
            ),
            std::cmp::Ordering::Greater => format!(
                "It risks {now} now, but the next best, {label}, wins only {}.",
                short(rival.chance)
            ),
        }
    }
}

//! Hints: the best move, and a sentence that explains why it is best.

use bevy::prelude::*;

use super::{NO_WAY_OUT, Prize, dangers, label, percent, short};
use crate::{
    engine::{Chance, Level, Move, Solver},
    platform::{Cancelled, Progress},
};

/// One move, with the chance of winning after it and the danger of losing this turn.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Rating {
    pub played: Move,
    pub chance: Chance,
    pub danger: f64,
}

/// The best move in a position, with a rating of every accepted move.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Hint {
    /// The chance of winning from this position.
    pub chance: Chance,
    pub best: Rating,
    pub moves: Vec<Rating>,
    pub prize: Prize,
    /// What each of the moves is called.
    labels: Vec<String>,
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
            prize: Prize::of(world.resource::<Level>().game),
            labels: moves
                .iter()
                .map(|rating| label(world, rating.played))
                .collect(),
            chance: evaluation.chance(),
            best: *best.expect("the best move is an accepted one"),
            moves,
        })
    }

    pub fn label(&self, played: Move) -> &str {
        let index = self.moves.iter().position(|rating| rating.played == played);
        &self.labels[index.expect("only rated moves are named")]
    }

    pub fn advice(&self) -> String {
        self.advice_by(Some(&self.best.played.word()))
    }

    /// The advice as text. `how` tells the player how to make the best move, if that needs saying.
    pub fn advice_by(&self, how: Option<&str>) -> String {
        let how = how.map(|how| format!(" ({how})")).unwrap_or_default();
        if let Prize::Loot(loot) = self.prize {
            return self.advice_on(loot, &how);
        }
        if self.chance.is_hopeless() {
            return format!("{NO_WAY_OUT} No move can win from here.");
        }
        let Rating { played, chance, .. } = self.best;
        if !chance.is_known() {
            return format!(
                "Best: {}{how}, though its chance of winning is not known.",
                played.label()
            );
        }
        format!(
            "Best: {}{how}, which wins {}. {}",
            played.label(),
            short(chance),
            self.why()
        )
    }

    /// The advice in a game that is played for loot. It compares the best move with the best of the
    /// safer moves. If no move is safer, it compares it with the next best move.
    fn advice_on(&self, loot: &str, how: &str) -> String {
        let best = self.best;
        let others = || {
            self.moves
                .iter()
                .filter(|other| other.played != best.played)
        };
        let by_worth = |a: &&Rating, b: &&Rating| a.chance.win.total_cmp(&b.chance.win);
        let safer = others()
            .filter(|other| other.danger < best.danger && other.played.takes_time())
            .max_by(by_worth);
        let why = match safer.or(others().max_by(by_worth)) {
            Some(rival)
                if safer.is_some()
                    && format!("{:.1}", rival.chance.win) == format!("{:.1}", best.chance.win) =>
            {
                format!(
                    " It risks {:.0}%, and the safer {} is worth about as much.",
                    best.danger * 100.0,
                    self.label(rival.played)
                )
            }
            Some(rival) if safer.is_some() => format!(
                " It risks {:.0}%, but the safer {} is worth only {:.1}.",
                best.danger * 100.0,
                self.label(rival.played),
                rival.chance.win
            ),
            Some(rival) => format!(
                " Next is {}, with {:.1}.",
                self.label(rival.played),
                rival.chance.win
            ),
            None => String::new(),
        };
        format!(
            "Best: {}{how}, for about {:.1} {loot} home.{why}",
            self.label(best.played),
            best.chance.win
        )
    }

    /// Explains the best move by comparing it with the best of the moves that are clearly worse.
    fn why(&self) -> String {
        let best = self.best;
        let worse = self.moves.iter().filter(|other| {
            !Chance::is_as_good(other.chance.win, best.chance.win)
                && percent(other.chance.win) != percent(best.chance.win)
        });
        let Some(rival) = worse.max_by(|a, b| a.chance.win.total_cmp(&b.chance.win)) else {
            return "No move is much worse, and this one gets on with it.".to_owned();
        };
        let label = rival.played.label();
        let now = percent(best.danger);
        let theirs = percent(rival.danger);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    #[test]
    fn a_risk_is_set_beside_the_safer_move_which_is_called_worse_only_if_its_figure_is() {
        let actions = games::all()[0].actions();
        let advice = |safer: f64| {
            let rate = |action: usize, worth, danger| Rating {
                played: (&actions[action]).into(),
                chance: Chance::exactly(worth),
                danger,
            };
            let moves = vec![rate(0, 12.04, 0.2), rate(1, safer, 0.0)];
            let hint = Hint {
                chance: moves[0].chance,
                best: moves[0],
                moves,
                prize: Prize::Loot("gold"),
                labels: vec!["left".to_owned(), "right".to_owned()],
            };
            hint.advice_by(None)
        };
        assert!(
            advice(11.96).ends_with("It risks 20%, and the safer right is worth about as much.")
        );
        assert!(advice(11.94).ends_with("It risks 20%, but the safer right is worth only 11.9."));
    }
}

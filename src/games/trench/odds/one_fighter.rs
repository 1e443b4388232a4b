//! The X-wing's chance against one fighter alone, which the pilot multiplies together for many.

use crate::{
    engine::{Effort, Grid, Position},
    games::trench::{
        model::{SquareOutcome, TrenchModel},
        ships::are_wrecked,
    },
    platform::{Cancelled, Progress},
};

/// On a board with more squares than this, a quick solver makes no exact table, and its pilot
/// considers only the nearest fighters.
pub const LARGE_BOARD: usize = 2_500;

/// A table of the X-wing's chance of winning against a single fighter, for each nearby square that
/// the fighter could be on.
pub struct OneFighterOdds {
    /// The pilot considers fighters up to this many rows away, and about twice as many columns
    /// ahead.
    reach: i32,
    /// For each square that the X-wing arrives on, its chance against one fighter anywhere in sight.
    one_fighter: Grid<Vec<f32>>,
}

impl OneFighterOdds {
    pub fn new(
        model: &TrenchModel,
        effort: Effort,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let size = model.outcomes.size();
        let mut table = Self {
            reach: if effort == Effort::Quick && size.area() > LARGE_BOARD {
                2
            } else {
                8
            },
            one_fighter: Grid::from_fn(size, |_| Vec::new()),
        };
        for col in (1..=size.cols).rev() {
            progress.report(1.0 - f64::from(col) / f64::from(size.cols))?;
            for x_wing in (1..=size.rows)
                .map(|row| Position::new(row, col))
                .filter(|&square| model.outcomes[square] == SquareOutcome::Alive)
            {
                table.one_fighter[x_wing] = table.chances_from(model, x_wing);
            }
        }
        Ok(table)
    }

    /// The fighter's index in the window of squares around the X-wing, or `None` if it is outside.
    /// The window starts one column behind the X-wing.
    fn in_sight(&self, x_wing: Position, fighter: Position) -> Option<usize> {
        let side = 2 * self.reach + 1;
        let row = fighter.row - x_wing.row + self.reach;
        let col = fighter.col - x_wing.col + 1;
        ((0..side).contains(&row) && (0..side).contains(&col)).then(|| (row * side + col) as usize)
    }

    fn chances_from(&self, model: &TrenchModel, x_wing: Position) -> Vec<f32> {
        let side = 2 * self.reach + 1;
        let sight = || {
            (0..side * side).map(|index| {
                Position::new(
                    x_wing.row - self.reach + index / side,
                    x_wing.col - 1 + index % side,
                )
            })
        };
        let after_landing = |fighter: Position| match model
            .ground
            .get(fighter)
            .map(|&ground| are_wrecked(1, ground))
        {
            _ if fighter == x_wing => 0.0,
            Some(false) => model
                .flights(x_wing)
                .map(|(_, next)| self.score(model, next, [fighter]))
                .fold(0.0, f32::max),
            _ => 1.0,
        };
        let landed: Vec<_> = sight().map(after_landing).collect();
        let before_moving = |fighter: Position| match model.picks.get(fighter) {
            Some(picks) if fighter != x_wing && !picks.is_empty() => {
                picks
                    .iter()
                    .map(|&pick| {
                        self.in_sight(x_wing, pick)
                            .map_or(1.0, |index| landed[index])
                    })
                    .sum::<f32>()
                    / picks.len() as f32
            }
            _ => 0.0,
        };
        sight().map(before_moving).collect()
    }

    pub fn score(
        &self,
        model: &TrenchModel,
        arrival: Position,
        fighters: impl IntoIterator<Item = Position>,
    ) -> f32 {
        match model.outcomes[arrival] {
            SquareOutcome::Wins => 1.0,
            SquareOutcome::Doomed => 0.0,
            SquareOutcome::Alive => fighters
                .into_iter()
                .filter_map(|fighter| self.in_sight(arrival, fighter))
                .map(|index| self.one_fighter[arrival][index])
                .product(),
        }
    }
}

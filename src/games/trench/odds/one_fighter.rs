//! The X-wing's chance against one fighter alone, which the pilot multiplies together for many.

use crate::{
    engine::{Grid, Position},
    games::trench::{
        model::{SquareOutcome, TrenchModel},
        ships::are_wrecked,
    },
    platform::{Cancelled, Progress},
};

/// The pilot heeds fighters this many rows away, and twice as many columns ahead.
const SIGHT: i32 = 8;
const SIDE: i32 = 2 * SIGHT + 1;

pub struct OneFighterOdds {
    /// For each square that the X-wing arrives on, its chance against one fighter anywhere in sight.
    one_fighter: Grid<Vec<f32>>,
}

/// Where a fighter is in the X-wing's sight, which starts a column behind it.
fn in_sight(x_wing: Position, fighter: Position) -> Option<usize> {
    let (row, col) = (
        fighter.row - x_wing.row + SIGHT,
        fighter.col - x_wing.col + 1,
    );
    ((0..SIDE).contains(&row) && (0..SIDE).contains(&col)).then(|| (row * SIDE + col) as usize)
}

impl OneFighterOdds {
    pub fn new(model: &TrenchModel, progress: &Progress) -> Result<Self, Cancelled> {
        let size = model.outcomes.size();
        let mut table = Self {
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

    fn chances_from(&self, model: &TrenchModel, x_wing: Position) -> Vec<f32> {
        let sight = || {
            (0..SIDE * SIDE).map(|index| {
                Position::new(
                    x_wing.row - SIGHT + index / SIDE,
                    x_wing.col - 1 + index % SIDE,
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
                    .map(|&pick| in_sight(x_wing, pick).map_or(1.0, |index| landed[index]))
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
                .filter_map(|fighter| in_sight(arrival, fighter))
                .map(|index| self.one_fighter[arrival][index])
                .product(),
        }
    }
}

//! The exact chance of every position, worked backwards from the vent a column at a time.

use std::collections::BTreeSet;

use super::{one_fighter::LARGE_BOARD, subsets::Subsets};
use crate::{
    engine::{Effort, Grid, Position},
    games::trench::{
        model::{SquareOutcome, TrenchModel},
        ships::are_wrecked,
    },
    platform::{Cancelled, Progress},
};

/// Limits on a table's size: the chances that it stores, those in use at one time, and those
/// computed in total.
struct TableLimits {
    kept: f64,
    at_once: f64,
    work: f64,
}

impl TableLimits {
    const QUICK: Self = Self {
        kept: 10e6,
        at_once: 3e6,
        work: 40e6,
    };
    const FULL: Self = Self {
        kept: 40e6,
        at_once: 16e6,
        work: 250e6,
    };
    const NONE: Self = Self {
        kept: f64::INFINITY,
        at_once: f64::INFINITY,
        work: f64::INFINITY,
    };
}

/// With full effort, up to this many fighters on this many squares are solved whatever that takes.
const ALWAYS_SOLVED: (usize, i32) = (3, 15 * 20);

/// The X-wing's arrival in one column, and the fighters' move that follows.
struct TableColumn {
    /// The squares that it can arrive on and still win from.
    arrivals: Vec<Position>,
    /// The squares from which a fighter could still hit the X-wing. Fighters anywhere else are
    /// ignored.
    matters: Grid<bool>,
    /// The squares that matter and that a fighter can have reached, in order.
    squares: Vec<Position>,
    subsets: Subsets,
    /// For each arrival, the chance of winning with fighters on each subset of `squares`.
    chances: Vec<Vec<f32>>,
}

/// The stages of a table that is small enough to solve.
pub struct TablePlan {
    stages: Vec<TableColumn>,
    fighters: usize,
}

/// The exact chance of winning from each reachable position, stored column by column.
pub struct ExactTable(Vec<TableColumn>);

impl TablePlan {
    /// `arrivals` are in one column, and the fighters are about to move.
    pub fn new(
        model: &TrenchModel,
        mut arrivals: Vec<Position>,
        fighters: &[Position],
        effort: Effort,
    ) -> Option<Self> {
        let size = model.outcomes.size();
        if effort == Effort::Quick && size.area() > LARGE_BOARD {
            return None;
        }
        let mut stages = Vec::new();
        loop {
            arrivals.retain(|&square| model.outcomes[square] == SquareOutcome::Alive);
            if arrivals.is_empty() {
                break;
            }
            let onward: BTreeSet<_> = arrivals
                .iter()
                .flat_map(|&square| model.flights(square))
                .map(|(_, next)| next)
                .collect();
            let arrivals = std::mem::replace(&mut arrivals, onward.into_iter().collect());
            stages.push(TableColumn {
                arrivals,
                matters: Grid::from_fn(size, |_| false),
                squares: Vec::new(),
                subsets: Subsets::new(0, 0),
                chances: Vec::new(),
            });
        }

        let mut later = Grid::from_fn(size, |_| false);
        for stage in stages.iter_mut().rev() {
            stage
                .arrivals
                .iter()
                .for_each(|&square| later[square] = true);
            later = Grid::from_fn(size, |square| {
                !are_wrecked(1, model.ground[square])
                    && model.picks[square].iter().any(|&pick| later[pick])
            });
            stage.matters = later.clone();
        }

        let mut reached = Grid::from_fn(size, |square| fighters.contains(&square));
        let fighters = stages.first().map_or(0, |first| {
            fighters
                .iter()
                .filter(|&&square| first.matters[square])
                .count()
        });
        let limits = match effort {
            Effort::Quick => TableLimits::QUICK,
            Effort::Full
                if fighters <= ALWAYS_SOLVED.0 && size.rows * size.cols <= ALWAYS_SOLVED.1 =>
            {
                TableLimits::NONE
            }
            Effort::Full => TableLimits::FULL,
        };
        for stage in &mut stages {
            stage.squares = size
                .squares()
                .filter(|&square| reached[square] && stage.matters[square])
                .collect();
            // Even numbering the sets of a table that is far too large would take gigabytes.
            if stage.landings(fighters) > limits.at_once {
                return None;
            }
            stage.subsets = Subsets::new(stage.squares.len(), fighters);
            reached = Grid::from_fn(size, |_| false);
            stage
                .squares
                .iter()
                .flat_map(|&square| &model.picks[square])
                .for_each(|&pick| reached[pick] = true);
        }

        let plan = Self { stages, fighters };
        let kept: f64 = plan
            .stages
            .iter()
            .map(|stage| stage.arrivals.len() as f64 * stage.subsets.count() as f64)
            .sum();
        (kept <= limits.kept && plan.work() <= limits.work).then_some(plan)
    }

    fn work(&self) -> f64 {
        self.stages
            .windows(2)
            .map(|pair| pair[0].arrivals.len() as f64 * pair[1].landings(self.fighters))
            .sum()
    }

    pub fn solve(
        mut self,
        model: &TrenchModel,
        progress: &Progress,
    ) -> Result<ExactTable, Cancelled> {
        let work = self.work().max(1.0);
        let mut done = 0.0;
        let nobody = Subsets::new(0, self.fighters);
        for index in (0..self.stages.len()).rev() {
            let stage = &self.stages[index];
            let next = self.stages.get(index + 1);
            let (landing_squares, subsets) =
                next.map_or((&[][..], &nobody), |next| (&next.squares, &next.subsets));
            let survivors = subsets.survivors();
            let moves = FighterMoves::new(model, &stage.squares, landing_squares);

            let mut chances = Vec::new();
            for &arrival in &stage.arrivals {
                progress.report(done / work)?;
                done += survivors.len() as f64;
                let best = best_flight(model, arrival, next, subsets.count());
                let landed: Vec<f32> = survivors.iter().map(|&set| best[set as usize]).collect();
                chances.push(moves.average(&landed, arrival, self.fighters, stage.subsets.count()));
            }
            self.stages[index].chances = chances;
        }
        Ok(ExactTable(self.stages))
    }
}

/// The chance of the best flight from a square, for each set of fighters that the player may see.
fn best_flight(
    model: &TrenchModel,
    from: Position,
    next: Option<&TableColumn>,
    sets: usize,
) -> Vec<f32> {
    let mut best = vec![0.0; sets];
    for (_, square) in model.flights(from) {
        if model.outcomes[square] == SquareOutcome::Wins {
            best.fill(1.0);
        } else if let Some(chances) = next.and_then(|next| next.chances_on(square)) {
            best.iter_mut()
                .zip(chances)
                .for_each(|(best, &chance)| *best = chance.max(*best));
        }
    }
    best
}

impl TableColumn {
    fn landings(&self, fighters: usize) -> f64 {
        ((self.squares.len() + 1) as f64).powi(fighters as i32)
    }

    fn chances_on(&self, arrival: Position) -> Option<&[f32]> {
        Some(&self.chances[self.arrivals.iter().position(|&square| square == arrival)?])
    }
}

impl ExactTable {
    /// The chance of winning on arriving at `square`, if the table covers this position.
    pub fn chance(
        &self,
        model: &TrenchModel,
        square: Position,
        fighters: &[Position],
    ) -> Option<f64> {
        match model.outcomes[square] {
            SquareOutcome::Wins => return Some(1.0),
            SquareOutcome::Doomed => return Some(0.0),
            SquareOutcome::Alive => {}
        }
        let stage = self
            .0
            .iter()
            .find(|stage| stage.arrivals[0].col == square.col)?;
        let members = fighters
            .iter()
            .filter(|&&fighter| stage.matters[fighter])
            .map(|fighter| stage.squares.binary_search(fighter).ok());
        let members: Vec<_> = members.collect::<Option<_>>()?;
        let chances = stage
            .chances_on(square)
            .filter(|_| stage.subsets.has_room_for(members.len()))?;
        // Rounding can leave a certain win a hair to either side of 1.
        let chance = f64::from(chances[stage.subsets.rank(members)]);
        Some(if chance > 1.0 - 2e-6 {
            1.0
        } else {
            chance.abs()
        })
    }
}

/// One fighter's move, from each square of a stage to the squares of the next.
struct FighterMoves<'a> {
    from: &'a [Position],
    /// For each square, every pick with its number among the next stage's squares, or `gone`.
    picks: Vec<Vec<(Position, usize)>>,
    gone: usize,
}

impl<'a> FighterMoves<'a> {
    fn new(model: &TrenchModel, from: &'a [Position], to: &[Position]) -> Self {
        let number = |&pick: &Position| (pick, to.binary_search(&pick).unwrap_or(to.len()));
        Self {
            from,
            picks: from
                .iter()
                .map(|&square| model.picks[square].iter().map(number).collect())
                .collect(),
            gone: to.len(),
        }
    }

    /// Averages over the fighters' moves. `landed` has the chance of winning after they move, with
    /// one axis for each fighter. The result has the chance before they move, for each set of
    /// starting squares.
    fn average(&self, landed: &[f32], x_wing: Position, fighters: usize, sets: usize) -> Vec<f32> {
        let mut averages = Vec::with_capacity(sets);
        let mut scratch: Vec<_> = (0..fighters)
            .rev()
            .map(|axes| vec![0.0; (self.gone + 1).pow(axes as u32)])
            .collect();
        self.average_axes(landed, 0, x_wing, &mut scratch, &mut averages);
        averages
    }

    /// Fighters pick independently, so their axes are averaged away one at a time: for three, that
    /// is 27 terms and not 729.
    fn average_axes(
        &self,
        landed: &[f32],
        first: usize,
        x_wing: Position,
        scratch: &mut [Vec<f32>],
        averages: &mut Vec<f32>,
    ) {
        if let Some((rest, scratch)) = scratch.split_first_mut() {
            for (index, picks) in self.picks.iter().enumerate().skip(first) {
                // Meeting the X-wing, before the move or after it, leaves it no chance.
                let misses = picks
                    .iter()
                    .filter(|&&(pick, _)| pick != x_wing && self.from[index] != x_wing);
                let share = 1.0 / picks.len() as f32;
                if scratch.is_empty() {
                    averages.push(misses.map(|&(_, number)| landed[number]).sum::<f32>() * share);
                    continue;
                }
                rest.fill(0.0);
                for &(_, number) in misses {
                    let slice = &landed[number * rest.len()..];
                    rest.iter_mut()
                        .zip(slice)
                        .for_each(|(sum, chance)| *sum += share * chance);
                }
                self.average_axes(rest, index + 1, x_wing, scratch, averages);
            }
        }
        // The set that ends here: every fighter still to be placed is gone.
        averages.push(landed[landed.len() - 1]);
    }
}

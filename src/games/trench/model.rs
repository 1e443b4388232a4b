//! The facts about a level that the solver and the search need, read from its entities and its
//! rules.

use bevy::prelude::*;

use super::{actions::ACTIONS, kinds::TrenchGround, ships};
use crate::engine::{Direction, Grid, Position, Verdict, cell_grid};

/// What arriving on a square leads to, if no fighter interferes.
#[derive(Clone, Copy, PartialEq)]
pub enum SquareOutcome {
    Wins,
    /// The game goes on, and a vent can still be reached.
    Alive,
    /// A loss, now or later.
    Doomed,
}

/// The fixed facts about each square of a trench level, worked out once for the solver and the
/// search.
pub struct TrenchModel {
    pub outcomes: Grid<SquareOutcome>,
    pub ground: Grid<TrenchGround>,
    /// The squares that a fighter on each square picks evenly among.
    pub picks: Grid<Vec<Position>>,
    /// The fewest flights to a vent, from each square that isn't doomed.
    pub to_vent: Grid<u32>,
    vents: Vec<Position>,
}

impl TrenchModel {
    pub fn read(world: &World) -> Self {
        let ground = cell_grid::<TrenchGround>(world);
        let size = ground.size();
        let mut model = Self {
            outcomes: Grid::from_fn(size, |_| SquareOutcome::Doomed),
            picks: Grid::from_fn(size, |from| {
                ships::picks(from, |square| ground.get(square).copied())
            }),
            to_vent: Grid::from_fn(size, |_| u32::MAX),
            vents: ground.find(TrenchGround::Vent).collect(),
            ground,
        };
        for square in (1..=size.cols)
            .rev()
            .flat_map(|col| (1..=size.rows).map(move |row| Position::new(row, col)))
        {
            let onward = model
                .flights(square)
                .map(|(_, next)| model.to_vent[next])
                .min();
            let verdict = model.ground[square]
                .ending()
                .map(|ending| ending.describe().verdict);
            (model.outcomes[square], model.to_vent[square]) = match (verdict, onward) {
                (Some(Verdict::Won), _) => (SquareOutcome::Wins, 0),
                (None, Some(flights)) if flights < u32::MAX => (SquareOutcome::Alive, flights + 1),
                _ => continue,
            };
        }
        model
    }

    /// The moves that stay on the board, and where each leads.
    pub fn flights(&self, from: Position) -> impl Iterator<Item = (Direction, Position)> {
        let flights = ACTIONS
            .iter()
            .filter_map(move |action| action.step.map(|step| (step, from + step)));
        flights.filter(|&(_, square)| self.outcomes.size().contains(square))
    }

    /// A sort key that breaks ties between equally good moves. It prefers winning at once, then
    /// getting closer to a vent's row, then flying straight.
    pub fn detour(&self, from: Position, step: Direction) -> impl Ord + use<> {
        let square = from + step;
        let off_line = self
            .vents
            .iter()
            .filter(|vent| vent.col >= square.col)
            .map(|vent| vent.row.abs_diff(square.row))
            .min();
        (
            self.outcomes[square] as u8,
            off_line,
            step != Direction::Right,
        )
    }
}

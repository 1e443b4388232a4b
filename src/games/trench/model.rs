//! What the solver and the search need of a level, asked of its entities and its rules.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::{
    actions::ACTIONS,
    entities::{Vent, Wall},
    rules::Airspace,
};
use crate::engine::{Cells, Deadly, Direction, Grid, Position};

/// What arriving on a square leads to, if no fighter interferes.
#[derive(Clone, Copy, PartialEq)]
pub enum SquareOutcome {
    Wins,
    /// The game goes on, and a vent can still be reached.
    Alive,
    /// A loss, now or later.
    Doomed,
}

pub struct TrenchModel {
    pub outcomes: Grid<SquareOutcome>,
    pub walls: Grid<bool>,
    /// The squares that a fighter on each square picks evenly among.
    pub picks: Grid<Vec<Position>>,
    /// The fewest flights to a vent, from each square that isn't doomed.
    pub to_vent: Grid<u32>,
    vents: Vec<Position>,
}

impl TrenchModel {
    pub fn read(world: &mut World) -> Self {
        let read = |airspace: Airspace,
                    cells: Res<Cells>,
                    ground: Query<(Has<Wall>, Has<Vent>, Has<Deadly>)>| {
            let size = cells.size();
            let ground =
                Grid::from_fn(size, |square| ground.get(cells[square]).unwrap_or_default());
            let mut model = Self {
                outcomes: Grid::from_fn(size, |_| SquareOutcome::Doomed),
                walls: Grid::from_fn(size, |square| ground[square].0),
                picks: Grid::from_fn(size, |square| airspace.picks(square)),
                to_vent: Grid::from_fn(size, |_| u32::MAX),
                vents: size.squares().filter(|&square| ground[square].1).collect(),
            };
            for square in (1..=size.cols)
                .rev()
                .flat_map(|col| (1..=size.rows).map(move |row| Position::new(row, col)))
            {
                let onward = model
                    .flights(square)
                    .map(|(_, next)| model.to_vent[next])
                    .min();
                (model.outcomes[square], model.to_vent[square]) = match (ground[square], onward) {
                    ((_, true, _), _) => (SquareOutcome::Wins, 0),
                    ((_, _, false), Some(flights)) if flights < u32::MAX => {
                        (SquareOutcome::Alive, flights + 1)
                    }
                    _ => continue,
                };
            }
            model
        };
        world
            .run_system_once(read)
            .expect("a level is on the board")
    }

    /// The moves that stay on the board, and where each leads.
    pub fn flights(&self, from: Position) -> impl Iterator<Item = (Direction, Position)> {
        let flights = ACTIONS
            .iter()
            .filter_map(move |action| action.step.map(|step| (step, from + step)));
        flights.filter(|&(_, square)| self.outcomes.size().contains(square))
    }

    /// Between equal moves: win at once, or else make for a vent's row, or else fly straight.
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

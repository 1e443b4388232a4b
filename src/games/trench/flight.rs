//! A fast model of the trench's turns, without entities. The solver and the search use it to
//! examine thousands of positions.

use bevy::prelude::*;

use super::{
    entities::{Hunter, TieFighter},
    model::{SquareOutcome, TrenchModel},
    ships::are_wrecked,
};
use crate::{
    engine::{Forecast, Position, Rolls, Search, hero_square},
    platform::{Cancelled, Progress},
};

/// An enemy ship in a [`FlightState`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    pub square: Position,
    pub steering: Steering,
}

/// How a [`Ship`] moves: along a path that the dice decide, or by chasing the X-wing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Steering {
    /// Follows the path with this index.
    Drifts(u8),
    Hunts(Hunter),
}

impl Ship {
    /// Whether this ship is a hunter that would ram the X-wing if it moved to `square`.
    pub fn catches(&self, model: &TrenchModel, square: Position) -> bool {
        matches!(self.steering, Steering::Hunts(hunter) if hunter.pursue(self.square, square, |to| model.ground[to]) == square)
    }

    pub fn hunts(&self) -> bool {
        matches!(self.steering, Steering::Hunts(_))
    }
}

/// The path of each fighter that rolls dice: its square now, and then after each coming turn. These
/// fighters ignore other ships, so their paths can be worked out in advance.
#[derive(Clone)]
pub struct FighterPaths(Vec<(TieFighter, Vec<Position>)>);

impl FighterPaths {
    /// Adds what foresight shows.
    pub fn foreseen(mut self, forecasts: &[Forecast]) -> Self {
        for (_, path) in &mut self.0 {
            for forecast in forecasts {
                if usize::from(forecast.turns) == path.len()
                    && forecast.from == path.last().copied()
                {
                    path.push(forecast.square);
                }
            }
        }
        self
    }

    /// Extends each path with dice rolls, until it hits a wall or covers this many turns. `now` is
    /// the rolls of the turn just played.
    pub fn rolled(mut self, model: &TrenchModel, now: Rolls, turns: usize) -> Self {
        for (fighter, path) in &mut self.0 {
            path.reserve(turns);
            while let Some(&last) = path
                .last()
                .filter(|&&last| path.len() <= turns && !are_wrecked(1, model.ground[last]))
            {
                path.push(fighter.pick(&model.picks[last], now.later(path.len() as u32)));
            }
        }
        self
    }
}

/// A position in which the X-wing is to move.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FlightState {
    /// The turn is counted from the start of the paths.
    pub turn: usize,
    pub x_wing: Position,
    /// The ships are sorted, so that equal positions compare equal.
    pub ships: Vec<Ship>,
}

impl FlightState {
    pub fn read(world: &mut World) -> (Self, FighterPaths) {
        let mut fighters = world.query::<(&Position, &TieFighter, Option<&Hunter>)>();
        let mut ships = Vec::new();
        let mut paths = Vec::new();
        for (&square, &fighter, hunter) in fighters.iter(world).sort::<&Position>() {
            let steering = hunter.map_or(Steering::Drifts(paths.len() as u8), |&hunter| {
                Steering::Hunts(hunter)
            });
            ships.push(Ship { square, steering });
            paths.extend(hunter.is_none().then(|| (fighter, vec![square])));
        }
        (
            Self {
                turn: 0,
                x_wing: hero_square(world),
                ships,
            },
            FighterPaths(paths),
        )
    }

    pub fn is_taken(&self, square: Position) -> bool {
        self.ships.iter().any(|ship| ship.square == square)
    }

    /// Plays one turn: the X-wing moves to `square` and, unless that wins, the ships move. Returns
    /// `None` if the X-wing is destroyed or can no longer reach a vent.
    pub fn after(
        &self,
        model: &TrenchModel,
        square: Position,
        paths: &FighterPaths,
    ) -> Option<Self> {
        if model.outcomes[square] == SquareOutcome::Doomed || self.is_taken(square) {
            return None;
        }
        let mut next = Self {
            turn: self.turn + 1,
            x_wing: square,
            ships: self.ships.clone(),
        };
        if model.outcomes[square] == SquareOutcome::Wins {
            return Some(next);
        }
        for ship in &mut next.ships {
            ship.square = match ship.steering {
                Steering::Drifts(path) => paths.0[usize::from(path)].1[next.turn],
                Steering::Hunts(hunter) => {
                    hunter.pursue(ship.square, square, |to| model.ground[to])
                }
            };
        }
        if next.is_taken(square) {
            return None;
        }
        next.ships.sort_unstable();
        next.ships = next
            .ships
            .chunk_by(|a, b| a.square == b.square)
            .filter(|here| !are_wrecked(here.len(), model.ground[here[0].square]))
            .map(|here| here[0])
            .collect();
        Some(next)
    }

    /// Drops the ships that are behind the X-wing. They can never catch it, or collide with a ship
    /// that could.
    pub fn without_those_behind(mut self) -> Self {
        self.ships.retain(|ship| ship.square.col >= self.x_wing.col);
        self
    }

    /// This position with only the hunters, and with the turn reset to 0. The same layout then
    /// compares equal on any turn.
    pub fn hunters_only(&self) -> (Self, FighterPaths) {
        let ships = self.ships.iter().copied().filter(Ship::hunts).collect();
        (
            Self {
                turn: 0,
                x_wing: self.x_wing,
                ships,
            },
            FighterPaths(Vec::new()),
        )
    }

    /// Searches for a route to a vent. `allowed` may simplify each position, or reject it by
    /// returning `None`.
    pub fn search(
        self,
        model: &TrenchModel,
        paths: &FighterPaths,
        limit: usize,
        progress: &Progress,
        mut allowed: impl FnMut(Self) -> Option<Self>,
    ) -> Result<Search<Self>, Cancelled> {
        let onward = |state: &Self| {
            model
                .flights(state.x_wing)
                .filter_map(|(_, square)| allowed(state.after(model, square, paths)?))
                .collect()
        };
        Search::run(self, limit, progress, onward, |state| {
            model.to_vent[state.x_wing]
        })
    }
}

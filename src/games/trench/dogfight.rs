//! A light model of the trench's turns, for looking into thousands of them.

use bevy::prelude::*;

use super::{
    course::{Course, Fate},
    entities::{Hunter, TieFighter},
};
use crate::engine::{Node, Omen, Position, Rolls, Search, hero_square};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    pub square: Position,
    pub helm: Helm,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Helm {
    /// Follows the path with this index.
    Drifts(u8),
    Hunts(Hunter),
}

impl Ship {
    pub fn hunts(&self) -> bool {
        matches!(self.helm, Helm::Hunts(_))
    }
}

/// For each fighter that rolls dice: its square now, and then after each coming turn. A fighter
/// heeds nobody, so its path is the same whatever the others do.
#[derive(Clone)]
pub struct Paths(Vec<(TieFighter, Vec<Position>)>);

impl Paths {
    /// Adds what foresight shows.
    pub fn foreseen(mut self, omens: &[Omen]) -> Self {
        for (_, path) in &mut self.0 {
            for omen in omens {
                if usize::from(omen.turns) == path.len() && omen.from == path.last().copied() {
                    path.push(omen.square);
                }
            }
        }
        self
    }

    /// Rolls each path on to a wall or to this many turns. `now` is the rolls of the last turn.
    pub fn rolled(mut self, course: &Course, now: Rolls, turns: usize) -> Self {
        for (fighter, path) in &mut self.0 {
            path.reserve(turns);
            while let Some(&last) = path
                .last()
                .filter(|&&last| path.len() <= turns && !course.walls[last])
            {
                path.push(fighter.pick(&course.picks[last], now.later(path.len() as u32)));
            }
        }
        self
    }
}

/// A position in which the X-wing is to move.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Dogfight {
    /// Counted from the start of the paths.
    pub turn: usize,
    pub x_wing: Position,
    /// In order.
    pub ships: Vec<Ship>,
}

impl Node for Dogfight {
    fn hero(&self) -> Position {
        self.x_wing
    }
}

impl Dogfight {
    pub fn read(world: &mut World) -> (Self, Paths) {
        let mut fighters = world.query::<(&Position, &TieFighter, Option<&Hunter>)>();
        let (mut ships, mut paths) = (Vec::new(), Vec::new());
        for (&square, &fighter, hunter) in fighters.iter(world).sort::<&Position>() {
            let helm = hunter.map_or(Helm::Drifts(paths.len() as u8), |&hunter| {
                Helm::Hunts(hunter)
            });
            ships.push(Ship { square, helm });
            paths.extend(hunter.is_none().then(|| (fighter, vec![square])));
        }
        (
            Self {
                turn: 0,
                x_wing: hero_square(world),
                ships,
            },
            Paths(paths),
        )
    }

    pub fn is_taken(&self, square: Position) -> bool {
        self.ships.iter().any(|ship| ship.square == square)
    }

    /// The X-wing arrives on `square` and, unless that wins, the ships answer. `None` is a loss,
    /// now or later.
    pub fn after(&self, course: &Course, square: Position, paths: &Paths) -> Option<Self> {
        if course.fates[square] == Fate::Doomed || self.is_taken(square) {
            return None;
        }
        let mut next = Self {
            turn: self.turn + 1,
            x_wing: square,
            ships: self.ships.clone(),
        };
        if course.fates[square] == Fate::Wins {
            return Some(next);
        }
        for ship in &mut next.ships {
            ship.square = match ship.helm {
                Helm::Drifts(path) => paths.0[usize::from(path)].1[next.turn],
                Helm::Hunts(hunter) => hunter.pursue(
                    ship.square,
                    square,
                    |to| course.walls[to],
                    |to| course.fates[to] == Fate::Wins,
                ),
            };
        }
        if next.is_taken(square) {
            return None;
        }
        next.ships.sort_unstable();
        next.ships = next
            .ships
            .chunk_by(|a, b| a.square == b.square)
            .filter(|here| here.len() == 1 && !course.walls[here[0].square])
            .map(|here| here[0])
            .collect();
        Some(next)
    }

    /// No ship that is behind the X-wing can catch it up, or meet one that could.
    pub fn without_those_behind(mut self) -> Self {
        self.ships.retain(|ship| ship.square.col >= self.x_wing.col);
        self
    }

    /// The hunters alone, in a position that is the same whenever it comes about.
    pub fn hunters_only(&self) -> (Self, Paths) {
        let ships = self.ships.iter().copied().filter(Ship::hunts).collect();
        (
            Self {
                turn: 0,
                x_wing: self.x_wing,
                ships,
            },
            Paths(Vec::new()),
        )
    }

    /// Looks for a way to a vent, through the positions that `allowed` lets by.
    pub fn search(
        self,
        course: &Course,
        paths: &Paths,
        patience: usize,
        mut allowed: impl FnMut(Self) -> Option<Self>,
    ) -> Search {
        let onward = |fight: &Self| {
            course
                .flights(fight.x_wing)
                .filter_map(|(_, square)| allowed(fight.after(course, square, paths)?))
                .collect()
        };
        Search::run(self, patience, onward, |fight| course.to_vent[fight.x_wing])
    }
}

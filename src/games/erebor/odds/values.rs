//! What each square is worth to Bilbo while Smaug breathes, with the chalice and without it.

use std::ops::Index;

use super::settle::{SquareValue, settle};
use crate::{
    engine::{Chance, Grid, Position},
    games::erebor::{
        kinds::Terrain,
        smaug::{Smaug, escapes},
    },
};

/// Where Bilbo is, and whether he has the chalice.
#[derive(Clone, Copy, PartialEq)]
pub struct HallState {
    pub square: Position,
    pub has_chalice: bool,
}

/// The fixed facts about a level that the hall's solvers need.
pub struct HallModel {
    pub terrain: Grid<Terrain>,
    pub chalice: Position,
    /// The chance of winning once Bilbo has brought the chalice to the deepest square.
    pub tunnel: Chance,
}

impl HallModel {
    pub fn step(&self, state: HallState, square: Position) -> HallState {
        HallState {
            square,
            has_chalice: state.has_chalice || square == self.chalice,
        }
    }

    /// Whether the hall's fire can no longer hurt Bilbo, because he has escaped or the chase has
    /// begun.
    pub fn is_out_of_hall(&self, state: HallState) -> bool {
        let terrain = self.terrain[state.square];
        escapes(state.has_chalice, terrain)
            || Smaug::Breathing.gives_chase(state.has_chalice, terrain)
    }
}

/// Adds up the chance of winning when Bilbo takes the best square that fire doesn't block. Squares
/// must be added best first.
#[derive(Clone, Copy)]
pub struct BestOpenSquare {
    pub chance: f64,
    pub all_barred: f64,
}

impl BestOpenSquare {
    pub const NONE_YET: Self = Self {
        chance: 0.0,
        all_barred: 1.0,
    };

    pub fn fall_back_on(&mut self, chance: f64, barred: f64) {
        self.chance += self.all_barred * (1.0 - barred) * chance;
        self.all_barred *= barred;
    }
}

/// The value of every square, both before Bilbo has the chalice and after.
pub struct HallValues {
    searching: Grid<SquareValue>,
    carrying: Grid<SquareValue>,
}

impl HallValues {
    /// Works out the value of every square. `barred` is the chance that fire blocks a hall square,
    /// and `tunnel` is the value of the deepest square. `rate` gives a square's value from the
    /// choice among its better neighbours.
    pub fn solve(
        model: &HallModel,
        barred: f64,
        tunnel: f64,
        rate: impl Fn(Position, BestOpenSquare) -> f64,
    ) -> Self {
        let terrain = &model.terrain;
        let towards = |goal: &dyn Fn(Position) -> Option<f64>| {
            let known = Grid::from_fn(terrain.size(), |square| goal(square).unwrap_or(0.0));
            let mut bests = Grid::from_fn(terrain.size(), |_| BestOpenSquare::NONE_YET);
            settle(known, |square, next, chance| {
                if !terrain[square].is_open() || goal(square).is_some() {
                    return 0.0;
                }
                bests[square].fall_back_on(chance, terrain[next].risk(barred));
                rate(square, bests[square])
            })
        };
        let carrying = towards(&|square| {
            let worth = if escapes(true, terrain[square]) {
                1.0
            } else {
                tunnel
            };
            model
                .is_out_of_hall(HallState {
                    square,
                    has_chalice: true,
                })
                .then_some(worth)
        });
        let mut searching =
            towards(&|square| (square == model.chalice).then(|| carrying[square].chance));
        for worth in searching.values_mut() {
            worth.steps += carrying[model.chalice].steps;
        }
        Self {
            searching,
            carrying,
        }
    }
}

impl Index<HallState> for HallValues {
    type Output = SquareValue;

    fn index(&self, state: HallState) -> &SquareValue {
        let values = if state.has_chalice {
            &self.carrying
        } else {
            &self.searching
        };
        &values[state.square]
    }
}

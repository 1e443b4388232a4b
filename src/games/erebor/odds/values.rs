//! What each square is worth to Bilbo while Smaug breathes, with the chalice and without it.

use std::ops::Index;

use super::settle::{SquareValue, settle};
use crate::{
    engine::{Chance, Grid, Position},
    games::erebor::ground::Ground,
};

#[derive(Clone, Copy, PartialEq)]
pub struct HallState {
    pub square: Position,
    pub has_chalice: bool,
}

pub struct HallModel {
    pub ground: Grid<Ground>,
    pub chalice: Position,
    /// The chance on bringing the chalice to the deepest square.
    pub tunnel: Chance,
}

impl HallModel {
    pub fn step(&self, state: HallState, square: Position) -> HallState {
        HallState {
            square,
            has_chalice: state.has_chalice || square == self.chalice,
        }
    }

    /// Whether he is done with the hall's fire, for good.
    pub fn is_out_of_hall(&self, state: HallState) -> bool {
        state.has_chalice && matches!(self.ground[state.square], Ground::Exit | Ground::DEEPEST)
    }
}

/// Taking the best square that isn't barred, with squares offered best first.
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

pub struct HallValues {
    searching: Grid<SquareValue>,
    carrying: Grid<SquareValue>,
}

impl HallValues {
    /// A step onto a hall square is `barred` with this chance, and the deepest square is worth
    /// `tunnel`. `rate` gives a square's worth from the choice among its better neighbours.
    pub fn solve(
        model: &HallModel,
        barred: f64,
        tunnel: f64,
        rate: impl Fn(Position, BestOpenSquare) -> f64,
    ) -> Self {
        let ground = &model.ground;
        let towards = |goal: &dyn Fn(Position) -> Option<f64>| {
            let known = Grid::from_fn(ground.size(), |square| goal(square).unwrap_or(0.0));
            let mut bests = Grid::from_fn(ground.size(), |_| BestOpenSquare::NONE_YET);
            settle(known, |square, next, chance| {
                if ground[square] == Ground::Wall || goal(square).is_some() {
                    return 0.0;
                }
                bests[square].fall_back_on(chance, ground[next].risk(barred));
                rate(square, bests[square])
            })
        };
        let carrying = towards(&|square| match ground[square] {
            Ground::Exit => Some(1.0),
            Ground::DEEPEST => Some(tunnel),
            _ => None,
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

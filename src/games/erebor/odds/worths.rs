//! What each square is worth to Bilbo while Smaug breathes, with the chalice and without it.

use std::ops::Index;

use super::settle::{Worth, settle};
use crate::{
    engine::{Chance, Grid, Position},
    games::erebor::ground::Ground,
};

#[derive(Clone, Copy, PartialEq)]
pub struct Thief {
    pub square: Position,
    pub has_chalice: bool,
}

pub struct Vault {
    pub ground: Grid<Ground>,
    pub chalice: Position,
    /// The chance on bringing the chalice to the deepest square.
    pub tunnel: Chance,
}

impl Vault {
    pub fn step(&self, thief: Thief, square: Position) -> Thief {
        Thief {
            square,
            has_chalice: thief.has_chalice || square == self.chalice,
        }
    }

    /// Whether he is done with the hall's fire, for good.
    pub fn is_out_of_hall(&self, thief: Thief) -> bool {
        thief.has_chalice && matches!(self.ground[thief.square], Ground::Exit | Ground::DEEPEST)
    }
}

/// Taking the best square that isn't barred, with squares offered best first.
#[derive(Clone, Copy)]
pub struct Choice {
    pub chance: f64,
    pub all_barred: f64,
}

impl Choice {
    pub const NONE_YET: Self = Self {
        chance: 0.0,
        all_barred: 1.0,
    };

    pub fn fall_back_on(&mut self, chance: f64, barred: f64) {
        self.chance += self.all_barred * (1.0 - barred) * chance;
        self.all_barred *= barred;
    }
}

pub struct Worths {
    searching: Grid<Worth>,
    carrying: Grid<Worth>,
}

impl Worths {
    /// A step onto a hall square is `barred` with this chance, and the deepest square is worth
    /// `tunnel`. `rate` gives a square's worth from the choice among its better neighbours.
    pub fn solve(
        vault: &Vault,
        barred: f64,
        tunnel: f64,
        rate: impl Fn(Position, Choice) -> f64,
    ) -> Self {
        let ground = &vault.ground;
        let towards = |goal: &dyn Fn(Position) -> Option<f64>| {
            let known = Grid::from_fn(ground.size(), |square| goal(square).unwrap_or(0.0));
            let mut choices = Grid::from_fn(ground.size(), |_| Choice::NONE_YET);
            settle(known, |square, next, chance| {
                if ground[square] == Ground::Wall || goal(square).is_some() {
                    return 0.0;
                }
                choices[square].fall_back_on(chance, ground[next].risk(barred));
                rate(square, choices[square])
            })
        };
        let carrying = towards(&|square| match ground[square] {
            Ground::Exit => Some(1.0),
            Ground::DEEPEST => Some(tunnel),
            _ => None,
        });
        let mut searching =
            towards(&|square| (square == vault.chalice).then(|| carrying[square].chance));
        for worth in searching.values_mut() {
            worth.steps += carrying[vault.chalice].steps;
        }
        Self {
            searching,
            carrying,
        }
    }
}

impl Index<Thief> for Worths {
    type Output = Worth;

    fn index(&self, thief: Thief) -> &Worth {
        let worths = if thief.has_chalice {
            &self.carrying
        } else {
            &self.searching
        };
        &worths[thief.square]
    }
}

//! Finds Bilbo a way out, knowing where every fire will fall.

use bevy::prelude::*;

use super::{
    entities::{Chalice, FireOdds, Gem},
    ground::{Ground, to_exit, walk_to, within_a_step},
};
use crate::engine::{Grid, Node, Position, Rolls, Search, Seed, Turn, hero_square, squares};

const PATIENCE: usize = 150_000;
/// What the search takes each treasure after the next to cost. It is a high guess, which makes it
/// gather them one by one and not weigh every order.
const TURNS_A_TREASURE: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fire {
    None,
    /// The first breath came in this turn. The rest follows from the dice.
    InHall {
        since: u32,
    },
    InTunnel {
        front: Option<u32>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Heist {
    turn: u32,
    bilbo: Position,
    has_chalice: bool,
    /// A bit for each gem that is still to be taken.
    gems_wanted: u32,
    fire: Fire,
}

impl Node for Heist {
    fn hero(&self) -> Position {
        self.bilbo
    }
}

struct Lair {
    ground: Grid<Ground>,
    odds: FireOdds,
    seed: Seed,
    chalice: Position,
    gems: Vec<Position>,
    to_chalice: Grid<Option<u32>>,
    to_gems: Vec<Grid<Option<u32>>>,
    to_exit: Grid<Option<u32>>,
    /// Once the deepest square is burning.
    to_exit_past_fire: Grid<Option<u32>>,
    every_gem: bool,
}

pub fn search(world: &mut World, every_gem: bool) -> Search {
    let (chalice, gems) = (
        squares::<With<Chalice>>(world)[0],
        squares::<With<Gem>>(world),
    );
    let ground = Ground::read(world);
    let wanted = if every_gem { &gems[..] } else { &[] };
    let start = Heist {
        turn: 0,
        bilbo: hero_square(world),
        has_chalice: false,
        gems_wanted: (0..wanted.len()).map(|index| 1 << index).sum(),
        fire: Fire::None,
    };
    let lair = Lair {
        odds: world.resource::<FireOdds>().clone(),
        seed: *world.resource(),
        to_chalice: walk_to(&ground, chalice),
        to_gems: wanted.iter().map(|&gem| walk_to(&ground, gem)).collect(),
        to_exit: to_exit(&ground, None),
        to_exit_past_fire: to_exit(&ground, Some(0)),
        ground,
        chalice,
        gems,
        every_gem,
    };
    let onward = |heist: &Heist| {
        within_a_step(&lair.ground, heist.bilbo)
            .filter_map(|square| lair.step(*heist, square))
            .filter(|next| lair.turns_left(next).is_some())
            .collect()
    };
    Search::run(start, PATIENCE, onward, |heist| {
        lair.turns_left(heist).unwrap_or(1)
    })
}

impl Lair {
    /// A whole turn, unless it burns Bilbo.
    fn step(&self, mut heist: Heist, square: Position) -> Option<Heist> {
        if self.burns(square, heist.fire, heist.turn) {
            return None;
        }
        let (ground, gem) = (self.ground[square], self.gems.binary_search(&square).ok());
        heist.turn += 1;
        heist.bilbo = square;
        heist.has_chalice |= square == self.chalice;
        heist.gems_wanted &= !gem.map_or(0, |index| 1 << index);
        if heist.has_chalice && ground == Ground::Exit {
            return (heist.gems_wanted == 0).then_some(heist);
        }
        let tunnel = |front| Fire::InTunnel { front };
        heist.fire = match heist.fire {
            Fire::None if heist.has_chalice || gem.is_some() => Fire::InHall { since: heist.turn },
            Fire::InHall { .. } if heist.has_chalice && ground == Ground::DEEPEST => tunnel(None),
            Fire::InTunnel { front: None } if ground != Ground::DEEPEST => tunnel(Some(0)),
            Fire::InTunnel { front: Some(front) } => {
                tunnel(Some(front + self.odds.climb(self.rolls(heist.turn)) as u32))
            }
            unchanged => unchanged,
        };
        (!self.burns(square, heist.fire, heist.turn)).then_some(heist)
    }

    fn rolls(&self, turn: u32) -> Rolls {
        Rolls::new(self.seed, Turn(turn))
    }

    /// At the end of this turn.
    fn burns(&self, square: Position, fire: Fire, turn: u32) -> bool {
        match fire {
            Fire::InHall { since } if self.ground[square] == Ground::Hall => {
                // Through an unbroken run of turns whose rolls would light it, it burns every other.
                let lit = |&turn: &u32| self.odds.lights(square, false, self.rolls(turn));
                (since..=turn).rev().take_while(lit).count() % 2 == 1
            }
            Fire::InTunnel { front: Some(front) } => self.ground[square].burns_at(front),
            _ => false,
        }
    }

    /// `None` if there is no way at all.
    fn turns_left(&self, heist: &Heist) -> Option<u32> {
        let out = match heist.fire {
            Fire::InTunnel { front: Some(_) } => self.to_exit_past_fire[heist.bilbo]?,
            _ if heist.has_chalice => self.to_exit[heist.bilbo]?,
            _ => self.to_chalice[heist.bilbo]? + self.to_exit[self.chalice]?,
        };
        if !self.every_gem {
            return Some(out);
        }
        let gems = (0..self.to_gems.len()).filter(|index| heist.gems_wanted >> index & 1 == 1);
        let walks = gems
            .map(|index| &self.to_gems[index])
            .chain((!heist.has_chalice).then_some(&self.to_chalice));
        let (mut nearest, mut treasures) = (u32::MAX, 0);
        for walk in walks {
            (nearest, treasures) = (nearest.min(walk[heist.bilbo]?), treasures + 1);
        }
        Some(if treasures == 0 {
            out
        } else {
            nearest + treasures * TURNS_A_TREASURE
        })
    }
}
